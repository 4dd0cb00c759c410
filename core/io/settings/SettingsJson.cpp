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

Form formFromJson(const StrictJson& json) {
    Form form{.angle = json.has("angle") ? json["angle"].finite() : 0};
    if (json.has("hole")) {
        const std::vector<StrictJson> sides = json["hole"].items(2);
        form.holeWidth = sides[0].finite();
        form.holeHeight = sides[1].finite();
    }
    return form;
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
    if (polygon == nullptr) {
        QJsonObject object{
            {std::holds_alternative<RectangleShape>(shape) ? "rect" : "ellipse", boxToJson(boxOf(shape))}};
        const Form form = formOf(shape);
        if (form.angle != 0)
            object.insert("angle", form.angle);
        if (form.hasHole())
            object.insert("hole", toJsonNumbers({form.holeWidth, form.holeHeight}));
        return object;
    }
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
        return RectangleShape{boxFromJson(json["rect"]), formFromJson(json)};
    if (json.has("ellipse"))
        return EllipseShape{boxFromJson(json["ellipse"]), formFromJson(json)};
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
