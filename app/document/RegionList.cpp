#include "app/document/RegionList.h"

#include "app/chart/Colors.h"

#include <QCoreApplication>

#include <algorithm>

namespace pixtally {
namespace {

auto firstFrom(const std::vector<RegionPtr>& regions, RegionId id) {
    return std::ranges::lower_bound(regions, id, {}, [](const RegionPtr& region) { return region->id; });
}

} // namespace

int RegionList::indexOf(RegionId id) const {
    const auto found = firstFrom(m_items, id);
    return found == m_items.end() || (*found)->id != id ? -1 : static_cast<int>(found - m_items.begin());
}

const Region* RegionList::find(RegionId id) const {
    const int index = indexOf(id);
    return index < 0 ? nullptr : m_items[index].get();
}

void RegionList::setCurrent(RegionId id) {
    if (find(id) != nullptr)
        m_current = id;
}

void RegionList::setBackground(std::optional<RegionId> id) {
    m_background = id && find(*id) != nullptr ? id : std::nullopt;
}

DistinctNames RegionList::namesBesides(RegionId id) const {
    DistinctNames names;
    for (const RegionPtr& region : m_items) {
        if (region->id != id)
            names.take(region->name);
    }
    return names;
}

RegionId RegionList::add(Region region) {
    addAll({std::move(region)});
    return m_current;
}

void RegionList::addAll(std::vector<Region> regions) {
    static RegionId lastId = 0; // Not part of the list, so that undo never brings an id back into use.
    DistinctNames names = namesBesides(0);
    for (Region& region : regions) {
        region.id = m_current = ++lastId;
        if (region.color == 0)
            region.color = distinctColor(m_added).rgb() & RGB_MASK;
        ++m_added;
        if (region.name.empty())
            region.name = QCoreApplication::translate("pixtally::RegionList", "Region %1").arg(m_added).toStdString();
        region.name = names.take(region.name);
        m_items.push_back(std::make_shared<const Region>(std::move(region)));
    }
}

void RegionList::remove(const RegionIds& ids) {
    std::erase_if(m_items, [&](const RegionPtr& region) { return ids.contains(region->id); });
    setBackground(m_background);
    const auto next = firstFrom(m_items, m_current);
    m_current = next != m_items.end() ? (*next)->id : m_items.empty() ? 0 : m_items.back()->id;
}

void RegionList::setGeometry(RegionId id, Geometry geometry) {
    modify(id, [&](Region& region) {
        region.reshape(std::move(geometry));
        region.visible = true; // Nobody edits blind.
    });
}

void RegionList::rename(RegionId id, const QString& name) {
    modify(id, [&](Region& region) { region.name = namesBesides(id).take(name.toStdString()); });
}

std::vector<Region> RegionList::toVector() const {
    std::vector<Region> regions;
    regions.reserve(m_items.size());
    for (const RegionPtr& region : m_items)
        regions.push_back(*region);
    return regions;
}

std::size_t RegionList::bytesNotSharedWith(const RegionList& other) const {
    std::size_t bytes = sizeof(RegionList) + m_items.size() * sizeof(RegionPtr);
    for (const DroppedObject& each : m_dropped)
        bytes += sizeof each + each.file.size();
    for (const RegionPtr& item : m_items) {
        const Region& region = *item;
        const Region* twin = other.find(region.id);
        if (twin == &region)
            continue;
        bytes += sizeof(Region) + region.name.size();
        if (const auto* mask = std::get_if<Mask>(&region.geometry)) {
            const Mask* twinMask = twin != nullptr ? std::get_if<Mask>(&twin->geometry) : nullptr;
            bytes += mask->bytesNotSharedWith(twinMask != nullptr ? *twinMask : Mask());
        } else if (const auto* polygon = std::get_if<PolygonShape>(std::get_if<Shape>(&region.geometry))) {
            for (const std::vector<Point>& ring : polygon->rings)
                bytes += ring.size() * sizeof(Point);
        }
    }
    return bytes;
}

bool RegionList::isCopyOf(const RegionList& other) const {
    return m_items == other.m_items && m_background == other.m_background && m_dropped == other.m_dropped;
}

} // namespace pixtally
