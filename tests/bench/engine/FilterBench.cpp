#include "core/compute/ChannelRecipes.h"
#include "tests/bench/engine/Bench.h"

#include <cmath>
#include <cstdio>
#include <cstring>
#include <numeric>
#include <stdexcept>

namespace pixtally::bench {
namespace {

// Checks a corner of the first tile of the second row, against the definition and the peer's output if there is one.
void check(Engine& engine, const FramePtr& frame, const Filter& filter, const std::vector<float>& peerOutput) {
    const Plane& plane = *frame->channels.front().plane;
    const int tile = plane.grid().columns() + 1;
    std::vector<float> ours(tilePixels);
    engine.readTiles(frame, {.filter = filter}, "0", {&tile, 1}, {[&](int, const std::byte* samples) {
                         std::memcpy(ours.data(), samples, tilePixels * sizeof(float));
                     }});
    for (int i = 0; i < 40 * 40; ++i) {
        const int x = tileSide + i % 40;
        const int y = tileSide + i / 40;
        double sum = 0;
        double scale = 0;
        for (int tap = 0; tap < filter.width * filter.height; ++tap) {
            const double term = filter.weights[tap] * plane.value(x + tap % filter.width - filter.width / 2,
                                                                  y + tap / filter.width - filter.height / 2);
            sum += term;
            scale += std::abs(term);
        }
        const double theirs =
            peerOutput.empty() ? sum : peerOutput[static_cast<std::size_t>(y) * plane.size().width + x];
        if (!(std::abs(ours[i / 40 * tileSide + i % 40] - sum) <= 1e-5 * scale &&
              std::abs(theirs - sum) <= 1e-5 * scale))
            throw std::runtime_error("A filtered sample is wrong.");
    }
}

double timeConvolve(Bench& bench, const Frame& frame, const Filter& filter) {
    const Processing processing{.filter = filter};
    ChannelRecipe recipe = *ChannelRecipes(frame, processing, findChannel(frame, processing, "0")).samples;
    const int step = bench.backend.store.tilesPerSlice(recipe);
    return bench.timeBackend([&] {
        recipe.id += '+'; // So that no tile is found in the cache.
        for (int first = 0; first < recipe.grid.tileCount(); first += step) {
            std::vector<int> tiles(std::min(step, recipe.grid.tileCount() - first));
            std::iota(tiles.begin(), tiles.end(), first);
            bench.backend.store.lease(recipe, tiles);
        }
    });
}

} // namespace

void benchFilters(Bench& bench) {
    std::printf(
        "\nFiltering %d x %d pixels into float32, in ms.\n\n"
        "| Format | Filter | convolve | Plain read and write | Ratio to it | OpenCV | OpenCV's ratio to ours |\n"
        "|---|---|---|---|---|---|---|\n",
        bench.side, bench.side);
    for (const Format& format : formats) {
        if (format.channels > 1 || (!bench.format.empty() && bench.format != format.name))
            continue;
        const FramePtr frame = makeScene(bench.side, format, Scene::Smooth);
        const double plainMs = bench.timePlainKernel(*frame, true);
        for (const char* text : {"1,2,3;4,5,6;7,8,10", "gaussian:4"}) {
            const Filter filter = Filter::parse(text);
            std::vector<float> peerOutput;
            double peerMs = 0;
#ifdef WITH_OPENCV
            if (bench.withPeers && !bench.isGpu()) {
                const bool isSeparable = !filter.across.empty();
                peerMs = filterWithOpenCv(flattened(*frame), isSeparable ? filter.across : filter.weights, isSeparable,
                                          peerOutput);
            }
#endif
            check(bench.engine, frame, filter, peerOutput);
            const double ours = timeConvolve(bench, *frame, filter);
            std::printf("| %s | %s | %.3f | %.3f | %.2f |", format.name, filter.width == 3 ? "3 x 3" : text, ours,
                        plainMs, ours / plainMs);
            if (peerMs > 0)
                std::printf(" %.1f | %.2f |\n", peerMs, peerMs / ours);
            else
                std::printf(" | |\n");
        }
    }
}

} // namespace pixtally::bench
