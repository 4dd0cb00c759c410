#include "core/io/exchange/OutlineWriting.h"

#include "core/image/Error.h"
#include "core/io/exchange/RoiFile.h"
#include "core/mask/Outline.h"

#include <QLocale>

namespace pixtally {

bool holdsJust(const Shape& shape, const Mask& pixels) {
    return rasterise(shape, pixels.size()) == pixels;
}

std::optional<PolygonShape> polygonFor(const OutlinedRegion& region,
                                       const std::function<bool(const PolygonShape&)>& suits) {
    if (!region.shape)
        return {};
    const int mostCorners = std::holds_alternative<EllipseShape>(*region.shape) ? 4096 : 64;
    for (int corners = 64; corners <= mostCorners; corners *= 2) {
        if (PolygonShape polygon = outlineOf(*region.shape, corners); suits(polygon))
            return polygon;
    }
    return {};
}

std::vector<PolygonShape> tracedInstead(const OutlinedRegion& region, OutlineLosses& losses) {
    std::vector<PolygonShape> parts = outlinesOf(region.pixels);
    if (region.shape && *region.shape != Shape(joined(parts)))
        losses.traced.append(QString::fromStdString(region.region->name));
    return parts;
}

QByteArray coordinateText(double value) {
    return QByteArray::number(value, 'f', QLocale::FloatingPointShortest);
}

void requireReadableSize(qint64 bytes) {
    if (bytes > maxRegionFileBytes)
        throw Error(ErrorCode::OutlinesTooDetailed);
}

} // namespace pixtally
