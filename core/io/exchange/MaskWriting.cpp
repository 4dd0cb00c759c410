#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/PngWriter.h"
#include "core/io/exchange/TiffWriter.h"

#include <numeric>
#include <set>
#include <utility>

namespace pixtally {
namespace {

// Sets the mask's pixels to value, in an area of whole tiles in one row.
template <typename Sample>
void paint(const Mask& mask, PixelRect area, Sample value, Sample* pixels) {
    const TileGrid& grid = mask.grid();
    for (int index = grid.tileAt(area.x, area.y), last = grid.tileAt(area.right() - 1, area.y); index <= last;
         ++index) {
        const MaskTile* tile = mask.tile(index);
        if (tile == nullptr)
            continue;
        Sample* corner = pixels + grid.tileRect(index).x - area.x;
        for (std::size_t word = 0; word < tile->bits.size(); ++word) {
            const std::size_t offset = word / maskWordsPerRow * area.width + word % maskWordsPerRow * 64;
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

// The narrowest that holds them all.
SampleType typeOfLabels(const std::vector<std::int64_t>& numbers) {
    const auto [lowest, highest] = std::ranges::minmax(numbers);
    if (lowest >= 0 && std::in_range<std::uint16_t>(highest))
        return std::in_range<std::uint8_t>(highest) ? SampleType::UInt8 : SampleType::UInt16;
    if (lowest >= 0 && std::in_range<std::uint32_t>(highest))
        return SampleType::UInt32;
    return std::in_range<std::int32_t>(lowest) && std::in_range<std::int32_t>(highest) ? SampleType::Int32
                                                                                       : SampleType::Float64;
}

// Only a name that is spelled as a label's would be: "7", but not "007".
std::optional<std::int64_t> numberInName(const Region& region) {
    const int number = QString::fromStdString(region.name).toInt();
    return number != 0 && std::to_string(number) == region.name ? std::optional(number) : std::nullopt;
}

void writeByEnding(const QString& path, Raster raster, const Progress& progress, bool inTiles) {
    if (inTiles)
        raster.tileBandColumns = TileGrid(raster.size).columns();
    raster.software = ownMaskMark;
    if (hasTiffEnding(path)) {
        TiffWriter writer(path, raster, 1);
        writer.addPage(raster, progress);
        writer.commit();
    } else if (path.endsWith(u".png", Qt::CaseInsensitive)) {
        if (sampleBytes(raster.type) > 2)
            throw Error(ErrorCode::CannotWrite, {}, "PNG holds labels from 1 to 65535 only; use .tif");
        writePng(path, raster, progress);
    } else {
        throw Error(ErrorCode::CannotWrite, {}, "the name must end in .png or .tif").inFile(path.toStdString());
    }
}

} // namespace

void writeMask(const QString& path, const Mask& mask, const Progress& progress, bool inTiles) {
    const auto fill = [&](PixelRect area, std::byte* pixels) { paint(mask, area, std::byte{255}, pixels); };
    writeByEnding(path, {.size = mask.size(), .fill = fill}, progress, inTiles);
}

std::vector<std::int64_t> labelNumbers(const std::vector<RegionPtr>& regions) {
    std::vector<std::int64_t> numbers(regions.size());
    std::set<std::int64_t> taken{0};
    const auto offerEach = [&](const auto& wanted) {
        for (std::size_t i = 0; i < regions.size(); ++i) {
            const std::optional<std::int64_t> number = wanted(*regions[i]);
            if (numbers[i] == 0 && number && taken.insert(*number).second)
                numbers[i] = *number;
        }
    };
    offerEach(numberInName);
    offerEach([](const Region& region) { return region.origin.label; });
    offerEach([&](const Region&) { return *taken.rbegin() + 1; });
    return numbers;
}

void writeLabelImage(const QString& path, const std::vector<Mask>& masks, std::vector<std::int64_t> numbers,
                     const Progress& progress, bool inTiles) try {
    if (masks.empty())
        throw Error(ErrorCode::CannotWrite, {}, "there is no region");
    if (masks.size() > maxLabelCount)
        throw Error(ErrorCode::TooManyLabels, {std::to_string(maxLabelCount)});
    for (const Mask& mask : masks)
        checkMaskSize(mask.size(), masks.front().size());
    if (numbers.empty()) {
        numbers.resize(masks.size());
        std::iota(numbers.begin(), numbers.end(), 1);
    }
    const SampleType type = typeOfLabels(numbers);
    const auto fill = [&](PixelRect area, std::byte* pixels) {
        visitSampleType(type, [&]<typename Sample>(Sample) {
            if constexpr (std::is_arithmetic_v<Sample>) {
                for (std::size_t i = 0; i < masks.size(); ++i)
                    paint(masks[i], area, static_cast<Sample>(numbers.at(i)), reinterpret_cast<Sample*>(pixels));
            }
        });
    };
    writeByEnding(path, {.size = masks.front().size(), .type = type, .fill = fill}, progress, inTiles);
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
