#include "app/workspace/ImageLoader.h"

#include "app/document/Estimator.h"
#include "core/io/decode/FileNames.h"

#include <QFileInfo>

#include <cmath>

namespace pixtally {

// Keeps a stack and its masks open between frames.
struct ImageLoader::OpenFiles {
    std::unique_ptr<ImageFile> image;
    FileStamp stamp;
    ReadOptions options;
    MaskFileCache masks;

    void open(const ImageSource& source) {
        *this = {.stamp = imageStamp(source.path, source.readOptions.stack), .options = source.readOptions};
        image = std::make_unique<ImageFile>(source.path, options);
    }

    // A smaller level that cannot be read, or is not like the frame, is only of no help.
    std::vector<FramePtr> readSmallerLevels(const OpenImage& opened, const Progress& progress) const {
        std::vector<FramePtr> levels;
        for (int level = 1; level < opened.levelCount && !opened.frame->isInMemory(); ++level) {
            try {
                const FramePtr read = image->readLevel(opened.frameIndex, level, progress);
                if (read->type() == opened.frame->type() && read->channels.size() == opened.frame->channels.size())
                    levels.push_back(read);
            } catch (const Error& error) {
                if (error.code() == ErrorCode::Cancelled)
                    throw;
            }
        }
        return levels;
    }

    // What is on show is used again if only the measured level differs.
    OpenImagePtr read(const ImageSource& source, const Progress& progress, const OpenImagePtr& shown = {}) {
        constexpr double decodingShare = 0.85;
        const Progress afterDecoding = [&](double) { return progress(decodingShare); };
        OpenImage opened{image->path(), stamp, options, image->formatName(), image->frameCount(), image->axes()};
        opened.frameIndex = std::min(source.frame, opened.frameCount - 1);
        opened.imageNames = image->imageNames();
        opened.levelCount = image->levelCount(opened.frameIndex);
        opened.readOptions.level = shown ? shown->readOptions.level : 0;
        if (shown && shown->frameIndex == opened.frameIndex && shown->readOptions == opened.readOptions) {
            opened = *shown;
        } else {
            opened.frame =
                image->readLevel(opened.frameIndex, 0, [&](double done) { return progress(done * decodingShare); });
            opened.smallerLevels = readSmallerLevels(opened, afterDecoding);
            opened.display = displayChannelsOf(opened.frame, opened.smallerLevels, [&](double done) {
                return progress(std::lerp(decodingShare, 1, done));
            });
        }
        const int level = opened.readOptions.level = options.level < opened.levelCount ? options.level : 0;
        opened.measured = level > 0 ? image->readLevel(opened.frameIndex, level, afterDecoding) : opened.frame;
        opened.estimator = std::make_shared<Estimator>();
        opened.maskFrames = masks.read(source.maskPaths, opened.layout(), [&](double) { return progress(1); });
        if (opened.frameCount == 1)
            image.reset();
        return std::make_shared<const OpenImage>(std::move(opened));
    }
};

ImageLoader::ImageLoader(Document& document, Tasks& tasks)
    : m_document(document), m_tasks(tasks), m_files(std::make_shared<OpenFiles>()) {
    connect(&document, &Document::imageChanged, this, [this] {
        if (m_frameTask && m_frameTask->over)
            return; // One of our own frames.
        m_wantedFrame = m_document.image()->frameIndex;
        emit wantedFrameChanged();
        followReadOptions();
    });
    connect(&document, &Document::settingsChanged, this, &ImageLoader::followReadOptions);
    // Undo can bring back a mask stack whose frame was not loaded with this one.
    connect(&document, &Document::regionsChanged, this, [this] {
        const auto isMissing = [](const PlacedRegion& placed) {
            return !placed.fits && std::holds_alternative<MaskFile>(placed.region->geometry);
        };
        const auto missing = std::ranges::count_if(m_document.placed(), isMissing);
        if (std::exchange(m_missingMasks, missing) < missing && !m_frameTask)
            loadWantedFrame();
    });
}

TaskPtr ImageLoader::load(const ImageSource& source, std::function<void(OpenImagePtr)> loaded) {
    cancel(m_imageTask);
    ImageSource absolute = source;
    absolute.path = absolutePathOf(source.path);
    for (QString& member : absolute.readOptions.stack)
        member = absolutePathOf(member);
    m_imageTask = makeTask(tr("Opening %1").arg(QFileInfo(source.path).fileName()));
    return m_tasks.runInOrder(m_tasks.readQueue(), m_imageTask,
                              [absolute, files = m_files, loaded = std::move(loaded)](const Progress& progress) {
                                  files->open(absolute);
                                  return [loaded, image = files->read(absolute, progress)] { loaded(image); };
                              });
}

void ImageLoader::showFrame(int frame) {
    if (!m_document.image())
        return;
    m_wantedFrame = std::clamp(frame, 0, m_document.image()->frameCount - 1);
    emit wantedFrameChanged();
    if (!m_frameTask && m_wantedFrame != m_document.image()->frameIndex)
        loadWantedFrame();
}

void ImageLoader::followReadOptions() {
    if (!m_frameTask && m_document.image() && m_document.image()->readOptions != m_document.wantedReadOptions())
        loadWantedFrame();
}

void ImageLoader::loadWantedFrame() {
    const OpenImagePtr shown = m_document.image();
    const ImageSource source{shown->path, m_document.wantedReadOptions(), m_wantedFrame,
                             maskPathsOf(m_document.regions().items())};
    m_frameTask = makeDocumentTask(tr("Loading frame %1").arg(m_wantedFrame));
    m_frameTask->ended = [this, source, stamp = shown->stamp] {
        m_frameTask.reset();
        // After a failure or a cancel the sliders go back to the frame on show, and the same is not tried again.
        showFrame(m_wantedFrame == source.frame ? m_document.image()->frameIndex : m_wantedFrame);
        if (m_document.wantedReadOptions() != source.readOptions || m_document.image()->stamp != stamp)
            followReadOptions();
        if (!m_frameTask && maskPathsOf(m_document.regions().items()) != source.maskPaths)
            loadWantedFrame();
    };
    m_tasks.runInOrder(m_tasks.readQueue(), m_frameTask,
                       [this, source, shown, files = m_files](const Progress& progress) {
                           if (!files->image || files->stamp != shown->stamp || files->options != source.readOptions ||
                               files->image->path() != source.path) {
                               shown->requireUnchanged();
                               files->open(source);
                           }
                           return [this, image = files->read(source, progress, shown)] { m_document.setFrame(image); };
                       });
}

} // namespace pixtally
