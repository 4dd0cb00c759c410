#include "core/io/exchange/LabelFiles.h"
#include "core/io/exchange/TiffWriter.h"

#include <numeric>
#include <set>
#include <utility>

namespace pixtally {
namespace {

// The narrowest that holds them all.
SampleType typeOfLabels(std::span<const std::int64_t> numbers) {
    if (numbers.empty())
        return SampleType::UInt8;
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

template <typename Sample>
void paintLabels(const LabelPlane& plane, std::span<const std::int64_t> numbers, PixelRect area, Sample* pixels) {
    for (const int tile : tilesIn(plane.grid(), area)) {
        std::vector<const Part*> parts;
        for (const Part& part : plane.partsIn(tile))
            parts.push_back(&part);
        std::ranges::sort(parts, {}, &Part::object);
        for (const Part* part : parts) {
            for (const LabelBlock& block : plane.blocksOf(*part)) {
                const PixelRect rect = pixelsOf(block, plane.grid().tileRect(tile));
                for (std::size_t y = rect.y - area.y; std::cmp_less(y, rect.bottom() - area.y); ++y)
                    std::fill_n(pixels + y * area.width + rect.x - area.x, rect.width,
                                static_cast<Sample>(numbers[part->object]));
            }
        }
    }
}

} // namespace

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

LabelWriter::LabelWriter(QString path, int pageCount, bool inTiles)
    : m_path(std::move(path)), m_pageCount(pageCount), m_inTiles(inTiles) {}

LabelWriter::~LabelWriter() = default;

void LabelWriter::addPage(const LabelPlane& plane, std::span<const std::int64_t> numbers,
                          const Progress& progress) try {
    SampleType type = typeOfLabels(numbers);
    if (m_pageCount > 1 && sampleBytes(type) < 4) // A later page may need more, and all should be alike.
        type = SampleType::UInt32;
    const Raster raster = maskRaster(plane.size(), type, m_inTiles, [&](PixelRect area, std::byte* pixels) {
        visitSampleType(type, [&]<typename Sample>(Sample) {
            if constexpr (std::is_arithmetic_v<Sample>)
                paintLabels(plane, numbers, area, reinterpret_cast<Sample*>(pixels));
        });
    });
    if (m_pageCount == 1) {
        writeMaskRaster(m_path, raster, progress);
        return;
    }
    if (!hasTiffEnding(m_path))
        throw Error(ErrorCode::CannotWrite, {}, "only .tif holds several frames");
    if (!m_stack)
        m_stack = std::make_unique<TiffWriter>(m_path, raster, m_pageCount);
    m_stack->addPage(raster, progress);
    if (++m_pagesWritten == m_pageCount)
        m_stack->commit();
} catch (const Error& error) {
    throw error.inFile(m_path.toStdString());
}

void writeLabelImage(const QString& path, const std::vector<Mask>& masks, std::vector<std::int64_t> numbers,
                     const Progress& progress, bool inTiles) try {
    if (masks.empty())
        throw Error(ErrorCode::CannotWrite, {}, "there is no region");
    for (const Mask& mask : masks)
        checkMaskSize(mask.size(), masks.front().size());
    if (numbers.empty()) {
        numbers.resize(masks.size());
        std::iota(numbers.begin(), numbers.end(), 1);
    }
    LabelWriter(path, 1, inTiles).addPage(LabelPlane::ofMasks(masks.front().size(), masks), numbers, progress);
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
