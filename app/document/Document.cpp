#include "app/document/Document.h"

#include "app/text/SettingsText.h"
#include "core/io/decode/Units.h"
#include "core/io/report/Measurement.h"

#include <algorithm>

namespace pixtally {

void Document::setFrame(OpenImagePtr image) {

    m_image = std::move(image);
    place();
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

void Document::addMaskFrames(const MaskFrames& frames) {
    OpenImage image = *m_image;
    for (const auto& [path, frame] : frames)
        image.maskFrames.insert_or_assign(path, frame);
    m_image = std::make_shared<const OpenImage>(std::move(image));
}

void Document::place() {
    if (m_image)
        m_placement.update(m_regions.items(), m_image->layout(), m_settings, m_image->maskFrames);
}

const PlacedRegion* Document::placed(RegionId id) const {
    const int index = m_regions.indexOf(id);
    return index >= 0 && placed()[index].isMeasured() ? &placed()[index] : nullptr;
}

void Document::setRegions(RegionList regions) {
    const bool sameSelection = regions.currentId() == m_regions.currentId() && regions.count() == m_regions.count();
    m_regions = std::move(regions);
    place();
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
    const bool movesRegions = changed.regionGrid != m_settings.regionGrid || changed.ownFrames != m_settings.ownFrames;
    m_settings = std::move(changed);
    if (movesRegions) {
        place();
        emit regionsChanged();
    }
    if (rescales)
        emit valuesRescaled();
    emit settingsChanged();
    markModified();
}

Settings Document::effectiveSettings() const {
    Settings settings = m_settings;
    if (!m_image)
        return settings;
    const Frame& frame = *m_image->frame;
    if (settings.level >= m_image->levelCount)
        settings.level = 0;
    if (settings.image && !findImage(m_image->imageNames, *settings.image))
        settings.image.reset();
    if (frame.channels.size() != 1 || (settings.processing.bayer == BayerPattern::File && !frame.bayer))
        settings.processing.bayer.reset();
    const auto isMissing = [&](const std::string& channel) {
        try {
            findChannel(frame, settings.processing, channel);
            return false;
        } catch (const Error&) {
            return true;
        }
    };
    std::erase_if(settings.channels, isMissing);
    if (settings.threshold && settings.processing.bayer) // Each sample decides for itself.
        settings.threshold->channel = Threshold().channel;
    else if (settings.threshold && isMissing(settings.threshold->channel))
        settings.threshold.reset();
    return settings;
}

Notices Document::notices() const {
    if (!m_image)
        return {};
    const Settings settings = effectiveSettings();
    Notices notices = noticesFor(m_image->path, *m_image->frame, settings);
    if (!settings.pixelSize.of(*m_image->frame))
        dropPixelSizeNotices(notices);
    for (const Notice& notice : m_placement.notices())
        addNotice(notices, notice);
    if (m_settings.processing.bayer && !settings.processing.bayer) {
        notices.push_back(
            {"bayer-dropped",
             QT_TRANSLATE_NOOP("Notice", "The Bayer split does not suit this image, and is not applied.")});
    }
    if (m_settings.level != settings.level) {
        notices.push_back(
            {"level-dropped",
             QT_TRANSLATE_NOOP("Notice", "This image has no level %1, so its full resolution is measured."),
             {std::to_string(m_settings.level)}});
    }
    if (m_settings.threshold && !settings.threshold) {
        notices.push_back(
            {"threshold-dropped",
             QT_TRANSLATE_NOOP("Notice", "The threshold is not applied, as this image has no channel \"%1\"."),
             {m_settings.threshold->channel}});
    }
    return notices;
}

QStringList Document::processingNotes() const {
    Settings settings = effectiveSettings();
    if (m_image && settings.threshold && m_image->frame->channels.size() > 1)
        settings.threshold->channel =
            findChannel(*m_image->frame, settings.processing, settings.threshold->channel).name;
    return pixtally::processingNotes(settings);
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
