#pragma once

#include "app/display/Sampling.h"
#include "core/mask/Mask.h"

#include <QImage>
#include <QLine>

namespace pixtally {

struct OverlayStyle {
    QRgb color = 0;
    int fillAlpha = 0;
    int edgeAlpha = 0;
    int casingAlpha = 0; // Of the line just outside the edge.
};

// Alpha is from 0 to 256.
inline QRgb blended(QRgb under, QRgb color, std::uint32_t alpha) {
    const std::uint32_t redBlue = (under & 0xff00ffU) * (256 - alpha) + (color & 0xff00ffU) * alpha;
    const std::uint32_t green = (under & 0xff00U) * (256 - alpha) + (color & 0xff00U) * alpha;
    return 0xff000000U | (redBlue >> 8 & 0xff00ffU) | (green >> 8 & 0xff00U);
}

// Black or white: beside it, a line of this colour shows on any background.
inline QRgb casingFor(QRgb color) {
    return qGray(color) < 64 ? 0xffffff : 0;
}

// Pixels shown in one colour, with halved copies so that a single pixel stays visible at any zoom.
struct PixelMarks {
    std::vector<Mask> levels; // Level i is reduced by 2^i. They cover the image, whatever their size.
    OverlayStyle style;
};

PixelMarks makeMarks(Mask mask, OverlayStyle style);

// Tints the mask's pixels in a rendered picture. bounds holds them all. The image's own border is never an edge.
void paintMask(QImage& image, const Sampling& sampling, const Mask& mask, PixelRect bounds, const OverlayStyle& style);

// The same edges as lines between the rendered pixels, each running right or down.
std::vector<QLine> outlineOf(const Sampling& sampling, const Mask& mask, PixelRect bounds);

// Zoomed out, adds the lines and specks of a mask that fall between the pixels which are shown.
void paintThinParts(QImage& image, const Sampling& sampling, const Mask& mask, QRgb color);

void paintMarks(QImage& image, const Sampling& sampling, const PixelMarks& marks);

} // namespace pixtally
