#pragma once

#include "app/chart/Page.h"
#include "app/display/ScaleBar.h"

#include <QJsonObject>

namespace pixtally {

// How large an exported picture is, and what is drawn on and around it.
struct IllustrationStyle {
    bool outlines = true;
    bool names = true;
    bool scaleBar = true;
    bool colorBar = false;
    std::optional<Length> barLength;
    std::optional<double> scale; // Pixels of the picture to one of the image.
    // In millimetres, and it goes before the scale. A height of 0 leaves that open.
    std::optional<QSizeF> size;
    int dpi = Page::usualDpi;
    QString title;

    bool operator==(const IllustrationStyle&) const = default;
};

// What is missing or invalid keeps its default.
QJsonObject toJson(const IllustrationStyle& style);
IllustrationStyle illustrationStyleFrom(const QJsonValue& json);

} // namespace pixtally
