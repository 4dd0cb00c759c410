#pragma once

#include "core/io/exchange/DistinctNames.h"
#include "core/mask/Region.h"
#include "core/stats/Settings.h"

#include <QString>

#include <optional>
#include <unordered_set>

namespace pixtally {

using RegionIds = std::unordered_set<RegionId>;

// The regions of a document and its dropped objects: the whole state that undo restores. Copies share their regions and
// are cheap.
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

    std::optional<RegionId> background() const { return m_background; }
    void setBackground(std::optional<RegionId> id);

    // Gives the region an id, a colour if it has none and a name that no other has, and makes it current.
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

    std::vector<Region> toVector() const;
    // The memory that this list keeps alive beyond what other does.
    std::size_t bytesNotSharedWith(const RegionList& other) const;
    // True if the two differ at most in which region is current.
    bool isCopyOf(const RegionList& other) const;

private:
    DistinctNames namesBesides(RegionId id) const;

    std::vector<RegionPtr> m_items; // By rising id.
    std::vector<DroppedObject> m_dropped;
    RegionId m_current = 0;
    std::optional<RegionId> m_background;
    int m_added = 0; // Numbers the default names and colours.
};

} // namespace pixtally
