#pragma once

#include "core/io/report/NoticeLog.h"
#include "core/io/report/ResultTables.h"
#include "core/io/report/TableWriter.h"

namespace pixtally {

enum class ReportKind : std::uint8_t { Statistics, Histogram, Pair, Joint };

inline bool isOfPair(ReportKind kind) {
    return kind == ReportKind::Pair || kind == ReportKind::Joint;
}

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
    // A row that does not meet a requirement.
    struct Breach {
        QString region;
        QString channel; // Empty for a pair.
        QString requirement;
    };

    // Throws as RuledTable does.
    explicit Report(ReportOptions options);

    QByteArray begin() const;
    QByteArray add(const Measurement& measurement);
    // Those of the last measurement.
    const std::vector<Breach>& breaches() const { return m_breaches; }
    // JSON lists these at its end, with those of the measurements.
    void addNotices(const Notices& notices);
    QByteArray end() const;

private:
    bool isOfHistograms() const;
    const Table& table() const;
    void noteBreaches(std::size_t row, const std::vector<int>& broken);

    ReportOptions m_options;
    TableWriter m_writer;
    StatisticsTable m_statistics;
    HistogramTable m_histograms;
    RuledTable m_pairs;
    NoticeLog m_notices;
    std::vector<Breach> m_breaches;
};

QByteArray wholeReport(const ReportOptions& options, const std::vector<Measurement>& measurements,
                       const Notices& otherNotices = {});

} // namespace pixtally
