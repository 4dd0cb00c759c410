#include "core/compute/EngineState.h"
#include "core/compute/Pool.h"
#include "tests/engine/Checks.h"

#include <cmath>

namespace pixtally::test {
namespace {

double someValue(Random& random, const Frame& frame) {
    const double value =
        frame.channels[0].plane->value(below(random, frame.size().width), below(random, frame.size().height));
    return std::isfinite(value) ? value : 0;
}

BinSettings randomBins(Random& random, const Frame& frame) {
    constexpr std::array counts{1, 7, 256, 1000, 20000, 65536};
    BinSettings bins;
    if (below(random, 4) > 0)
        bins.count = counts[below(random, counts.size())];
    const double some = someValue(random, frame);
    const double other = someValue(random, frame);
    if (some != other && below(random, 2) == 0)
        bins.range = ValueRange{std::min(some, other), std::max(some, other)};
    return bins;
}

Settings randomSettings(Random& random, const Frame& frame) {
    Settings settings{.bins = randomBins(random, frame), .percentiles = {0, 1, 33.3, 100}};
    if (below(random, 3) == 0)
        settings.processing.nodata = {Nodata::Source::Value, someValue(random, frame)};
    if (below(random, 3) == 0)
        settings.saturation = someValue(random, frame);
    if (below(random, 4) == 0)
        settings.threshold = Threshold{{someValue(random, frame), INFINITY}};
    return settings;
}

void randomFrames(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.types) {
        for (const Size size : {Size{1, 1}, Size{255, 257}, Size{600, 300}}) {
            for (const Texture texture : allTextures) {
                const FramePtr frame = shared(randomFrame(random, size, type, texture, size.width == 255 ? 2 : 1));
                during(labelOf(*frame),
                       [&] { expectRight(engine, randomRequest(random, frame, randomSettings(random, *frame))); });
            }
        }
    }
}

void largeFrames(Engine& engine, const Setup& setup, Random& random) {
    const std::vector few{SampleType::UInt8, SampleType::UInt16, SampleType::Float32};
    for (const SampleType type : setup.isThorough ? setup.types : few) {
        const Size size{4097, 4097};
        const FramePtr frame = shared(randomFrame(random, size, type, allTextures[below(random, 2)]));
        const Mask disc = rasterise(EllipseShape{{-100, 2800, 4300, 1400}}, size);
        Request request{frame, {.percentiles = {99}}, {{1, disc}}};
        if (setup.isThorough)
            request.regions.push_back({2, Mask::full(size)});
        during(labelOf(*frame), [&] { expectRight(engine, request); });
    }
}

// Values 8,192 apart share a word of packed counters, so a full one carries into the next, which may be full too.
void fullCounters(Engine& engine, const Setup& /*setup*/, Random& random) {
    for (const SampleType type : {SampleType::UInt16, SampleType::Int16}) {
        const int lowest = type == SampleType::Int16 ? -32768 : 0;
        const PlanePtr plane = planeOf({1100, 520}, type, [&](int x, int) {
            return lowest + 8192 * (x < 600 ? below(random, 8) : x / 128 % 8) + 5;
        });
        expectRight(engine, randomRequest(random, shared(makeFrame({plane}))));
    }
}

// A device keeps masks by their tiles' addresses, which the allocator hands out again.
void manyMasks(Engine& engine, const Setup& /*setup*/, Random& random) {
    const FramePtr frame = shared(randomFrame(random, {270, 12}, SampleType::UInt8, Texture::AnyBits));
    const Mask lasting = randomMask(random, frame->size());
    for (int round = 0; round < 300; ++round) {
        const Request request{frame, {}, {{1, randomMask(random, frame->size())}, {2, lasting}}};
        expectRight(engine, engine.measureEach({&request, 1}).front(), {&request, 1});
    }
}

// The histogram kernel alone gives a narrow type's figures, so meanStdDev's sums are checked by themselves.
void meanStdDevAlone(Engine& engine, const Setup& setup, Random& random) {
    EngineTimings timings;
    Backend backend(engine.device(), setup.options.overrides, timings, setup.options.verdictFolder);
    for (const SampleType type : setup.types) {
        const FramePtr frame = shared(randomFrame(random, {700, 520}, type, Texture::Smooth));
        const ChannelInfo channel = findChannel(*frame, {}, "0");
        for (const Mask& mask : {Mask::full(frame->size()), randomMask(random, frame->size())}) {
            Scan scan(makeView(*frame, {}, channel), std::nullopt, {}, true);
            scan.setMask(mask);
            const Progress none;
            ProgressPacer pacer(none);
            backend.scanner.run({&scan}, pacer);
            const Summary got = scan.tally.summaries.total();
            std::vector<double> samples;
            appendSamples(samples, referencePicture(*frame, {}, channel), mask);
            const Statistics want = referenceResult(samples, channel, {}, {}).statistics;
            const double stddev = want.stddev.value_or(0);
            expect(got.count == want.count && got.min == want.min && got.max == want.max &&
                       got.integerSum == want.integerSum.value_or(0) &&
                       std::abs(got.sum / got.count - want.mean.value_or(0)) <= 1e-9 * stddev &&
                       std::abs(std::sqrt(got.m2 / got.count) - stddev) <= 1e-9 * stddev,
                   "the reference's sums for " + labelOf(*frame));
        }
    }
}

void edit(Random& random, Request& request, std::vector<Mask>& history) {
    Mask& mask = request.regions[below(random, static_cast<int>(request.regions.size()))].mask;
    history.push_back(mask);
    const int choice = below(random, 13);
    if (choice < 6)
        mask.combine(randomMask(random, mask.size()), choice < 4 ? MaskOp::Add : MaskOp::Subtract);
    else if (choice < 8)
        mask = history[below(random, static_cast<int>(history.size()))];
    else if (choice == 8)
        mask = mask.inverted();
    else if (choice == 9)
        mask = randomMask(random, mask.size());
    else if (choice == 10)
        request.settings.bins = randomBins(random, *request.frame);
    else if (choice == 11)
        request.regions[0].isBackground = !request.regions[0].isBackground;
    else
        request.settings.percentiles = {static_cast<double>(below(random, 101))};
    request.live = below(random, 2) == 0;
}

// Requests are also cancelled at random, which takes slices shorter than the frame.
void editSeries(Engine& fresh, const Setup& setup, Random& random) {
    EngineOptions options = setup.options;
    options.overrides.sliceTiles = 5;
    Engine engine(options);
    for (const SampleType type : setup.derivedTypes) {
        for (const bool isMosaic : {false, true}) {
            const FramePtr frame = shared(randomFrame(random, {1300, 1100}, type, allTextures[below(random, 3)]));
            Request request = randomRequest(random, frame, randomSettings(random, *frame));
            request.regions.resize(2);
            if (isMosaic)
                request.settings.processing.bayer = BayerPattern::GRBG;
            std::vector<Mask> history;
            for (int step = 0; step < 25; ++step) {
                edit(random, request, history);
                const int cancelOneIn = below(random, 2) == 0 ? 3 : 1'000'000;
                try {
                    const Result result =
                        engine.measure(request, [&](double) { return below(random, cancelOneIn) > 0; });
                    Request whole = request;
                    whole.live = false;
                    during(labelOf(*frame) + ", step " + std::to_string(step), [&] {
                        expectSame(result, fresh.measureEach({&whole, 1}).front());
                    });
                } catch (const Error& error) {
                    if (error.code() != ErrorCode::Cancelled)
                        throw;
                }
            }
        }
    }
}

void stacks(Engine& engine, const Setup& setup, Random& random) {
    for (const SampleType type : setup.types) {
        std::vector<Request> requests;
        std::optional<Settings> settings;
        for (int i = 0; i < 20; ++i) {
            const Size size = i == 7 ? Size{530, 260} : Size{20 + i, 30};
            Frame frame =
                randomFrame(random, size, type, allTextures[i % 2 + (type == SampleType::Float64 ? 1 : 0)], 2);
            if (i % 3 == 0)
                frame.nodata = someValue(random, frame);
            if (!settings)
                settings = randomSettings(random, frame);
            requests.push_back(randomRequest(random, shared(frame), *settings));
        }
        during(labelOf(*requests.front().frame), [&] {
            const std::vector<Result> results = engine.measureEach(requests);
            for (std::size_t i = 0; i < requests.size(); ++i)
                expectRight(engine, results.at(i), {&requests[i], 1});
            Pool pool;
            int passes = 0;
            do {
                ++passes;
                for (const Request& request : requests)
                    pool.add(engine, request);
            } while (pool.needsAnotherPass());
            expect(passes <= std::max<int>(1, sampleBytes(type) / 2), "a pass for each 16 bits at most");
            expectRight(engine, pool.result(), requests);
        });
    }
}

} // namespace

std::vector<Check> scanChecks() {
    return {{"random frames", randomFrames},
            {"large frames", largeFrames},
            {"full counters", fullCounters},
            {"many masks", manyMasks},
            {"meanStdDev alone", meanStdDevAlone},
            {"edit series", editSeries},
            {"stacks", stacks}};
}

} // namespace pixtally::test
