#include "core/compute/Pool.h"
#include "tests/bench/Timing.h"
#include "tests/bench/engine/Bench.h"

#include <cstdio>
#include <stdexcept>

namespace pixtally::bench {
namespace {

// The 95th percentile of the calls along a stroke through the unselected half.
double timeStroke(Engine& engine, Request& request, double diameter) {
    const Size size = request.frame->size();
    Mask& mask = request.regions.front().mask;
    mask = rasterise(RectangleShape{{0, 0, size.width / 2.0, static_cast<double>(size.height)}}, size);
    engine.measure(request);
    std::vector<double> times;
    Result result;
    Point tip{size.width * 0.6, size.height * 0.1};
    for (int step = 0; step < 60; ++step) {
        const Point next{tip.x + diameter / 20, tip.y + diameter / 8};
        mask.combine(rasteriseStroke(tip, next, diameter, size), MaskOp::Add);
        tip = next;
        times.push_back(wallMs([&] { result = engine.measure(request); }));
    }
    if (result.regions.front()->front().statistics.count != static_cast<std::uint64_t>(mask.count()))
        throw std::runtime_error("A stroke was miscounted.");
    return quantile(times, 0.95);
}

double timeManyRegions(Engine& engine, const FramePtr& frame) {
    Request request{frame};
    engine.measure(request);
    RegionId id = 0;
    return medianMs([&] {
        request.regions.clear();
        const double step = frame->size().width / 24.0;
        for (int row = 0; row < 25; ++row) {
            for (int column = 0; column < 20; ++column)
                request.regions.push_back(
                    {++id, rasterise(EllipseShape{{column * step, row * step * 0.9, 40, 40}}, frame->size())});
        }
        return wallMs([&] { engine.measure(request); });
    });
}

// Without decoding, as the frame is the same each time.
double timePool(Engine& engine, const Request& request) {
    return medianWallMs([&] {
        Pool pool;
        do {
            for (int frame = 0; frame < 8; ++frame)
                pool.add(engine, request);
        } while (pool.needsAnotherPass());
        if (pool.result().regions.front()->front().statistics.count != 8ULL * request.frame->size().area())
            throw std::runtime_error("A pool was miscounted.");
    });
}

void benchFrame(Engine& engine, const Format& format, int side) {
    const FramePtr frame = makeScene(side, format, Scene::Smooth);
    const Request whole{frame, {}, {{1, Mask::full(frame->size())}}};
    std::printf("| %s | %d | %.2f |", format.name, side, medianWallMs([&] { engine.measureEach({&whole, 1}); }));
    Request request = whole;
    request.live = true;
    for (const int bins : {256, 65536}) {
        request.settings.bins.count = bins;
        std::printf(" %.2f |", timeStroke(engine, request, 100));
        if (side > 8000)
            std::printf(" %.2f |", timeStroke(engine, request, 2000));
        else
            std::printf(" |");
    }
    int bins = 65536;
    std::printf(" %.2f |", medianWallMs([&] {
                    request.settings.bins.count = --bins;
                    engine.measure(request);
                }));
    std::printf(" %.1f |", timeManyRegions(engine, frame));
    std::printf(" %.1f |\n", timePool(engine, whole));
}

} // namespace

void benchEdits(Bench& bench) {
    std::printf("\nWall time of one call, in ms. Brushes: 95th percentile, with half the image selected.\n\n"
                "| Format | Side | Fresh, all figures | Brush 100 | Brush 2,000 | Brush 100, 65,536 bins | Brush "
                "2,000, 65,536 bins "
                "| New bin count | 500 new regions | Pool of 8 |\n|---|---|---|---|---|---|---|---|---|---|\n");
    for (const Format& format : formats) {
        if (format.channels > 1 || (!bench.format.empty() && bench.format != format.name))
            continue;
        benchFrame(bench.engine, format, 1024);
        benchFrame(bench.engine, format, format.type == SampleType::UInt8 ? 32768 : 16384);
    }
}

} // namespace pixtally::bench
