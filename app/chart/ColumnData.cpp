#include "app/chart/ColumnData.h"

#include "app/chart/Colors.h"

#include <cmath>

namespace pixtally {
namespace {

Bins roundBinsFor(const Column& column, bool isTrimmed, int most) {
    const ValueRange range = rangeOfCells(column.numbers(), isTrimmed).value_or(ValueRange{0, 1});
    const double size = std::max(std::abs(range.low), std::abs(range.high));
    const double width = std::max(range.high / most - range.low / most, size > 0 ? size * 1e-9 : 1.0);
    const bool areWhole =
        std::ranges::all_of(column.numbers(), [](double value) { return !(value > std::floor(value)); });
    const double step =
        std::max(roundStep(range.low < range.high ? width : std::max(size / 10, width)), areWhole ? 1.0 : 0.0);
    const double first = std::floor(range.low / step);
    const double end = std::floor(range.high / step) + 1;
    const Bins bins{{first * step, end * step}, static_cast<int>(end - first)};
    return std::isfinite(bins.range.high - bins.range.low) && bins.count > 0 ? bins : Bins();
}

// Quicker than Bins::binOf(), but it may differ from that at an edge. Negative outside the bins and for NaN.
int roughBinOf(const Bins& bins, double value) {
    const double place = (value - bins.range.low) * bins.count / (bins.range.high - bins.range.low);
    return place > -1e-9 && place < bins.count ? static_cast<int>(place) : -1;
}

} // namespace

std::optional<ValueRange> rangeOfCells(std::span<const double> cells, bool isTrimmed) {
    // A sample is enough to tell outliers.
    const std::size_t stride = isTrimmed ? cells.size() / 50'000 | 1 : 1;
    std::vector<double> sample;
    ValueRange range{HUGE_VAL, -HUGE_VAL};
    for (std::size_t row = 0; row < cells.size(); row += stride) {
        if (!std::isfinite(cells[row]))
            continue;
        range = {std::min(range.low, cells[row]), std::max(range.high, cells[row])};
        if (isTrimmed)
            sample.push_back(cells[row]);
    }
    if (range.low > range.high)
        return std::nullopt;
    std::ranges::sort(sample);
    return isTrimmed ? ValueRange{sample[sample.size() / 100], sample[sample.size() - 1 - sample.size() / 100]} : range;
}

HistogramData columnHistogram(const ChartedColumn& values, bool isTrimmed) {
    const std::span<const double> cells = values.column.numbers();
    const Bins bins = roundBinsFor(values.column, isTrimmed, cells.size() < 1000 ? 60 : 200);
    ChannelResult result;
    result.histogram.counts.resize(bins.count);
    for (const double value : cells) {
        if (const int bin = roughBinOf(bins, value); bin >= 0) {
            ++result.histogram.counts[bin];
            ++result.statistics.count;
        }
    }
    return {.bins = bins,
            .integerSamples = false,
            .series = {{values.title, distinctColor(1), std::make_shared<const std::vector<ChannelResult>>(1, result)}},
            .valueTitle = values.title};
}

XyData columnsAgainstEachOther(const ChartedColumn& x, const ChartedColumn& y, bool isTrimmed, bool asDensity) {
    constexpr std::size_t mostPoints = 20'000;
    const std::span<const double> across = x.column.numbers();
    const std::span<const double> up = y.column.numbers();
    const int most = across.size() > mostPoints ? 256 : 96;
    const Bins xBins = roundBinsFor(x.column, isTrimmed, most);
    const Bins yBins = roundBinsFor(y.column, isTrimmed, most);
    XyData data{{{xBins.range}, x.title}, {{yBins.range}, y.title}};
    const auto cells = std::make_shared<Histogram>(
        Histogram{0, std::vector<std::uint64_t>(std::size_t{1} * xBins.count * yBins.count)});
    if (!asDensity && across.size() <= mostPoints) {
        for (auto [axis, bins] : {std::pair(&data.x, xBins), {&data.y, yBins}}) { // So that no dot lies on an axis.
            const double margin = (bins.range.high - bins.range.low) / 40;
            axis->scale.range = {bins.range.low - margin, bins.range.high + margin};
        }
        data.curves = {{{}, QColor(0x1f9bb5), XyData::Curve::Style::Dots}};
        for (std::size_t row = 0; row < across.size(); ++row)
            data.curves[0].points.append({across[row], up[row]});
        return data;
    }
    data.density = {xBins, yBins, cells};
    for (std::size_t row = 0; row < across.size(); ++row) {
        const int column = roughBinOf(xBins, across[row]);
        if (const int line = roughBinOf(yBins, up[row]); column >= 0 && line >= 0)
            ++cells->counts[column * yBins.count + line];
    }
    return data;
}

} // namespace pixtally
