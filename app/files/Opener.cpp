#include "app/files/Opener.h"

#include "app/files/ProjectState.h"
#include "app/files/RecentFiles.h"
#include "app/files/Recovery.h"
#include "app/files/ScratchImages.h"
#include "app/text/ErrorText.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/Signatures.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"

#include <QDir>

namespace pixtally {
namespace {

bool isProject(const QString& path) {
    return path.endsWith(QLatin1String(".pixtally"), Qt::CaseInsensitive);
}

// The file has no header that is known, and an ending that dumps have.
bool looksLikeDump(const Error& error) {
    const bool isUnknown = error.code() == ErrorCode::UnknownFormat || error.code() == ErrorCode::FormatNotRead;
    return isUnknown && QStringList{"raw", "bin", "dump"}.contains(endingOf(QString::fromStdString(error.file())));
}

// Beside pictures, text files are notes and exports rather than grids.
QStringList neighboursOf(const QString& path, const QStringList& companionPatterns) {
    QStringList files = listFolder(QFileInfo(path).path(), true).files;
    if (!hasTextEnding(path))
        files.removeIf(hasTextEnding);
    const QSet<QString> companions = companionsAmong(files, companionPatterns);
    files.removeIf([&](const QString& file) { return file != path && companions.contains(file); });
    return files;
}

// These are about one file, and must neither silence the notices of an unrelated one nor change its figures.
Settings withoutAnswersAboutAFile(const Document& document) {
    Settings settings = document.settings();
    if (document.image() && document.image()->frame->sensor) // It was that camera's.
        settings.saturation.reset();
    settings.pixelSize = {};
    settings.level = 0;
    settings.image.reset();
    settings.margins = false;
    settings.calibrated.reset();
    settings.regionGrid.reset();
    settings.ownFrames.reset();
    if (settings.processing.definesChannels()) { // These were chosen for channels that go with the formulas.
        settings.channels.clear();
        settings.threshold.reset();
        settings.bins.range.reset();
    }
    settings.processing = {settings.processing.nodata, settings.processing.bayer, settings.processing.filter,
                           settings.processing.border};
    settings.bins = {settings.bins.count, settings.bins.range};
    settings.pair = {};
    settings.rows = {};
    settings.objects = {};
    settings.groupBy.reset();
    return settings;
}

} // namespace

Opener::Opener(Workspace& work, ProjectSaver& saver)
    : m_document(work.document), m_view(work.view), m_tasks(work.tasks), m_messages(work.messages),
      m_notices(work.notices), m_loader(work.loader), m_saver(saver) {
    connect(&m_document, &Document::changedElsewhere, this, &Opener::openKeepingRegions);
}

Questions::Unsaved Opener::askIfUnsaved(bool canKeep) {
    if (!m_document.hasUnsavedRegions())
        return Questions::Unsaved::Saved;
    return m_questions != nullptr ? m_questions->aboutUnsavedWork(canKeep) : Questions::Unsaved::Cancel;
}

void Opener::open(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    const QString first = absolutePathOf(paths[0]);
    if (isProject(first)) {
        readProjectFile(first, [this, first, stamp = FileStamp::of(first)](const Project& project) {
            openProject(project, [this, first, stamp] {
                m_saver.setProject(first, stamp);
                rememberAsRecent(first);
            });
        });
        return;
    }
    if (isFolderOfImages(first)) {
        openStack({first});
        return;
    }
    if (const QStringList images = m_document.regions().images();
        paths.size() == 1 && images.size() > 1 && images.contains(first)) {
        openKeepingRegions(first, 0);
        return;
    }
    m_series.clear();
    for (const QString& path : paths)
        m_series.append(absolutePathOf(path));
    openImage({storeHolding(first)});
}

void Opener::openStack(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    m_tasks.runInOrder(m_tasks.readQueue(), makeTask(), [this, paths](const Progress&) {
        const QStringList files = listStack(paths, true).files;
        if (files.isEmpty())
            throw Error(ErrorCode::NoImageInFolder).inFile(paths.first().toStdString());
        return [this, files, name = paths.size() == 1 ? paths.first() : files.first()] {
            m_series.clear();
            openImage({name, {.stack = files}});
        };
    });
}

// The question comes after the load, so that a bad file costs nothing and strokes made meanwhile are not lost.
void Opener::openImage(const ImageSource& source) {
    const TaskPtr task = m_loader.load(source, [this](const OpenImagePtr& image) {
        const Questions::Unsaved answer = askIfUnsaved(true);
        if (answer == Questions::Unsaved::Cancel)
            return;
        m_position = image->path;
        if (image->readOptions.stack.isEmpty() || isFolder(image->path)) // Else the path stands for one frame.
            rememberAsRecent(image->path);
        m_view.change([answer](ViewValues& view) {
            view.forgetContrasts();
            if (answer != Questions::Unsaved::Keep)
                view.looks.clear();
        });
        if (answer == Questions::Unsaved::Keep) {
            m_saver.forgetProject();
            const std::string before = m_document.regions().image();
            carryOver(image);
            m_document.edit(tr("Keep the regions"), [&](RegionList& list) { list.moveImage(before, list.image()); });
            return;
        }
        m_saver.forgetProject();
        m_document.reset(image, {}, withoutAnswersAboutAFile(m_document));
        emit opened();
    });
    task->failed = [this, source](const Error& error) {
        using enum ErrorCode;
        const std::array mayBeAGrid{TextGridOrList, TextCountMismatch, TextBadCount, TextBadSample};
        const bool canChoose = source.readOptions.inputFormat == InputFormat::Automatic && m_questions != nullptr;
        if (looksLikeDump(error) && m_questions != nullptr)
            askAboutDump(source);
        else if (!canChoose || std::ranges::count(mayBeAGrid, error.code()) == 0)
            m_messages.showProblem(errorText(error));
        else if (const std::optional<InputFormat> format = m_questions->chooseInputFormat(source.path))
            openImage({source.path, {.inputFormat = *format, .stack = source.readOptions.stack}});
    };
}

void Opener::openDump(const QString& path) {
    if (path.isEmpty() || m_questions == nullptr)
        return;
    m_series.clear();
    askAboutDump({absolutePathOf(path)});
}

void Opener::askAboutDump(ImageSource source) {
    source.readOptions.dump = m_questions->chooseDumpLayout(source.readOptions.stack.value(0, source.path));
    if (source.readOptions.dump)
        openImage(source);
}

void Opener::carryOver(OpenImagePtr image) {
    m_document.replaceImage(std::move(image));
    emit opened();
}

void Opener::openScratch(std::function<QString()> store) {
    m_tasks.run(makeTask(tr("Preparing the image")),
                [this, store = std::move(store)](const Progress&) { return [this, path = store()] { open({path}); }; });
}

void Opener::openSample(const SampleFile& sample) {
    openScratch([sample] { return storeSampleImage(sample); });
}

void Opener::openPasted(const QImage& image) {
    openScratch([image] { return storePastedImage(image); });
}

void Opener::openKeepingRegions(const QString& path, int frame) {
    m_position = path;
    ReadOptions options = m_document.wantedReadOptions();
    if (path != m_document.image()->path) {
        if (endingOf(path) != endingOf(options.stack.value(0, m_document.image()->path)))
            options.dump.reset();
        options.stack.clear();
        options.image.reset(); // It is chosen again if the other file has one of that name.
    }
    RegionList regions = m_document.regions();
    regions.turnTo(absolutePathOf(path).toStdString(), frame);
    m_loader.load({path, options, frame, maskPathsOf(regions.items()), FrameNeeds::of(m_document.settings())},
                  [this](const OpenImagePtr& image) { carryOver(image); });
}

void Opener::reload() {
    openKeepingRegions(m_document.image()->path, m_document.image()->frameIndex);
}

void Opener::openNeighbour(int step) {
    if (!m_document.image())
        return;
    // Listing a large folder takes a while, but steps must not overtake each other.
    m_tasks.runInOrder(m_tasks.readQueue(), makeTask(),
                       [this, step,
                        series = m_document.regions().groups().size() > 1 ? m_document.regions().images() : m_series,
                        position = m_position, patterns = companionPatternsOf(m_document.settings())](const Progress&) {
                           const bool inSeries = series.size() > 1 && series.contains(position);
                           return [this, step, files = inSeries ? series : neighboursOf(position, patterns)] {
                               if (files.isEmpty())
                                   return;
                               const qsizetype at = files.indexOf(m_position);
                               openKeepingRegions(files[at < 0 ? 0 : (at + step + files.size()) % files.size()],
                                                  m_document.image()->frameIndex);
                           };
                       });
}

void Opener::readProjectFile(const QString& path, const std::function<void(const Project&)>& read) {
    m_tasks.run(makeTask(tr("Opening %1").arg(QFileInfo(path).fileName())), [path, read](const Progress&) {
        return [read, project = readWithOtherImages(path)] { read(project); };
    });
}

void Opener::openProject(const Project& project, const std::function<void()>& done) {
    const auto askForImage = [this, project, done](const Error& problem) {
        Project moved = project;
        moved.imagePath =
            m_questions != nullptr ? m_questions->locateImage(errorText(problem), project.imagePath) : QString();
        if (moved.imagePath.isEmpty())
            return;
        for (QString& member : moved.input.stack)
            member = QFileInfo(moved.imagePath).path() + u'/' + QFileInfo(member).fileName();
        const QString found = storeHolding(std::exchange(moved.imagePath, project.imagePath));
        moveImage(moved, project.imagePath, found);
        openProject(moved, [this, done] {
            done();
            m_document.markModified();
        });
    };
    const QStringList images = imagesOf(project);
    if (const auto other = std::ranges::find_if(images, fileExists);
        other != images.end() && !fileExists(project.imagePath)) {
        Project turned = project; // The missing one stays in it, and can be found again.
        turned.settings.objects.dropped = droppedObjectsOf(project);
        for (Region& region : turned.regions)
            region.scope.image = region.scope.image.empty() ? project.imagePath.toStdString() : region.scope.image;
        turned.groups[project.imagePath];
        turned.imagePath = *other;
        turned.imageSize = {};
        turned.input.stack.clear();
        const auto tell = [this, done, name = QFileInfo(project.imagePath).fileName()] {
            done();
            m_messages.show({.key = "missing-image",
                             .text = tr("%1 is missing, so another image of the project is shown. It keeps its "
                                        "regions, and the Files panel can find it again.")
                                         .arg(name)});
        };
        loadProject(turned, std::nullopt, tell, askForImage);
        return;
    }
    if (project.version > 1) {
        loadProject(project, std::nullopt, done, askForImage);
        return;
    }
    const TaskPtr task = makeTask(tr("Opening %1").arg(QFileInfo(project.imagePath).fileName()));
    task->failed = askForImage;
    m_tasks.runInOrder(m_tasks.readQueue(), task, [=, this, converted = project](const Progress&) mutable {
        ImageFile file(converted.imagePath, {converted.input.format});
        const std::optional<Notice> notice = convertFromVersion1(converted, file);
        return [=, this] { loadProject(converted, notice, done, askForImage); };
    });
}

void Opener::loadProject(const Project& project, const std::optional<Notice>& conversion,
                         const std::function<void()>& done, const std::function<void(const Error&)>& failed) {
    const RegionList regions = regionsOf(project);
    const ImageSource source{project.imagePath, readOptionsOf(project.input, project.settings), project.frame,
                             maskPathsOf(regions.items()), FrameNeeds::of(project.settings)};
    const TaskPtr task = m_loader.load(source, [this, project, conversion, regions, done](const OpenImagePtr& image) {
        try {
            if (!conversion && project.imageSize != Size()) // Version 1.0 may have taken a thumbnail for the frame.
                checkProjectImage(project.imageSize, image->frame->size());
        } catch (const Error& error) {
            throw error.inFile(image->path.toStdString());
        }
        if (askIfUnsaved(false) == Questions::Unsaved::Cancel)
            return;
        m_position = image->path;
        m_saver.forgetProject();
        m_document.setPooled(project.pool);
        m_document.reset(image, regions, project.settings);
        m_view.change([&](ViewValues& view) {
            view = viewValuesFrom(project.view);
            if (conversion)
                view.contrast.reset();
        });
        if (conversion)
            m_notices.show(*conversion);
        done();
        emit opened();
    });
    task->failed = failed;
}

void Opener::recover(const QString& path, std::function<void()> recovered) {
    readProjectFile(path, [this, path, recovered = std::move(recovered)](const Project& project) {
        openProject(project, [this, path, recovered, name = project.savedAs] {
            // If the project was saved after this work was lost, saving over it must ask first.
            const FileStamp stamp = FileStamp::of(name);
            m_saver.setProject(name, stamp.modifiedNs <= FileStamp::of(path).modifiedNs ? stamp : FileStamp());
            m_document.markModified();
            recovered();
        });
    });
}

} // namespace pixtally
