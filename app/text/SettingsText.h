#pragma once

#include "core/stats/Settings.h"

#include <QStringList>

namespace pixtally {

// Such as "5 – 9", or "≥ 5" where an end is infinite.
QString rangeText(ValueRange range);

// A few words for each setting that changes or leaves out samples without showing in the channels' names.
QStringList processingNotes(const Settings& settings);

} // namespace pixtally
