#include "app/document/Document.h"

#include <algorithm>
#include <unordered_map>

namespace pixtally {
namespace {

// Quick, where comparing the pixels of masks would not be.
bool isSameGeometry(const Geometry& one, const Geometry& other) {
    const Mask* mask = std::get_if<Mask>(&one);
    const Mask* otherMask = std::get_if<Mask>(&other);
    return mask != nullptr && otherMask != nullptr ? mask->isCopyOf(*otherMask) : one == other;
}

} // namespace

PixelRect PlacedRegion::bounds() const {
    if (!knownBounds)
        knownBounds = mask.bounds();
    return *knownBounds;
}

void Document::setFrame(OpenImagePtr image) {
    const bool sameSize = image->frame->size() == size();
    m_image = std::move(image);
    place(sameSize);
    emit imageChanged();
}

void Document::replaceImage(OpenImagePtr image) {
    emit aboutToBeReplaced();
    setFrame(std::move(image));
}

void Document::reset(OpenImagePtr image, RegionList regions, Settings settings) {
    emit aboutToBeReplaced();
    m_history.clear();
    m_regions = std::move(regions);
    selectOnlyCurrent();
    m_settings = std::move(settings);
    m_savedRevision = ++m_revision;
    setFrame(std::move(image));
    emit regionsChanged();
    emit selectionChanged();
    emit settingsChanged();
    emit revisionChanged();
}

void Document::addMaskFrame(const std::string& path, Mask mask) {
    OpenImage image = *m_image;
    image.maskFrames.insert_or_assign(path, std::move(mask));
    m_image = std::make_shared<const OpenImage>(std::move(image));
}

PlacedRegion Document::placedAnew(const RegionPtr& region) const {
    if (const auto* shape = std::get_if<Shape>(&region->geometry))
        return {region, rasterise(*shape, size())};
    const Mask* mask = std::get_if<Mask>(&region->geometry);
    if (const auto* file = std::get_if<MaskFile>(&region->geometry); file != nullptr && m_image) {
        const auto found = m_image->maskFrames.find(file->path);
        mask = found != m_image->maskFrames.end() ? &found->second : nullptr;
    }
    const bool fits = mask != nullptr && mask->size() == size();
    return {region, fits ? *mask : Mask(size()), fits};
}

void Document::place(bool reuse) {
    std::vector<PlacedRegion> old = std::exchange(m_placed, {});
    std::unordered_map<RegionId, PlacedRegion*> byId;
    for (PlacedRegion& each : old)
        byId[each.region->id] = &each;
    m_placed.reserve(m_regions.count());
    for (const RegionPtr& region : m_regions.items()) {
        PlacedRegion* known = reuse && !std::holds_alternative<MaskFile>(region->geometry) ? byId[region->id] : nullptr;
        if (known != nullptr &&
            (known->region == region || isSameGeometry(known->region->geometry, region->geometry))) {
            known->region = region;
            m_placed.push_back(std::move(*known));
        } else {
            m_placed.push_back(placedAnew(region));
        }
    }
}

const PlacedRegion* Document::placed(RegionId id) const {
    const int index = m_regions.indexOf(id);
    return index >= 0 && m_placed[index].fits ? &m_placed[index] : nullptr;
}

void Document::setRegions(RegionList regions) {
    const bool sameSelection = regions.currentId() == m_regions.currentId() && regions.count() == m_regions.count();
    m_regions = std::move(regions);
    place(true);
    if (!sameSelection)
        selectOnlyCurrent();
    emit regionsChanged();
    if (!sameSelection)
        emit selectionChanged();
    markModified();
}

void Document::edit(const QString& label, const std::function<void(RegionList&)>& change, GestureId gesture) {
    if (!m_image)
        return;
    RegionList changed = m_regions;
    change(changed);
    if (changed.isCopyOf(m_regions))
        return;
    m_history.record(label, gesture, m_regions, changed);
    const bool losesMaskStack = std::ranges::any_of(m_regions.items(), [&](const RegionPtr& before) {
        const Region* after = std::holds_alternative<MaskFile>(before->geometry) ? changed.find(before->id) : nullptr;
        return after != nullptr && !std::holds_alternative<MaskFile>(after->geometry);
    });
    setRegions(std::move(changed));
    if (losesMaskStack)
        emit remarked(tr("The edited mask now applies to every frame. Undo brings back the mask stack."));
}

void Document::abandon(GestureId gesture) {
    if (RegionList earlier = m_history.abandon(gesture, m_regions); !earlier.isCopyOf(m_regions))
        setRegions(std::move(earlier));
}

void Document::undo() {
    if (m_history.canUndo())
        setRegions(m_history.undo(m_regions));
}

void Document::redo() {
    if (m_history.canRedo())
        setRegions(m_history.redo(m_regions));
}

void Document::select(RegionId current, RegionIds others) {
    if (m_regions.find(current) == nullptr)
        return;
    others.insert(current);
    if (current == m_regions.currentId() && others == m_selection)
        return;
    m_regions.setCurrent(current);
    m_selection = std::move(others);
    emit selectionChanged();
}

void Document::selectOnlyCurrent() {
    m_selection = m_regions.count() > 0 ? RegionIds{m_regions.currentId()} : RegionIds();
}

void Document::changeSettings(const std::function<void(Settings&)>& change) {
    Settings changed = m_settings;
    change(changed);
    if (changed == m_settings)
        return;
    const bool rescales =
        changed.processing.filter != m_settings.processing.filter || changed.calibrated != m_settings.calibrated;
    m_settings = std::move(changed);
    if (rescales)
        emit valuesRescaled();
    emit settingsChanged();
    markModified();
}

Settings Document::effectiveSettings() const {
    Settings settings = m_settings;
    if (!m_image)
        return settings;
    if (m_image->frame->channels.size() != 1)
        settings.processing.bayer.reset();
    const auto isMissing = [&](const std::string& channel) {
        try {
            findChannel(*m_image->frame, settings.processing, channel);
            return false;
        } catch (const Error&) {
            return true;
        }
    };
    std::erase_if(settings.channels, isMissing);
    if (settings.threshold && isMissing(settings.threshold->channel))
        settings.threshold->channel = Threshold().channel;
    return settings;
}

void Document::setPooled(bool pooled) {
    if (std::exchange(m_pooled, pooled) == pooled)
        return;
    emit settingsChanged();
    markModified();
}

void Document::markSaved(std::uint64_t revision) {
    m_savedRevision = std::max(m_savedRevision, revision);
    emit revisionChanged();
}

void Document::markModified() {
    ++m_revision;
    emit revisionChanged();
}

} // namespace pixtally
