#include "app/document/ApplicableSettings.h"

#include "app/text/ErrorText.h"
#include "core/io/report/ResultTables.h"

namespace pixtally {
namespace {

std::optional<Error> faultOfTrying(const std::function<void()>& trial) {
    try {
        trial();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    }
}

// Puts a value together part by part, without the parts that make check throw.
template <typename Value>
struct WorkingParts {
    Value kept;
    std::function<void(const Value&)> check;
    std::optional<Error> firstFault;

    void offer(const std::function<void(Value&)>& add) {
        Value trial = kept;
        add(trial);
        if (const std::optional<Error> fault = faultOfTrying([&] { check(trial); }))
            firstFault = firstFault.value_or(*fault);
        else
            kept = trial;
    }
};

// Returns why the first was dropped.
std::optional<Error> dropFormulasThatFail(Processing& processing, const Frame& frame) {
    WorkingParts<Processing> parts{
        {.nodata = processing.nodata, .border = processing.border, .inputs = processing.inputs},
        [&](const Processing& trial) { availableChannels(frame, trial); }};
    parts.offer([&](Processing& trial) { trial.stains = processing.stains; });
    for (const Definition& definition : processing.definitions)
        parts.offer([&](Processing& trial) { trial.definitions.push_back(definition); });
    parts.offer([&](Processing& trial) { trial.exclude = processing.exclude; });
    processing.stains = parts.kept.stains;
    processing.definitions = parts.kept.definitions;
    processing.exclude = parts.kept.exclude;
    return parts.firstFault;
}

// Likewise. A rule that uses a dropped column goes with it.
std::optional<Error> dropRulesThatFail(RowRules& rules, FigureChoice figures,
                                       const std::vector<ChannelInfo>* channels) {
    WorkingParts<RowRules> parts{{}, [&](const RowRules& trial) {
                                     figures.rows = trial;
                                     const StatisticsTable table(figures);
                                     if (channels != nullptr)
                                         table.rows().checkChannels(*channels);
                                 }};
    for (const Definition& column : rules.columns)
        parts.offer([&](RowRules& trial) { trial.columns.push_back(column); });
    parts.offer([&](RowRules& trial) { trial.keep = rules.keep; });
    for (const Formula& requirement : rules.requirements)
        parts.offer([&](RowRules& trial) { trial.requirements.push_back(requirement); });
    rules = parts.kept;
    return parts.firstFault;
}

void dropMissingChannels(Settings& settings, const Frame& frame) {
    const auto isMissing = [&](const std::string& channel) {
        return faultOfTrying([&] { findChannel(frame, settings.processing, channel); }).has_value();
    };
    std::erase_if(settings.channels, isMissing);
    if (std::ranges::any_of(settings.pair.channels, isMissing))
        settings.pair.channels.clear();
    if (settings.threshold && settings.processing.bayer) // Each sample decides for itself.
        settings.threshold->channel = Threshold().channel;
    else if (settings.threshold && faultOfTrying([&] { findThresholdChannel(frame, settings); }))
        settings.threshold.reset();
}

void chooseBinSharing(BinSettings& bins, const Frame& frame, const std::vector<ChannelInfo>& measured) {
    if (bins.ranges.size() != measured.size())
        bins.ranges.clear();
    const auto isColor = [&](const ChannelInfo& channel) {
        return channel.kind == ChannelInfo::Kind::Bayer ||
               (frame.colorModel != ColorModel::Gray && channel.kind != ChannelInfo::Kind::Defined);
    };
    if (!bins.perChannel && measured.size() > 1 && (!bins.ranges.empty() || !std::ranges::all_of(measured, isColor)))
        bins.perChannel = true;
}

Notice formulaDropped(const char* cause, const Error& fault) {
    return {cause, QT_TRANSLATE_NOOP("Notice", "A formula is not applied here. %1"), {errorText(fault).toStdString()}};
}

} // namespace

ApplicableSettings::ApplicableSettings(const Settings& chosen, const OpenImage& image, bool hasBackground)
    : onFrame(chosen) {
    const Frame& frame = *image.measured;
    if (chosen.level >= image.levelCount) {
        onFrame.level = 0;
        notices.push_back(
            {"level-dropped",
             QT_TRANSLATE_NOOP("Notice", "This image has no level %1, so its full resolution is measured."),
             {std::to_string(chosen.level)}});
    }
    if (chosen.image && !findImage(image.imageNames, *chosen.image))
        onFrame.image.reset();
    lasting = onFrame;

    const std::optional<Error> fault =
        chosen.processing.hasFormulas() ? dropFormulasThatFail(onFrame.processing, frame) : std::nullopt;
    if (fault && image.needs == FrameNeeds::of(chosen)) // Else the operands are still being read.
        notices.push_back(formulaDropped("formula-dropped", image.operandFailure.value_or(*fault)));
    if (chosen.processing.bayer && faultOfTrying([&] { availableChannels(frame, onFrame.processing); })) {
        onFrame.processing.bayer.reset();
        notices.push_back(
            {"bayer-dropped",
             QT_TRANSLATE_NOOP("Notice", "The Bayer split does not suit this image, and is not applied.")});
    }
    dropMissingChannels(onFrame, frame);
    if (chosen.threshold && !onFrame.threshold) {
        notices.push_back(
            {"threshold-dropped",
             QT_TRANSLATE_NOOP("Notice", "The threshold is not applied, as this image has no channel \"%1\"."),
             {chosen.threshold->channel}});
    }
    if (fault) // They are those of other channels.
        onFrame.bins.ranges.clear();
    measured = measuredChannels(frame, onFrame);
    chooseBinSharing(onFrame.bins, frame, measured);
    if (!fault)
        lasting = onFrame;

    const FigureChoice figures = FigureChoice::of(onFrame, chosen.pixelSize.of(frame).has_value(), hasBackground);
    if (const std::optional<Error> ofRows = dropRulesThatFail(onFrame.rows, figures, &measured))
        notices.push_back(formulaDropped("column-dropped", *ofRows));
}

RowRules rulesForAnyChannels(const FigureChoice& figures) {
    RowRules rules = figures.rows;
    dropRulesThatFail(rules, figures, nullptr);
    return rules;
}

} // namespace pixtally
