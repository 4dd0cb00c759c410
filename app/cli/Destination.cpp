#include "app/cli/Destination.h"

#include "app/chart/ChartFile.h"
#include "app/cli/Console.h"
#include "app/text/SettingsText.h"

#include <algorithm>

namespace pixtally::cli {

Destination::Destination(const Plan& plan)
    : m_report(plan.report), m_isOfPair(plan.job.isPair), m_chartNotes(processingNotes(plan.job.settings)),
      m_chartPage(plan.chartPage) {
    if (plan.drawsChart)
        m_chartPath = plan.outputPath;
    else if (!plan.outputPath.isEmpty())
        m_file = std::make_unique<AtomicFile>(plan.outputPath);
}

void Destination::write(const QByteArray& bytes) {
    if (m_file)
        m_file->write(bytes);
    else
        printResult(bytes);
}

std::vector<Report::Breach> Destination::add(const Measurement& measurement) {
    if (m_chartPath.isEmpty()) {
        m_report.add(measurement, std::bind_front(&Destination::write, this));
    } else {
        m_charted.push_back(measurement);
        if (m_isOfPair)
            m_report.add(measurement, [](const QByteArray&) {}); // For its requirements.
    }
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
        printMessage(QCoreApplication::translate("Cli", "The chart leaves out histograms with other bins than the "
                                                        "first. Give --range and --bins to show them all."));
    writeHistogramChart(m_chartPath, m_charted, m_chartNotes, m_chartPage);
}

void Destination::finish(const Notices& notices) {
    if (m_isEmpty)
        return;
    if (!m_chartPath.isEmpty()) {
        writeChart();
        return;
    }
    m_report.addNotices(notices);
    write(m_report.end());
    if (m_file)
        m_file->commit();
}

} // namespace pixtally::cli
