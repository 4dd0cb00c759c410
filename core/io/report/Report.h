#pragma once

#include "core/io/report/Figures.h"

namespace pixtally {

enum class ReportKind : std::uint8_t { Statistics, Histogram };

// Tsv is CSV with tabs, which is what spreadsheets paste. Counts suits histograms only.
enum class ReportFormat : std::uint8_t { Csv, Tsv, Json, Counts };

struct ReportOptions {
    ReportKind kind = ReportKind::Statistics;
    ReportFormat format = ReportFormat::Csv;
    bool header = true;
    FigureChoice figures;
    Settings settings; // Recorded in JSON.
};

// Turns measurements into UTF-8 piece by piece, so that a long batch needs no memory. Locale-independent.
class Report {
public:
    explicit Report(ReportOptions options);

    QByteArray begin();
    QByteArray add(const Measurement& measurement);
    QByteArray end();

private:
    ReportOptions m_options;
};

QByteArray wholeReport(const ReportOptions& options, const std::vector<Measurement>& measurements);

} // namespace pixtally
