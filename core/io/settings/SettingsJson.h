#pragma once

#include "core/io/settings/StrictJson.h"
#include "core/mask/Shape.h"

namespace pixtally {

// As projects and JSON reports record them. What is automatic or off is null.
QJsonObject settingsToJson(const Settings& settings);
Settings settingsFromJson(const StrictJson& json);

// An object with one of the keys rect, ellipse and polygon.
QJsonObject shapeToJson(const Shape& shape);
Shape shapeFromJson(const StrictJson& json);

} // namespace pixtally
