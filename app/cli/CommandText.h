#pragma once

#include "core/jobs/BatchJob.h"

namespace pixtally::cli {

// True where options cannot spell the regions (painted ones, polygons with holes or very many points, equal names,
// imported ROIs that the settings turn or keep to their frames).
bool needsProject(const BatchJob& job);

// A command, quoted for a POSIX shell, that prints this job's report with the same region names, or draws its plot.
// With a project path, the regions and settings come from that file. Where needsProject(), it must be given.
QString commandText(const BatchJob& job, ReportKind kind, bool reportArea, const QString& projectPath = {});

} // namespace pixtally::cli
