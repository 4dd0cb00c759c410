#pragma once

#include "core/stats/Settings.h"

#include <QStringList>

namespace pixtally {

// Such as "5 – 9", or "≥ 5" where an end is infinite.
QString rangeText(ValueRange range);

// A few words for each setting that changes or leaves out samples, or that replaces what the file says.
QStringList processingNotes(const Settings& settings);

// Such as "0.325 µm" or "0.1 × 0.2 mm", in the user's locale. An x may be typed for the cross.
QString pixelSizeText(const PixelSize& size, std::optional<int> digits = {});
std::optional<PixelSize> typedPixelSize(const QString& text);

// By Threshold::Method.
QStringList thresholdMethodTitles();

} // namespace pixtally
