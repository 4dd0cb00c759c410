#include "tests/engine/Compare.h"

#include "core/stats/BinRules.h"

#include <cmath>
#include <cstring>
#include <limits>
#include <numeric>
#include <sstream>

namespace pixtally::test {
namespace {

void expectNear(std::optional<double> actual, std::optional<double> expected, double tolerance,
                const std::string& what) {
    if (actual == expected || (actual && expected && std::abs(*actual - *expected) <= tolerance))
        return;
    std::ostringstream text;
    text.precision(17);
    text << what << " is " << actual.value_or(NAN) << ", not " << expected.value_or(NAN);
    throw Mismatch(text.str());
}

} // namespace

void expect(bool holds, const std::string& what) {
    if (!holds)
        throw Mismatch("expected " + what);
}

void expectSame(const ChannelResult& actual, const ChannelResult& expected, const std::string& where) {
    const Statistics& got = actual.statistics;
    const Statistics& want = expected.statistics;
    const auto exact = [&](auto figure, const char* name) { expectNear(got.*figure, want.*figure, 0, where + name); };
    const auto near = [&](std::optional<double> a, std::optional<double> b, double scale, const char* name) {
        expectNear(a, b, 1e-9 * std::max(std::abs(b.value_or(0)), scale), where + name);
    };
    exact(&Statistics::count, ": count");
    exact(&Statistics::excluded, ": excluded");
    exact(&Statistics::min, ": min");
    exact(&Statistics::max, ": max");
    exact(&Statistics::mode, ": mode");
    exact(&Statistics::saturated, ": saturated");
    exact(&Statistics::below, ": below");
    exact(&Statistics::above, ": above");
    expect(got.integerSum == want.integerSum, "the exact sum in " + where);
    const double spread = want.stddev.value_or(0);
    near(got.mean, want.mean, spread, ": mean");
    near(got.sum, want.sum, spread * static_cast<double>(want.count), ": sum");
    near(got.stddev, want.stddev, 0, ": stddev");
    near(got.stddevSample, want.stddevSample, 0, ": stddev_sample");
    near(got.skewness, want.skewness, 1, ": skewness");
    near(got.kurtosis, want.kurtosis, 1, ": kurtosis");
    expect(got.percentiles.size() == want.percentiles.size(), "every percentile in " + where);
    if (got.complete) {
        near(got.median, want.median, 0, ": median");
        for (std::size_t i = 0; i < want.percentiles.size(); ++i)
            near(got.percentiles[i], want.percentiles[i], 0, ": a percentile");
    }
    const int first = std::min(actual.histogram.first, expected.histogram.first);
    for (int bin = first; bin < std::max(actual.histogram.end(), expected.histogram.end()); ++bin) {
        if (actual.histogram.at(bin) != expected.histogram.at(bin))
            expectNear(actual.histogram.at(bin), expected.histogram.at(bin), 0, where + ": bin " + std::to_string(bin));
    }
}

void expectSame(const Result& actual, const Result& expected) {
    expect(actual.channels == expected.channels && actual.bins == expected.bins, "the same channels and bins");
    expect(actual.regions.size() == expected.regions.size(), "the same regions");
    for (std::size_t region = 0; region < actual.regions.size(); ++region) {
        for (std::size_t channel = 0; channel < actual.channels.size(); ++channel) {
            expectSame(actual.regions[region]->at(channel), expected.regions[region]->at(channel),
                       "region " + std::to_string(region) + ", channel " + actual.channels[channel].name);
        }
    }
}

Picture checkedPicture(Engine& engine, const FramePtr& frame, const Processing& processing,
                       const ChannelInfo& channel) {
    Picture picture = referencePicture(*frame, processing, channel);
    const bool isRounded = processing.filter || (channel.isMixed() && !isInteger(channel.type));
    if (!isRounded || picture.values.empty())
        return picture;
    Plane made(channel.size, channel.tileType);
    std::vector<int> tiles(made.grid().tileCount());
    std::iota(tiles.begin(), tiles.end(), 0);
    engine.readTiles(frame, processing, channel.name, tiles, {[&](int tile, const std::byte* samples) {
                         std::memcpy(made.tile(tile), samples, made.tileBytes());
                     }});
    for (int y = 0; y < channel.size.height; ++y) {
        for (int x = 0; x < channel.size.width; ++x) {
            double& value = picture.values[picture.index(x, y)];
            const bool isInvalid = frame->validity && std::isnan(value);
            if (!processing.filter && (isInvalid || !picture.isMeasured[picture.index(x, y)]))
                continue;
            const double actual = made.value(x, y);
            const double tolerance = processing.filter ? 1e-5 * picture.scales[picture.index(x, y)]
                                                       : 1e-12 * std::max(std::abs(value), 0x1p53);
            if (!(std::isnan(value) && std::isnan(actual)) && !(std::abs(actual - value) <= tolerance))
                expectNear(actual, value, 0, channel.name + " at " + std::to_string(x) + ", " + std::to_string(y));
            value = actual;
        }
    }
    return picture;
}

void expectRight(Engine& engine, const Result& actual, std::span<const Request> requests) {
    const Settings& settings = requests.front().settings;
    Result expected{measuredChannels(*requests.front().frame, settings)};
    std::vector samples(requests.front().regions.size(), std::vector<std::vector<double>>(expected.channels.size()));
    std::vector<std::optional<ValueRange>> extremes(expected.channels.size());
    for (const Request& request : requests) {
        const auto pictureOf = [&](const std::string& name) {
            return checkedPicture(engine, request.frame, settings.processing,
                                  findChannel(*request.frame, settings.processing, name));
        };
        const bool hasGate = settings.threshold && !settings.processing.bayer;
        const Picture gate = hasGate ? pictureOf(settings.threshold->channel) : Picture();
        for (std::size_t channel = 0; channel < expected.channels.size(); ++channel) {
            const Picture picture = pictureOf(expected.channels[channel].name);
            for (const double value : picture.values) {
                if (!std::isnan(value))
                    widen(extremes[channel], ValueRange{value, value});
            }
            for (std::size_t region = 0; region < samples.size(); ++region) {
                const bool isNarrowed = settings.threshold && !request.regions[region].isBackground;
                appendSamples(samples[region][channel], picture, request.regions[region].mask,
                              !isNarrowed ? nullptr
                              : hasGate   ? &gate
                                          : &picture,
                              settings.threshold.value_or(Threshold()).range);
            }
        }
    }
    expected.bins = chooseBins(settings.bins, expected.channels, extremes);
    for (auto& region : samples) {
        std::vector<ChannelResult> results;
        for (std::size_t i = 0; i < region.size(); ++i)
            results.push_back(referenceResult(std::move(region[i]), expected.channels[i], settings, expected.bins[i]));
        expected.regions.push_back(std::make_shared<const std::vector<ChannelResult>>(std::move(results)));
    }
    expectSame(actual, expected);
    for (const RegionResult& region : actual.regions) {
        for (const ChannelResult& channel : *region)
            expect(channel.statistics.complete || requests.front().live, "complete figures");
    }
}

void expectRight(Engine& engine, const Request& request) {
    expectRight(engine, engine.measure(request), {&request, 1});
}

} // namespace pixtally::test
