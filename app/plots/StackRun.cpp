#include "app/plots/StackRun.h"

#include "app/plots/PlotChoices.h"
#include "app/text/NoticeText.h"

namespace pixtally {

StackRun::StackRun(Workspace& work) : SeriesRun(work.tasks), m_document(work.document) {
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(300);
    connect(&m_restTimer, &QTimer::timeout, this, [this] { want(m_wanted); });
    for (const auto change : {&Document::regionsChanged, &Document::settingsChanged, &Document::aboutToBeReplaced})
        connect(&m_document, change, this, &StackRun::invalidate);
    // The series would keep the old file's frame in memory.
    connect(&m_document, &Document::aboutToBeReplaced, this, &SeriesRun::clear);
}

void StackRun::invalidate() {
    m_isOutdated = true;
    if (!m_wanted)
        return;
    abandon();
    m_restTimer.start();
    emit outdated();
}

void StackRun::want(std::optional<PlotSource> source) {
    const bool isNew = std::exchange(m_wanted, source) != source;
    if (!source) {
        m_restTimer.stop();
        abandon();
    } else if (isNew ||
               (!m_restTimer.isActive() && (m_isOutdated || seriesFor(*source).job.fixed != series().job.fixed))) {
        bringUpToDate(*source);
    }
}

Series StackRun::seriesFor(PlotSource source) const {
    const Snapshot snapshot = snapshotOf(m_document);
    BatchJob job =
        snapshot.seriesJobAlong(source == PlotSource::Slices ? StackAxis::Kind::Slice : StackAxis::Kind::Time);
    if (source == PlotSource::Frames)
        job.fixed.clear();
    for (const std::string& name : axisColumnsOf(*snapshot.image)) {
        if (std::ranges::count(job.settings.added, name) == 0 &&
            std::ranges::count(job.settings.rows.columns, name, &Definition::name) == 0)
            job.settings.added.push_back(name);
    }
    FigureChoice figures = snapshot.figures();
    figures.added = job.settings.added;
    figures.rows = job.settings.rows;
    return {.job = std::move(job), .figures = std::move(figures), .ofImage = snapshot.image};
}

void StackRun::bringUpToDate(PlotSource source) {
    Series wanted = seriesFor(source);
    const bool wasStopped = !isRunning() && !series().isComplete;
    if (!std::exchange(m_isOutdated, false) && !wasStopped && wanted.job.fixed == series().job.fixed)
        return;
    m_restTimer.stop();
    const Notices notices = m_document.placement().notices();
    const auto misfit = std::ranges::find(notices, "region-misfit", &Notice::cause);
    m_leftOut = misfit != notices.end() ? noticeText(*misfit) : QString();
    start(tr("Measuring the stack"), std::move(wanted));
}

} // namespace pixtally
