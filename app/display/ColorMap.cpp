#include "app/display/ColorMap.h"

namespace pixtally {

Palette gradient(std::initializer_list<QRgb> stops) {
    const int steps = static_cast<int>(stops.size()) - 1;
    Palette palette;
    for (int i = 0; i < 256; ++i) {
        const int stop = std::min(i * steps / 255, steps - 1);
        const int weight = i * steps - stop * 255;
        const auto blend = [&](int (*part)(QRgb)) {
            return (part(stops.begin()[stop]) * (255 - weight) + part(stops.begin()[stop + 1]) * weight + 127) / 255;
        };
        palette[i] = qRgb(blend(qRed), blend(qGreen), blend(qBlue));
    }
    return palette;
}

Palette paletteOf(ColorMap map) {
    switch (map) {
    case ColorMap::Inverted:
        return gradient({0xffffff, 0x000000});
    case ColorMap::Heat:
        return gradient({0x000000, 0x47126b, 0xb5314f, 0xf57d1a, 0xfbd34c, 0xffffff});
    case ColorMap::Ocean:
        return gradient({0x240a45, 0x36508c, 0x218f8d, 0x62c862, 0xf8ec38});
    case ColorMap::BlueRed:
        return gradient({0x17479e, 0x7db1dc, 0xf5f5f5, 0xee9273, 0xa8142a});
    case ColorMap::Rainbow:
        return gradient({0x1a0080, 0x0040ff, 0x00d0e0, 0x20d020, 0xf0e000, 0xff7000, 0xd00000});
    case ColorMap::HiLo: {
        Palette marked = paletteOf(ColorMap::Gray);
        marked.front() = qRgb(0, 0, 255);
        marked.back() = qRgb(255, 0, 0);
        return marked;
    }
    case ColorMap::Gray:
        break;
    }
    return gradient({0x000000, 0xffffff});
}

} // namespace pixtally
