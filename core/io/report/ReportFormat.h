#pragma once

#include "core/io/settings/Spelling.h"

#include <QStringList>

namespace pixtally {

// Tsv is CSV with tabs, which is what spreadsheets paste. Counts suits histograms only.
enum class ReportFormat : std::uint8_t { Csv, Tsv, Json, Counts };

inline constexpr Spelling<ReportFormat, 4> reportFormatSpelling{{"csv", "tsv", "json", "counts"}};

// An export's ending chooses its format, in the window and on the command line alike. These are for dialogs and
// messages, the usual one first.
QStringList tableEndings();
QStringList chartEndings();

// Nothing where the ending names no format of a table.
std::optional<ReportFormat> reportFormatOf(const QString& path);
bool hasChartEnding(const QString& path);

} // namespace pixtally
