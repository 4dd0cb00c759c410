#include "app/workspace/ImageLoader.h"

#include "core/io/exchange/MaskFiles.h"

#include <QFileInfo>

namespace pixtally {
namespace {

OpenImagePtr readImage(ImageFile& file, const ImageSource& source, const Progress& progress) {
    constexpr double decodingShare = 0.85;
    OpenImage image{file.path(), source.inputFormat, file.formatName(), file.frameCount(), file.axes()};
    image.frameIndex = std::min(source.frame, image.frameCount - 1);
    image.frame = file.readFrame(image.frameIndex, [&](double done) { return progress(done * decodingShare); });
    image.display =
        displayChannelsOf(*image.frame, [&](double done) { return progress(std::lerp(decodingShare, 1, done)); });
    for (const std::string& path : source.maskPaths) {
        try {
            image.maskFrames.emplace(
                path, readMask(QString::fromStdString(path), image.frame->size(), image.frameIndex, image.frameCount));
        } catch (const Error&) {
            continue; // The image still opens, and the list marks the region as not fitting it.
        }
    }
    return std::make_shared<const OpenImage>(std::move(image));
}

} // namespace

std::vector<std::string> maskPathsOf(const RegionList& regions) {
    std::vector<std::string> paths;
    for (const RegionPtr& region : regions.items()) {
        if (const auto* file = std::get_if<MaskFile>(&region->geometry))
            paths.push_back(file->path);
    }
    return paths;
}

ImageLoader::ImageLoader(Document& document, Tasks& tasks) : m_document(document), m_tasks(tasks) {
    connect(&document, &Document::imageChanged, this, [this] {
        if (m_frameTask && m_frameTask->over)
            return; // One of our own frames.
        cancel(m_frameTask);
        m_wantedFrame = m_document.image()->frameIndex;
        emit wantedFrameChanged();
    });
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
    const QFileInfo info(source.path);
    m_imageTask = m_tasks.runInOrder(
        m_tasks.readQueue(), makeTask(tr("Opening %1").arg(info.fileName())),
        [source, path = info.absoluteFilePath(), file = m_file, loaded = std::move(loaded)](const Progress& progress) {
            auto opened = std::make_unique<ImageFile>(path, ReadOptions{source.inputFormat});
            const OpenImagePtr image = readImage(*opened, source, progress);
            *file = image->frameCount > 1 ? std::move(opened) : nullptr;
            return [loaded, image] { loaded(image); };
        });
    return m_imageTask;
}

void ImageLoader::showFrame(int frame) {
    if (!m_document.image())
        return;
    m_wantedFrame = std::clamp(frame, 0, m_document.image()->frameCount - 1);
    emit wantedFrameChanged();
    if (!m_frameTask && m_wantedFrame != m_document.image()->frameIndex)
        loadWantedFrame();
}

void ImageLoader::loadWantedFrame() {
    const OpenImage& shown = *m_document.image();
    const ImageSource source{shown.path, shown.inputFormat, m_wantedFrame, maskPathsOf(m_document.regions())};
    m_frameTask = makeTask(tr("Loading frame %1").arg(m_wantedFrame));
    m_frameTask->ended = [this, tried = m_wantedFrame] {
        m_frameTask.reset();
        // After a failure or a cancel the sliders go back to the frame on show.
        showFrame(m_wantedFrame == tried ? m_document.image()->frameIndex : m_wantedFrame);
    };
    m_tasks.runInOrder(m_tasks.readQueue(), m_frameTask, [this, source, file = m_file](const Progress& progress) {
        if (!*file || (*file)->path() != source.path)
            *file = std::make_unique<ImageFile>(source.path, ReadOptions{source.inputFormat});
        return [this, image = readImage(**file, source, progress)] { m_document.setFrame(image); };
    });
}

} // namespace pixtally
