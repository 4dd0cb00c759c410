#include "app/document/Document.h"

#include "app/text/SettingsText.h"
#include "core/io/decode/Units.h"
#include "core/io/report/Measurement.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace pixtally {

void Document::setFrame(OpenImagePtr image) {
    m_image = std::move(image);
    const std::vector<RegionPtr> before = m_regions.items();
    m_regions.turnTo(m_image->path.toStdString(), m_image->frameIndex);
    const bool hasOthers = m_regions.items() != before;
    if (hasOthers)
        selectOnlyCurrent();
    applySettings();
    place();
    emit imageChanged();
    if (hasOthers) {
        const QScopedValueRollback turning(m_isTurning, true);
        emit regionsChanged();
        emit selectionChanged();
    }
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
    regions.turnTo(m_image->path.toStdString(), m_image->frameIndex);
    const bool sameSelection = regions.currentId() == m_regions.currentId() && regions.count() == m_regions.count();
    if (std::exchange(m_regions, std::move(regions)).background() != m_regions.background())
        applySettings();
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
    const std::vector<Parting> parted = changed.keepOtherImagesWhole(m_regions);
    m_history.record(label, gesture, m_regions, changed);
    const bool losesMaskStack = std::ranges::any_of(m_regions.items(), [&](const RegionPtr& before) {
        const Region* after = std::holds_alternative<MaskFile>(before->geometry) ? changed.find(before->id) : nullptr;
        return after != nullptr && !std::holds_alternative<MaskFile>(after->geometry);
    });
    setRegions(std::move(changed));
    if (!parted.empty())
        emit regionsParted(parted);
    if (losesMaskStack)
        emit remarked(tr("The edited mask now applies to every frame. Undo brings back the mask stack."));
}

void Document::abandon(GestureId gesture) {
    if (RegionList earlier = m_history.abandon(gesture, m_regions); !earlier.isCopyOf(m_regions))
        setRegions(std::move(earlier));
}

void Document::travelTo(RegionList regions, const SettingSwap& swap) {
    const RegionList before = m_regions;
    setRegions(std::move(regions));
    if (swap)
        changeSettings(swap);
    if (before.items() != m_regions.items() || before.groups() != m_regions.groups())
        return;
    const auto [old, now] = std::ranges::mismatch(before.elsewhere(), m_regions.elsewhere());
    const bool isOld =
        now == m_regions.elsewhere().end() || (old != before.elsewhere().end() && (*old)->id < (*now)->id);
    if (isOld && old == before.elsewhere().end())
        return;
    const RegionScope scope = (isOld ? *old : *now)->scope;
    emit changedElsewhere(QString::fromStdString(scope.image),
                          scope.extent == RegionScope::Extent::Frame ? scope.frame : m_image->frameIndex);
}

void Document::undo() {
    if (!m_history.canUndo())
        return;
    const SettingSwap swap = m_history.undoSwap();
    travelTo(m_history.undo(m_regions), swap);
}

void Document::redo() {
    if (!m_history.canRedo())
        return;
    const SettingSwap swap = m_history.redoSwap();
    travelTo(m_history.redo(m_regions), swap);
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
    if (withoutPlot(changed) == withoutPlot(m_settings)) {
        for (Settings* each : {&m_settings, &m_applicable.onFrame, &m_applicable.lasting})
            std::tie(each->profile, each->plot) = std::tie(changed.profile, changed.plot);
        emit plotChanged();
        markModified();
        return;
    }
    keepMeaning(changed);
    const bool rescales =
        changed.processing.filter != m_settings.processing.filter || changed.calibrated != m_settings.calibrated;
    const bool movesRegions = changed.regionGrid != m_settings.regionGrid || changed.ownFrames != m_settings.ownFrames;
    m_settings = std::move(changed);
    applySettings();
    if (movesRegions) {
        place();
        emit regionsChanged();
    }
    if (rescales)
        emit valuesRescaled();
    emit settingsChanged();
    markModified();
}

// Some settings name channels by their place, which another change may shift.
void Document::keepMeaning(Settings& changed) const {
    const auto keepChannel = [&](std::optional<Threshold>& threshold, const std::optional<Threshold>& before) {
        if (threshold && threshold == before && threshold->channel == Threshold().channel &&
            changed.processing.definesChannels() && !m_settings.processing.definesChannels())
            threshold->channel = "c0";
    };
    keepChannel(changed.threshold, m_settings.threshold);
    // Objects have their channels as columns, which a gate may use.
    if (changed.objects.search && changed.channels.empty() && !m_settings.processing.definesChannels() &&
        !changed.processing.definitions.empty() && !changed.processing.stains && !changed.processing.bayer) {
        std::ranges::transform(m_applicable.measured, std::back_inserter(changed.channels), &ChannelInfo::name);
        std::ranges::transform(changed.processing.definitions, std::back_inserter(changed.channels), &Definition::name);
    }
    if (changed.objects.search && m_settings.objects.search)
        keepChannel(changed.objects.search->threshold, m_settings.objects.search->threshold);
    if (m_image && !changed.bins.ranges.empty() && changed.bins.ranges == m_settings.bins.ranges) {
        const Frame& frame = *m_image->measured;
        changed.bins =
            binsForOtherChannels(changed.bins, m_applicable.measured,
                                 measuredChannels(frame, ApplicableSettings(changed, *m_image, true).onFrame));
    }
}

void Document::applySettings() {
    if (m_image)
        m_applicable = ApplicableSettings(m_settings, *m_image, m_regions.background().has_value());
    else
        m_applicable.onFrame = m_applicable.lasting = m_settings;
}

void Document::setFormulas(OpenImagePtr withOperands, const Settings& settings) {
    const bool isOther = std::exchange(m_image, std::move(withOperands)) != m_image;
    changeSettings([&](Settings& own) { own = settings; });
    if (isOther)
        setFrame(m_image);
}

void Document::setMeasuredChannels(std::vector<std::string> names) {
    if (std::ranges::equal(names, measuredChannels(*m_image->measured, {effectiveSettings().processing}), {}, {},
                           &ChannelInfo::name))
        names.clear();
    changeSettings([&](Settings& settings) { settings.channels = names; });
}

Notices Document::notices() const {
    if (!m_image)
        return {};
    const Settings& settings = effectiveSettings();
    Notices notices = noticesFor(m_image->path, *m_image->frame, settings);
    for (const Notice& notice : noticesFor(m_image->path, *m_image->measured, settings))
        addNotice(notices, notice);
    if (!settings.pixelSize.of(*m_image->frame))
        dropPixelSizeNotices(notices);
    for (const Notice& notice : m_placement.notices())
        addNotice(notices, notice);
    notices.insert(notices.end(), m_applicable.notices.begin(), m_applicable.notices.end());
    return notices;
}

QStringList Document::processingNotes() const {
    Settings settings = effectiveSettings();
    if (m_image && settings.threshold && (m_image->frame->channels.size() > 1 || settings.processing.definesChannels()))
        settings.threshold->channel = findThresholdChannel(*m_image->measured, settings).name;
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

std::vector<std::string> pairChannelsOf(const Document& document) {
    const Frame& frame = *document.image()->measured;
    Settings settings = document.effectiveSettings();
    if (!settings.pair.channels.empty())
        settings.channels = settings.pair.channels;
    std::vector<std::string> names;
    for (const auto& channels : {measuredChannels(frame, settings), availableChannels(frame, settings.processing)}) {
        for (const ChannelInfo& channel : channels) {
            if (names.size() < 2 && std::ranges::count(names, channel.name) == 0)
                names.push_back(channel.name);
        }
    }
    return names;
}

} // namespace pixtally
