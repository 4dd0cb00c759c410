#include "app/document/RegionList.h"

#include "app/chart/Colors.h"

#include <QCoreApplication>

#include <algorithm>

namespace pixtally {

int RegionList::indexOf(RegionId id) const {
    const auto found = std::ranges::find_if(m_items, [id](const RegionPtr& region) { return region->id == id; });
    return found == m_items.end() ? -1 : static_cast<int>(found - m_items.begin());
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

std::string RegionList::unusedName(const std::string& wanted, RegionId owner) const {
    const auto taken = [&](const std::string& name) {
        return std::ranges::any_of(m_items,
                                   [&](const RegionPtr& each) { return each->id != owner && each->name == name; });
    };
    std::string name = wanted;
    for (int number = 2; taken(name); ++number)
        name = wanted + " (" + std::to_string(number) + ")";
    return name;
}

RegionId RegionList::add(Region region) {
    static RegionId lastId = 0; // Not part of the list, so that undo never brings an id back into use.
    region.id = ++lastId;
    if (region.color == 0)
        region.color = distinctColor(m_added).rgb() & RGB_MASK;
    ++m_added;
    if (region.name.empty())
        region.name = QCoreApplication::translate("pixtally::RegionList", "Region %1").arg(m_added).toStdString();
    region.name = unusedName(region.name, region.id);
    m_current = region.id;
    m_items.push_back(std::make_shared<const Region>(std::move(region)));
    return m_current;
}

void RegionList::remove(RegionId id) {
    const int index = indexOf(id);
    if (index < 0)
        return;
    m_items.erase(m_items.begin() + index);
    if (m_background == id)
        m_background.reset();
    if (m_current == id)
        m_current = m_items.empty() ? 0 : m_items[std::min(index, count() - 1)]->id;
}

void RegionList::setGeometry(RegionId id, Geometry geometry) {
    modify(id, [&](Region& region) {
        region.geometry = std::move(geometry);
        region.visible = true; // Nobody edits blind.
    });
}

void RegionList::rename(RegionId id, const QString& name) {
    modify(id, [&](Region& region) { region.name = unusedName(name.toStdString(), id); });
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
    for (std::size_t i = 0; i < m_items.size(); ++i) {
        const Region& region = *m_items[i];
        const Region* twin = i < other.m_items.size() && other.m_items[i]->id == region.id ? other.m_items[i].get()
                                                                                           : other.find(region.id);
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
    return m_items == other.m_items && m_background == other.m_background;
}

} // namespace pixtally
