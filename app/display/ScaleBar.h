#pragma once

#include "core/image/Frame.h"

#include <QFont>
#include <QRect>

class QPainter;

namespace pixtally {

struct Length {
    double value = 0;
    std::string unit;

    bool operator==(const Length&) const = default;
};

// A level bar of known length with its label, on a dark plate in a picture's lower left corner.
struct ScaleBar {
    // What a pixel of the image spans from left to right, as the image is shown.
    static std::optional<Length> pixelWidthOf(const std::optional<PixelSize>& size, Orientation orientation);
    // scale is the picture's pixels to one of the image. The bar has the wanted length if that can be converted and
    // fits, and else a round one of up to a quarter of the width. Nothing if the picture has no room for it.
    static std::optional<ScaleBar> place(const Length& pixel, double scale, const QRect& picture, const QFont& font,
                                         const std::optional<Length>& wanted = {});

    void paint(QPainter& painter) const;
    bool operator==(const ScaleBar&) const = default;

    QRect plate;
    QRectF bar;
    QString label;
    QFont font;
    bool hasWantedLength = false;
};

} // namespace pixtally
