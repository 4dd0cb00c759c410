#pragma once

#include "core/image/Frame.h"

#include <QTransform>

// From a grid whose axes run as the image's do to the picture as it is shown: first the swap, then the mirrors.
namespace pixtally {

inline bool swapsAxes(Orientation turn) {
    return turn >= Orientation::Transpose;
}

inline bool mirrorsX(Orientation turn) {
    using enum Orientation;
    return turn == FlipHorizontal || turn == Rotate180 || turn == Rotate90 || turn == Transverse;
}

inline bool mirrorsY(Orientation turn) {
    using enum Orientation;
    return turn == Rotate180 || turn == FlipVertical || turn == Transverse || turn == Rotate270;
}

// The size is that after the turn.
inline QTransform turningOf(Orientation turn, QSize shown) {
    const QTransform mirror(mirrorsX(turn) ? -1 : 1, 0, 0, mirrorsY(turn) ? -1 : 1, mirrorsX(turn) ? shown.width() : 0,
                            mirrorsY(turn) ? shown.height() : 0);
    return swapsAxes(turn) ? QTransform(0, 1, 1, 0, 0, 0) * mirror : mirror;
}

} // namespace pixtally
