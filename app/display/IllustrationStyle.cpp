#include "app/display/IllustrationStyle.h"

#include <QJsonArray>

namespace pixtally {

QJsonObject toJson(const IllustrationStyle& style) {
    QJsonObject json{{"outlines", style.outlines}, {"names", style.names}, {"scaleBar", style.scaleBar},
                     {"colorBar", style.colorBar}, {"dpi", style.dpi},     {"title", style.title}};
    if (style.barLength)
        json["barLength"] = QJsonArray{style.barLength->value, QString::fromStdString(style.barLength->unit)};
    if (style.scale)
        json["scale"] = *style.scale;
    if (style.size)
        json["size"] = QJsonArray{style.size->width(), style.size->height()};
    return json;
}

IllustrationStyle illustrationStyleFrom(const QJsonValue& json) {
    IllustrationStyle style;
    style.outlines = json["outlines"].toBool(style.outlines);
    style.names = json["names"].toBool(style.names);
    style.scaleBar = json["scaleBar"].toBool(style.scaleBar);
    style.colorBar = json["colorBar"].toBool(style.colorBar);
    style.dpi = std::clamp(json["dpi"].toInt(style.dpi), Page::lowestDpi, Page::highestDpi);
    style.title = json["title"].toString();
    if (const double length = json["barLength"][0].toDouble(); length > 0)
        style.barLength = {length, json["barLength"][1].toString().toStdString()};
    if (const double scale = json["scale"].toDouble(); scale > 0)
        style.scale = scale;
    if (const double width = json["size"][0].toDouble(); width > 0)
        style.size = QSizeF(width, std::max(json["size"][1].toDouble(), 0.0));
    return style;
}

} // namespace pixtally
