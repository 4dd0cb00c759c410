#include "core/io/report/Measurement.h"

#include "core/io/settings/OptionText.h"

namespace pixtally {

void Labeller::addRegion(const Region& region) {
    m_names.insert(region.id, QString::fromStdString(region.name));
}

Measurement Labeller::label(const QString& file, std::optional<int> frame, const Request& request, Result result,
                            Notices notices) const {
    Measurement measurement{.file = file,
                            .frame = frame,
                            .pixelSize = request.settings.pixelSize.of(*request.frame),
                            .result = std::move(result),
                            .notices = noticesFor(file, *request.frame, request.settings)};
    for (const RegionMask& region : request.regions) {
        if (region.isBackground)
            measurement.background = static_cast<int>(measurement.regionIds.size());
        measurement.regionIds.push_back(region.id);
        measurement.regionNames.append(m_names.value(region.id, QStringLiteral("all")));
    }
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
    return unsettled(std::move(notices), settings);
}

void dropPixelSizeNotices(Notices& notices) {
    std::erase_if(notices, [](const Notice& notice) {
        return !notice.options.empty() && notice.options.front().starts_with("--pixel-size");
    });
}

} // namespace pixtally
