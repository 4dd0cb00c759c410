#pragma once

#include "core/io/exchange/Curves.h"

namespace pixtally {

// ImageJ measures the length of an outline by the tool that made it.
enum class OutlineKind : std::uint8_t { Polygon, Freehand, Traced };

// The closed curve that ImageJ's "Fit Spline" lays through three or more nodes, as the polygon that it fills.
Ring closedSpline(Ring nodes, OutlineKind kind);

} // namespace pixtally
