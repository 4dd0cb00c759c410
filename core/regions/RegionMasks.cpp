#include "core/regions/RegionMasks.h"

#include "core/io/decode/Limits.h"
#include "core/regions/RegionImport.h"

namespace pixtally {

RegionMasks::RegionMasks(const std::vector<Region>& regions, std::optional<RegionId> background, Settings settings,
                         bool pooled, bool masksLabels)
    : m_background(background), m_settings(std::move(settings)), m_pooled(pooled), m_masksLabels(masksLabels) {
    std::vector<RegionPtr> placed;
    for (const Region& region : regions) {
        const auto* label = std::get_if<LabelOfFile>(&region.geometry);
        if (label == nullptr) {
            placed.push_back(std::make_shared<const Region>(region));
            continue;
        }
        if (m_labelFiles.empty() || m_labelFiles.back().reader != label->file)
            m_labelFiles.push_back({label->file});
        m_labelFiles.back().labels.push_back({label->number, region.id, region.inverted});
    }
    m_regions.emplace(placed, background);
}

// A label that the frame lacks has no row, but a pool needs the same regions on every frame.
void RegionMasks::addLabels(LabelFile& file, const LabelFrame& labels, FrameMasks& placed) const {
    const LabelPlane& plane = *labels.plane;
    const bool makesMasks = file.maskedPlane != labels.plane;
    if (makesMasks) {
        if (m_masksLabels)
            requireMemory(static_cast<double>(plane.parts().size()) * sizeof(MaskTile));
        file.maskedPlane = nullptr;
        file.masks.clear();
    }
    LabelRegions unmasked{labels.plane, std::vector<RegionId>(plane.count())};
    for (const Label& label : file.labels) {
        const ObjectIndex object = std::ranges::lower_bound(*labels.numbers, label.number) - labels.numbers->begin();
        const bool isThere = object < plane.count() && (*labels.numbers)[object] == label.number;
        // From about this size on, a mask is the quicker way, unless the label is scattered over many tiles.
        const bool isLarge = isThere && plane.pixelsOf(object) > 4096 * std::ssize(plane.partsOf(object));
        if (!m_masksLabels && !isLarge && !label.inverted && label.id != m_background) {
            if (isThere)
                unmasked.ids[object] = label.id;
        } else if (makesMasks && (isThere || m_pooled || label.inverted)) {
            const Mask mask = isThere ? plane.maskOf(object) : Mask(plane.size());
            file.masks.push_back({label.id, label.inverted ? mask.inverted() : mask, label.id == m_background});
        }
    }
    file.maskedPlane = labels.plane;
    placed.masks.insert(placed.masks.end(), file.masks.begin(), file.masks.end());
    if (!m_masksLabels)
        placed.labels.push_back(std::move(unmasked));
    for (const Notice& notice : labels.notices)
        addNotice(placed.notices, notice);
}

Placement& RegionMasks::placementFor(const FrameLayout& frame) {
    constexpr std::size_t gridsKept = 4;
    for (Placement& placement : m_recent) {
        if (placement.frame().size == frame.size && placement.frame().orientation == frame.orientation)
            return placement;
    }
    if (m_recent.size() == gridsKept)
        m_recent.pop_front();
    return m_recent.emplace_back();
}

FrameMasks RegionMasks::forFrame(const FrameLayout& frame, const Progress& progress, const QString& image) {
    const auto [regions, background] = m_regions->of(image);
    const std::lock_guard lock(m_mutex);
    Placement& placement = placementFor(frame);
    Notices ofLabels; // None, as the labels are not among these.
    placement.update(regionsOn(frame, regions, m_settings.regionGrid, ofLabels), frame, m_settings,
                     m_files.read(maskPathsOf(regions), frame, progress));
    placement.requireAllFit();
    FrameMasks placed{placement.masks(background, m_pooled), placement.notices()};
    if (m_labelFiles.empty())
        return placed;
    if (regions.empty())
        placed.masks.clear(); // That of the whole frame.
    for (LabelFile& file : m_labelFiles)
        addLabels(file, labelsOnFrame(*file.reader, frame, m_settings.regionGrid, progress), placed);
    std::ranges::sort(placed.masks, {}, &RegionMask::id);
    return placed;
}

} // namespace pixtally
