#include "app/display/ViewOptions.h"

#include <QJsonArray>

namespace pixtally {
namespace {

std::optional<ValueRange> contrastFrom(const QJsonValue& json) {
    const ValueRange contrast{json[0].toDouble(), json[1].toDouble()};
    return contrast.low < contrast.high ? std::optional(contrast) : std::nullopt;
}

ColorMap colorMapFrom(const QJsonValue& json) {
    return static_cast<ColorMap>(std::clamp(json.toInt(), 0, colorMapCount - 1));
}

QJsonObject jsonOf(const ChannelLook& look) {
    QJsonObject json;
    if (look.shown)
        json["shown"] = *look.shown;
    if (look.color)
        json["color"] = QColor(*look.color).name();
    if (look.map)
        json["colorMap"] = static_cast<int>(*look.map);
    if (look.contrast)
        json["contrast"] = QJsonArray{look.contrast->low, look.contrast->high};
    return json;
}

ChannelLook lookFrom(const QJsonValue& json) {
    ChannelLook look{.contrast = contrastFrom(json["contrast"])};
    if (json["shown"].isBool())
        look.shown = json["shown"].toBool();
    if (const QColor color(json["color"].toString()); color.isValid())
        look.color = color.rgb() & RGB_MASK;
    if (json["colorMap"].isDouble())
        look.map = colorMapFrom(json["colorMap"]);
    return look;
}

} // namespace

ContrastRule ViewValues::contrastRuleFor(const QString& formatName) const {
    return contrastRule.value_or(formatName.startsWith(u"FITS") ? ContrastRule::ZScale : ContrastRule::Percentiles);
}

void ViewValues::forgetContrasts() {
    contrast.reset();
    for (auto& [name, look] : looks)
        look.contrast.reset();
}

void ViewValues::changePins(const std::function<void(Pins&)>& change) {
    Pins changed = pins ? *pins : Pins();
    change(changed);
    pins = changed.histograms.empty() && changed.curves.empty() ? nullptr
                                                                : std::make_shared<const Pins>(std::move(changed));
}

QJsonObject toJson(const ViewValues& values) {
    QJsonObject json{{"logarithmic", values.chart.logarithmic},
                     {"normalised", values.chart.normalised},
                     {"cumulative", values.chart.cumulative},
                     {"colorMap", static_cast<int>(values.colorMap)},
                     {"showWarnings", values.showWarnings},
                     {"showFiltered", values.showFiltered},
                     {"brushSize", values.brushSize}};
    if (values.contrast)
        json["contrast"] = QJsonArray{values.contrast->low, values.contrast->high};
    if (values.wandTolerance)
        json["wandTolerance"] = *values.wandTolerance;
    QJsonObject looks;
    for (const auto& [name, look] : values.looks) {
        if (look != ChannelLook())
            looks[QString::fromStdString(name)] = jsonOf(look);
    }
    if (!looks.isEmpty())
        json["channels"] = looks;
    if (values.stretch != Stretch::Linear)
        json["stretch"] = static_cast<int>(values.stretch);
    if (values.contrastRule)
        json["contrastRule"] = static_cast<int>(*values.contrastRule);
    if (const ObjectView& objects = values.objects; objects != ObjectView()) {
        json["objects"] = QJsonObject{{"x", objects.x},
                                      {"y", objects.y},
                                      {"color", objects.color},
                                      {"trimmed", objects.isTrimmed},
                                      {"density", objects.asDensity}};
    }
    if (values.contrastFollowsFrames)
        json["contrastFollowsFrames"] = true;
    if (values.pins)
        json["pins"] = toJson(*values.pins);
    if (!values.tintRegions)
        json["tintRegions"] = false;
    if (!values.showScaleBar)
        json["showScaleBar"] = false;
    if (values.illustration != IllustrationStyle())
        json["illustration"] = toJson(values.illustration);
    if (values.hiddenColumns != ViewValues().hiddenColumns)
        json["hiddenColumns"] = QJsonArray::fromStringList({values.hiddenColumns.begin(), values.hiddenColumns.end()});
    return json;
}

ViewValues viewValuesFrom(const QJsonObject& json) {
    ViewValues values;
    values.chart = {json["logarithmic"].toBool(), json["normalised"].toBool(), json["cumulative"].toBool()};
    values.colorMap = colorMapFrom(json["colorMap"]);
    values.showWarnings = json["showWarnings"].toBool(values.showWarnings);
    values.showFiltered = json["showFiltered"].toBool(values.showFiltered);
    values.brushSize = std::clamp(json["brushSize"].toInt(values.brushSize), 1, ViewValues::largestBrush);
    values.contrast = contrastFrom(json["contrast"]);
    const QJsonObject looks = json["channels"].toObject();
    for (const QString& name : looks.keys())
        values.looks[name.toStdString()] = lookFrom(looks[name]);
    values.stretch = static_cast<Stretch>(std::clamp(json["stretch"].toInt(), 0, static_cast<int>(Stretch::Asinh)));
    if (json["contrastRule"].isDouble())
        values.contrastRule = json["contrastRule"].toInt() == 1 ? ContrastRule::ZScale : ContrastRule::Percentiles;
    values.contrastFollowsFrames = json["contrastFollowsFrames"].toBool();
    const QJsonValue objects = json["objects"];
    values.objects = {objects["x"].toString(), objects["y"].toString(), objects["color"].toString(),
                      objects["trimmed"].toBool(), objects["density"].toBool()};
    values.pins = pinsFrom(json["pins"]);
    values.tintRegions = json["tintRegions"].toBool(values.tintRegions);
    values.showScaleBar = json["showScaleBar"].toBool(values.showScaleBar);
    values.illustration = illustrationStyleFrom(json["illustration"]);
    if (json["hiddenColumns"].isArray()) {
        const QStringList names = json["hiddenColumns"].toVariant().toStringList();
        values.hiddenColumns = {names.begin(), names.end()};
    }
    if (const double tolerance = json["wandTolerance"].toDouble(-1); tolerance >= 0)
        values.wandTolerance = tolerance;
    return values;
}

void ViewOptions::change(const std::function<void(ViewValues&)>& edit) {
    const ViewValues before = m_values;
    edit(m_values);
    if (m_values != before)
        emit changed();
}

} // namespace pixtally
