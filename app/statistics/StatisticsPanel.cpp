#include "app/statistics/StatisticsPanel.h"

namespace pixtally {

StatisticsPanel::StatisticsPanel(Workspace& work, QMenu* columnMenu, QWidget* parent)
    : FigureTable(work.view, columnMenu, parent), m_document(work.document), m_measurer(work.measurer) {
    setAccessibleName(tr("Statistics table"));
    // Nobody reads numbers faster, and the chart gets the time.
    m_pace.setSingleShot(true);
    m_pace.setInterval(80);
    connect(&m_pace, &QTimer::timeout, this, &StatisticsPanel::showFigures);
    connect(&m_measurer, &Measurer::updated, this, [this] {
        if (!m_pace.isActive())
            m_pace.start();
    });
    connect(&m_measurer, &Measurer::staleChanged, this, [this] {
        if (m_measurer.isStale())
            figures().setStale(true);
        else if (!m_pace.isActive())
            m_pace.start();
    });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (m_shown && !m_shown->regions.empty())
            m_document.select(m_shown->regions[figures().regionOfRow(sourceRow(index))]->id);
    });
    connect(&m_document, &Document::selectionChanged, this, &StatisticsPanel::showCurrentRegion);
    showFigures();
}

void StatisticsPanel::showCurrentRegion() {
    for (int i = 0; m_shown && m_shown->regions.size() > 1 && i < std::ssize(m_shown->regions); ++i) {
        if (m_shown->regions[i]->id == m_document.regions().currentId())
            pointTo(i);
    }
}

void StatisticsPanel::showFigures() {
    m_shown = m_measurer.measured();
    if (m_shown) {
        std::vector<QColor> colors;
        colors.reserve(m_shown->regions.size());
        for (const RegionPtr& region : m_shown->regions)
            colors.emplace_back(region->color);
        const Measurement& measurement = m_shown->measurement;
        // The corrected figures of every row depend on the background.
        const bool areAll =
            measurement.background && m_shown->estimated.contains(measurement.regionIds[*measurement.background]);
        std::vector<bool> isEstimate;
        for (const RegionId id : measurement.regionIds)
            isEstimate.push_back(areAll || m_shown->estimated.contains(id));
        figures().show(measurement, m_shown->figures, std::move(colors));
        figures().setEstimates(std::move(isEstimate));
    } else {
        figures().reset({});
    }
    figures().setStale(m_measurer.isStale());
    // A column that would say the same in every row gives its room to the numbers.
    const bool manyChannels = m_shown && m_shown->measurement.result.channels.size() > 1;
    hideColumn(FileColumn);
    hideColumn(FrameColumn);
    setColumnHidden(RegionColumn, manyChannels && m_shown->regions.size() <= 1);
    setColumnHidden(ChannelColumn, !manyChannels);
    fitColumns();
    showCurrentRegion();
}

} // namespace pixtally
