#include "core/io/report/ReportFormat.h"

#include "core/io/report/Folder.h"

namespace pixtally {

QStringList tableEndings() {
    return {"csv", "tsv", "json"};
}

QStringList chartEndings() {
    return {"png", "svg", "pdf"};
}

std::optional<ReportFormat> reportFormatOf(const QString& path) {
    return reportFormatSpelling.find(endingOf(path));
}

bool hasChartEnding(const QString& path) {
    return chartEndings().contains(endingOf(path));
}

} // namespace pixtally
