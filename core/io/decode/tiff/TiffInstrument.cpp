#include "core/io/decode/tiff/TiffInstrument.h"

#include <QtEndian>

namespace pixtally {
namespace {

TiffScale scaleOfMetres(double width, double height) {
    return scaleOf(width * 1e6, "µm", height * 1e6, "µm");
}

std::optional<TiffScale> instrumentScale(const TiffProperties& instrument) {
    const auto number = [&](const QString& key) { return instrument.value(key).toDouble(); };
    if (instrument.contains("Scan.PixelWidth")) { // FEI
        const double width = number("Scan.PixelWidth");
        return scaleOfMetres(width, instrument.contains("Scan.PixelHeight") ? number("Scan.PixelHeight") : width);
    }
    if (instrument.contains("PixelSizeX") && instrument.contains("PixelSizeY")) // Tescan
        return scaleOfMetres(number("PixelSizeX"), number("PixelSizeY"));
    if (const QStringList words = instrument.value("Image Pixel Size").split(u' '); words.size() == 2) // Zeiss
        return scaleOf(words[0].toDouble(), words[1], words[0].toDouble(), words[1]);
    if (instrument.contains("spatial-calibration-state")) { // MetaMorph
        const QString unit =
            instrument["spatial-calibration-state"] == u"on" ? instrument["spatial-calibration-units"] : "";
        return scaleOf(number("spatial-calibration-x"), unit, number("spatial-calibration-y"), unit);
    }
    for (const char* key : {"MPP", "PixelSizeUm"}) { // Aperio, which may write a decimal comma, and Micro-Manager
        if (instrument.contains(key)) {
            const double size = instrument.value(key).replace(u',', u'.').toDouble();
            return scaleOf(size, "µm", size, "µm");
        }
    }
    return {};
}

// Zeiss's confocal microscopes write a binary record.
TiffInstrument readLsmInfo(const QByteArray& info) {
    constexpr int dataTypeOffset = 28;
    constexpr int voxelSizeOffset = 40;
    constexpr int twelveBits = 2;
    if (info.size() < voxelSizeOffset + 16)
        return {};
    const char* voxel = info.constData() + voxelSizeOffset;
    return {.scale = scaleOfMetres(qFromLittleEndian<double>(voxel), qFromLittleEndian<double>(voxel + 8)),
            .significantBits = qFromLittleEndian<qint32>(info.constData() + dataTypeOffset) == twelveBits ? 12 : 0};
}

} // namespace

TiffInstrument readInstrument(const TiffEntries& entries) {
    if (entries.has(lsmInfoTag))
        return readLsmInfo(entries.bytes(lsmInfoTag));
    const TiffProperties properties = instrumentProperties(entries);
    if (properties.isEmpty())
        return {};
    return {.scale = instrumentScale(properties),
            // Micro-Manager's key, or else MetaMorph's.
            .significantBits = properties.value("BitDepth", properties.value("bits-per-pixel")).toInt(),
            .scannedRows = properties.value("Image.ResolutionY").toInt()};
}

void noteDataBar(const TiffInstrument& instrument, int height, Notices& notices) {
    const int scanned = instrument.scannedRows;
    if (scanned <= 0 || scanned >= height)
        return;
    addNotice(notices,
              {.cause = "data-bar",
               .text = QT_TRANSLATE_NOOP("Notice", "The rows from %1 on are the microscope's data bar. They are "
                                                   "measured unless a region leaves them out."),
               .arguments = {std::to_string(scanned)}});
}

} // namespace pixtally
