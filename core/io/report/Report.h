#pragma once

#include "core/io/report/NoticeLog.h"
#include "core/io/report/ResultTables.h"
#include "core/io/report/TableWriter.h"

namespace pixtally {

enum class ReportKind : std::uint8_t { Statistics, Histogram };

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

// Turns measurements into the text of an export piece by piece, so that a long batch keeps no rows in memory.
class Report {
public:
    explicit Report(ReportOptions options);

    QByteArray begin() const;
    QByteArray add(const Measurement& measurement);
    // JSON lists these at its end, with those of the measurements.
    void addNotices(const Notices& notices);
    QByteArray end() const;

private:
    bool isOfHistograms() const;

    ReportOptions m_options;
    TableWriter m_writer;
    StatisticsTable m_statistics;
    HistogramTable m_histograms;
    NoticeLog m_notices;
};

QByteArray wholeReport(const ReportOptions& options, const std::vector<Measurement>& measurements,
                       const Notices& otherNotices = {});

} // namespace pixtally
