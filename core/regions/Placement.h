#pragma once

#include "core/compute/Request.h"
#include "core/mask/Turn.h"
#include "core/regions/MaskFileCache.h"

namespace pixtally {

// A region's pixels on one frame.
struct PlacedRegion {
    RegionPtr region;
    Mask mask;             // Of the frame's size. Empty unless the region fits.
    Mask onLevel;          // The same on the level that is measured.
    bool fits = true;      // False for a mask of another size, or a mask file that was not read.
    bool isOnFrame = true; // False for a region that belongs to other frames.
    Turn turn;             // From the region's geometry to the stored grid.
    Mask fromFile;         // What a mask file gave, before the turn.

    bool isMeasured() const { return fits && isOnFrame; }
    // On the stored grid, which is where tools edit it. Nothing for a mask.
    std::optional<Shape> shape() const;
    PixelRect bounds() const;

    mutable std::optional<PixelRect> knownBounds;
};

// Regions put on a frame: the one way in which they become masks, for the window and the command line alike.
// It reads no file. One thread at a time.
class Placement {
public:
    // The id under which the whole frame is measured.
    static constexpr RegionId wholeFrameId = ~RegionId{0};

    // Works out only the masks that differ from those of the last call, so an edit costs no more than its region.
    void update(const std::vector<RegionPtr>& regions, const FrameLayout& frame, const Settings& settings,
                MaskFrames maskFrames);

    const FrameLayout& frame() const { return m_frame; }
    // One for each region, in their order.
    const std::vector<PlacedRegion>& regions() const { return m_placed; }

    // What the engine is to measure: the regions on this frame, which may be none, or the whole frame if no region
    // fits. Pooling needs the same list for every frame, so there a region of other frames gets an empty mask.
    std::vector<RegionMask> masks(std::optional<RegionId> background, bool pooled = false) const;
    // The doubts that the settings leave open, and the regions that are not measured.
    Notices notices() const;
    // Throws for the first region that does not fit. A size that differs may as well be the image's fault, so that
    // Error names no file.
    void requireAllFit() const;

private:
    const MaskFrame* maskFrameOf(const Region& region) const;
    const RegionOrigin& originOf(const Region& region) const;
    const Mask* pixelsOf(const Region& region) const;
    Turn turnOf(const Region& region, std::optional<RegionGrid> grid) const;
    bool isUpToDate(const PlacedRegion& placed, const Region& region) const;
    PlacedRegion placedAnew(const RegionPtr& region, const PlacedRegion* earlier) const;
    void addNoticesOf(const PlacedRegion& placed, Notices& notices) const;

    FrameLayout m_frame;
    std::optional<RegionGrid> m_grid;
    std::optional<bool> m_ownFrames;
    MaskFrames m_maskFrames;
    std::vector<PlacedRegion> m_placed;
    Mask m_wholeFrame; // Made only while no region fits.
};

// From the grid of an imported file to the frame's stored one.
Turn turnOnto(const FrameLayout& frame, const RegionOrigin& origin, std::optional<RegionGrid> grid);
// Throws ErrorCode::MaskSizeMismatch, which says if the other grid would do.
void checkImportedSize(Size size, const RegionOrigin& origin, const FrameLayout& frame, std::optional<RegionGrid> grid,
                       std::string name);

// Whether the settings may move the region, or keep it off some frames, because of where it was imported from.
bool dependsOnOrigin(const Region& region, const Settings& settings);

} // namespace pixtally
