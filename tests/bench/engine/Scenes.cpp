#include "tests/bench/engine/Scenes.h"

#include <cmath>
#include <functional>
#include <mutex>
#include <numbers>
#include <thread>

namespace pixtally::bench {
namespace {

void inParallel(int rows, const std::function<void(int begin, int end)>& work) {
    const int threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    std::vector<std::thread> running;
    running.reserve(threads);
    for (int i = 0; i < threads; ++i)
        running.emplace_back(work, rows * i / threads, rows * (i + 1) / threads);
    for (std::thread& thread : running)
        thread.join();
}

// In 0..1, and the same for a pixel whichever thread asks.
float noiseAt(std::uint64_t index) {
    index = (index + 1) * 0x9e3779b97f4a7c15U;
    index = (index ^ index >> 32) * 0xd6e8feb86659fd93U;
    return static_cast<float>(static_cast<int>(index >> 40)) * 0x1p-24F;
}

template <typename Sample>
PlanePtr scenePlane(int side, SampleType type, Scene scene, int channel) {
    const auto plane = std::make_shared<Plane>(Size{side, side}, type);
    const float scale = isInteger(type) ? static_cast<float>(1 << 8 * std::min<int>(sizeof(Sample), 2)) : 1;
    std::vector<float> wave(side);
    for (int i = 0; i < side; ++i)
        wave[i] = static_cast<float>(std::sin(6 * std::numbers::pi * i / side + channel));
    inParallel(side, [&](int begin, int end) {
        std::vector<Sample> row(side);
        for (int y = begin; y < end; ++y) {
            for (int x = 0; x < side; ++x) {
                const float noise = noiseAt((static_cast<std::uint64_t>(channel) * side + y) * side + x);
                const float smooth = 0.5F + 0.4F * wave[x] * wave[y * 2 / 3] + 0.02F * (noise - 0.5F);
                row[x] = static_cast<Sample>(scale * (scene == Scene::Smooth  ? smooth
                                                      : scene == Scene::Noise ? noise
                                                                              : 0.375F));
            }
            plane->writeRow(0, y, side, row.data());
        }
    });
    return plane;
}

template <typename Sample>
Answer trueAnswer(const FlatImage& image, const FlatMask& mask, int channel) {
    const auto* samples = reinterpret_cast<const Sample*>(image.samples.data()) + channel;
    const double binsPerUnit = image.bins() / image.rangeEnd();
    const double centre = samples[0];
    Answer answer{std::vector<double>(image.bins())};
    std::array<long double, 3> powers{};
    std::mutex mutex;
    inParallel(image.side, [&](int begin, int end) {
        std::vector<std::uint32_t> counts(image.bins());
        for (std::size_t y = begin; y < static_cast<std::size_t>(end); ++y) {
            std::array<double, 3> row{};
            for (std::size_t at = y * image.side; at < (y + 1) * image.side; ++at) {
                if (!mask.empty() && mask[at] == 0)
                    continue;
                const double value = samples[at * image.channels];
                ++counts[static_cast<int>(value * binsPerUnit)];
                row = {row[0] + 1, row[1] + (value - centre), row[2] + (value - centre) * (value - centre)};
            }
            const std::scoped_lock lock(mutex);
            std::ranges::transform(powers, row, powers.begin(), std::plus());
        }
        const std::scoped_lock lock(mutex);
        std::ranges::transform(answer.counts, counts, answer.counts.begin(), std::plus());
    });
    const long double offset = powers[1] / powers[0];
    answer.mean = static_cast<double>(centre + offset);
    answer.stddev = static_cast<double>(std::sqrt(powers[2] / powers[0] - offset * offset));
    return answer;
}

// Calls visitor with a zero of the type.
template <typename Visitor>
auto visitFormat(std::size_t bytes, Visitor visitor) {
    return bytes == 1 ? visitor(std::uint8_t{}) : bytes == 2 ? visitor(std::uint16_t{}) : visitor(float{});
}

} // namespace

FramePtr makeScene(int side, const Format& format, Scene scene) {
    std::vector<PlanePtr> planes(format.channels);
    for (int i = 0; i < format.channels; ++i)
        planes[i] = visitFormat(sampleBytes(format.type),
                                [&](auto zero) { return scenePlane<decltype(zero)>(side, format.type, scene, i); });
    return std::make_shared<const Frame>(makeFrame(planes, format.channels == 3 ? ColorModel::Rgb : ColorModel::Gray));
}

Mask makeArea(int side, Area area) {
    const Size size{side, side};
    if (area == Area::Whole)
        return Mask::full(size);
    if (area == Area::Disc) {
        const double diameter = side * std::sqrt(2 / std::numbers::pi);
        return rasterise(EllipseShape{{(side - diameter) / 2, (side - diameter) / 2, diameter, diameter}}, size);
    }
    Mask mask(size);
    for (int i = 0; i < 200; ++i) {
        const Point from{side * noiseAt(4 * i), side * noiseAt(4 * i + 1)};
        const Point to{from.x + side * (noiseAt(4 * i + 2) - 0.5) / 3, from.y + side * (noiseAt(4 * i + 3) - 0.5) / 3};
        mask.combine(rasteriseStroke(from, to, side / 160.0, size), MaskOp::Add);
    }
    return mask;
}

FlatImage flattened(const Frame& frame) {
    const int side = frame.size().width;
    FlatImage image{side, static_cast<int>(sampleBytes(frame.type())), static_cast<int>(frame.channels.size())};
    const std::size_t rowBytes = static_cast<std::size_t>(side) * image.sampleBytes * image.channels;
    image.samples.resize(rowBytes * side);
    inParallel(side, [&](int begin, int end) {
        const std::size_t bytes = image.sampleBytes;
        std::vector<std::byte> row(side * bytes);
        for (int y = begin; y < end; ++y) {
            for (int channel = 0; channel < image.channels; ++channel) {
                std::byte* target = &image.samples[y * rowBytes + channel * bytes];
                frame.channels[channel].plane->readRow(0, y, side, image.channels == 1 ? target : row.data());
                for (int x = 0; image.channels > 1 && x < side; ++x)
                    std::copy_n(&row[x * bytes], bytes, target + x * image.channels * bytes);
            }
        }
    });
    return image;
}

FlatMask flattened(const Mask& mask) {
    if (mask.count() == mask.size().area())
        return {};
    const int side = mask.size().width;
    FlatMask flat(mask.size().area());
    inParallel(side, [&](int begin, int end) {
        for (int y = begin; y < end; ++y) {
            for (int x = 0; x < side; ++x)
                flat[static_cast<std::size_t>(y) * side + x] = mask.contains(x, y) ? 255 : 0;
        }
    });
    return flat;
}

std::vector<Answer> trueAnswers(const FlatImage& image, const FlatMask& mask) {
    std::vector<Answer> answers(image.channels);
    for (int i = 0; i < image.channels; ++i)
        answers[i] =
            visitFormat(image.sampleBytes, [&](auto zero) { return trueAnswer<decltype(zero)>(image, mask, i); });
    return answers;
}

} // namespace pixtally::bench
