#pragma once

#include "app/display/Sampling.h"
#include "core/mask/Mask.h"

#include <QImage>

namespace pixtally {

struct OverlayStyle {
    QRgb color = 0;
    int fillAlpha = 0;
    int edgeAlpha = 0;
};

// Pixels shown in one colour, with halved copies so that a single pixel stays visible at any zoom.
struct PixelMarks {
    std::vector<Mask> levels; // Level i is reduced by 2^i. They cover the image, whatever their size.
    OverlayStyle style;
};

PixelMarks makeMarks(Mask mask, OverlayStyle style);

// Tints the mask's pixels in a rendered picture. bounds holds them all. The image's own border is never an edge.
void paintMask(QImage& image, const Sampling& sampling, const Mask& mask, PixelRect bounds, const OverlayStyle& style);

// Zoomed out, adds the lines and specks of a mask that fall between the pixels which are shown.
void paintThinParts(QImage& image, const Sampling& sampling, const Mask& mask, QRgb color);

void paintMarks(QImage& image, const Sampling& sampling, const PixelMarks& marks);

} // namespace pixtally
