#include "tests/bench/Timing.h"
#include "tests/bench/engine/Bench.h"
#include "tests/bench/engine/PeerProgram.h"

#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace pixtally::bench {
namespace {

// Its time and its mean.
std::vector<double> runImageJ(const FlatImage& image) {
    const std::filesystem::path file =
        std::filesystem::temp_directory_path() / ("pixtally-scene-" + std::to_string(getpid()));
    std::ofstream(file, std::ios::binary)
        .write(reinterpret_cast<const char*>(image.samples.data()), std::ssize(image.samples));
    std::vector<double> printed =
        numbersFrom("java -Djava.awt.headless=true -cp /usr/share/java/ij.jar " BENCH_DIR "/WholeFrame.java '" +
                    file.string() + "' " + std::to_string(image.side));
    std::filesystem::remove(file);
    return printed;
}

} // namespace

void benchImageJ(Bench& bench) {
    if (bench.isGpu() || !bench.withPeers)
        return;
    std::printf("\nAll figures of a whole frame of %d x %d pixels, in ms.\n\n"
                "| Format | Scene | Pixtally | ImageJ's getStatistics | Ratio |\n|---|---|---|---|---|\n",
                bench.side, bench.side);
    for (const Format& format : formats) {
        if (format.channels > 1 || !isInteger(format.type))
            continue;
        for (const Scene scene : {Scene::Smooth, Scene::Noise}) {
            const FramePtr frame = makeScene(bench.side, format, scene);
            const Request request{frame, {}, {{1, Mask::full(frame->size())}}};
            Result result;
            const double ours = medianWallMs([&] { result = bench.engine.measureEach({&request, 1}).front(); });
            const std::vector<double> peer = runImageJ(flattened(*frame));
            if (peer.size() != 2)
                throw std::runtime_error("ImageJ did not run. It needs libij-java and a JDK.");
            if (!(std::abs(result.regions.front()->front().statistics.mean.value_or(NAN) - peer[1]) <= 1e-9 * peer[1]))
                throw std::runtime_error("ImageJ found another mean.");
            std::printf("| %s | %s | %.1f | %.1f | %.2f |\n", format.name, sceneNames[static_cast<int>(scene)], ours,
                        peer[0], peer[0] / ours);
        }
    }
}

} // namespace pixtally::bench
