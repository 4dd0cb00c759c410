#include "core/io/settings/SettingsJson.h"

#include "core/io/settings/Setting.h"
#include "core/stats/FormulaScope.h"

namespace pixtally {
namespace {

QJsonArray boxToJson(const Box& box) {
    return toJsonNumbers({box.x, box.y, box.width, box.height});
}

Box boxFromJson(const StrictJson& json) {
    const std::vector<StrictJson> numbers = json.items(4);
    return {numbers[0].finite(), numbers[1].finite(), numbers[2].finite(), numbers[3].finite()};
}

} // namespace

QJsonObject settingsToJson(const Settings& settings) {
    QJsonObject object;
    for (const Setting& setting : allSettings())
        object.insert(QLatin1String(setting.key), setting.toJson(settings));
    return object;
}

Settings settingsFromJson(const StrictJson& json) {
    Settings settings;
    for (const Setting& setting : allSettings()) {
        if (setting.isInEveryProject || json.has(setting.key))
            setting.fromJson(json[setting.key], settings);
    }
    try {
        checkFormulaNames(settings.processing);
    } catch (const Error&) {
        json.refuse();
    }
    return settings;
}

QJsonObject shapeToJson(const Shape& shape) {
    const auto* polygon = std::get_if<PolygonShape>(&shape);
    if (polygon == nullptr)
        return {{std::holds_alternative<RectangleShape>(shape) ? "rect" : "ellipse", boxToJson(boundsOf(shape))}};
    QJsonArray rings;
    for (const std::vector<Point>& ring : polygon->rings) {
        QJsonArray coordinates;
        for (const Point& point : ring)
            coordinates << point.x << point.y;
        rings.append(coordinates);
    }
    return {{"polygon", rings}};
}

Shape shapeFromJson(const StrictJson& json) {
    if (json.has("rect"))
        return RectangleShape{boxFromJson(json["rect"])};
    if (json.has("ellipse"))
        return EllipseShape{boxFromJson(json["ellipse"])};
    PolygonShape polygon;
    for (const StrictJson& ring : json["polygon"].items()) {
        const std::vector<StrictJson> coordinates = ring.items();
        ring.require(coordinates.size() % 2 == 0);
        std::vector<Point>& points = polygon.rings.emplace_back();
        for (std::size_t i = 0; i < coordinates.size(); i += 2)
            points.push_back({coordinates[i].finite(), coordinates[i + 1].finite()});
    }
    return polygon;
}

} // namespace pixtally
