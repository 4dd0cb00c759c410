#pragma once

#include "core/io/exchange/Curves.h"

namespace pixtally {

// The rings along the edges of a mask's pixels: a polygon for each part that hangs together by edges, with its outer
// ring first and then its holes, which run the other way. No ring touches itself. Throws
// ErrorCode::OutlinesTooDetailed.
std::vector<PolygonShape> outlinesOf(const Mask& mask);

PolygonShape joined(const std::vector<PolygonShape>& parts);

// Positive for a ring that turns from the x axis towards the y axis.
double signedArea(const Ring& ring);

} // namespace pixtally
