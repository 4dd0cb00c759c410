#include "core/io/exchange/SettingsJson.h"

#include <cmath>

namespace pixtally {
namespace {

template <typename Value, typename Convert>
QJsonValue orNull(const std::optional<Value>& value, const Convert& convert) {
    return value ? QJsonValue(convert(*value)) : QJsonValue();
}

QJsonArray rangeToJson(ValueRange range) {
    return toJsonNumbers({range.low, range.high});
}

ValueRange rangeFromJson(const StrictJson& json) {
    const std::vector<StrictJson> ends = json.items(2);
    return {ends[0].number(), ends[1].number()};
}

QJsonValue nodataToJson(const Nodata& nodata) {
    if (nodata.source == Nodata::Source::Value)
        return toJsonNumber(nodata.value);
    return nodata.source == Nodata::Source::File ? "file" : "none";
}

Nodata nodataFromJson(const StrictJson& json) {
    if (json.isText("file"))
        return {Nodata::Source::File};
    return json.isText("none") ? Nodata{Nodata::Source::None} : Nodata{Nodata::Source::Value, json.number()};
}

Processing processingFromJson(const StrictJson& json) {
    Processing processing;
    processing.nodata = nodataFromJson(json["nodata"]);
    processing.border = json["border"].word(borderSpelling);
    if (!json["bayer"].isNull())
        processing.bayer = json["bayer"].word(bayerSpelling);
    try {
        if (!json["filter"].isNull())
            processing.filter = Filter::parse(json["filter"].text().toStdString());
    } catch (const Error&) {
        json["filter"].require(false);
    }
    return processing;
}

QJsonArray boxToJson(const Box& box) {
    return toJsonNumbers({box.x, box.y, box.width, box.height});
}

Box boxFromJson(const StrictJson& json) {
    const std::vector<StrictJson> numbers = json.items(4);
    return {numbers[0].finite(), numbers[1].finite(), numbers[2].finite(), numbers[3].finite()};
}

} // namespace

QJsonObject settingsToJson(const Settings& settings) {
    QJsonArray channels;
    for (const std::string& channel : settings.channels)
        channels.append(QString::fromStdString(channel));
    const auto thresholdToJson = [](const Threshold& threshold) {
        return QJsonObject{{"range", rangeToJson(threshold.range)},
                           {"channel", QString::fromStdString(threshold.channel)}};
    };
    const Processing& processing = settings.processing;
    return {{"nodata", nodataToJson(processing.nodata)},
            {"bayer", orNull(processing.bayer, [](BayerPattern pattern) { return bayerSpelling[pattern]; })},
            {"filter", orNull(processing.filter, [](const Filter& each) { return QString::fromStdString(each.text); })},
            {"border", borderSpelling[processing.border]},
            {"channels", channels},
            {"threshold", orNull(settings.threshold, thresholdToJson)},
            {"bins", orNull(settings.bins.count, std::identity())},
            {"range", orNull(settings.bins.range, rangeToJson)},
            {"percentiles", toJsonNumbers(settings.percentiles)},
            {"saturation", orNull(settings.saturation, toJsonNumber)}};
}

Settings settingsFromJson(const StrictJson& json) {
    Settings settings;
    settings.processing = processingFromJson(json);
    for (const StrictJson& channel : json["channels"].items())
        settings.channels.push_back(channel.text().toStdString());
    if (const StrictJson threshold = json["threshold"]; !threshold.isNull()) {
        const ValueRange range = rangeFromJson(threshold["range"]);
        threshold.require(!std::isnan(range.low) && !std::isnan(range.high));
        settings.threshold = Threshold{range, threshold["channel"].text().toStdString()};
    }
    if (!json["bins"].isNull())
        settings.bins.count = json["bins"].whole(1, maxBinCount);
    if (!json["range"].isNull()) {
        const ValueRange range = rangeFromJson(json["range"]);
        json["range"].require(std::isfinite(range.low) && std::isfinite(range.high) && range.low < range.high);
        settings.bins.range = range;
    }
    for (const StrictJson& percentile : json["percentiles"].items()) {
        percentile.require(percentile.finite() >= 0 && percentile.finite() <= 100);
        settings.percentiles.push_back(percentile.finite());
    }
    if (!json["saturation"].isNull())
        settings.saturation = json["saturation"].number();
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
