#include "app/document/RegionList.h"

#include "app/chart/Colors.h"

#include <QCoreApplication>

#include <algorithm>

namespace pixtally {
namespace {

auto firstFrom(const std::vector<RegionPtr>& regions, RegionId id) {
    return std::ranges::lower_bound(regions, id, {}, [](const RegionPtr& region) { return region->id; });
}

// Not counted by the list, so that undo never brings an id back into use.
RegionId newRegionId() {
    static RegionId last = 0;
    return ++last;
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

std::optional<RegionId> RegionList::background() const {
    const auto own = std::ranges::find_if(m_items, [](const RegionPtr& region) { return region->scope.isBackground; });
    return own != m_items.end() ? (*own)->id : m_background;
}

void RegionList::setBackground(std::optional<RegionId> id) {
    const Region* chosen = id ? find(*id) : nullptr;
    const bool isOwn = chosen != nullptr && chosen->scope.isOwn();
    if (const std::optional<RegionId> before = background(); before != m_background)
        modify(before.value_or(0), [](Region& region) { region.scope.isBackground = false; });
    else if (!isOwn)
        m_background.reset();
    if (isOwn)
        modify(*id, [](Region& region) { region.scope.isBackground = true; });
    else if (chosen != nullptr)
        m_background = id;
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
    const auto isOfAnother = [this](const RegionPtr& region) { return region->scope.image != m_image; };
    RegionScope usual{current() != nullptr ? current()->scope.extent : RegionScope::Extent::AllImages, m_image,
                      m_frame};
    if (!usual.isOwn() && (!m_elsewhere->empty() || std::ranges::any_of(m_items, isOfAnother)))
        usual.extent = RegionScope::Extent::Image;
    DistinctNames names = namesBesides(0);
    std::vector<RegionPtr> others;
    for (Region& region : regions) {
        region.id = newRegionId();
        if (region.scope.image.empty())
            region.scope = usual;
        if (region.color == 0)
            region.color = distinctColor(m_added).rgb() & RGB_MASK;
        if (region.scope.isOwn() && region.scope.image != m_image) {
            others.push_back(std::make_shared<const Region>(std::move(region)));
            continue;
        }
        ++m_added;
        if (region.name.empty())
            region.name = QCoreApplication::translate("pixtally::RegionList", "Region %1").arg(m_added).toStdString();
        region.name = names.take(region.name);
        m_current = region.id;
        m_items.push_back(std::make_shared<const Region>(std::move(region)));
    }
    if (!others.empty()) {
        others.insert(others.begin(), m_elsewhere->begin(), m_elsewhere->end());
        m_elsewhere = std::make_shared<const std::vector<RegionPtr>>(std::move(others));
    }
}

void RegionList::remove(const RegionIds& ids) {
    std::erase_if(m_items, [&](const RegionPtr& region) { return ids.contains(region->id); });
    if (m_background && find(*m_background) == nullptr)
        m_background.reset();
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
    for (const RegionPtr& region : all())
        regions.push_back(*region);
    return regions;
}

std::size_t RegionList::bytesNotSharedWith(const RegionList& other) const {
    std::size_t bytes = sizeof(RegionList) + m_items.size() * sizeof(RegionPtr);
    bytes += m_groups.isSharedWith(other.m_groups) ? 0 : 100 * m_groups.size();
    bytes += m_elsewhere == other.m_elsewhere ? 0 : m_elsewhere->size() * sizeof(RegionPtr);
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
    return m_items == other.m_items && m_background == other.m_background && m_dropped == other.m_dropped &&
           m_elsewhere == other.m_elsewhere && m_groups == other.m_groups;
}

} // namespace pixtally
