#pragma once

#include <QColor>

#include <array>

namespace pixtally {

// Stored in projects and preferences by number: add at the end only.
enum class ColorMap : std::uint8_t { Gray, Inverted, Heat, Ocean, BlueRed, Rainbow, HiLo };

inline constexpr int colorMapCount = 7;

using Palette = std::array<QRgb, 256>;

Palette paletteOf(ColorMap map);

// Evenly spaced stops, blended linearly.
Palette gradient(std::initializer_list<QRgb> stops);

} // namespace pixtally
