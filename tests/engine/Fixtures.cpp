#include "tests/engine/Fixtures.h"

#include <cmath>
#include <cstring>
#include <limits>

namespace pixtally::test {
namespace {

template <typename Sample>
Sample sampleNear(double value) {
    if constexpr (std::is_same_v<Sample, Half>) {
        const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value) * 0x1p-112F);
        return {static_cast<std::uint16_t>((bits >> 16 & 0x8000U) | (bits >> 13 & 0x7fffU))};
    } else if constexpr (std::is_integral_v<Sample>) {
        return static_cast<Sample>(
            std::clamp<double>(value, std::numeric_limits<Sample>::min(), std::numeric_limits<Sample>::max()));
    } else {
        return static_cast<Sample>(value);
    }
}

} // namespace

int below(Random& random, int limit) {
    return static_cast<int>(random() % limit);
}

PlanePtr planeOf(Size size, SampleType type, const std::function<double(int, int)>& valueAt, int bitDepth) {
    const auto plane = std::make_shared<Plane>(size, type, bitDepth);
    visitSampleType(type, [&](auto zero) {
        std::vector<decltype(zero)> row(size.width);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x)
                row[x] = sampleNear<decltype(zero)>(valueAt(x, y));
            plane->writeRow(0, y, size.width, row.data());
        }
    });
    return plane;
}

PlanePtr randomPlane(Random& random, Size size, SampleType type, Texture texture) {
    if (texture == Texture::AnyBits) {
        const auto plane = std::make_shared<Plane>(size, type);
        std::vector<std::uint64_t> row(size.width);
        for (int y = 0; y < size.height; ++y) {
            std::ranges::generate(row, std::ref(random));
            plane->writeRow(0, y, size.width, row.data());
        }
        return plane;
    }
    const int bits = static_cast<int>(8 * sampleBytes(type));
    const double top = isInteger(type) ? topValue(type, bits) : std::ldexp(1, bits == 16 ? 11 : bits == 32 ? 24 : 53);
    if (texture == Texture::Ties)
        return planeOf(size, type, [&](int, int) { return top - below(random, 4); });
    const double low = isInteger(type) && !isSignedInteger(type) ? 0 : -top / 3;
    return planeOf(size, type, [&](int x, int y) {
        const double slope = (x + 2.0 * y) / (size.width + 2 * size.height) / 2 + below(random, 1000) * 1e-5;
        return below(random, 5000) == 0 ? top : low + top * slope;
    });
}

Frame randomFrame(Random& random, Size size, SampleType type, Texture texture, int channels) {
    std::vector<PlanePtr> planes(channels);
    std::ranges::generate(planes, [&] { return randomPlane(random, size, type, texture); });
    return makeFrame(planes, channels == 3 ? ColorModel::Rgb : ColorModel::Gray);
}

FramePtr shared(Frame frame) {
    return std::make_shared<const Frame>(std::move(frame));
}

Mask randomMask(Random& random, Size size) {
    const auto point = [&] { return Point{below(random, size.width) + 0.5, below(random, size.height) + 0.5}; };
    const Point centre = point();
    const Point reach = point();
    const Box box{centre.x - reach.x, centre.y - reach.y, 2 * reach.x, 2 * reach.y};
    switch (below(random, 4)) {
    case 0:
        return rasterise(EllipseShape{box}, size);
    case 1:
        return rasterise(RectangleShape{box}, size);
    case 2:
        return rasteriseStroke(centre, reach, 1 + below(random, 100), size);
    default:
        Mask mask(size);
        for (int tile = 0; tile < mask.grid().tileCount(); tile += 1 + below(random, 3)) {
            MaskBits bits;
            std::ranges::generate(bits, std::ref(random));
            mask.setTile(tile, bits);
        }
        return mask;
    }
}

Request wholeFrame(const FramePtr& frame, const Settings& settings) {
    return {frame, settings, {{1, Mask::full(frame->size())}}};
}

} // namespace pixtally::test
