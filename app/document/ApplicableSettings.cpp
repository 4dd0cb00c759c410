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

// Returns why the first was dropped.
std::optional<Error> dropFormulasThatFail(Processing& processing, const Frame& frame) {
    Processing kept{.nodata = processing.nodata, .border = processing.border, .inputs = processing.inputs};
    std::optional<Error> first;
    const auto keepIfItWorks = [&](const std::function<void(Processing&)>& add) {
        Processing trial = kept;
        add(trial);
        if (const std::optional<Error> fault = faultOfTrying([&] { availableChannels(frame, trial); }))
            first = first.value_or(*fault);
        else
            kept = trial;
    };
    keepIfItWorks([&](Processing& trial) { trial.stains = processing.stains; });
    for (const Definition& definition : processing.definitions)
        keepIfItWorks([&](Processing& trial) { trial.definitions.push_back(definition); });
    keepIfItWorks([&](Processing& trial) { trial.exclude = processing.exclude; });
    processing.stains = kept.stains;
    processing.definitions = kept.definitions;
    processing.exclude = kept.exclude;
    return first;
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
    if (const std::optional<Error> ofRows =
            faultOfTrying([&] { StatisticsTable(figures).rows().checkChannels(measured); })) {
        onFrame.rows = {};
        notices.push_back(formulaDropped("column-dropped", *ofRows));
    }
}

} // namespace pixtally
