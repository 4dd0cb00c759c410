#pragma once

#include "core/image/Frame.h"
#include "core/mask/Shape.h"

namespace pixtally {

// One of the eight ways to turn and mirror a picture: x and y change places, and then each may run backwards.
struct Turn {
    bool swapsAxes = false;
    bool mirrorsX = false;
    bool mirrorsY = false;

    // From a file's stored grid to the picture that viewers show.
    static Turn toSeen(Orientation orientation);

    [[nodiscard]] Turn inverse() const;
    [[nodiscard]] Turn followedBy(Turn next) const;

    bool operator==(const Turn&) const = default;
};

Size turned(Size size, Turn turn);
Mask turned(const Mask& mask, Turn turn);
// The size is that of the shape's picture before the turn.
Shape turned(const Shape& shape, Turn turn, Size size);

} // namespace pixtally
