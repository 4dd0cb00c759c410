#include "app/workspace/ImageLoader.h"

#include "app/document/Estimator.h"
#include "core/io/decode/FileNames.h"
#include "core/operands/OperandReader.h"
#include "core/stats/FormulaScope.h"

#include <QFileInfo>

#include <cmath>

namespace pixtally {

// Keeps a stack and its masks open between frames.
struct ImageLoader::OpenFiles {
    std::unique_ptr<ImageFile> image;
    FileStamp stamp;
    ReadOptions options;
    MaskFileCache masks;
    OperandReader operands;

    void open(const ImageSource& source) {
        *this = {.stamp = imageStamp(source.path, source.readOptions.stack),
                 .options = source.readOptions,
                 .operands = operands};
        image = std::make_unique<ImageFile>(source.path, options);
    }

    // A formula that fails leaves the frame usable.
    void addNeeds(OpenImage& opened, const FrameNeeds& needs, const Progress& progress) {
        opened.needs = needs;
        opened.facts = FrameFacts::of(*image, opened.frameIndex, needs.facts);
        opened.measured = opened.level;
        opened.operandFailure.reset();
        opened.projections.clear();
        try {
            const MeasuredFile file{opened.path, opened.readOptions, stamp, opened.axes};
            opened.measured = operands.withOperands(opened.level, file, opened.frameIndex, needs.formulas, progress);
            if (!needs.facts.empty() && needsOperands(needs.formulas))
                opened.projections = operands.projectionsOf(file, needs.formulas);
        } catch (const Error& error) {
            if (error.code() == ErrorCode::Cancelled)
                throw;
            opened.operandFailure = error;
        }
    }

    void addHeader(OpenImage& opened) const {
        if (const std::vector<FramePart> parts = image->parts(); parts.size() > 1)
            opened.partName = parts[partWith(parts, opened.frameIndex).first].name;
        try {
            opened.header = std::make_shared<const Metadata>(image->metadataOf(opened.frameIndex));
            opened.coordinates = image->coordinatesOf(opened.frameIndex);
            opened.sky = image->skyOf(opened.frameIndex);
        } catch (const Error& error) {
            // Its pixels were read, and those of another frame may be what is damaged.
            if (error.code() == ErrorCode::FileChanged)
                throw;
        }
    }

    OpenImagePtr readBeside(const OpenImagePtr& shown, const ImageSource& source, const Progress& progress) {
        if (!image || stamp != shown->stamp || options != source.readOptions || image->path() != source.path) {
            shown->requireUnchanged();
            open(source);
        }
        return read(source, progress, shown);
    }

    // What is on show is used again if only the measured level or the needs differ.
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
            addHeader(opened);
            opened.smallerLevels = smallerLevelsOf(*image, opened.frameIndex, *opened.frame, afterDecoding);
            opened.display = displayChannelsOf(opened.frame, opened.smallerLevels, [&](double done) {
                return progress(std::lerp(decodingShare, 1, done));
            });
        }
        const int level = opened.readOptions.level = options.level < opened.levelCount ? options.level : 0;
        if (!opened.level || level != shown->readOptions.level)
            opened.level = level > 0 ? image->readLevel(opened.frameIndex, level, afterDecoding) : opened.frame;
        addNeeds(opened, source.needs, progress);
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
    const OpenImagePtr& shown = m_document.image();
    if (!needsOperands(m_document.settings().processing) && std::exchange(m_holdsOperands, false)) {
        m_tasks.runInOrder(m_tasks.readQueue(), makeTask(), [files = m_files](const Progress&) {
            files->operands = OperandReader(); // It may hold reductions and a device.
            return Continuation();
        });
    }
    m_holdsOperands = m_holdsOperands || needsOperands(m_document.settings().processing);
    if (!m_frameTask && shown &&
        (shown->readOptions != m_document.wantedReadOptions() ||
         shown->needs != FrameNeeds::of(m_document.settings()) || m_areOperandsStale))
        loadWantedFrame();
}

void ImageLoader::readOperandsAgain() {
    m_areOperandsStale = true;
    followReadOptions();
}

ImageSource ImageLoader::sourceOfFrame(int frame, const Settings& settings) const {
    return {m_document.image()->path, m_document.wantedReadOptions(), frame, maskPathsOf(m_document.regions().items()),
            FrameNeeds::of(settings)};
}

void ImageLoader::changeFormulas(const Settings& settings,
                                 const std::function<void(const std::optional<Error>&)>& done) {
    dropFormulaChange();
    const OpenImagePtr shown = m_document.image();
    const ImageSource source = sourceOfFrame(shown->frameIndex, settings);
    m_holdsOperands = true;
    m_formulaTask = makeDocumentTask(tr("Working out the formula"));
    m_formulaTask->failed = done;
    m_tasks.runInOrder(m_tasks.readQueue(), m_formulaTask, [=, this, files = m_files](const Progress& progress) {
        Processing unsplit = settings.processing;
        unsplit.bayer.reset();
        checkFormulaNames(unsplit);
        const OpenImagePtr image = source.needs == shown->needs ? shown : files->readBeside(shown, source, progress);
        if (image->operandFailure)
            throw Error(*image->operandFailure);
        availableChannels(*image->measured, unsplit);
        return [=, this] {
            m_document.setFormulas(m_document.image() == shown ? image : m_document.image(), settings);
            done({});
        };
    });
}

void ImageLoader::loadWantedFrame() {
    const OpenImagePtr shown = m_document.image();
    const ImageSource source = sourceOfFrame(m_wantedFrame, m_document.settings());
    m_areOperandsStale = false;
    m_frameTask = makeDocumentTask(tr("Loading frame %1").arg(m_wantedFrame));
    m_frameTask->ended = [this, source, stamp = shown->stamp] {
        m_frameTask.reset();
        // After a failure or a cancel the sliders go back to the frame on show, and the same is not tried again.
        showFrame(m_wantedFrame == source.frame ? m_document.image()->frameIndex : m_wantedFrame);
        if (m_document.wantedReadOptions() != source.readOptions || m_document.image()->stamp != stamp ||
            FrameNeeds::of(m_document.settings()) != source.needs || m_areOperandsStale)
            followReadOptions();
        if (!m_frameTask && maskPathsOf(m_document.regions().items()) != source.maskPaths)
            loadWantedFrame();
    };
    m_tasks.runInOrder(
        m_tasks.readQueue(), m_frameTask, [this, source, shown, files = m_files](const Progress& progress) {
            return [this, image = files->readBeside(shown, source, progress)] { m_document.setFrame(image); };
        });
}

} // namespace pixtally
