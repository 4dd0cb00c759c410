#include "core/io/decode/tiff/TiffCalibration.h"

#include "core/io/decode/Values.h"
#include "core/io/decode/tiff/ImageJCalibration.h"
#include "core/io/decode/tiff/TiffTags.h"

#include <cmath>

namespace pixtally {
namespace {

std::optional<Calibration> gdalCalibration(const TiffEntries& entries, int bandCount) {
    const QStringList scales = gdalBandItems(entries, "scale", bandCount);
    const QStringList offsets = gdalBandItems(entries, "offset", bandCount);
    Calibration calibration;
    for (int band = 0; band < bandCount; ++band) {
        bool hasScale = false;
        const double scale = scales[band].toDouble(&hasScale);
        const Rescale rescale{hasScale ? scale : 1, offsets[band].toDouble()};
        calibration.channels.emplace_back(rescale);
        if (calibration.name.empty() && !rescale.isIdentity()) {
            calibration.name = QString("GDAL scale=%1 offset=%2")
                                   .arg(rescale.slope, 0, 'g', 15)
                                   .arg(rescale.offset, 0, 'g', 15)
                                   .toStdString();
        }
    }
    return calibration.name.empty() ? std::nullopt : std::optional(calibration);
}

// Typhoon and Storm scanners store the square roots of their counts.
std::optional<Calibration> gelCalibration(const TiffEntries& entries) {
    constexpr int encodingTag = 33445;
    constexpr int scaleTag = 33446;
    constexpr int squareRoots = 2;
    const bool holdsRoots = entries.number(encodingTag) == squareRoots;
    const double scale = entries.number(scaleTag).value_or(1);
    if (!entries.has(encodingTag) || !std::isnormal(scale) || (!holdsRoots && scale == 1))
        return {};
    return Calibration{"MD GEL", {[=](double stored) { return (holdsRoots ? stored * stored : stored) * scale; }}};
}

std::optional<Calibration> linearizationTable(const TiffEntries& entries, SampleType type) {
    std::vector<double> table = entries.numbers(TIFFTAG_LINEARIZATIONTABLE);
    if (table.empty() || !isInteger(type))
        return {};
    const auto lookUp = [table = std::move(table)](double stored) {
        return table[static_cast<std::size_t>(std::clamp(stored, 0.0, static_cast<double>(table.size() - 1)))];
    };
    return Calibration{"DNG LinearizationTable", {lookUp}};
}

} // namespace

std::optional<Calibration> tiffCalibration(const TiffEntries& entries, const TiffProperties& imageJ,
                                           const TiffPage& page, Notices& notices) {
    if (imageJ.contains("cf"))
        return imageJCalibration(imageJ, page, notices);
    if (page.palette && !page.palette->isRamp())
        return {};
    if (std::optional<Calibration> gdal = gdalCalibration(entries, page.samplesPerPixel))
        return gdal;
    if (std::optional<Calibration> gel = gelCalibration(entries))
        return gel;
    return linearizationTable(entries, page.type);
}

void readValueUnits(const TiffEntries& entries, const TiffProperties& imageJ, Frame& frame) {
    if (std::ranges::any_of(frame.notices, [](const Notice& notice) { return notice.cause == "calibration-unknown"; }))
        return;
    const QString ofImageJ = imageJ.value("vunit") == u"Gray Value" ? QString() : imageJ.value("vunit");
    const QStringList ofGdal = gdalBandItems(entries, "unittype", static_cast<int>(frame.channels.size()));
    for (qsizetype i = 0; i < ofGdal.size(); ++i)
        frame.channels[i].unit = (ofGdal[i].isEmpty() ? ofImageJ : ofGdal[i]).toStdString();
}

} // namespace pixtally
