#pragma once

#include "core/io/exchange/PixelOutline.h"
#include "core/io/exchange/RoiRecord.h"

#include <QStringList>

// What the writers of ImageJ's, QuPath's and DS9's files share. Each writes a region as its shape if the format holds
// the very same pixels that way, and else as the outline of its pixels.
namespace pixtally {

// On the stored grid.
struct OutlinedRegion {
    RegionPtr region;
    Mask pixels;                // Not empty.
    std::optional<Shape> shape; // If they are those of one.
};

struct RegionOutlines {
    std::vector<OutlinedRegion> regions;
    std::optional<RoiLine> line;
};

// The names of the regions that lose something in a format.
struct OutlineLosses {
    QStringList traced; // Their shapes.
    QStringList classes;
    QStringList positions; // In a stack.
    QStringList renamed;
    bool line = false;
};

bool holdsJust(const Shape& shape, const Mask& pixels);

// The first of ever finer polygons for the region's shape that suits.
std::optional<PolygonShape> polygonFor(const OutlinedRegion& region,
                                       const std::function<bool(const PolygonShape&)>& suits);

// The outlines of its pixels. If it had a shape, that is noted as lost.
std::vector<PolygonShape> tracedInstead(const OutlinedRegion& region, OutlineLosses& losses);

// The fewest digits that give the number back.
QByteArray coordinateText(double value);

// Throws ErrorCode::OutlinesTooDetailed for a file that would be refused.
void requireReadableSize(qint64 bytes);

} // namespace pixtally
