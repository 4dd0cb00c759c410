#include "tests/bench/Timing.h"
#include "tests/bench/engine/Bench.h"

#include <cstdio>

namespace pixtally::bench {

double Bench::timeBackend(const std::function<void()>& work) {
    return medianMs([&] {
        const double before = timings.kernelsMs;
        const double wall = wallMs([&] {
            work();
            backend.device.finish();
        });
        return isGpu() ? timings.kernelsMs - before : wall;
    });
}

double Bench::timePlainKernel(const Frame& frame, bool writesFloats) {
    Device& device = backend.device;
    std::vector<Buffer> planes;
    planes.reserve(frame.channels.size());
    for (const Channel& channel : frame.channels)
        planes.push_back(device.adopt(channel.plane->bytes()));
    const std::size_t bytes = sampleBytes(frame.type());
    const auto quads = static_cast<std::uint32_t>(planes.front().bytes / bytes / 4);
    const std::uint32_t outputQuads = !writesFloats ? 1 : std::bit_floor(isGpu() ? quads : 1U << 21);
    const Buffer output = device.allocate(std::size_t{outputQuads} * 16);
    const std::size_t groupSize = isGpu() ? 256 : 1;
    const std::string code(benchKernelSource("plain.cl"));
    const std::string options = "-w -DGROUP=" + std::to_string(groupSize) + " -DSAMPLE4=" +
                                (bytes == 1   ? "uchar4"
                                 : bytes == 2 ? "ushort4"
                                              : "float4");
    double best = 0;
    for (const std::size_t groupsPerUnit : {8, 64}) {
        const std::size_t groups = groupsPerUnit * device.limits().computeUnits;
        const double ms = timeBackend([&] {
            for (const Buffer& plane : planes) {
                if (writesFloats)
                    device.launchCode(code, options, "plainConvert", groups, groupSize,
                                      {plane, quads, output, outputQuads - 1});
                else
                    device.launchCode(code, options, "plainRead", groups, groupSize,
                                      {plane, static_cast<std::uint32_t>(plane.bytes / 16), output});
            }
        });
        best = best == 0 ? ms : std::min(best, ms);
    }
    return best;
}

namespace {

constexpr const char* usage =
    "EngineBench [scans] [upload] [imagej] [filters] [formulas] [objects] [edits] [--device D] [--side N] [--format "
    "NAME] [--smooth-only] [--no-peers]\n";

int run(const std::vector<std::string>& arguments) {
    const std::map<std::string, void (*)(Bench&)> known{
        {"scans", benchScans},       {"upload", benchUpload},   {"imagej", benchImageJ}, {"filters", benchFilters},
        {"formulas", benchFormulas}, {"objects", benchObjects}, {"edits", benchEdits}};
    std::map<std::string, std::string> options;
    std::vector<void (*)(Bench&)> tables;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        const std::string& word = arguments[i];
        if (known.contains(word)) {
            tables.push_back(known.at(word));
        } else if (word == "--smooth-only" || word == "--no-peers") {
            options[word];
        } else if ((word == "--device" || word == "--side" || word == "--format") && i + 1 < arguments.size()) {
            options[word] = arguments[++i];
        } else {
            std::fputs(usage, stderr);
            return 2;
        }
    }
    Bench bench({.device = options["--device"]});
    bench.side = options.contains("--side") ? std::stoi(options["--side"]) : bench.isGpu() ? 16384 : 8192;
    bench.format = options["--format"];
    bench.smoothOnly = options.contains("--smooth-only");
    bench.withPeers = !options.contains("--no-peers");
    const DeviceInfo& device = bench.engine.device();
    std::printf("%s, %d compute units, driver %s\n", device.name.c_str(), device.computeUnits, device.driver.c_str());
    for (const auto table : tables.empty() ? std::vector{benchScans, benchUpload, benchImageJ, benchFilters,
                                                         benchFormulas, benchObjects, benchEdits}
                                           : tables)
        table(bench);
    return 0;
}

} // namespace
} // namespace pixtally::bench

int main(int argc, char** argv) {
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    try {
        return pixtally::bench::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "The benchmark failed. %s\n", error.what());
        return 1;
    }
}
