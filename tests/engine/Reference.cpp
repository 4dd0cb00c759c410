#include "tests/engine/Reference.h"

#include <cmath>
#include <limits>

namespace pixtally::test {
namespace {

constexpr double excluded = std::numeric_limits<double>::quiet_NaN();

double unfilteredValue(const Frame& frame, const ChannelInfo& channel, std::optional<double> nodata, int x, int y) {
    if (frame.validity && frame.validity->value(x, y) == 0)
        return excluded;
    const auto stored = [&](int index) -> long double {
        const double value = frame.channels[index].plane->value(x, y);
        return std::isfinite(value) && value != nodata ? value : excluded;
    };
    if (!channel.isMixed())
        return static_cast<double>(stored(channel.kind == ChannelInfo::Kind::Bayer ? 0 : channel.index));
    const long double value = channel.kind == ChannelInfo::Kind::Luma
                                  ? (299 * stored(0) + 587 * stored(1) + 114 * stored(2)) / 1000
                                  : (stored(0) + stored(1) + stored(2)) / 3;
    return static_cast<double>(isInteger(frame.type()) ? std::floor(value + 0.5L) : value);
}

int inside(int at, int size, Border border) {
    while (border == Border::Reflect && size > 1 && (at < 0 || at >= size))
        at = at < 0 ? -at : 2 * (size - 1) - at;
    return std::clamp(at, 0, size - 1);
}

Picture filtered(const Picture& input, const Filter& filter, Border border) {
    Picture output = input;
    output.scales.resize(input.values.size());
    for (int y = 0; y < input.size.height; ++y) {
        for (int x = 0; x < input.size.width; ++x) {
            double sum = 0;
            double scale = 0;
            bool leavesFrame = false;
            for (int row = 0; row < filter.height; ++row) {
                const int fromY = y + row - filter.height / 2;
                const double* line = &input.values[input.index(0, inside(fromY, input.size.height, border))];
                for (int column = 0; column < filter.width; ++column) {
                    const int fromX = x + column - filter.width / 2;
                    const double term =
                        filter.weights[row * filter.width + column] * line[inside(fromX, input.size.width, border)];
                    sum += term;
                    scale += std::abs(term);
                    leavesFrame = leavesFrame || !input.size.contains(fromX, fromY);
                }
            }
            const bool isCut = leavesFrame && border == Border::Valid;
            output.values[input.index(x, y)] = isCut ? excluded : sum;
            output.scales[input.index(x, y)] = scale;
            if (isCut)
                output.isMeasured[input.index(x, y)] = false;
        }
    }
    return output;
}

double percentileOf(const std::vector<double>& sorted, double percent) {
    const long double at = static_cast<long double>(sorted.size() - 1) * percent / 100;
    const long double low = sorted[static_cast<std::size_t>(at)];
    const long double high = sorted[static_cast<std::size_t>(std::ceil(at))];
    return static_cast<double>(low + (high - low) * (at - std::floor(at)));
}

void setMoments(Statistics& figures, const std::vector<double>& sorted) {
    const auto n = static_cast<long double>(sorted.size());
    const long double middle = sorted[sorted.size() / 2];
    long double offset = 0;
    for (const double value : sorted)
        offset += value - middle;
    offset /= n;
    long double m2 = 0;
    long double m3 = 0;
    long double m4 = 0;
    for (const double value : sorted) {
        const long double d = value - middle - offset;
        m2 += d * d;
        m3 += d * d * d;
        m4 += d * d * d * d;
    }
    figures.mean = static_cast<double>(middle + offset);
    figures.sum = static_cast<double>((middle + offset) * n);
    figures.stddev = static_cast<double>(std::sqrt(m2 / n));
    if (n > 1)
        figures.stddevSample = static_cast<double>(std::sqrt(m2 / (n - 1)));
    if (sorted.front() < sorted.back()) {
        figures.skewness = static_cast<double>(m3 / n / std::pow(m2 / n, 1.5L));
        figures.kurtosis = static_cast<double>(m4 / n / (m2 / n * m2 / n) - 3);
    }
}

double modeOf(const std::vector<double>& sorted) {
    double mode = 0;
    std::ptrdiff_t most = 0;
    for (auto first = sorted.begin(); first != sorted.end();) {
        const auto end = std::upper_bound(first, sorted.end(), *first);
        if (end - first > most) {
            most = end - first;
            mode = *first;
        }
        first = end;
    }
    return mode;
}

} // namespace

Picture referencePicture(const Frame& frame, const Processing& processing, const ChannelInfo& channel) {
    Picture picture{channel.size};
    if (channel.kind == ChannelInfo::Kind::Bayer) {
        picture.step = 2;
        picture.left = channel.index % 2;
        picture.top = channel.index / 2;
    }
    const std::optional<double> nodata = effectiveNodata(frame, processing.nodata);
    for (int y = picture.top; y < frame.size().height; y += picture.step) {
        for (int x = picture.left; x < frame.size().width; x += picture.step) {
            const bool exists = !frame.pixelCount || std::int64_t{y} * frame.size().width + x < *frame.pixelCount;
            picture.values.push_back(exists ? unfilteredValue(frame, channel, nodata, x, y) : excluded);
            picture.isMeasured.push_back(exists);
        }
    }
    return processing.filter ? filtered(picture, *processing.filter, processing.border) : picture;
}

void appendSamples(std::vector<double>& samples, const Picture& picture, const Mask& mask, const Picture* gate,
                   ValueRange threshold) {
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            const std::size_t at = picture.index(x, y);
            const bool passes =
                gate == nullptr || (gate->values[at] >= threshold.low && gate->values[at] <= threshold.high);
            if (passes && picture.isMeasured[at] &&
                mask.contains(picture.left + picture.step * x, picture.top + picture.step * y))
                samples.push_back(picture.values[at]);
        }
    }
}

ChannelResult referenceResult(std::vector<double> samples, const ChannelInfo& channel, const Settings& settings,
                              const Bins& bins) {
    ChannelResult result;
    Statistics& figures = result.statistics;
    figures.excluded = std::erase_if(samples, [](double value) { return std::isnan(value); });
    figures.count = samples.size();
    figures.percentiles.resize(settings.percentiles.size());
    if (samples.empty())
        return result;
    std::ranges::sort(samples);
    figures.min = samples.front();
    figures.max = samples.back();
    setMoments(figures, samples);
    figures.median = percentileOf(samples, 50);
    for (std::size_t i = 0; i < settings.percentiles.size(); ++i)
        figures.percentiles[i] = percentileOf(samples, settings.percentiles[i]);

    const auto lessThan = [&](double value) { return std::ranges::lower_bound(samples, value) - samples.begin(); };
    if (isInteger(channel.type)) {
        Int128 sum = 0;
        for (const double value : samples)
            sum += static_cast<std::int64_t>(value);
        figures.integerSum = sum;
        if (sampleBytes(channel.type) <= 2)
            figures.mode = modeOf(samples);
        if (channel.kind != ChannelInfo::Kind::Defined) // No sensor made its values.
            figures.saturated = samples.size() - lessThan(topValue(channel.type, channel.bitDepth));
    }
    if (settings.saturation)
        figures.saturated = samples.size() - lessThan(*settings.saturation);
    figures.below = lessThan(bins.range.low);
    figures.above = samples.end() - std::ranges::upper_bound(samples, bins.range.high);
    for (int bin = 0; bin < bins.count; ++bin) {
        const std::uint64_t end = bin + 1 < bins.count ? lessThan(bins.edge(bin + 1)) : samples.size() - figures.above;
        result.histogram.counts.push_back(end - lessThan(bins.edge(bin)));
    }
    return result;
}

} // namespace pixtally::test
