#include "app/plots/Plotter.h"

#include "app/document/ObjectCache.h"
#include "app/plots/PlotChoices.h"
#include "app/text/ErrorText.h"
#include "core/profiles/Profiler.h"

#include <QFileInfo>

namespace pixtally {

Plotted PlotInput::plotted() const {
    Report report(options);
    for (const Measurement& measurement : measurements)
        report.add(measurement, {});
    report.end();
    return {*report.plot(), curveCharts(*report.plot(), looks)};
}

Plotter::Plotter(Workspace& work, ObjectFinder& objects, FileBatch& batch)
    : m_work(work), m_objects(objects), m_batch(batch), m_profiler(std::make_shared<Profiler>(true)),
      m_profile(work.document, work.tasks,
                [this](const Document& document) { return profileSnapshotOf(document, m_profiler); }),
      m_stack(work) {
    m_profile.setActive(false);
    m_restTimer.setSingleShot(true);
    m_restTimer.setInterval(150);
    connect(&m_restTimer, &QTimer::timeout, this, [this] {
        if (m_isFitSlow)
            remake();
    });
    for (const auto change : {&Document::imageChanged, &Document::settingsChanged, &Document::plotChanged})
        connect(&work.document, change, this, &Plotter::followDocument);
    connect(&work.document, &Document::selectionChanged, this, &Plotter::remake);
    connect(&work.view, &ViewOptions::changed, this, &Plotter::remake);
    for (Measurer* each : {&m_profile, &work.measurer, &objects.measurer()}) {
        connect(each, &Measurer::updated, this, [this, each] {
            if (!m_isActive || !m_work.document.image() || each != measurer())
                return;
            m_restTimer.start();
            remake();
        });
        connect(each, &Measurer::staleChanged, this, &Plotter::changed);
    }
    for (SeriesRun* each : std::initializer_list<SeriesRun*>{&m_stack, &batch}) {
        for (const auto change : {&SeriesRun::restarted, &SeriesRun::grew, &SeriesRun::ended})
            connect(each, change, this, &Plotter::remake);
    }
    connect(&m_stack, &StackRun::outdated, this, &Plotter::changed);
    connect(&batch, &FileBatch::outdated, this, &Plotter::changed);
}

void Plotter::setActive(bool active) {
    if (std::exchange(m_isActive, active) != active)
        followDocument();
}

bool Plotter::isSettled() const {
    return m_profile.isSettled() && !(m_isFitSlow && m_restTimer.isActive()) &&
           !(m_isActive && m_work.document.image() && run() == &m_stack && m_stack.isOutdated());
}

PlotSource Plotter::source() const {
    const PlotSource chosen = plotSourceOf(m_work.document, m_batch.canMeasureAgain());
    return chosen == PlotSource::FileObjects && !hasObjectsOfFiles() ? PlotSource::Files : chosen;
}

bool Plotter::hasObjectsOfFiles() const {
    const Series& files = m_batch.series();
    return files.job.isOfObjects &&
           (files.measurements.empty() || !files.measurements.back().objects->table.columns.empty());
}

std::vector<PlotSource> Plotter::sources() const {
    std::vector<PlotSource> all = frameSourcesOf(*m_work.document.image());
    all.push_back(PlotSource::Regions);
    if (m_objects.isOn())
        all.push_back(PlotSource::Objects);
    if (m_batch.canMeasureAgain())
        all.push_back(PlotSource::Files);
    if (hasObjectsOfFiles())
        all.push_back(PlotSource::FileObjects);
    return all;
}

bool Plotter::hasTable() const {
    const std::optional<Along>& along = m_work.document.settings().profile;
    return source() != PlotSource::Profile || (along && (along->kind != Along::Kind::Line || along->from != along->to));
}

Measurer* Plotter::measurer() const {
    return source() == PlotSource::Profile   ? &m_profile
           : source() == PlotSource::Objects ? &m_objects.measurer()
           : source() == PlotSource::Regions ? &m_work.measurer
                                             : nullptr;
}

SeriesRun* Plotter::run() const {
    return isOfFiles(source()) ? static_cast<SeriesRun*>(&m_batch) : isOfFrames(source()) ? &m_stack : nullptr;
}

ReportKind Plotter::kind() const {
    if (isOfFiles(source()) && m_batch.series().job.isOfObjects)
        return source() == PlotSource::Files ? ReportKind::ObjectSummary : ReportKind::Objects;
    return source() == PlotSource::Profile   ? ReportKind::Profile
           : source() == PlotSource::Objects ? ReportKind::Objects
                                             : ReportKind::Statistics;
}

Snapshot Plotter::snapshot() const {
    return source() == PlotSource::Profile   ? profileSnapshotOf(m_work.document, std::make_shared<Profiler>())
           : source() == PlotSource::Objects ? m_objects.snapshot()
                                             : snapshotOf(m_work.document);
}

std::shared_ptr<const Table> Plotter::columns() const {
    if (kind() == ReportKind::Profile)
        return std::make_shared<const Table>(profileColumns());
    if (isOfObjects(kind())) {
        const std::vector<Measurement>& files = m_batch.series().measurements;
        const ObjectResultPtr objects = source() == PlotSource::Objects ? m_objects.objects()
                                        : files.empty()                 ? nullptr
                                                                        : files[0].objects;
        if (!objects)
            return std::make_shared<const Table>(labelColumns());
        return {objects, kind() == ReportKind::Objects ? &objects->table : &objects->summary};
    }
    const FigureChoice figures = isOfFiles(source())               ? m_batch.series().figures
                                 : source() == PlotSource::Regions ? snapshot().figures()
                                                                   : m_stack.seriesFor(source()).figures;
    return std::make_shared<const Table>(StatisticsTable(figures).table());
}

PlotSettings Plotter::settings() const {
    return plotSettingsOf(m_work.document, source(), *columns());
}

BatchJob Plotter::job() const {
    BatchJob all = isOfFiles(source()) ? m_batch.series().job
                   : run() != nullptr  ? m_stack.seriesFor(source()).job
                                       : snapshot().job();
    all.settings.plot = settings();
    return all;
}

QString Plotter::axesName() const {
    const PlotSettings plot = settings();
    const OpenImage& image = *m_work.document.image();
    const std::string unit = isOfFrames(source())
                                 ? image.coordinates.positionUnit
                                 : m_work.document.settings().pixelSize.of(*image.frame).value_or(PixelSize()).unit;
    const bool hasUnit = kind() != ReportKind::Statistics || plot.columns->x == "position";
    return QString::fromStdString(plot.columns->y + '~' + plot.columns->x + (hasUnit ? ' ' + unit : "")) +
           (plot.baseline ? " F/F0" : "");
}

PlotInput Plotter::inputFor(const BatchJob& job, const FigureChoice& figures) const {
    PlotInput input{job.reportOptions(kind(), ReportFormat::Csv, figures.area)};
    input.options.figures = figures;
    input.options.settings.plot = settings();
    std::vector<RegionPtr> regions;
    for (const Region& region : job.regions)
        regions.push_back(std::make_shared<const Region>(region));
    if (!regions.empty() && !isOfObjects(kind()) && input.options.settings.plot.series.value_or("region") == "region") {
        input.looks.regions.emplace();
        for (const ChartedRegion& each :
             chartedRegions(regions, m_work.document.selection(), m_work.document.measured().size()))
            input.looks.regions->push_back({QString::fromStdString(regions[each.index]->name), each.color});
    }
    for (const Pins::Curves& pin :
         hasPins() ? std::span(m_work.view.values().pins->curves) : std::span<const Pins::Curves>()) {
        if (pin.axes == axesName())
            input.looks.others.insert(input.looks.others.end(), pin.curves.begin(), pin.curves.end());
        else
            input.looks.hasUnfitOthers = true;
    }
    return input;
}

void Plotter::followDocument() {
    const bool isOn = m_isActive && m_work.document.image();
    const bool hasMoved = std::exchange(m_along, m_work.document.settings().profile) != m_along;
    const bool wasMeasured = m_profile.isActive();
    m_profile.setActive(isOn && source() == PlotSource::Profile && hasTable());
    m_stack.want(isOn && isOfFrames(source()) ? std::optional(source()) : std::nullopt);
    if (hasMoved && wasMeasured && m_profile.isActive())
        m_profile.refresh();
    else
        remake();
    emit changed();
}

// One plot is made at a time, and then the newest.
void Plotter::remake() {
    m_isDirty = m_isActive && m_work.document.image();
    if (!m_isDirty || m_task || (run() == &m_stack && m_stack.isOutdated()))
        return;
    m_isDirty = false;
    const std::shared_ptr<const Measured> measured = measurer() != nullptr ? measurer()->measured() : nullptr;
    if (run() == nullptr && !measured) {
        m_plotted.reset();
        m_failure.clear();
        emit updated();
        return;
    }
    PlotInput input = measured ? inputFor(snapshot().job(), measured->figures)
                               : inputFor(run()->series().job, run()->series().figures);
    input.measurements = measured ? std::vector{measured->measurement} : run()->series().measurements;
    m_task = makeDocumentTask();
    m_task->failed = [this](const Error& error) {
        m_plotted.reset();
        m_failure = errorText(error);
        emit updated();
    };
    m_task->ended = [this] {
        m_task.reset();
        if (m_isDirty)
            remake();
    };
    std::optional<FitModel>& fit = input.options.settings.plot.fit;
    const bool lacksFit = fit && m_isFitSlow && m_restTimer.isActive();
    if (lacksFit)
        fit.reset();
    m_work.tasks.run(m_task, [this, lacksFit, input = std::move(input)](const Progress&) {
        const Clock::time_point start = Clock::now();
        const auto plotted = std::make_shared<Plotted>(input.plotted());
        plotted->lacksFit = lacksFit;
        return [this, plotted, isSlow = Clock::now() - start > std::chrono::milliseconds(5)] {
            m_isFitSlow = plotted->lacksFit || (isSlow && plotted->points.settings().fit);
            m_plotted = plotted;
            m_failure.clear();
            emit updated();
        };
    });
}

QString Plotter::stateText() const {
    if (!hasTable())
        return tr("Drag a line on the image with the line tool (I), or choose something else to plot.");
    if (run() == &m_stack && m_stack.isOutdated())
        return tr("Measuring…");
    if (run() == &m_batch && m_batch.isOutdated())
        return tr("Regions or settings have changed since the files were measured.");
    if (m_plotted && !m_plotted->points.series().empty() && !m_plotted->points.hasAny())
        return noPointsText();
    if (!m_failure.isEmpty() || run() == &m_batch)
        return m_failure;
    return run() != nullptr ? m_stack.series().problems.value(0, m_stack.leftOut()) : measurer()->stateText();
}

void Plotter::whenMeasured(const QString& path, const std::function<Continuation(PlotInput)>& write) {
    if (run() == nullptr) {
        const Snapshot shot = snapshot();
        const auto hand = [write, input = inputFor(shot.job(), shot.figures())](const Measured& measured,
                                                                                const Snapshot&) {
            return write({input.options, {measured.measurement}, input.looks});
        };
        m_work.exporter.measureAndWrite(path, hand, shot);
        return;
    }
    if (run() == &m_stack)
        m_stack.bringUpToDate(source());
    else if (m_batch.isOutdated())
        m_batch.measureAgain();
    m_work.exporter.whenMeasured(
        path, *run(),
        [=, &work = m_work, input = inputFor(run()->series().job, run()->series().figures)](const Series& series) {
            if (!path.isEmpty() && !work.exporter.mayWrite(path, tableEndings() + chartEndings(), series.job.files))
                return;
            work.tasks.runInOrder(work.tasks.writeQueue(), Exporter::taskFor(path),
                                  [write, all = PlotInput{input.options, series.measurements, input.looks}](
                                      const Progress&) { return write(all); });
        });
}

void Plotter::pin() {
    constexpr qsizetype mostPoints = 200'000; // A project holds them as text.
    Pins::Curves pinned{axesName()};
    const std::vector<XyData::Curve>& curves = m_plotted->charts.curves.curves;
    qsizetype points = 0;
    for (const XyData::Curve& curve : std::span(curves).first(m_plotted->charts.ownCurves)) {
        points += pinned.curves.emplace_back(curve).points.size();
        const QString origin =
            measurer() != nullptr ? m_work.exporter.origin() : QFileInfo(job().files.value(0)).fileName();
        pinned.curves.back().label = origin + QStringLiteral(" · ") + curve.label;
    }
    if (points > mostPoints) {
        m_work.messages.showProblem(tr("At most %1 points can be pinned at once.").arg(mostPoints));
        return;
    }
    m_work.view.change([&](ViewValues& view) {
        view.changePins([&](Pins& pins) {
            for (int place = 0; XyData::Curve & curve : pinned.curves)
                curve.color = pins.nextColor(place++);
            pins.curves.push_back(pinned);
        });
    });
}

} // namespace pixtally
