#pragma once

#include "app/cli/Console.h"
#include "app/cli/Plan.h"
#include "core/io/exchange/AtomicFile.h"

#include <fstream>

namespace pixtally::cli {

// Where measurements go: standard output, a table file or a chart. With no measurement at all nothing is written,
// so that a failed run leaves an earlier file as it was.
class Destination {
public:
    // Opens a table file at once, so that a long batch does not end in finding it unwritable. A sink for
    // the rows takes the place of standard output.
    Destination(const Plan& plan, Audience& audience, const TableSink& rows);

    // If memory runs out, nothing of the measurement is written, and others may follow.
    std::vector<Report::Breach> add(const Measurement& measurement);
    // False, with a message, if the plot has no point or a fit no result.
    bool finish(const Notices& notices);
    // Once finished, as in JSON.
    QJsonArray fits() const { return m_report.plot() ? m_report.plot()->fitsToJson() : QJsonArray(); }
    bool isEmpty() const { return m_isEmpty; }

private:
    void writeChart();
    void write(const QByteArray& bytes);

    Audience& m_audience;
    Report m_report;
    bool m_makesText;
    std::unique_ptr<AtomicFile> m_file;
    // While a folder is watched, the table file takes its name with the first rows, and then grows.
    QString m_growingPath;
    std::ofstream m_growing;
    bool m_isOfPair;
    QString m_chartPath;
    QStringList m_chartNotes;
    ChartPage m_chartPage;
    std::vector<Measurement> m_charted;
    QSet<QString> m_files; // The first two.
    bool m_isEmpty = true;
};

} // namespace pixtally::cli
