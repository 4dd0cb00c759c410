// The part of RegionList that is about which image has which region.

#include "app/document/RegionList.h"
#include "core/io/decode/FileNames.h"

#include <set>

namespace pixtally {

std::vector<RegionPtr> RegionList::all() const {
    std::vector<RegionPtr> regions;
    std::ranges::merge(m_items, *m_elsewhere, std::back_inserter(regions), {}, &Region::id, &Region::id);
    return regions;
}

void RegionList::shareOut(std::vector<RegionPtr> regions) {
    const auto others = std::stable_partition(regions.begin(), regions.end(), [this](const RegionPtr& region) {
        return !region->scope.isOwn() || region->scope.image == m_image;
    });
    m_items.assign(regions.begin(), others);
    m_elsewhere = std::make_shared<const std::vector<RegionPtr>>(others, regions.end());
    remove({}); // Finds a current one.
}

void RegionList::turnTo(const std::string& image, int frame) {
    m_frame = frame;
    if (std::exchange(m_image, image) == image)
        return;
    shareOut(all());
    if (!m_elsewhere->empty()) // Each image numbers its own from the start.
        m_added = count();
}

void RegionList::setExtent(RegionId id, RegionScope::Extent extent) {
    const bool isBackground = background() == id;
    if (isBackground)
        setBackground({});
    modify(id, [&](Region& region) { region.scope = {extent, m_image, m_frame}; });
    if (isBackground)
        setBackground(id);
}

std::vector<Parting> RegionList::keepOtherImagesWhole(const RegionList& before) {
    std::vector<RegionPtr> changed = before.m_items;
    std::erase_if(changed, [this](const RegionPtr& old) {
        const Region* now = find(old->id);
        return old->scope.isOwn() || old->scope.image == m_image || now == old.get() ||
               (now != nullptr && now->inverted == old->inverted && now->geometry == old->geometry);
    });
    if (changed.empty())
        return {};
    std::set<std::string> withOwnBackground;
    for (const RegionPtr& region : *m_elsewhere) {
        if (region->scope.isBackground)
            withOwnBackground.insert(region->scope.image);
    }
    QStringList others = before.images();
    others.removeAll(QString::fromStdString(m_image));
    std::vector<Region> copies;
    std::vector<Parting> partings;
    for (const RegionPtr& old : changed) {
        for (const QString& other : std::as_const(others)) {
            const std::string image = other.toStdString();
            copies.push_back(*old);
            copies.back().scope = {RegionScope::Extent::Image, image, 0,
                                   before.m_background == old->id && !withOwnBackground.contains(image)};
            partings.push_back({.changed = old->id, .isWhereDrawn = image == old->scope.image});
        }
        setExtent(old->id, RegionScope::Extent::Image);
    }
    addAll(std::move(copies));
    for (auto copy = m_elsewhere->end() - std::ssize(partings); Parting & parting : partings)
        parting.copy = *copy++;
    return partings;
}

void RegionList::removeElsewhere(const std::function<bool(const Region&)>& isRemoved) {
    std::vector<RegionPtr> kept = *m_elsewhere;
    if (std::erase_if(kept, [&](const RegionPtr& region) { return isRemoved(*region); }) > 0)
        m_elsewhere = std::make_shared<const std::vector<RegionPtr>>(std::move(kept));
}

QStringList RegionList::images() const {
    std::set<std::string> drawnOn{m_image};
    for (const RegionPtr& region : all())
        drawnOn.insert(region->scope.image);
    QStringList paths = m_groups.keys();
    std::ranges::transform(drawnOn, std::back_inserter(paths), QString::fromStdString);
    paths.removeDuplicates();
    paths.removeAll(QString());
    sortNaturally(paths);
    return paths;
}

void RegionList::moveImage(const std::string& from, const std::string& to) {
    std::vector<RegionPtr> regions = all();
    for (RegionPtr& region : regions) {
        if (region->scope.image != from)
            continue;
        Region moved = *region;
        moved.scope.image = to;
        region = std::make_shared<const Region>(std::move(moved));
    }
    shareOut(std::move(regions));
    for (DroppedObject& each : m_dropped)
        each.file = each.file == from ? to : each.file;
    if (const QString path = QString::fromStdString(from); m_groups.contains(path))
        m_groups.insert(QString::fromStdString(to), m_groups.take(path));
}

void RegionList::removeImage(const std::string& image) {
    m_groups.remove(QString::fromStdString(image));
    std::erase_if(m_dropped, [&](const DroppedObject& each) { return each.file == image; });
    std::vector<RegionPtr> regions = all();
    std::erase_if(regions,
                  [&](const RegionPtr& region) { return region->scope.isOwn() && region->scope.image == image; });
    shareOut(std::move(regions));
    moveImage(image, m_image);
}

} // namespace pixtally
