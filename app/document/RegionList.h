#pragma once

#include "core/image/DistinctNames.h"
#include "core/mask/Region.h"
#include "core/stats/Settings.h"

#include <QMap>
#include <QString>

#include <optional>
#include <unordered_set>

namespace pixtally {

using RegionIds = std::unordered_set<RegionId>;

// What another image kept of a region of all images that was changed on one.
struct Parting {
    RegionId changed = 0;
    RegionPtr copy;
    bool isWhereDrawn = false;
};

// The regions of a document, its images and its dropped objects: the whole state that undo restores. It is turned to
// one image, and all but the last part of its interface is about the regions that this image has. Copies share their
// regions and are cheap.
class RegionList {
public:
    const std::vector<RegionPtr>& items() const { return m_items; }
    int count() const { return static_cast<int>(m_items.size()); }
    // Null or -1 if there is none.
    const Region* find(RegionId id) const;
    int indexOf(RegionId id) const;

    // The one that tools change. There is one unless the list is empty.
    const Region* current() const { return find(m_current); }
    RegionId currentId() const { return m_current; }
    void setCurrent(RegionId id);

    // The image's own goes before that of all images.
    std::optional<RegionId> background() const;
    void setBackground(std::optional<RegionId> id);

    // Gives the region an id, a colour if it has none and a name that no other has, and makes it current. One
    // without a scope is of all images until work has begun on a second one, and else like the current region.
    RegionId add(Region region);
    void addAll(std::vector<Region> regions);
    void remove(const RegionIds& ids);
    // Does nothing if there is no such region.
    template <typename Change>
    void modify(RegionId id, Change change) {
        if (const int index = indexOf(id); index >= 0) {
            Region region = *m_items[index];
            change(region);
            m_items[index] = std::make_shared<const Region>(std::move(region));
        }
    }
    void setGeometry(RegionId id, Geometry geometry);
    void rename(RegionId id, const QString& name);

    // The user's corrections to the objects. Each names its file.
    const std::vector<DroppedObject>& dropped() const { return m_dropped; }
    void setDropped(std::vector<DroppedObject> dropped) { m_dropped = std::move(dropped); }

    // A region of all images then counts as drawn on this one.
    void setExtent(RegionId id, RegionScope::Extent extent);
    // A region of all images that was changed or deleted here since before, but drawn on another image, becomes each
    // other image's own as it was, and this one's as it is.
    std::vector<Parting> keepOtherImagesWhole(const RegionList& before);

    const std::string& image() const { return m_image; }
    void turnTo(const std::string& image, int frame);
    // The other images' own regions, by rising id.
    const std::vector<RegionPtr>& elsewhere() const { return *m_elsewhere; }
    void removeElsewhere(const std::function<bool(const Region&)>& isRemoved);
    std::optional<RegionId> sharedBackground() const { return m_background; }
    // The images that were added or given a group, with that group.
    const QMap<QString, QString>& groups() const { return m_groups; }
    QMap<QString, QString>& groups() { return m_groups; }
    // In natural order: those, this one, and all that regions were drawn on.
    QStringList images() const;
    void moveImage(const std::string& from, const std::string& to);
    // With its own regions. Those of all images that were drawn on it stay.
    void removeImage(const std::string& image);
    // Those of all images, by rising id.
    std::vector<Region> toVector() const;
    // The memory that this list keeps alive beyond what other does.
    std::size_t bytesNotSharedWith(const RegionList& other) const;
    // True if the two differ at most in which region is current.
    bool isCopyOf(const RegionList& other) const;

private:
    DistinctNames namesBesides(RegionId id) const;
    std::vector<RegionPtr> all() const;
    void shareOut(std::vector<RegionPtr> regions);

    std::vector<RegionPtr> m_items; // By rising id.
    std::shared_ptr<const std::vector<RegionPtr>> m_elsewhere = std::make_shared<const std::vector<RegionPtr>>();
    std::string m_image;
    int m_frame = 0;
    QMap<QString, QString> m_groups;
    std::vector<DroppedObject> m_dropped;
    RegionId m_current = 0;
    std::optional<RegionId> m_background; // Of all images.
    int m_added = 0;                      // Numbers the default names and colours.
};

} // namespace pixtally
