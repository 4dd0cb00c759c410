#pragma once

#include <QtGlobal>

#include <cstdint>

// The layout of an ImageJ .roi file.
namespace pixtally {

// Byte offsets of the big-endian fields. Those after the points count from the second header.
namespace field {
inline constexpr qint64 version = 4;
inline constexpr qint64 kind = 6;
inline constexpr qint64 top = 8;
inline constexpr qint64 left = 10;
inline constexpr qint64 bottom = 12;
inline constexpr qint64 right = 14;
inline constexpr qint64 pointCount = 16;
inline constexpr qint64 longPointCount = 18;
inline constexpr qint64 exactBox = 18;
inline constexpr qint64 lineEnds = 18;
inline constexpr qint64 strokeWidth = 34;
inline constexpr qint64 pathLength = 36;
inline constexpr qint64 strokeColor = 40;
inline constexpr qint64 options = 50;
inline constexpr qint64 cornerDiameter = 54;
inline constexpr qint64 position = 56;
inline constexpr qint64 secondHeader = 60;
inline constexpr qint64 points = 64;
inline constexpr qint64 channel = 4;
inline constexpr qint64 slice = 8;
inline constexpr qint64 time = 12;
inline constexpr qint64 nameOffset = 16;
inline constexpr qint64 nameLength = 20;
} // namespace field

enum class RoiKind : std::uint8_t {
    Polygon,
    Rect,
    Oval,
    Line,
    FreeLine,
    Polyline,
    None,
    Freehand,
    Traced,
    Angle,
    Points
};
enum class RoiSegment : std::uint8_t { Move, Line, Quadratic, Cubic, Close };

inline constexpr unsigned splineOption = 1;
inline constexpr unsigned subPixelOption = 128;

} // namespace pixtally
