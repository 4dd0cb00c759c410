#include "tests/bench/Timing.h"
#include "tests/bench/engine/Bench.h"

#include <cstdio>
#include <stdexcept>

namespace pixtally::bench {

void benchUpload(Bench& bench) {
    if (!bench.isGpu())
        return;
    const FramePtr frame = makeScene(bench.side, {"16-bit", SampleType::UInt16, 1}, Scene::Noise);
    const std::span<const std::byte> bytes = frame->channels.front().plane->bytes();
    Device& device = bench.backend.device;
    const Buffer buffer = device.allocate(bytes.size());
    const double ms = medianWallMs([&] {
        device.write(buffer, 0, bytes);
        device.finish();
    });
    std::vector<std::byte> arrived(bytes.size());
    device.read(buffer, 0, arrived);
    device.finish();
    if (!std::ranges::equal(arrived, bytes))
        throw std::runtime_error("The upload is wrong.");
    const auto rate = [&](double time) { return static_cast<double>(bytes.size()) / time * 1e-6; };
    std::printf("\nUploading a plane of %zu MiB from ordinary memory: %.1f GB/s.\n", bytes.size() >> 20, rate(ms));
#ifdef WITH_CUDA
    if (bench.withPeers) {
        const double peerMs = uploadWithCuda(bytes.size());
        std::printf("cudaMemcpy from pinned memory: %.1f GB/s, ratio %.2f.\n", rate(peerMs), peerMs / ms);
    }
#endif
}

} // namespace pixtally::bench
