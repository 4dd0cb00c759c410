#include "app/batch/FileBatch.h"

#include "app/document/ObjectCache.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"

namespace pixtally {

FileBatch::FileBatch(Workspace& work) : SeriesRun(work.tasks), m_work(work) {
    for (const auto change : {&Document::regionsChanged, &Document::settingsChanged}) {
        connect(&work.document, change, this, [this] {
            if (canMeasureAgain() && !std::exchange(m_outdated, true))
                emit outdated();
        });
    }
    connect(this, &SeriesRun::ended, this, &FileBatch::onEnded);
}

void FileBatch::measureFolder(const QString& folder) {
    m_folder = folder;
    m_allFormats = false;
    m_files.clear();
    measureAgain();
}

void FileBatch::measureFiles(const QStringList& files) {
    m_folder.clear();
    m_files = files;
    measureAgain();
}

void FileBatch::setFrames(Frames frames) {
    m_frames = frames;
    measureAgain();
}

void FileBatch::setPrefersRegions(bool prefers) {
    m_prefersRegions = prefers;
    measureAgain();
}

void FileBatch::measureAgain() {
    if (!canMeasureAgain() || !m_work.document.image())
        return;
    const bool isOfObjects = m_work.document.settings().objects.search && !m_prefersRegions;
    const Snapshot snapshot =
        isOfObjects ? objectSnapshotOf(m_work.document, std::make_shared<ObjectCache>()) : snapshotOf(m_work.document);
    BatchJob job = snapshot.seriesJob();
    job.files = m_files;
    job.input.stack.clear();
    // Also the regions that do not fit the image on show, as they may fit the others.
    job.regions = m_work.document.regions().toVector();
    job.background = m_work.document.regions().background();
    job.pool = m_frames == Frames::Pooled && !isOfObjects;
    job.frame = m_frames == Frames::AsShown ? std::optional(snapshot.image->frameIndex) : std::nullopt;
    FigureChoice figures = snapshot.figures();
    figures.background = job.background.has_value();

    const auto addFiles = [folder = m_folder, allFormats = m_allFormats](Series& series) {
        const FolderImages images = listFolder(folder, allFormats);
        series.job.files = images.files;
        if (const std::optional<std::string>& labels = series.job.settings.objects.labels;
            labels && series.job.isOfObjects) {
            const QSet<QString> companions = companionsAmong(images.files, {QString::fromStdString(*labels)});
            series.job.files.removeIf([&](const QString& file) { return companions.contains(file); });
        }
        series.notices.add(images.notices);
        series.job.mayBeNotes = textFilesAmong(series.job.files);
    };
    m_outdated = false;
    start(tr("Measuring files"), {std::move(job), std::move(figures)}, m_folder.isEmpty() ? Prepare() : addFiles);
}

void FileBatch::onEnded() {
    if (series().isComplete && series().imageCount() == 0)
        m_work.messages.showProblem(
            tr("There are no images in \"%1\". Choose another folder, or single files.").arg(m_folder));
    QSet<QByteArray> causes;
    for (const Notice& notice : series().notices.all()) {
        if (const QByteArray cause = QByteArray::fromStdString(notice.cause); !causes.contains(cause)) {
            causes.insert(cause);
            showNotice(notice);
        }
    }
}

void FileBatch::showNotice(const Notice& notice) {
    std::vector<Message::Choice> choices;
    if (std::ranges::count(notice.options, "--all-formats") > 0) {
        choices.push_back({tr("Measure them too"), [this] {
                               m_allFormats = true;
                               measureAgain();
                           }});
    }
    m_work.notices.show(notice, std::move(choices));
}

void FileBatch::exportTable(const QString& path) {
    if (m_outdated)
        measureAgain();
    m_work.exporter.exportSeries(path, *this);
}

} // namespace pixtally
