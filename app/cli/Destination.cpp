#include "app/cli/Destination.h"

#include "app/chart/ChartFile.h"
#include "app/chart/CurveData.h"
#include "app/text/SettingsText.h"
#include "core/io/decode/FileNames.h"

#include <QFileInfo>

#include <algorithm>

namespace pixtally::cli {

Destination::Destination(const Plan& plan, Audience& audience, const TableSink& rows)
    : m_audience(audience), m_report(plan.report, rows),
      m_makesText(!plan.drawsChart && (!rows || !plan.outputPath.isEmpty())), m_isOfPair(plan.job.isPair),
      m_chartNotes(processingNotes(plan.job.settings)), m_chartPage(plan.chartPage) {
    if (!plan.job.fixed.empty())
        m_chartNotes.append(spellFixedAxes(plan.job.fixed));
    if (plan.drawsChart)
        m_chartPath = plan.outputPath;
    else if (!plan.outputPath.isEmpty())
        m_file = std::make_unique<AtomicFile>(plan.outputPath);
    if (m_file && !plan.watchedFolders.isEmpty())
        m_growingPath = plan.outputPath;
}

void Destination::write(const QByteArray& bytes) {
    if (m_file && !m_growingPath.isEmpty()) {
        std::exchange(m_file, nullptr)->commit();
        m_growing.open(nativePath(m_growingPath), std::ios::app | std::ios::binary);
    }
    if (m_file) {
        m_file->write(bytes);
    } else if (m_growingPath.isEmpty()) {
        printResult(bytes);
    } else if (!m_growing.write(bytes.constData(), bytes.size()).flush()) {
        throw Error(ErrorCode::CannotWrite, {}, std::generic_category().message(errno))
            .inFile(m_growingPath.toStdString());
    }
}

std::vector<Report::Breach> Destination::add(const Measurement& measurement) {
    const bool isCharted = !m_chartPath.isEmpty();
    m_report.add(measurement, m_makesText ? std::bind_front(&Destination::write, this) : TextSink());
    if (isCharted && !m_report.plot())
        m_charted.push_back(measurement);
    if (m_files.size() < 2)
        m_files.insert(measurement.file);
    m_isEmpty = false;
    return m_report.breaches();
}

void Destination::writeChart() {
    // With --own-frames, a frame that has no region must not decide the chart's bins.
    const auto hasNoRegion = [](const Measurement& each) { return each.regionIds.empty(); };
    if (!std::ranges::all_of(m_charted, hasNoRegion))
        std::erase_if(m_charted, hasNoRegion);
    if (m_isOfPair) {
        writePairChart(m_chartPath, m_charted, m_chartNotes, m_chartPage);
        return;
    }
    const auto hasOtherBins = [&](const Measurement& each) { return each.result.bins != m_charted[0].result.bins; };
    if (std::ranges::any_of(m_charted, hasOtherBins))
        m_audience.tell(QCoreApplication::translate("Cli", "The chart leaves out histograms with other bins than the "
                                                           "first. Give --range and --bins to show them all."));
    const bool hasGroups =
        std::ranges::any_of(m_charted, [](const Measurement& each) { return !each.facts.group.isEmpty(); });
    if (hasGroups) {
        Measurement groups;
        for (const Measurement& each : m_charted)
            addToGroups(groups, each);
        m_charted = {groups};
    }
    writeHistogramChart(m_chartPath, m_charted, m_chartNotes, m_chartPage, {.normalised = hasGroups});
}

bool Destination::finish(const Notices& notices) {
    if (m_isEmpty)
        return true;
    m_report.addNotices(notices);
    const QByteArray rest = m_report.end();
    const std::optional<PlotPoints>& plot = m_report.plot();
    if (m_chartPath.isEmpty()) {
        if (m_makesText)
            write(rest);
        if (m_file)
            m_file->commit();
    } else if (plot) {
        const QStringList file =
            m_files.size() == 1 ? QStringList{QFileInfo(*m_files.begin()).fileName()} : QStringList();
        writeCurveChart(m_chartPath, curveCharts(*plot, {.namesFits = true}), (file + m_chartNotes).join(u" · "),
                        m_chartPage);
    } else {
        writeChart();
    }
    bool isWhole = !plot || plot->hasAny();
    if (!isWhole)
        m_audience.tell(noPointsText());
    for (const PlotSeries& series : plot ? std::span(plot->series()) : std::span<const PlotSeries>()) {
        if (series.fit && !series.hasCurve()) {
            m_audience.tell(QStringLiteral("\"%1\": %2").arg(seriesLabel(*plot, series), fitText(*plot, *series.fit)));
            isWhole = false;
        }
    }
    return isWhole;
}

} // namespace pixtally::cli
