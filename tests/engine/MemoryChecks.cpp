#include "core/compute/Pool.h"
#include "tests/engine/Checks.h"

#include <cstdlib>
#include <new>

namespace {

// While this is positive, it counts the thread's allocations down, and the one that reaches 0 fails.
thread_local long allocationsUntilFailure = 0;

} // namespace

// These are never inlined, or the compiler takes their free() for a mismatch with new.
[[gnu::noinline]] void* operator new(std::size_t bytes) {
    const bool fails = allocationsUntilFailure > 0 && --allocationsUntilFailure == 0;
    if (void* memory = fails ? nullptr : std::malloc(std::max<std::size_t>(bytes, 1)))
        return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void* operator new(std::size_t bytes, const std::nothrow_t& /*unused*/) noexcept {
    return std::malloc(std::max<std::size_t>(bytes, 1));
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
    std::free(memory);
}

namespace pixtally::test {
namespace {

// Whether the work ran out of memory at that allocation.
bool failsAtAllocation(long number, const std::function<void()>& work) {
    allocationsUntilFailure = number;
    try {
        work();
    } catch (const std::bad_alloc&) {
        return true;
    }
    allocationsUntilFailure = 0;
    return false;
}

// Only PoCL is used, and only with kernels that it has built already: a driver's own C++ need not survive this.
EngineOptions onCpu(const Setup& setup) {
    EngineOptions options = setup.options;
    options.device = "cpu";
    options.overrides = {.skipsKernelChecks = true};
    return options;
}

void editWithoutMemory(Engine& /*engine*/, const Setup& setup, Random& random) {
    Engine engine(onCpu(setup));
    const FramePtr frame = shared(randomFrame(random, {300, 40}, SampleType::UInt8, Texture::Smooth));
    const Request before{frame, {{.bayer = BayerPattern::RGGB}, {"R"}}, {{1, randomMask(random, frame->size())}}};
    Request after = before;
    after.settings.channels.emplace_back("B");
    after.regions[0].mask = before.regions[0].mask.inverted();
    const Result expected = engine.measure(after);
    expectRight(engine, expected, {&after, 1});
    int failures = 0;
    for (long number = 1;; number += setup.isThorough ? 1 : 1 + below(random, 40), ++failures) {
        engine.measure({shared(*frame)}); // Another frame makes it forget the figures.
        engine.measure(before);
        if (!failsAtAllocation(number, [&] { engine.measure(after); }))
            break;
        during("allocation " + std::to_string(number), [&] { expectSame(engine.measure(after), expected); });
    }
    expect(failures > 2, "some allocations to fail");
}

void poolWithoutMemory(Engine& /*engine*/, const Setup& setup, Random& random) {
    Engine engine(onCpu(setup));
    const std::vector requests(2,
                               wholeFrame(shared(randomFrame(random, {9, 7}, SampleType::UInt8, Texture::Smooth, 3))));
    engine.measure(requests[0]);
    int failures = 0;
    for (long number = 1;; number += setup.isThorough ? 1 : 1 + below(random, 40), ++failures) {
        Pool pool;
        pool.add(engine, requests[0]);
        if (!failsAtAllocation(number, [&] { pool.add(engine, requests[1]); }))
            break;
        while (pool.needsAnotherPass()) {
            for (const Request& request : requests)
                pool.add(engine, request);
        }
        during("allocation " + std::to_string(number), [&] { expectRight(engine, pool.result(), requests); });
    }
    expect(failures > 2, "some allocations to fail");
}

} // namespace

std::vector<Check> memoryChecks() {
    return {{"edit without memory", editWithoutMemory}, {"pool without memory", poolWithoutMemory}};
}

} // namespace pixtally::test
