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
    // These are recorded in JSON; of a region, its name and its shape or file.
    Settings settings;
    std::vector<Region> regions;
    std::optional<RegionId> background;
};

// Turns measurements into UTF-8 piece by piece, so that a long batch needs no memory. Locale-independent.
class Report {
public:
    explicit Report(ReportOptions options);

    QByteArray begin();
    QByteArray add(const Measurement& measurement);
    QByteArray end();

private:
    QStringList columns() const;
    QByteArray statisticsRow(const Measurement& measurement, int region, int channel) const;
    QByteArray histogramRows(const Measurement& measurement, int region, int channel,
                             const QByteArrayList& edges) const;
    QByteArrayList labelCells(const Measurement& measurement, int region, int channel) const;
    QByteArray row(const QByteArrayList& cells) const;

    ReportOptions m_options;
    std::vector<Figure> m_figures;
    QByteArrayList m_jsonKeys; // For each column.
    bool m_hasRows = false;
};

QByteArray wholeReport(const ReportOptions& options, const std::vector<Measurement>& measurements);

} // namespace pixtally
