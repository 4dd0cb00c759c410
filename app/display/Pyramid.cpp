#include "app/display/Pyramid.h"

#include "core/threads/Background.h"

#include <QThread>

#include <array>
#include <cmath>
#include <numeric>

namespace pixtally {
namespace {

constexpr int smallestLevelSide = 128;

template <typename Sample>
using Reduced = std::conditional_t<std::is_same_v<Sample, Half>, float, Sample>;

std::shared_ptr<Plane> makeLevel(Size size, SampleType type, int shift) {
    return std::make_shared<Plane>(reducedSize(size, shift), reducedType(type));
}

// Checked is false where every sample counts, which is much quicker.
template <typename Sample, bool Checked>
void reduceTile(const Sample* samples, PixelRect rect, int shift, double nodata, Plane& level) {
    using Sum = std::conditional_t<std::is_integral_v<Sample> && sizeof(Sample) <= 2, std::int32_t, double>;
    const int side = 1 << shift;
    const int columns = (rect.width + side - 1) >> shift;
    std::array<Reduced<Sample>, tileSide> averages{};
    for (int top = 0; top < rect.height; top += side) {
        const int rows = std::min(side, rect.height - top);
        std::array<Sum, tileSide> sums{};
        std::array<int, tileSide> counts{};
        for (const Sample* row = samples + top * tileSide; row != samples + (top + rows) * tileSide; row += tileSide) {
            for (int x = 0; x < tileSide; ++x) {
                const auto value = static_cast<Sum>(row[x]); // NOLINT(bugprone-signed-char-misuse): int8 is a number.
                const bool usable = !Checked || (std::isfinite(value) && value != nodata);
                sums[x] += usable ? value : 0;
                if constexpr (Checked)
                    counts[x] += usable ? 1 : 0;
            }
        }
        for (int column = 0; column < columns; ++column) {
            const int begin = column << shift;
            const int end = std::min(begin + side, rect.width);
            using Total = std::conditional_t<std::is_integral_v<Sum>, std::int64_t, double>;
            const auto sum = static_cast<double>(std::accumulate(&sums[begin], sums.data() + end, Total{}));
            const int count = Checked ? std::accumulate(&counts[begin], counts.data() + end, 0) : rows * (end - begin);
            const double average = count > 0 ? sum / count : nodata;
            const double rounding = std::is_integral_v<Sample> ? std::copysign(0.5, average) : 0;
            averages[column] = static_cast<Reduced<Sample>>(average + rounding);
        }
        level.writeRow(rect.x >> shift, (rect.y + top) >> shift, columns, averages.data());
    }
}

} // namespace

Size reducedSize(Size size, int shift) {
    const int round = (1 << shift) - 1;
    return {(size.width + round) >> shift, (size.height + round) >> shift};
}

SampleType reducedType(SampleType type) {
    return type == SampleType::Float16 ? SampleType::Float32 : type;
}

void reduceTile(const std::byte* samples, SampleType type, PixelRect rect, int shift, std::optional<double> nodata,
                Plane& level) {
    visitSampleType(type, [&](auto zero) {
        using Sample = decltype(zero);
        const auto* typed = reinterpret_cast<const Sample*>(samples);
        if constexpr (std::is_integral_v<Sample>) {
            if (!nodata)
                return reduceTile<Sample, false>(typed, rect, shift, 0, level);
        }
        reduceTile<Sample, true>(typed, rect, shift, nodata.value_or(std::nan("")), level);
    });
}

PyramidBuilder::PyramidBuilder(Size size, SampleType type, std::optional<double> nodata, int firstShift)
    : m_grid(size), m_type(type), m_nodata(nodata), m_firstShift(firstShift),
      m_first(makeLevel(size, type, firstShift)) {}

void PyramidBuilder::addTile(int tile, const std::byte* samples) {
    reduceTile(samples, m_type, m_grid.tileRect(tile), m_firstShift, m_nodata, *m_first);
}

Pyramid PyramidBuilder::finish() const {
    Pyramid pyramid{m_firstShift, {m_first}};
    for (;;) {
        const Plane& last = *pyramid.levels.back();
        if (std::max(last.size().width, last.size().height) <= 2 * smallestLevelSide)
            return pyramid;
        const std::shared_ptr<Plane> next = makeLevel(last.size(), last.type(), 1);
        for (int tile = 0; tile < last.grid().tileCount(); ++tile)
            reduceTile(last.tile(tile), last.type(), last.grid().tileRect(tile), 1, m_nodata, *next);
        pyramid.levels.push_back(next);
    }
}

Pyramid buildPyramid(const Plane& plane, std::optional<double> nodata, const Progress& progress) {
    if (std::max(plane.size().width, plane.size().height) <= 4 * smallestLevelSide)
        return {};
    PyramidBuilder builder(plane.size(), plane.type(), nodata, 2);
    const int tileCount = plane.grid().tileCount();
    forEachInParallel(tileCount, QThread::idealThreadCount(), [&](int tile, int worker) {
        if (worker == 0)
            reportProgress(progress, static_cast<double>(tile) / tileCount);
        builder.addTile(tile, plane.tile(tile));
    });
    return builder.finish();
}

} // namespace pixtally
