#include "core/io/report/Measurement.h"

#include "core/io/settings/OptionText.h"

namespace pixtally {
namespace {

// Of a frame that is not in memory, only some tiles were looked at when its declared bit depth was checked.
std::optional<Notice> beyondDepthNotice(const Frame& frame, const Result& result) {
    const auto isBeyond = [&](const RegionResult& region) {
        for (std::size_t i = 0; i < region->size(); ++i) {
            const ChannelInfo& channel = result.channels[i];
            if (isInteger(channel.type) && (*region)[i].statistics.max > topValue(channel.type, channel.bitDepth))
                return true;
        }
        return false;
    };
    if (frame.isInMemory() || std::ranges::none_of(result.regions, isBeyond))
        return {};
    return Notice{"beyond-depth",
                  QT_TRANSLATE_NOOP("Notice",
                                    "Some samples exceed the %1 bits that the file declares. The saturation level "
                                    "and an automatic range may not suit them."),
                  {std::to_string(frame.bitDepth())}};
}

std::string listedNames(const std::vector<ChannelInfo>& channels) {
    std::string names;
    for (const ChannelInfo& channel : channels)
        names.append(names.empty() ? "" : ", ").append(channel.name);
    return names;
}

} // namespace

void SameChannelsCheck::check(const std::vector<ChannelInfo>& channels) const {
    if (!m_names.empty() && m_names != listedNames(channels))
        throw Error(ErrorCode::ObjectColumnsDiffer, {listedNames(channels), m_names});
}

void SameChannelsCheck::accept(const std::vector<ChannelInfo>& channels) {
    check(channels);
    m_names = listedNames(channels);
}

void Labeller::addRegion(const Region& region) {
    m_names.insert(region.id, QString::fromStdString(region.name));
}

Measurement Labeller::label(const QString& file, std::optional<int> frame, const Request& request, Result result,
                            Notices notices) const {
    Measurement measurement{.file = file,
                            .frame = frame,
                            .pixelSize = request.settings.pixelSize.of(*request.frame),
                            .result = {.channels = std::move(result.channels),
                                       .bins = result.bins,
                                       .thresholdLevel = result.thresholdLevel},
                            .notices = noticesFor(file, *request.frame, request.settings)};
    if (const std::optional<Size>& full = request.frame->fullSize)
        measurement.pixelsOfLevel0 =
            static_cast<double>(full->area()) / static_cast<double>(request.frame->size().area());
    for (std::size_t i = 0; i < request.regions.size(); ++i) {
        const RegionMask& region = request.regions[i];
        const QString name = m_names.value(region.id, QStringLiteral("all"));
        if (const auto failed = result.failures.find(region.id); failed != result.failures.end())
            measurement.failures.push_back({name, failed->second});
        if (!result.hasFigures(i))
            continue;
        if (result.pairs.empty())
            measurement.result.regions.push_back(std::move(result.regions[i]));
        else
            measurement.result.pairs.push_back(std::move(result.pairs[i]));
        if (region.isBackground)
            measurement.background = static_cast<int>(measurement.regionIds.size());
        measurement.regionIds.push_back(region.id);
        measurement.regionNames.append(name);
    }
    if (const std::optional<Notice> notice = beyondDepthNotice(*request.frame, measurement.result))
        notices.push_back(*notice);
    for (Notice& notice : unsettled(std::move(notices), request.settings)) {
        if (notice.file.empty())
            notice.file = file.toStdString();
        addNotice(measurement.notices, std::move(notice));
    }
    return measurement;
}

Notices noticesFor(const QString& file, const Frame& frame, const Settings& settings) {
    Notices notices = frame.notices;
    const std::optional<BayerPattern> chosen = settings.processing.bayer;
    if (chosen && frame.bayer && chosen != frame.bayer) {
        addNotice(notices, {"bayer-pattern",
                            QT_TRANSLATE_NOOP("Notice", "The mosaic is split as %1, but the file declares a Bayer "
                                                        "pattern that is %2 in the stored order of its rows."),
                            {bayerSpelling[*chosen].toStdString(), bayerSpelling[*frame.bayer].toStdString()},
                            {"--bayer file"},
                            file.toStdString()});
    }
    if (settings.processing.stains && !isInteger(frame.type())) {
        addNotice(notices,
                  {"stains-white",
                   QT_TRANSLATE_NOOP(
                       "Notice",
                       "The stains take 255 for white in this float image. On another scale their amounts are wrong."),
                   {},
                   {},
                   file.toStdString()});
    }
    return unsettled(std::move(notices), settings);
}

} // namespace pixtally
