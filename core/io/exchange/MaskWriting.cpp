#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/PngWriter.h"
#include "core/io/exchange/TiffWriter.h"

namespace pixtally {
namespace {

// Sets the mask's pixels to value, in the band that holds one row of tiles.
template <typename Sample>
void paint(const Mask& mask, int top, Sample value, Sample* band) {
    const TileGrid& grid = mask.grid();
    for (int index = grid.tileAt(0, top), last = index + grid.columns(); index < last; ++index) {
        const MaskTile* tile = mask.tile(index);
        if (tile == nullptr)
            continue;
        Sample* corner = band + grid.tileRect(index).x;
        for (std::size_t word = 0; word < tile->bits.size(); ++word) {
            const std::size_t offset = word / maskWordsPerRow * grid.size().width + word % maskWordsPerRow * 64;
            std::uint64_t bits = tile->bits[word];
            for (int x = 0; bits != 0;) {
                const int gap = std::countr_zero(bits);
                const int run = std::countr_one(bits >> gap);
                std::fill_n(corner + offset + x + gap, run, value);
                x += gap + run;
                bits = x < 64 ? bits >> (gap + run) : 0;
            }
        }
    }
}

void writeByEnding(const QString& path, const Raster& raster, const Progress& progress) {
    if (hasTiffEnding(path)) {
        TiffWriter writer(path, raster.rowBytes() * raster.size.height);
        writer.addPage(raster, progress);
        writer.commit();
    } else if (path.endsWith(u".png", Qt::CaseInsensitive)) {
        writePng(path, raster, progress);
    } else {
        throw Error(ErrorCode::CannotWrite, {}, "the name must end in .png or .tif").inFile(path.toStdString());
    }
}

} // namespace

void writeMask(const QString& path, const Mask& mask, const Progress& progress) {
    const auto fill = [&](int top, int, std::byte* band) { paint(mask, top, std::byte{255}, band); };
    writeByEnding(path, {.size = mask.size(), .fill = fill}, progress);
}

void writeLabelImage(const QString& path, const std::vector<Mask>& masks, const Progress& progress) try {
    if (masks.empty())
        throw Error(ErrorCode::CannotWrite, {}, "there is no region");
    if (masks.size() > maxLabelCount)
        throw Error(ErrorCode::TooManyLabels, {std::to_string(maxLabelCount)});
    for (const Mask& mask : masks)
        checkMaskSize(mask.size(), masks.front().size());
    const SampleType type = masks.size() > 255 ? SampleType::UInt16 : SampleType::UInt8;
    const auto fill = [&](int top, int, std::byte* band) {
        for (std::size_t i = 0; i < masks.size(); ++i) {
            if (type == SampleType::UInt16)
                paint(masks[i], top, static_cast<std::uint16_t>(i + 1), reinterpret_cast<std::uint16_t*>(band));
            else
                paint(masks[i], top, static_cast<std::byte>(i + 1), band);
        }
    };
    writeByEnding(path, {.size = masks.front().size(), .type = type, .fill = fill}, progress);
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
