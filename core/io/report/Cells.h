#pragma once

#include "core/io/report/Report.h"

namespace pixtally {

// In CSV and TSV, text is quoted where it must be, and gets a leading apostrophe if a spreadsheet would run it.
QByteArray textCell(const QString& text, ReportFormat format);

// JSON has no infinity, so there a sum that overflowed is null, like no value.
QByteArray numberCell(const FigureValue& value, ReportFormat format);

} // namespace pixtally
