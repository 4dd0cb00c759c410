#pragma once

#include "core/io/exchange/OutlineWriting.h"
#include "core/io/exchange/RoiFile.h"

// GeoJSON as QuPath has it: in pixels of the full image, with names, classes and colours.
namespace pixtally {

inline constexpr double largestInGeoJson = 1e15;

// The text is UTF-8.
RoiSet parseGeoJson(const QByteArray& text, const QString& fileName = {});

QByteArray geoJsonOf(const RegionOutlines& outlines, OutlineLosses& losses);

} // namespace pixtally
