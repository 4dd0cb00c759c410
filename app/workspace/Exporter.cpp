#include "app/workspace/Exporter.h"

#include "app/text/ErrorText.h"
#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"
#include "core/operands/OperandFiles.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace pixtally {
namespace {

Snapshot snapshotFor(ReportKind kind, const Document& document) {
    return isOfPair(kind) ? pairSnapshotOf(document) : snapshotOf(document);
}

Continuation deliverTable(const QString& path, ReportKind kind, const Series& series) {
    const ReportFormat format = reportFormatOf(path).value_or(ReportFormat::Tsv);
    return Exporter::deliver(path, wholeReport(series.job.reportOptions(kind, format, series.figures.area),
                                               series.measurements, series.notices.all()));
}

} // namespace

bool Exporter::mayWrite(const QString& path, const QStringList& endings, const QStringList& moreInputs) {
    if (!endings.contains(endingOf(path))) {
        m_messages.showProblem(
            tr("\"%1\" was not written. Its ending must name the format: .%2").arg(path, endings.join(u", .")));
        return false;
    }
    QStringList inputs = moreInputs + QStringList{m_document.image()->path} + m_document.image()->readOptions.stack;
    for (const std::string& mask : maskPathsOf(m_document.regions().items()))
        inputs.append(QString::fromStdString(mask));
    if (const std::optional<std::string>& labels = m_document.settings().objects.labels)
        inputs.append(companionPath(QString::fromStdString(*labels), m_document.image()->path));
    try {
        for (const QString& input : filesOfInputs(m_document.settings().processing.inputs))
            inputs.append(companionPath(input, m_document.image()->path));
        inputs += m_document.regions().images();
        refuseOverwriting(path, inputs);
        return true;
    } catch (const Error& error) {
        m_messages.showProblem(errorText(error));
        return false;
    }
}

TaskPtr Exporter::taskFor(const QString& path) {
    TaskPtr task = makeTask(path.isEmpty() ? tr("Copying") : tr("Writing %1").arg(QFileInfo(path).fileName()), true);
    task->successText = path.isEmpty() ? tr("Copied. Paste it into a spreadsheet.") : tr("Wrote %1").arg(path);
    return task;
}

Continuation Exporter::deliver(const QString& path, const QByteArray& text) {
    if (path.isEmpty())
        return [text] { QGuiApplication::clipboard()->setText(QString::fromUtf8(text)); };
    writeFileAtomically(path, text);
    return {};
}

QString Exporter::origin() const {
    const OpenImage& image = *m_document.image();
    const bool hasFrame = image.frameCount > 1 && !m_document.isPooled();
    return image.title() + (hasFrame ? QStringLiteral(" [%1]").arg(image.frameIndex) : QString());
}

QString Exporter::heading() const {
    const QStringList file{m_document.image()->title()};
    return (file + m_document.processingNotes()).join(u" · ");
}

QStringList Exporter::frameNotes() const {
    QStringList notes = m_document.processingNotes();
    if (m_document.image()->frameCount > 1)
        notes.append(m_document.isPooled() ? tr("all frames") : tr("frame %1").arg(m_document.image()->frameIndex));
    return notes;
}

void Exporter::measureAndWrite(const QString& path, WriteMeasured write, ReportKind kind) {
    measureAndWrite(path, std::move(write), snapshotFor(kind, m_document));
}

void Exporter::measureAndWrite(const QString& path, WriteMeasured write, const Snapshot& snapshot) {
    m_tasks.runOnEngine(snapshot.laneOr(Lane::Quick), taskFor(path),
                        [this, snapshot, write = std::move(write)](const EngineTurn& turn) {
                            const Measured measured =
                                snapshot.measure(turn.engine, snapshot.mayTakeLong() ? turn.pause : turn.progress);
                            const std::vector<RegionFailure>& failures = measured.measurement.failures;
                            if (!failures.empty() && measured.measurement.regionIds.empty())
                                throw failures.front().error;
                            Snapshot settled = snapshot;
                            if (measured.sampledBins && settled.lasting == settled.request.settings)
                                settled.lasting.bins = *measured.sampledBins;
                            settled.request.settings.bins =
                                measured.sampledBins.value_or(snapshot.request.settings.bins);
                            return [this, failures, finish = write(measured, settled)] {
                                if (finish)
                                    finish();
                                if (!failures.empty())
                                    m_messages.showRemark(failureText(failures.front().region, failures.front().error));
                            };
                        });
}

void Exporter::exportTable(const QString& path, ReportKind kind) {
    exportTable(path, kind, snapshotFor(kind, m_document));
}

void Exporter::exportTable(const QString& path, ReportKind kind, const Snapshot& snapshot) {
    if (!path.isEmpty() && !mayWrite(path, tableEndings()))
        return;
    measureAndWrite(
        path,
        [path, kind](const Measured& measured, const Snapshot& settled) {
            return deliverTable(path, kind, {settled.job(), measured.figures, {measured.measurement}});
        },
        snapshot);
}

void Exporter::whenMeasured(const QString& path, SeriesRun& run, std::function<void(const Series&)> write) {
    run.whenEnded([this, path, write = std::move(write)](const Series* series) {
        if (series != nullptr)
            write(*series);
        else
            m_messages.showProblem(path.isEmpty()
                                       ? tr("Nothing was copied, as measuring did not finish.")
                                       : tr("\"%1\" was not written, as measuring did not finish.").arg(path));
    });
}

void Exporter::exportSeries(const QString& path, SeriesRun& run) {
    whenMeasured(path, run, [this, path](const Series& measured) {
        if (!path.isEmpty() && !mayWrite(path, tableEndings(), measured.job.files))
            return;
        m_tasks.runInOrder(m_tasks.writeQueue(), taskFor(path), [path, series = measured](const Progress&) {
            return deliverTable(path, series.job.isOfObjects ? ReportKind::ObjectSummary : ReportKind::Statistics,
                                series);
        });
    });
}

} // namespace pixtally
