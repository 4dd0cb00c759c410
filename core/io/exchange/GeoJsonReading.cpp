#include "core/image/DistinctNames.h"
#include "core/io/decode/LooseJson.h"
#include "core/io/exchange/GeoJsonFile.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/ShapeFile.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace pixtally {
namespace {

void requireOfGeoJson(bool condition, const char* complaint) {
    if (!condition)
        throw Error(ErrorCode::GeoJsonDamaged, {}, complaint);
}

// In any letter case.
QJsonValue member(const QJsonValue& value, const char* name) {
    const QJsonObject object = value.toObject();
    if (const auto exact = object.constFind(QLatin1String(name)); exact != object.end())
        return *exact;
    for (auto each = object.begin(); each != object.end(); ++each) {
        if (each.key().compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return *each;
    }
    return QJsonValue::Null;
}

QJsonArray listIn(const QJsonValue& value, const char* complaint) {
    requireOfGeoJson(value.isArray(), complaint);
    return value.toArray();
}

QString typeOfGeoJson(const QJsonValue& value) {
    return member(value, "type").toString().toLower();
}

// [red, green, blue], or packed into one number as before QuPath 0.4. 0 for none.
std::uint32_t colorIn(const QJsonValue& owner) {
    QJsonValue color = member(owner, "color");
    if (color.isNull())
        color = member(owner, "colorRGB");
    if (color.isDouble())
        return std::max(static_cast<std::uint32_t>(color.toInteger()) & 0xffffffU, 1U);
    if (color.toArray().size() < 3)
        return 0;
    std::uint32_t packed = 0;
    for (int i = 0; i < 3; ++i)
        packed = packed << 8 | std::clamp(color[i].toInt(), 0, 255);
    return std::max(packed, 1U);
}

QString classNameIn(const QJsonValue& classification) {
    if (classification.isString())
        return classification.toString();
    const QJsonValue names = member(classification, "names");
    return names.isArray() ? names.toVariant().toStringList().join(u": ") : member(classification, "name").toString();
}

// QuPath counts from 0.
StackPosition positionIn(const QJsonValue& plane) {
    const auto place = [&](const char* axis) { return std::clamp(member(plane, axis).toInt(-1), -1, INT_MAX - 1) + 1; };
    return {.slice = place("z"), .time = place("t")};
}

PolygonShape polygonIn(const QJsonValue& coordinates) {
    PolygonShape polygon;
    for (const auto& points : listIn(coordinates, "a polygon is no list of rings")) {
        Ring& ring = polygon.rings.emplace_back();
        for (const auto& point : listIn(points, "a ring is no list of points")) {
            const QJsonArray pair = point.toArray();
            ring.push_back({pair.at(0).toDouble(NAN), pair.at(1).toDouble(NAN)});
            requireOfGeoJson(std::abs(ring.back().x) <= largestInGeoJson && std::abs(ring.back().y) <= largestInGeoJson,
                             "a point is no pair of numbers");
        }
        if (ring.size() > 1 && ring.front() == ring.back())
            ring.pop_back();
    }
    return polygon;
}

class GeoJsonReader {
public:
    GeoJsonReader(const QString& fileName, bool isOurs) : m_fileName(fileName), m_isOurs(isOurs) {}

    // A list, a collection, a feature or a bare geometry.
    void take(const QJsonValue& value);
    RoiSet finish();

private:
    void takeFeature(const QJsonValue& feature, const QJsonValue& geometry);
    // False if some of it has no area.
    bool takeAreas(const QJsonValue& geometry);

    QString m_fileName;
    bool m_isOurs;
    RoiSet m_set;
    std::vector<ShapePart> m_parts;
    DistinctNames m_names;
    qint64 m_featureCount = 0;
};

bool GeoJsonReader::takeAreas(const QJsonValue& geometry) {
    static const QStringList withoutArea{"point", "multipoint", "linestring", "multilinestring"};
    const auto add = [&](Shape shape) {
        m_parts.push_back({.shape = std::move(shape), .region = m_set.regions.size()});
    };
    const QString type = typeOfGeoJson(geometry);
    bool allHaveArea = true;
    if (type == u"polygon") {
        const Shape polygon = polygonIn(member(geometry, "coordinates"));
        add(member(geometry, "isEllipse").toBool() ? EllipseShape{boundsOf(polygon)} : polygon);
    } else if (type == u"multipolygon") {
        for (const auto& each : listIn(member(geometry, "coordinates"), "no list of polygons"))
            add(polygonIn(each));
    } else if (type == u"geometrycollection") {
        for (const auto& each : listIn(member(geometry, "geometries"), "no list of geometries"))
            allHaveArea = takeAreas(each) && allHaveArea;
    } else {
        requireOfGeoJson(geometry.isNull() || withoutArea.contains(type), "no known type of geometry");
        allHaveArea = false;
    }
    return allHaveArea;
}

void GeoJsonReader::takeFeature(const QJsonValue& feature, const QJsonValue& geometry) try {
    ++m_featureCount;
    const QJsonValue properties = member(feature, "properties");
    const QJsonValue classification = member(properties, "classification");
    const QString className = classNameIn(classification);
    QString name = member(properties, "name").toVariant().toString();
    for (const QString& next :
         {className, member(properties, "objectType").toString(), QFileInfo(m_fileName).completeBaseName()})
        name = name.isEmpty() ? next : name;

    const std::size_t partsBefore = m_parts.size();
    if (!takeAreas(geometry) || m_parts.size() == partsBefore)
        m_set.skipped.append(name);
    for (const char* more : {"nucleusGeometry", "childObjects"}) {
        if (!member(feature, more).isNull() || !member(properties, more).toArray().isEmpty())
            m_set.unread.append(QStringLiteral("%1 (%2)").arg(name, QLatin1String(more)));
    }
    if (m_parts.size() == partsBefore)
        return;
    const RegionOrigin origin{.file = m_fileName.toStdString(),
                              .orientation = m_isOurs ? std::nullopt : std::optional(Orientation::Normal),
                              .position = positionIn(member(geometry, "plane")),
                              .className = className.toStdString(),
                              .classColor = className.isEmpty() ? 0 : colorIn(classification)};
    const std::uint32_t color = colorIn(properties);
    m_set.regions.push_back(
        {.name = m_names.take(name.toStdString()), .color = color != 0 ? color : origin.classColor, .origin = origin});
} catch (const Error& error) {
    throw Error(error.code(), {}, "feature " + std::to_string(m_featureCount) + ": " + error.detail());
}

void GeoJsonReader::take(const QJsonValue& value) {
    if (!member(value, "crs").isNull())
        throw Error(ErrorCode::GeoJsonOnMap);
    const QString type = typeOfGeoJson(value);
    if (value.isArray() || type == u"featurecollection") {
        for (const auto& each : listIn(value.isArray() ? value : member(value, "features"), "no list of features"))
            take(each);
    } else if (type == u"feature") {
        takeFeature(value, member(value, "geometry"));
    } else {
        takeFeature({}, value);
    }
}

RoiSet GeoJsonReader::finish() {
    // QuPath leaves the first plane out, which matters once there are others.
    const auto isPlaced = [](const Region& region) { return region.origin.position != StackPosition(); };
    if (!m_isOurs && std::ranges::any_of(m_set.regions, isPlaced)) {
        for (Region& region : m_set.regions) {
            if (!isPlaced(region))
                region.origin.position = {.slice = 1, .time = 1};
        }
    }
    ShapeFile::distribute(std::move(m_parts), m_set.regions);
    return std::move(m_set);
}

} // namespace

RoiSet parseGeoJson(const QByteArray& text, const QString& fileName) {
    const QByteArray strict = withoutBareNonNumbers(text);
    QJsonParseError failure;
    const QJsonDocument document = QJsonDocument::fromJson(strict, &failure);
    if (document.isNull()) {
        const qsizetype line = strict.left(failure.offset).count('\n') + 1;
        throw Error(ErrorCode::GeoJsonDamaged, {},
                    "line " + std::to_string(line) + ": " + failure.errorString().toStdString());
    }
    const QJsonValue root = document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
    GeoJsonReader reader(fileName, member(root, "software") == QLatin1String(ownMaskMark));
    reader.take(root);
    return reader.finish();
}

} // namespace pixtally
