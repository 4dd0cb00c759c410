#pragma once

#include "core/compute/EngineState.h"
#include "tests/bench/engine/Scenes.h"

namespace pixtally {
std::string_view benchKernelSource(std::string_view file);
}

namespace pixtally::bench {

// The engine, and beside it the parts of another one, for timing a kernel by itself.
struct Bench {
    explicit Bench(const EngineOptions& options) : engine(options), backend(engine.device(), {}, timings) {}

    bool isGpu() const { return engine.device().isGpu; }
    // Of work on the backend: on a GPU the kernels' time by the device's clock, else the wall time.
    double timeBackend(const std::function<void()>& work);
    // A kernel that only reads the frame's bytes, or that also writes each sample as a float.
    double timePlainKernel(const Frame& frame, bool writesFloats);

    Engine engine;
    EngineTimings timings;
    Backend backend;
    int side = 0;
    std::string format;      // Only this one, unless empty.
    bool smoothOnly = false; // For a quick look.
    bool withPeers = true;
};

// Each prints a Markdown table, and throws if a result is wrong.
void benchScans(Bench& bench);
void benchUpload(Bench& bench);
void benchImageJ(Bench& bench);
void benchFilters(Bench& bench);
void benchFormulas(Bench& bench);
void benchObjects(Bench& bench);
void benchEdits(Bench& bench);

} // namespace pixtally::bench
