#pragma once

#include "core/io/report/Batch.h"
#include "core/io/report/Report.h"

namespace pixtally::cli {

// True where options cannot spell the regions (painted ones, or polygons with holes).
bool needsProject(const std::vector<Region>& regions);

// A command, quoted for a POSIX shell, that prints this job's report with the same region names.
// With a project path, the regions and settings come from that file.
QString commandText(const BatchJob& job, ReportKind kind, bool reportArea, const QString& projectPath = {});

} // namespace pixtally::cli
