#include "app/files/Exporter.h"

#include "app/chart/ChartFile.h"
#include "app/text/ErrorText.h"
#include "app/text/SettingsText.h"
#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/FilteredTiff.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/report/Folder.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace pixtally {
namespace {

bool isChart(const QString& path) {
    return endingOf(path) == u"png" || endingOf(path) == u"svg";
}

ReportFormat formatOf(const QString& path) {
    return endingOf(path) == u"json" ? ReportFormat::Json : ReportFormat::Csv;
}

ReportOptions optionsFor(const BatchJob& job, const FigureChoice& figures, ReportKind kind, ReportFormat format) {
    return {.kind = kind,
            .format = format,
            .figures = figures,
            .settings = job.settings,
            .regions = job.regions,
            .background = job.background};
}

QByteArray reportOf(const Measured& measured, const Snapshot& snapshot, ReportKind kind, ReportFormat format) {
    return wholeReport(optionsFor(snapshot.job(), measured.figures, kind, format), {measured.measurement});
}

bool overlap(const std::vector<Mask>& masks) {
    Mask all(masks.front().size());
    std::int64_t count = 0;
    for (const Mask& mask : masks) {
        all.combine(mask, MaskOp::Add);
        count += mask.count();
    }
    return count > all.count();
}

} // namespace

bool Exporter::checkEnding(const QString& path, const QStringList& endings) {
    if (endings.contains(endingOf(path)))
        return true;
    emit m_tasks.failed(
        tr("\"%1\" was not written. Its ending must name the format: .%2").arg(path, endings.join(u", .")));
    return false;
}

TaskPtr Exporter::taskFor(const QString& path) const {
    return makeTask(path.isEmpty() ? tr("Copying") : tr("Writing %1").arg(QFileInfo(path).fileName()), true);
}

Continuation Exporter::announce(const QString& path) {
    return [this, path] { emit done(tr("Wrote %1").arg(path)); };
}

Continuation Exporter::toClipboard(const QByteArray& text) {
    return [this, text] {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
        emit done(tr("Copied. Paste it into a spreadsheet."));
    };
}

QString Exporter::heading() const {
    const QStringList file{QFileInfo(m_document.image()->path).fileName()};
    return (file + processingNotes(m_document.settings())).join(u" · ");
}

void Exporter::writeChart(const QString& path, const std::function<void()>& write) {
    try {
        write();
        announce(path)();
    } catch (const Error& error) {
        emit m_tasks.failed(errorText(error));
    }
}

void Exporter::measureThen(const QString& path, Finish finish) {
    const Snapshot snapshot = snapshotOf(m_document);
    m_tasks.runOnEngine(snapshot.pooled ? Lane::Preview : Lane::Quick, taskFor(path),
                        [snapshot, finish = std::move(finish)](const EngineTurn& turn) {
                            return finish({snapshot.measure(turn.engine, turn.progress, turn.pause), snapshot.regions,
                                           snapshot.figures()},
                                          snapshot);
                        });
}

void Exporter::exportHistogram(const QString& path, QSize chartSize) {
    if (!checkEnding(path, {"csv", "json", "png", "svg"}))
        return;
    QString title = heading();
    if (m_document.image()->frameCount > 1)
        title += QStringLiteral(" · ") +
                 (m_document.isPooled() ? tr("all frames") : tr("frame %1").arg(m_document.image()->frameIndex));
    measureThen(path,
                [this, path, chartSize, title, style = m_view.values().chart, selection = m_document.selection()](
                    const Measured& measured, const Snapshot& snapshot) -> Continuation {
                    if (!isChart(path)) {
                        writeFileAtomically(path, reportOf(measured, snapshot, ReportKind::Histogram, formatOf(path)));
                        return announce(path);
                    }
                    return [this, path, chartSize, title, style, data = measured.histogram(selection)] {
                        writeChart(path, [&] { writeHistogramChart(path, data, style, title, chartSize); });
                    };
                });
}

void Exporter::exportStatistics(const QString& path) {
    if (!checkEnding(path, {"csv", "json"}))
        return;
    measureThen(path, [this, path](const Measured& measured, const Snapshot& snapshot) {
        writeFileAtomically(path, reportOf(measured, snapshot, ReportKind::Statistics, formatOf(path)));
        return announce(path);
    });
}

void Exporter::copy(ReportKind kind) {
    measureThen({}, [this, kind](const Measured& measured, const Snapshot& snapshot) {
        return toClipboard(reportOf(measured, snapshot, kind, ReportFormat::Tsv));
    });
}

void Exporter::exportMask(const QString& path) {
    if (!checkEnding(path, {"png", "tif", "tiff"}))
        return;
    const Region* current = m_document.regions().current();
    const Mask* painted = current != nullptr ? std::get_if<Mask>(&current->geometry) : nullptr;
    const Mask mask = current == nullptr   ? Mask::full(m_document.size())
                      : painted != nullptr ? *painted // Whole, even if it does not fit this frame.
                                           : m_document.placed()[m_document.regions().indexOf(current->id)].mask;
    m_tasks.runInOrder(m_tasks.writeQueue(), taskFor(path), [this, path, mask](const Progress& progress) {
        writeMask(path, mask, progress);
        return announce(path);
    });
}

void Exporter::exportLabels(const QString& path) {
    if (!checkEnding(path, {"png", "tif", "tiff"}))
        return;
    std::vector<Mask> masks;
    for (const RegionMask& region : snapshotOf(m_document).request.regions)
        masks.push_back(region.mask);
    m_tasks.runInOrder(
        m_tasks.writeQueue(), taskFor(path), [this, path, masks](const Progress& progress) -> Continuation {
            writeLabelImage(path, masks, progress);
            if (!overlap(masks))
                return announce(path);
            return [this, path] {
                emit noticed(tr("Regions overlap. In \"%1\" such pixels belong to the later region only.").arg(path));
            };
        });
}

void Exporter::exportFiltered(const QString& path) {
    if (!checkEnding(path, {"tif", "tiff"}))
        return;
    m_tasks.runOnEngine(Lane::Long, taskFor(path),
                        [this, path, frame = m_document.image()->frame,
                         settings = m_document.effectiveSettings()](const EngineTurn& turn) {
                            writeFilteredTiff(path, turn.engine, frame, settings, turn.pause);
                            return announce(path);
                        });
}

void Exporter::afterRun(const SeriesRun& run, std::function<void()> action) {
    if (!run.isRunning()) {
        action();
        return;
    }
    // Its turn on the engine comes after the run's, and it keeps the window from closing until then.
    m_tasks.runOnEngine(Lane::Long, makeTask({}, true), [this, &run, action = std::move(action)](const EngineTurn&) {
        return [this, &run, action] { afterRun(run, action); };
    });
}

void Exporter::exportSeries(const QString& path, const SeriesRun& run, const std::function<ProfileData()>& profile,
                            QSize chartSize) {
    if (!checkEnding(path, profile ? QStringList{"csv", "json", "png", "svg"} : QStringList{"csv", "json"}))
        return;
    afterRun(run, [this, path, &run, profile, chartSize] {
        if (isChart(path)) {
            writeChart(path, [&] { writeProfileChart(path, profile(), heading(), chartSize); });
            return;
        }
        const ReportOptions options = optionsFor(run.job(), run.figures(), ReportKind::Statistics, formatOf(path));
        m_tasks.runInOrder(m_tasks.writeQueue(), taskFor(path),
                           [this, path, options, rows = run.measurements()](const Progress&) {
                               writeFileAtomically(path, wholeReport(options, rows));
                               return announce(path);
                           });
    });
}

void Exporter::copySeries(const SeriesRun& run) {
    afterRun(run, [this, &run] {
        const ReportOptions options{.format = ReportFormat::Tsv, .figures = run.figures()};
        m_tasks.run(taskFor({}), [this, options, rows = run.measurements()](const Progress&) {
            return toClipboard(wholeReport(options, rows));
        });
    });
}

} // namespace pixtally
