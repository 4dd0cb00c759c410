#include "core/regions/Placement.h"

#include "core/mask/Resample.h"
#include "core/regions/RegionNotices.h"

#include <unordered_map>
#include <utility>

namespace pixtally {
namespace {

// Quick, where comparing the pixels of masks would not be.
bool isSameGeometry(const Geometry& one, const Geometry& other) {
    const Mask* mask = std::get_if<Mask>(&one);
    const Mask* otherMask = std::get_if<Mask>(&other);
    return mask != nullptr && otherMask != nullptr ? mask->isCopyOf(*otherMask) : one == other;
}

} // namespace

std::optional<Shape> PlacedRegion::shape() const {
    const auto* own = std::get_if<Shape>(&region->geometry);
    return own != nullptr ? std::optional(turned(*own, turn, turned(mask.size(), turn.inverse()))) : std::nullopt;
}

PixelRect PlacedRegion::bounds() const {
    if (!knownBounds)
        knownBounds = mask.bounds();
    return *knownBounds;
}

// Null unless the region stays in a file that was read.
const MaskFrame* Placement::maskFrameOf(const Region& region) const {
    const auto* file = std::get_if<MaskFile>(&region.geometry);
    const auto found = file != nullptr ? m_maskFrames.find(file->path) : m_maskFrames.end();
    return found != m_maskFrames.end() ? std::get_if<MaskFrame>(&found->second) : nullptr;
}

const RegionOrigin& Placement::originOf(const Region& region) const {
    const MaskFrame* read = maskFrameOf(region);
    return read != nullptr ? read->origin : region.origin;
}

// Null for a shape, and for a mask file that was not read.
const Mask* Placement::pixelsOf(const Region& region) const {
    const MaskFrame* read = maskFrameOf(region);
    return read != nullptr ? &read->mask : std::get_if<Mask>(&region.geometry);
}

Turn Placement::turnOf(const Region& region, std::optional<RegionGrid> grid) const {
    return turnOnto(m_frame, originOf(region), grid);
}

bool Placement::isUpToDate(const PlacedRegion& placed, const Region& region) const {
    if (placed.mask.size() != m_frame.size || placed.onLevel.size() != m_frame.levelSize() ||
        placed.turn != turnOf(region, m_grid) || placed.region->inverted != region.inverted)
        return false;
    if (std::holds_alternative<MaskFile>(region.geometry)) {
        const Mask* pixels = pixelsOf(region);
        return pixels != nullptr && pixels->isCopyOf(placed.fromFile);
    }
    return placed.region.get() == &region || isSameGeometry(placed.region->geometry, region.geometry);
}

PlacedRegion Placement::placedAnew(const RegionPtr& region, const PlacedRegion* earlier) const {
    PlacedRegion placed{.region = region,
                        .mask = Mask(m_frame.size),
                        .onLevel = Mask(m_frame.levelSize()),
                        .turn = turnOf(*region, m_grid),
                        .fromFile = Mask()};
    const Size ownSize = turned(m_frame.size, placed.turn.inverse());
    const Size ownLevelSize = turned(m_frame.levelSize(), placed.turn.inverse());
    const auto finished = [&](const Mask& own) {
        return region->inverted ? turned(own, placed.turn).inverted() : turned(own, placed.turn);
    };
    if (const MaskFrame* read = maskFrameOf(*region))
        placed.fromFile = read->mask;
    const Mask* pixels = pixelsOf(*region);
    // A shape is filled before it is turned, so that a centre on its edge is inside or not as it was in ImageJ.
    if (const auto* shape = std::get_if<Shape>(&region->geometry)) {
        placed.mask = finished(rasterise(*shape, ownSize));
        placed.onLevel = ownLevelSize == ownSize
                             ? placed.mask
                             : finished(rasterise(resampled(*shape, ownSize, ownLevelSize), ownLevelSize));
    } else if (pixels != nullptr && pixels->size() == ownSize) {
        placed.mask = finished(*pixels);
        const bool buildsOnEarlier = earlier != nullptr && earlier->mask.size() == m_frame.size &&
                                     earlier->onLevel.size() == m_frame.levelSize() &&
                                     std::holds_alternative<Mask>(earlier->region->geometry);
        placed.onLevel = buildsOnEarlier ? resampledAgain(placed.mask, earlier->mask, earlier->onLevel)
                                         : resampled(placed.mask, m_frame.levelSize());
    } else if (pixels != nullptr && pixels->size() == ownLevelSize) {
        placed.onLevel = finished(*pixels);
        placed.mask = resampled(placed.onLevel, m_frame.size);
    } else {
        placed.fits = false;
    }
    return placed;
}

void Placement::update(const std::vector<RegionPtr>& regions, const FrameLayout& frame, const Settings& settings,
                       MaskFrames maskFrames) {
    m_frame = frame;
    m_grid = settings.regionGrid;
    m_ownFrames = settings.ownFrames;
    m_maskFrames = std::move(maskFrames);

    std::vector<PlacedRegion> earlier = std::exchange(m_placed, {});
    std::unordered_map<RegionId, PlacedRegion*> byId;
    for (PlacedRegion& placed : earlier)
        byId[placed.region->id] = &placed;
    m_placed.reserve(regions.size());
    for (const RegionPtr& region : regions) {
        PlacedRegion* known = std::exchange(byId[region->id], nullptr);
        m_placed.push_back(known != nullptr && isUpToDate(*known, *region) ? std::move(*known)
                                                                           : placedAnew(region, known));
        m_placed.back().region = region;
        m_placed.back().isOnFrame =
            (m_ownFrames != true || frame.holds(region->origin.position)) &&
            (region->scope.extent != RegionScope::Extent::Frame || region->scope.frame == frame.index);
    }
    if (std::ranges::any_of(m_placed, &PlacedRegion::fits))
        m_wholeFrame = Mask();
    else if (m_wholeFrame.size() != frame.levelSize())
        m_wholeFrame = Mask::full(frame.levelSize());
}

std::vector<RegionMask> Placement::masks(std::optional<RegionId> background, bool pooled) const {
    if (std::ranges::none_of(m_placed, &PlacedRegion::fits))
        return {{wholeFrameId, m_wholeFrame}};
    std::vector<RegionMask> masks;
    for (const PlacedRegion& placed : m_placed) {
        const RegionId id = placed.region->id;
        if (placed.fits && (placed.isOnFrame || pooled))
            masks.push_back({id, placed.isOnFrame ? placed.onLevel : Mask(m_frame.levelSize()), id == background});
    }
    return masks;
}

void Placement::addNoticesOf(const PlacedRegion& placed, Notices& notices) const {
    const Region& region = *placed.region;
    const RegionOrigin& origin = originOf(region);
    if (const MaskFrame* read = maskFrameOf(region)) {
        for (const Notice& notice : read->notices)
            addNotice(notices, notice);
    }
    if (!m_grid && turnOf(region, RegionGrid::Seen) != Turn())
        addNotice(notices, regionGridNotice(origin.file));
    if (!m_ownFrames && m_frame.frameCount() > 1 && !m_frame.holds(origin.position))
        addNotice(notices, roiPositionNotice(origin.file));
    if (!placed.isOnFrame && !m_frame.fileHolds(origin.position))
        addNotice(notices, missingFrameNotice(region));
    const bool isRoi = (origin.orientation || !origin.file.empty()) && std::holds_alternative<Shape>(region.geometry);
    if (isRoi && !region.inverted && placed.mask.isEmpty())
        addNotice(notices, emptyRoiNotice(region));
}

Notices Placement::notices() const {
    Notices notices;
    QStringList misfits;
    for (const PlacedRegion& placed : m_placed) {
        addNoticesOf(placed, notices);
        if (!placed.fits)
            misfits.append(QString::fromStdString(placed.region->name));
    }
    if (!misfits.isEmpty())
        notices.push_back(misfitNotice(misfits));
    return notices;
}

void Placement::requireAllFit() const {
    const auto misfit = std::ranges::find(m_placed, false, &PlacedRegion::fits);
    if (misfit == m_placed.end())
        return;
    const Region& region = *misfit->region;
    const auto* file = std::get_if<MaskFile>(&region.geometry);
    const std::string& name = file != nullptr ? file->path : region.name;
    const Mask* pixels = pixelsOf(region);
    if (pixels == nullptr) {
        const auto found = m_maskFrames.find(name);
        throw found != m_maskFrames.end() ? std::get<Error>(found->second) : Error(ErrorCode::CannotRead).inFile(name);
    }
    checkImportedSize(pixels->size(), originOf(region), m_frame, m_grid, name);
}

Turn turnOnto(const FrameLayout& frame, const RegionOrigin& origin, std::optional<RegionGrid> grid) {
    if (!origin.orientation || grid != RegionGrid::Seen)
        return {};
    return Turn::toSeen(*origin.orientation).followedBy(Turn::toSeen(frame.orientation).inverse());
}

void checkImportedSize(Size size, const RegionOrigin& origin, const FrameLayout& frame, std::optional<RegionGrid> grid,
                       std::string name) {
    const RegionGrid other = grid == RegionGrid::Seen ? RegionGrid::Stored : RegionGrid::Seen;
    if (turned(size, turnOnto(frame, origin, other)) == frame.size)
        name += "; it fits with " + regionGridOption(other);
    checkMaskSize(size, turned(frame.size, turnOnto(frame, origin, grid).inverse()), name);
}

bool dependsOnOrigin(const Region& region, const Settings& settings) {
    return (settings.regionGrid == RegionGrid::Seen && region.origin.orientation) ||
           (settings.ownFrames == true && region.origin.position != StackPosition());
}

} // namespace pixtally
