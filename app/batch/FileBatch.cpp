#include "app/batch/FileBatch.h"

#include "app/document/ObjectCache.h"
#include "app/text/ErrorText.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"

namespace pixtally {

FileBatch::FileBatch(Workspace& work) : SeriesRun(work.tasks), m_work(work) {
    const auto invalidate = [this] {
        if (canMeasureAgain() && !std::exchange(m_outdated, true))
            emit outdated();
    };
    // Going to another image brings its regions, but changes none.
    connect(&work.document, &Document::regionsChanged, this, [this, invalidate] {
        if (!m_work.document.isTurning())
            invalidate();
    });
    connect(&work.document, &Document::settingsChanged, this, invalidate);
    m_lookTimer.setSingleShot(true);
    m_lookTimer.setInterval(FolderWatch::lookEvery);
    connect(&m_lookTimer, &QTimer::timeout, this, &FileBatch::look);
    connect(this, &SeriesRun::ended, this, &FileBatch::onEnded);
}

void FileBatch::measure(const QString& folder, const QStringList& files, bool isOfProject) {
    m_folder = folder;
    m_files = files;
    m_isOfProject = isOfProject;
    m_allFormats = false;
    m_watched.reset();
    measureAgain();
}

void FileBatch::measureFolder(const QString& folder) {
    measure(folder, {}, false);
}

void FileBatch::measureFiles(const QStringList& files) {
    measure({}, files, false);
}

void FileBatch::measureProject() {
    measure({}, {}, true);
}

void FileBatch::watch(const QString& folder) {
    cancel(m_looking);
    m_watched.reset();
    if (folder.isEmpty()) {
        emit grew();
        return;
    }
    Series wanted = seriesOfDocument(m_work.document.settings().objects.search && !m_prefersRegions);
    m_watched = std::make_shared<Watched>(Watched{{folder, {m_allFormats, companionPatternsOf(wanted.job.settings)}}});
    m_folder = folder;
    m_files.clear();
    m_isOfProject = m_outdated = false;
    begin(std::move(wanted));
    look();
}

// A file's rows are held back until it is known not to have changed while it was read.
void FileBatch::look() {
    if (!m_watched || pixtally::isRunning(m_looking))
        return;
    BatchJob job = series().job;
    job.files.clear();
    const TaskPtr task = m_looking = makeTask();
    task->ended = [this] { m_lookTimer.start(); };
    task->failed = [this](const Error& error) {
        watch({});
        m_work.messages.showProblem(errorText(error));
    };
    m_work.tasks.runOnEngine(Lane::Long, task, [this, task, job, watched = m_watched](const EngineTurn& turn) {
        const auto hand = [&](const QStringList& files, const Notices& notices) {
            m_work.tasks.deliver(task, [this, watched, files, notices, part = watched->fresh.take()] {
                if (watched == m_watched)
                    extend(files, part, notices);
            });
        };
        const FolderImages found = watched->folder.look();
        if (!found.notices.empty())
            hand({}, found.notices);
        QStringList done;
        for (const QString& file : found.files) {
            BatchJob one = job;
            one.files = {file};
            one.mayBeNotes = textFilesAmong(one.files);
            using enum FolderWatch::Outcome;
            FolderWatch::Outcome outcome = Measured;
            std::vector<Measurement> rows;
            std::optional<Error> failure;
            runBatch(turn.engine, one,
                     {[&](Measurement each) { rows.push_back(std::move(each)); },
                      [&](const Error& error) { failure = error; }, [&](const QString&) { outcome = NoImage; }},
                     turn.pause);
            if (!watched->folder.conclude(file, failure ? Failed : outcome) || outcome == NoImage)
                continue;
            if (failure) {
                watched->fresh.errors.push_back(*failure);
            } else {
                std::ranges::for_each(rows, [&](Measurement& each) { watched->fresh.add(std::move(each)); });
                done.append(file);
            }
            if (done.size() >= 20)
                hand(std::exchange(done, {}), {});
        }
        if (!done.isEmpty() || !watched->fresh.errors.empty())
            hand(done, {});
        return Continuation();
    });
}

void FileBatch::setFrames(Frames frames) {
    m_frames = frames;
    measureAgain();
}

void FileBatch::setPrefersRegions(bool prefers) {
    m_prefersRegions = prefers;
    measureAgain();
}

Series FileBatch::seriesOfDocument(bool isOfObjects) const {
    const Document& document = m_work.document;
    const Snapshot snapshot =
        isOfObjects ? objectSnapshotOf(document, std::make_shared<ObjectCache>()) : snapshotOf(document);
    BatchJob job = snapshot.seriesJob();
    job.files.clear();
    job.input.stack.clear();
    // Also the regions that do not fit the image on show, as they may fit the others.
    job.regions = document.regions().toVector();
    job.background = document.regions().sharedBackground();
    job.pool = m_frames == Frames::Pooled && !isOfObjects;
    job.frame = m_frames == Frames::AsShown ? std::optional(snapshot.image->frameIndex) : std::nullopt;
    job.setGroups(document.regions().groups());
    FigureChoice figures = FigureChoice::of(job.settings, snapshot.figures().area, job.hasBackground());
    return {std::move(job), std::move(figures)};
}

void FileBatch::measureAgain() {
    if (!canMeasureAgain() || !m_work.document.image())
        return;
    if (m_watched) {
        watch(QString(m_folder));
        return;
    }
    Series wanted = seriesOfDocument(m_work.document.settings().objects.search && !m_prefersRegions);
    wanted.job.files = m_isOfProject ? m_work.document.regions().images() : m_files;
    if (m_isOfProject && wanted.job.files.size() == 1)
        wanted.job.input.stack = m_work.document.image()->readOptions.stack;
    const auto addFiles = [folder = m_folder, allFormats = m_allFormats](Series& series) {
        const FolderImages images = listFolder(folder, allFormats);
        const QSet<QString> companions = companionsAmong(images.files, companionPatternsOf(series.job.settings));
        QSet<QString> masks;
        for (const Region& region : series.job.regions) {
            if (const auto* file = std::get_if<MaskFile>(&region.geometry); file != nullptr && region.scope.isOwn())
                masks.insert(QString::fromStdString(file->path));
        }
        series.job.files = images.files;
        series.job.files.removeIf(
            [&](const QString& file) { return companions.contains(file) || masks.contains(file); });
        series.notices.add(images.notices);
        series.job.mayBeNotes = textFilesAmong(series.job.files);
    };
    m_outdated = false;
    start(tr("Measuring files"), std::move(wanted), m_folder.isEmpty() ? Prepare() : addFiles);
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
    if (m_outdated && m_watched)
        measureFolder(QString(m_folder));
    else if (m_outdated)
        measureAgain();
    m_work.exporter.exportSeries(path, *this);
}

} // namespace pixtally
