#include "core/io/exchange/GeoJsonFile.h"
#include "core/io/exchange/MaskFiles.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pixtally {
namespace {

// Edges that only touch do not count.
bool hasCrossingEdges(const PolygonShape& polygon) {
    using Edge = std::pair<Point, Point>;
    std::vector<Edge> edges;
    for (const Ring& ring : polygon.rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Point& next = ring[(i + 1) % ring.size()];
            edges.push_back(ring[i].y < next.y ? Edge(ring[i], next) : Edge(next, ring[i]));
        }
    }
    const auto divides = [](const Edge& edge, const Edge& other) {
        const auto side = [&](Point point) {
            return (edge.second.x - edge.first.x) * (point.y - edge.first.y) -
                   (edge.second.y - edge.first.y) * (point.x - edge.first.x);
        };
        return side(other.first) * side(other.second) < 0;
    };
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.first.y; });
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        for (auto other = edge + 1; other != edges.end() && other->first.y <= edge->second.y; ++other) {
            if (divides(*edge, *other) && divides(*other, *edge))
                return true;
        }
    }
    return false;
}

bool repeatsACorner(Ring ring) {
    std::ranges::sort(ring, {}, [](Point point) { return std::pair(point.x, point.y); });
    return std::ranges::adjacent_find(ring) != ring.end();
}

// GeoJSON wants one outer ring with holes in it, and no ring that meets itself.
bool isGeoJsonPolygonOf(const PolygonShape& polygon, const Mask& pixels) {
    std::int64_t count = 0;
    for (const Ring& ring : polygon.rings) {
        const auto isFar = [](Point point) { return std::abs(point.x) + std::abs(point.y) > largestInGeoJson; };
        if (ring.size() < 3 || std::ranges::any_of(ring, isFar) || repeatsACorner(ring))
            return false;
        const std::int64_t own = rasterise(PolygonShape{{ring}}, pixels.size()).count();
        count += &ring == polygon.rings.data() ? own : -own;
    }
    return count == pixels.count() && holdsJust(polygon, pixels) && !hasCrossingEdges(polygon);
}

QByteArray coordinatesOf(const PolygonShape& polygon) {
    QByteArrayList rings;
    for (Ring ring : polygon.rings) {
        ring.push_back(ring.front());
        if ((signedArea(ring) > 0) != rings.isEmpty())
            std::ranges::reverse(ring);
        QByteArray text = "[";
        for (const Point& point : ring)
            text += '[' + coordinateText(point.x) + ',' + coordinateText(point.y) + "],";
        text.back() = ']';
        rings.append(text);
    }
    return '[' + rings.join(',') + ']';
}

QByteArray compactJson(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray geometryOf(const OutlinedRegion& each, OutlineLosses& losses) {
    const std::optional<PolygonShape> polygon =
        polygonFor(each, [&](const PolygonShape& trial) { return isGeoJsonPolygonOf(trial, each.pixels); });
    const std::vector<PolygonShape> parts = polygon ? std::vector{*polygon} : tracedInstead(each, losses);
    QByteArrayList texts;
    for (const PolygonShape& part : parts)
        texts.append(coordinatesOf(part));
    QByteArray text = parts.size() == 1 ? R"({"type":"Polygon","coordinates":)" + texts.first()
                                        : R"({"type":"MultiPolygon","coordinates":[)" + texts.join(',') + ']';
    // QuPath then takes the ellipse in the polygon's bounds.
    if (polygon && each.shape == Shape(EllipseShape{boundsOf(*polygon)}))
        text += R"(,"isEllipse":true)";
    const StackPosition& position = each.region->origin.position;
    QJsonObject plane;
    if (const int slice = std::max(position.image, position.slice); slice > 0)
        plane.insert("z", slice - 1);
    if (position.time > 0)
        plane.insert("t", position.time - 1);
    return text + (plane.isEmpty() ? QByteArray() : R"(,"plane":)" + compactJson(plane)) + '}';
}

QJsonArray colorToJson(std::uint32_t color) {
    const auto part = [&](int shift) { return static_cast<int>(color >> shift & 0xffU); };
    return {part(16), part(8), part(0)};
}

QByteArray propertiesOf(const Region& region) {
    QJsonObject properties{{"objectType", "annotation"}, {"name", QString::fromStdString(region.name)}};
    if (region.color != 0)
        properties.insert("color", colorToJson(region.color));
    if (!region.origin.className.empty()) {
        const QStringList names = QString::fromStdString(region.origin.className).split(QStringLiteral(": "));
        QJsonObject classification;
        if (names.size() == 1)
            classification.insert("name", names.first());
        else
            classification.insert("names", QJsonArray::fromStringList(names));
        if (region.origin.classColor != 0)
            classification.insert("color", colorToJson(region.origin.classColor));
        properties.insert("classification", classification);
    }
    return compactJson(properties);
}

} // namespace

QByteArray geoJsonOf(const RegionOutlines& outlines, OutlineLosses& losses) {
    QByteArray file = R"({"type":"FeatureCollection","software":")" + QByteArray(ownMaskMark) + R"(","features":[)";
    for (const OutlinedRegion& each : outlines.regions) {
        file += &each == outlines.regions.data() ? "\n" : ",\n";
        file += R"({"type":"Feature","properties":)" + propertiesOf(*each.region) + R"(,"geometry":)" +
                geometryOf(each, losses) + '}';
        requireReadableSize(file.size());
    }
    losses.line = outlines.line.has_value();
    return file + "\n]}\n";
}

} // namespace pixtally
