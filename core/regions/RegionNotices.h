#pragma once

#include "core/io/exchange/OutlineWriting.h"
#include "core/io/exchange/RoiFile.h"
#include "core/stats/Settings.h"

#include <QStringList>

// What there is to say about regions on a frame.
namespace pixtally {

// As it is typed: "--region-grid seen".
std::string regionGridOption(RegionGrid grid);

// These two are doubts about the regions of a file, which a setting settles.
Notice regionGridNotice(const std::string& file);
Notice roiPositionNotice(const std::string& file);

Notice missingFrameNotice(const Region& region);
Notice emptyRoiNotice(const Region& region);
Notice repeatedNumbersNotice(const QString& labelImage);
Notice misfitNotice(const QStringList& names);

// What was not carried over from a file, or into one.
Notices noticesOfImport(const RoiSet& set, const std::string& file);
Notices noticesOfExport(const OutlineLosses& losses, const std::string& file);
Notice notWrittenNotice(const QStringList& names, const std::string& file);
Notice storedGridNotice(const std::string& file);
Notice overlapNotice(const std::string& file);

} // namespace pixtally
