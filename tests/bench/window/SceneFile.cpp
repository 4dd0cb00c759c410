#include "tests/bench/window/SceneFile.h"

#include <QFile>

#include <tiffio.h>

#include <cmath>
#include <memory>

namespace pixtally::bench {
namespace {

template <typename Sample>
void writeRows(TIFF* tiff, int side, float top) {
    std::vector<float> wave(side);
    for (int i = 0; i < side; ++i)
        wave[i] = 0.22F * std::sin(9.0F * static_cast<float>(i) / static_cast<float>(side));
    std::vector<Sample> row(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            std::uint32_t hash = (static_cast<std::uint32_t>(y) * side + x) * 2654435761U;
            hash = (hash ^ hash >> 15) * 2246822519U;
            row[x] = static_cast<Sample>(
                top * (0.49F + wave[x] + wave[y] + static_cast<float>(hash >> 16) * (0.02F / 65536)));
        }
        if (TIFFWriteScanline(tiff, row.data(), y) < 0)
            qFatal("The scene could not be written");
    }
}

} // namespace

void writeSceneFile(const QString& path, int side, SampleType type) {
    const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(QFile::encodeName(path), "w"), TIFFClose);
    if (!tiff)
        qFatal("The scene could not be written");
    TIFFSetField(tiff.get(), TIFFTAG_IMAGEWIDTH, side);
    TIFFSetField(tiff.get(), TIFFTAG_IMAGELENGTH, side);
    TIFFSetField(tiff.get(), TIFFTAG_BITSPERSAMPLE, static_cast<int>(8 * sampleBytes(type)));
    TIFFSetField(tiff.get(), TIFFTAG_SAMPLEFORMAT, isInteger(type) ? SAMPLEFORMAT_UINT : SAMPLEFORMAT_IEEEFP);
    TIFFSetField(tiff.get(), TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff.get(), TIFFTAG_ROWSPERSTRIP, 32);
    if (type == SampleType::UInt8)
        writeRows<std::uint8_t>(tiff.get(), side, 255);
    else if (type == SampleType::UInt16)
        writeRows<std::uint16_t>(tiff.get(), side, 65535);
    else
        writeRows<float>(tiff.get(), side, 1);
}

} // namespace pixtally::bench
