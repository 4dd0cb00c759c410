#include "core/compute/Device.h"
#include "core/compute/Pool.h"
#include "tests/engine/Checks.h"

namespace pixtally::test {
namespace {

// An engine whose device may be replaced, and which counts how often that happens.
struct Watched {
    Watched(EngineOptions options, const std::function<void(DeviceOverrides&)>& lower)
        : engine([&] {
              lower(options.overrides);
              options.onFallback = [this](const Error& cause, const DeviceInfo& replacement) {
                  expect(cause.code() == ErrorCode::DeviceFailed && replacement.isCpu, "a move to the CPU device");
                  ++fallbacks;
              };
              return options;
          }()) {}

    int fallbacks = 0;
    Engine engine;
};

// Each plane is larger than the limit, and so are its filtered tiles than the cache.
void planesBeyondMemory(Engine& roomy, const Setup& setup, Random& random) {
    Frame pixels = randomFrame(random, {3400, 3000}, SampleType::UInt16, Texture::Smooth);
    const FramePtr plain = shared(pixels);
    pixels.validity = randomPlane(random, pixels.size(), SampleType::UInt8, Texture::AnyBits);
    Watched smallBuffers(setup.options, [](DeviceOverrides& device) { device.allocationBytes = 20 << 20; });
    Watched smallMemory(setup.options, [](DeviceOverrides& device) { device.memoryBytes = 20 << 20; });
    for (const Processing& processing : {Processing(), Processing{.filter = Filter::parse("1,2,3;4,5,6;7,8,10")},
                                         Processing{.bayer = BayerPattern::BGGR, .filter = Filter::parse("sobel-y")}}) {
        // A filtered mosaic with a validity mask has the most steps, which all need room in the cache.
        const FramePtr frame = processing.bayer ? shared(pixels) : plain;
        const Request request{frame, {processing}, {{1, randomMask(random, frame->size()).inverted()}}};
        const Result expected = roomy.measure(request);
        expectSame(smallBuffers.engine.measure(request), expected);
        expectSame(smallMemory.engine.measure(request), expected);
    }
    expect(smallBuffers.fallbacks + smallMemory.fallbacks == 0, "the small devices to do the work");
}

// More than the pinned ring holds, in parts of any length, with and without gaps between them.
void largeUpload(Engine& engine, const Setup& setup, Random& random) {
    EngineTimings timings;
    Device device(engine.device(), setup.options.overrides, timings, {});
    std::vector<std::uint64_t> words(8'000'000);
    std::ranges::generate(words, std::ref(random));
    const std::span<const std::byte> source = std::as_bytes(std::span(words));
    std::vector<std::byte> expected(source.size());
    std::vector<Transfer> transfers;
    for (std::size_t at = 0; at < source.size(); at += below(random, 2) * std::size_t{1000}) {
        const std::size_t bytes = std::min<std::size_t>(1 + below(random, 5'000'000), source.size() - at);
        transfers.push_back({at, source.subspan(below(random, static_cast<int>(source.size() - bytes)), bytes)});
        std::ranges::copy(transfers.back().bytes, &expected[at]);
        at += bytes;
    }
    const Buffer buffer = device.allocate(source.size());
    device.write(buffer, 0, source);
    device.clear(buffer, buffer.bytes);
    device.write(buffer, transfers);
    std::vector<std::byte> arrived(source.size());
    device.read(buffer, 0, arrived);
    device.finish();
    expect(arrived == expected, "each part in its place");
}

void weakDevice(Engine& /*engine*/, const Setup& setup, Random& random) {
    Watched weak(setup.options, [](DeviceOverrides& device) {
        device.localMemoryBytes = 16 << 10;
        device.groupSize = 128;
    });
    Watched withoutDoubles(setup.options, [](DeviceOverrides& device) { device.withoutDoubles = true; });
    for (const SampleType type : {SampleType::UInt8, SampleType::UInt16, SampleType::Float32}) {
        const FramePtr frame = shared(randomFrame(random, {530, 300}, type, Texture::AnyBits));
        for (const int bins : {256, 65536}) {
            const Request request = randomRequest(random, frame, {.bins = {.count = bins}});
            during(labelOf(*frame), [&] {
                expectRight(weak.engine, request);
                expectRight(withoutDoubles.engine, request);
            });
        }
    }
    expectRight(weak.engine, wholeFrame(shared(randomFrame(random, {300, 20}, SampleType::Float32, Texture::Smooth)),
                                        {{.filter = Filter::parse("gaussian:1")}}));
    expect(weak.fallbacks + withoutDoubles.fallbacks == 0, "no failure");
}

void failureInMidRun(Engine& /*engine*/, const Setup& setup, Random& random) {
    const FramePtr frame = shared(randomFrame(random, {800, 520}, SampleType::Float32, Texture::Smooth));
    const std::vector<Request> requests(2, randomRequest(random, frame));
    const auto failing = [](DeviceOverrides& device) {
        device.sliceTiles = 4;
        device.failAtLaunch = 6;
    };
    Watched measuring(setup.options, failing);
    expectRight(measuring.engine, requests[0]);
    Watched pooling(setup.options, failing);
    Pool pool;
    do {
        for (const Request& request : requests)
            pool.add(pooling.engine, request);
    } while (pool.needsAnotherPass());
    expectRight(pooling.engine, pool.result(), requests);
    expect(measuring.fallbacks == 1 && pooling.fallbacks == 1, "to be told once");
    expect(measuring.engine.device().isCpu, "the CPU device to stay in use");
}

// In the device's own shape, as the other one would take long over four gigapixels.
void countsPast32Bits(Engine& /*engine*/, const Setup& setup, Random& /*random*/) {
    Engine engine({.device = setup.options.device, .verdictFolder = setup.options.verdictFolder});
    const Size size{4096, 4096};
    const auto plane = planeOf(size, SampleType::UInt8, [](int x, int y) { return x + y == 0 ? 0 : 200; });
    const Request request = wholeFrame(shared(makeFrame({plane})));
    Pool pool;
    for (int i = 0; i < 257; ++i)
        pool.add(engine, request);
    expect(!pool.needsAnotherPass(), "one pass");
    const ChannelResult result = pool.result().regions[0]->front();
    expect(result.statistics.count == 4'311'744'512 && result.histogram.at(200) == 4'311'744'255 &&
               result.statistics.integerSum == 862'348'851'000 && result.statistics.median == 200,
           "4,311,744,512 samples");
}

} // namespace

std::vector<Check> limitChecks() {
    return {{"planes beyond memory", planesBeyondMemory},
            {"large upload", largeUpload},
            {"weak device", weakDevice},
            {"failure in mid-run", failureInMidRun},
            {"counts past 32 bits", countsPast32Bits}};
}

} // namespace pixtally::test
