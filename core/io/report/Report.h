#pragma once

#include "core/io/report/NoticeLog.h"
#include "core/io/report/PlotPoints.h"
#include "core/io/report/ResultTables.h"
#include "core/io/report/TableWriter.h"

namespace pixtally {

enum class ReportKind : std::uint8_t { Statistics, Histogram, Pair, Joint, Objects, ObjectSummary, Profile };

inline bool isOfPair(ReportKind kind) {
    return kind == ReportKind::Pair || kind == ReportKind::Joint;
}

inline bool isOfObjects(ReportKind kind) {
    return kind == ReportKind::Objects || kind == ReportKind::ObjectSummary;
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
    bool listsPoints = false;       // Those of the settings' plot are the rows, in place of the table's.
    std::optional<DumpLayout> dump; // Recorded among the settings.
};

// Receives rows as they are made. All tables of one report have the same columns.
using TableSink = std::function<void(const Table&)>;

// Turns measurements into the text of an export piece by piece, so that a long batch keeps no rows in memory.
class Report {
public:
    // A row that does not meet a requirement.
    struct Breach {
        QString region;
        QString channel; // Empty for a pair or an object.
        QString requirement;
        QString object;
        QString values; // Of the columns that the requirement names.
    };

    // Throws as RuledTable and PlotPoints do. The sink gets the rows that CSV would have, whatever the format.
    explicit Report(ReportOptions options, TableSink rows = {});

    // The first also brings what precedes the rows. Without a sink, no text is made. It throws as PlotPoints does, and
    // for objects as SameChannelsCheck does.
    void add(const Measurement& measurement, const TextSink& write);
    // Those of the last measurement.
    const std::vector<Breach>& breaches() const { return m_breaches; }
    // JSON lists these at its end, with those of the measurements.
    void addNotices(const Notices& notices);
    // With no measurement, it is the whole text.
    QByteArray end();
    // After end(), if the settings have a plot.
    const std::optional<PlotPoints>& plot() const { return m_plot; }

private:
    QByteArray begin(const Table& columns) const;
    QByteArray rowsOf(const Measurement& measurement, bool asText);
    void addObjects(const Measurement& measurement, const TextSink& write);
    void handOut(const Table& rows) const;
    bool hasOtherRows() const { return isOfPair(m_options.kind) || m_options.kind == ReportKind::Profile; }
    bool isOfHistograms() const;
    const Table& table() const;
    void noteBreaches(std::size_t row, const std::vector<int>& broken, const QStringList& values);

    ReportOptions m_options;
    TableSink m_rowSink;
    TableWriter m_writer;
    StatisticsTable m_statistics;
    HistogramTable m_histograms;
    RuledTable m_others; // Of a pair or a profile.
    std::optional<PlotPoints> m_plot;
    NoticeLog m_notices;
    std::vector<Breach> m_breaches;
    SameChannelsCheck m_channels;
    bool m_hasBegun = false;
};

QByteArray wholeReport(const ReportOptions& options, const std::vector<Measurement>& measurements,
                       const Notices& otherNotices = {});

} // namespace pixtally
