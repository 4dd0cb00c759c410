#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

// Kept free of the engine's headers, so that nvcc can compile it.
namespace pixtally::bench {

// A square image as the peers take it: row by row, channels interleaved. Samples of 4 bytes are floats in 0..1.
struct FlatImage {
    int side = 0;
    int sampleBytes = 1;
    int channels = 1;
    std::vector<std::byte> samples;

    int bins() const { return sampleBytes == 2 ? 65536 : 256; }
    double rangeEnd() const { return sampleBytes == 4 ? 1 : bins(); }
};

// One byte a pixel; empty for the whole image.
using FlatMask = std::vector<std::uint8_t>;

struct Answer {
    std::vector<double> counts; // Empty where the peer's histogram ignored the mask.
    double mean = 0;
    double stddev = 0;
};

struct PeerRun {
    std::string name; // Of the faster histogram.
    double histogramMs = 0;
    double momentsMs = 0;
    std::vector<Answer> answers; // For each channel.
};

PeerRun measureWithOpenCv(const FlatImage& image, const FlatMask& mask);
// CUB and NPP have no masked histogram, so under a mask their histogram of the whole image is timed.
PeerRun measureWithCuda(const FlatImage& image, const FlatMask& mask);

// The time of a cudaMemcpy of so many bytes from pinned memory to the device, in ms.
double uploadWithCuda(std::size_t bytes);

// Filters into floats, row by row, with a square grid or with its factor in both directions. Returns the time.
double filterWithOpenCv(const FlatImage& image, const std::vector<double>& weights, bool isSeparable,
                        std::vector<float>& output);

// Of three 16-bit channels: (a - b) / c in 256 bins from -2 to 2, and the joint histogram of a and b. Each is in ms.
std::pair<double, double> correctAndPairWithOpenCv(const FlatImage& image);

} // namespace pixtally::bench
