#include "core/mask/Spans.h"
#include "tests/engine/Checks.h"

#include <cmath>
#include <numeric>
#include <set>

namespace pixtally::test {
namespace {

using Values = std::vector<double>;

Values valuesUnder(const Plane& plane, const Mask& mask) {
    Values values;
    for (int y = 0; y < plane.size().height; ++y) {
        for (int x = 0; x < plane.size().width; ++x) {
            if (mask.contains(x, y))
                values.push_back(plane.value(x, y));
        }
    }
    return values;
}

double plainMean(const Values& values) {
    return static_cast<double>(std::accumulate(values.begin(), values.end(), 0.0L) / values.size());
}

double plainMedian(Values values) {
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

double plainCovariance(const Values& a, const Values& b) {
    const long double meanA = plainMean(a);
    const long double meanB = plainMean(b);
    return static_cast<double>(std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0L, std::plus(),
                                                     [&](double x, double y) { return (x - meanA) * (y - meanB); }) /
                               a.size());
}

void expectClose(std::optional<double> actual, double wanted, const std::string& what) {
    expect(actual && std::abs(*actual - wanted) <= 1e-9 * std::max(std::abs(wanted), 1.0),
           what + " to be " + std::to_string(wanted));
}

Request underEllipse(const FramePtr& frame, const Settings& settings) {
    return {frame, settings, {{1, rasterise(EllipseShape{{5, -3, 290, 60}}, frame->size())}}};
}

void robustFigures(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.derivedTypes) {
        std::student_t_distribution<double> noise(3);
        const FramePtr frame = shared(makeFrame(
            {planeOf({300, 50}, type, [&](int, int) { return std::clamp(60 + 4 * noise(random), 0.0, 120.0); })}));
        const Request request = underEllipse(frame, {.bins = {.count = 4}, .added = {"mad", "clipped_mean", "max_x"}});
        const Statistics figures = engine.measure(request).regions.front()->front().statistics;
        Values values = valuesUnder(*frame->channels.front().plane, request.regions.front().mask);
        Values distances(values.size());
        std::ranges::transform(values, distances.begin(),
                               [median = plainMedian(values)](double value) { return std::abs(value - median); });
        expectClose(figures.mad, plainMedian(distances), "mad");
        expect(figures.maxPlace && frame->channels.front().plane->value(figures.maxPlace->x, figures.maxPlace->y) ==
                                       std::ranges::max(values),
               "the place of the maximum");
        for (int round = 0; round < 5; ++round)
            std::erase_if(values,
                          [median = plainMedian(values), reach = 3 * std::sqrt(plainCovariance(values, values))](
                              double value) { return std::abs(value - median) > reach; });
        const Clipped clipped = figures.clipped.value_or(Clipped());
        expect(clipped.count == values.size(), "the clipped count");
        expectClose(clipped.mean, plainMean(values), "the clipped mean");
        expectClose(clipped.median, plainMedian(values), "the clipped median");
        expectClose(clipped.stddev, std::sqrt(plainCovariance(values, values)), "the clipped spread");
    }
}

void expectPair(Engine& engine, const Request& request) {
    const Result result = engine.measure(request);
    const PairResult& pair = *result.pairs.front();
    const Mask& mask = request.regions.front().mask;
    const Values a = valuesUnder(*request.frame->channels[0].plane, mask);
    const Values b = valuesUnder(*request.frame->channels[1].plane, mask);
    expect(pair.sums.count == a.size(), "the pair's count");
    expectClose(pair.sums.pearson(), plainCovariance(a, b) / std::sqrt(plainCovariance(a, a) * plainCovariance(b, b)),
                "pearson");
    expectClose(pair.sums.slope(), plainCovariance(a, b) / plainCovariance(a, a), "the slope");
    std::vector<std::uint64_t> cells(std::size_t{16} * 16);
    std::vector<bool> gate(cells.size());
    std::int64_t inGate = 0;
    Values whereBIsAbove;
    for (std::size_t cell = 0; cell < gate.size(); ++cell)
        gate[cell] = cell % 3 == 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        whereBIsAbove.push_back(b[i] > 40 ? a[i] : 0);
        if (const auto row = result.bins[0].binOf(a[i]), column = result.bins[1].binOf(b[i]); row && column) {
            ++cells[*row * 16 + *column];
            inGate += gate[*row * 16 + *column] ? 1 : 0;
        }
    }
    expectClose(pair.sums.manders(0), plainMean(whereBIsAbove) / plainMean(a), "manders");
    for (int cell = 0; cell < std::ssize(cells); ++cell)
        expect(pair.cells.at(cell) == cells[cell], "the count of cell " + std::to_string(cell));
    expect(engine.selectCells(request.frame, request.settings, result.bins, gate, mask).count() == inGate,
           "the gate's pixels");
}

void pairs(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.derivedTypes) {
        const auto slope = [&](int x, int) { return x / 3.0 + below(random, 2000) / 100.0; };
        const FramePtr frame = shared(makeFrame({planeOf({300, 50}, type, slope), planeOf({300, 50}, type, slope)}));
        Request request = underEllipse(frame, {.bins = {.count = 16, .ranges = {ValueRange{10, 100}, std::nullopt}},
                                               .pair = {.thresholds = std::array{20.0, 40.0}}});
        request.isPair = true;
        during(labelOf(*frame), [&] {
            expectPair(engine, request);
            request.regions.front().mask.combine(Mask::rectangle(frame->size(), {260, 5, 20, 20}), MaskOp::Subtract);
            expectPair(engine, request);
        });
    }
}

// Objects that overlap, cross seams and fill the frame, among many small ones.
void labelSums(Engine& engine, const Setup& setup, Random& random) {
    const Size size{530, 270};
    std::vector<Mask> masks{Mask::full(size), Mask(size), randomMask(random, size), randomMask(random, size)};
    for (int count = 0; count < 600; ++count)
        masks.push_back(Mask::rectangle(
            size, {below(random, size.width), below(random, size.height), 1 + below(random, 9), 1 + below(random, 9)}));
    const LabelPlane plane = LabelPlane::ofMasks(size, masks);
    // The ties of float64 differ only in their last digit.
    std::set<SampleType> types(setup.derivedTypes.begin(), setup.derivedTypes.end());
    types.insert(SampleType::Float64);
    for (const SampleType type : types) {
        const FramePtr frame =
            shared(randomFrame(random, size, type, isInteger(type) ? Texture::AnyBits : Texture::Ties));
        const Processing processing{.nodata = {Nodata::Source::Value, frame->channels[0].plane->value(0, 0)}};
        for (const Processing& each : {Processing(), processing}) {
            const ChannelInfo channel = findChannel(*frame, each, "0");
            const Picture picture = referencePicture(*frame, each, channel);
            const LabelSums sums = engine.sumLabels(frame, each, "0", plane);
            for (ObjectIndex object = 0; object < masks.size(); ++object) {
                std::vector<double> samples;
                for (const Span& span : spansOf(masks[object])) {
                    for (int x = span.begin; x < span.end; ++x)
                        samples.push_back(picture.values[picture.index(x, span.y)]);
                }
                const Statistics wanted = referenceResult(samples, channel, {}, {}).statistics;
                const ObjectSums found = sums.of(object);
                const auto isClose = [&](double actual, std::optional<double> value) {
                    return value ? std::abs(actual - *value) <= 1e-9 * (std::abs(*value) + *wanted.stddev)
                                 : std::isnan(actual);
                };
                expect(found.count == static_cast<double>(wanted.count) && isClose(found.min, wanted.min) &&
                           isClose(found.max, wanted.max) && isClose(found.mean, wanted.mean) &&
                           isClose(found.stddev, wanted.stddev),
                       labelOf(*frame) + ", object " + std::to_string(object));
            }
        }
    }
}

} // namespace

std::vector<Check> figureChecks() {
    return {{"robust figures", robustFigures}, {"pairs", pairs}, {"label sums", labelSums}};
}

} // namespace pixtally::test
