#include "core/io/decode/ImageFile.h"

#include "core/io/decode/Formats.h"
#include "core/io/decode/ImageList.h"
#include "core/io/decode/Signatures.h"
#include "core/io/decode/zarr/ZarrStore.h"

#include <stdexcept>

namespace pixtally {
namespace {

// Call it in a catch block.
Error currentError() {
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return Error(ErrorCode::OutOfMemory);
    } catch (const std::length_error&) {
        return Error(ErrorCode::OutOfMemory);
    } catch (const std::exception& other) {
        return Error(ErrorCode::CannotRead, {}, other.what());
    } catch (...) {
        return Error(ErrorCode::CannotRead);
    }
}

} // namespace

// A change of the file counts before any other failure, since it may be the cause of that.
template <typename Work>
void ImageFile::guarded(const Work& work) {
    const auto checkUnchanged = [this] {
        if (m_file)
            m_file->checkUnchanged();
    };
    try {
        checkUnchanged();
        try {
            work();
        } catch (...) {
            checkUnchanged();
            throw;
        }
        checkUnchanged();
    } catch (...) {
        throw currentError().inFile(m_path.toStdString());
    }
}

void ImageFile::nameFileIn(Notices& notices) const {
    for (Notice& notice : notices) {
        if (notice.file.empty())
            notice.file = m_path.toStdString();
    }
}

ImageFile::ImageFile(const QString& path, const ReadOptions& options) : m_path(path), m_options(options) {
    guarded([&] {
        if (!options.stack.isEmpty()) {
            m_decoder = openStack(options);
        } else if (std::unique_ptr<Decoder> lent = openLentArray(path)) {
            m_decoder = std::move(lent);
        } else if (const QString store = storeHolding(path); isZarrFolder(store)) {
            m_decoder = openZarr(store, options);
        } else {
            m_file = std::make_shared<SourceFile>(path);
            m_decoder = options.dump ? openDump(*m_file, options) : openByContent(*m_file, options);
        }
        if (options.image && m_decoder->imageNames().empty())
            chosenImage({"0"}, *options.image);
    });
}

ImageFile::~ImageFile() = default;

std::vector<std::string> ImageFile::imageNames() const {
    std::vector<std::string> names = m_decoder->imageNames();
    return names.size() > 1 ? names : std::vector<std::string>();
}

int ImageFile::levelCount(int index) {
    int count = 1;
    guarded([&] { count = m_decoder->levelCount(index); });
    return count;
}

QString ImageFile::formatName() const {
    return QString::fromLatin1(m_decoder->formatName());
}

int ImageFile::frameCount() const {
    return frameCountOf(m_decoder->axes());
}

std::vector<StackAxis> ImageFile::axes() const {
    std::vector<StackAxis> all = m_decoder->axes();
    std::erase_if(all, [](const StackAxis& axis) { return axis.length == 1; });
    return all;
}

Description ImageFile::describe() {
    Description description;
    guarded([&] {
        description = m_decoder->describe();
        description.levels = m_decoder->levelCount(0);
        if (const std::optional<Calibration> calibration = m_decoder->calibration(0))
            calibrate(description, *calibration, m_options);
        nameFileIn(description.notices);
    });
    return description;
}

Metadata ImageFile::metadataOf(int index) {
    Metadata metadata;
    guarded([&] { metadata = m_decoder->metadataOf(index); });
    return metadata;
}

FrameCoordinates ImageFile::coordinatesOf(int index) {
    FrameCoordinates coordinates;
    guarded([&] { coordinates = m_decoder->coordinatesOf(index); });
    coordinates.tidy();
    return coordinates;
}

std::shared_ptr<const SkyTransform> ImageFile::skyOf(int index) {
    std::shared_ptr<const SkyTransform> sky;
    guarded([&] { sky = m_decoder->skyOf(index); });
    return sky;
}

std::vector<FramePart> ImageFile::parts() const {
    return m_decoder->parts();
}

FramePtr ImageFile::readLevel(int index, int level, const Progress& progress) {
    std::shared_ptr<Frame> frame;
    guarded([&] {
        if (index < 0 || index >= frameCount())
            throw Error(ErrorCode::NoSuchFrame, {std::to_string(index), std::to_string(frameCount())});
        if (level > 0 && level >= m_decoder->levelCount(index))
            throw Error(ErrorCode::NoSuchLevel, {std::to_string(level), std::to_string(m_decoder->levelCount(index))});
        reportProgress(progress, 0);
        frame = std::make_shared<Frame>(level > 0 ? m_decoder->readLevel(index, level, progress)
                                                  : m_decoder->readFrame(index, progress));
        if (const std::optional<Calibration> calibration = m_decoder->calibration(index))
            calibrate(*frame, *calibration, m_options, progress);
        nameFileIn(frame->notices);
        reportProgress(progress, 1);
    });
    return frame;
}

FileStamp imageStamp(const QString& path, const QStringList& stack) {
    if (stack.isEmpty())
        return FileStamp::of(isZarrFolder(path) ? zarrMetadataFile(path) : path);
    FileStamp all;
    for (const QString& member : stack) {
        const FileStamp own = imageStamp(member, {});
        if (!own.exists())
            return {};
        all = {own.device, all.inode ^ own.inode, all.size + own.size, all.modifiedNs ^ own.modifiedNs,
               std::max(all.touchedNs, own.touchedNs)};
    }
    return all;
}

FormerFrame ImageFile::formerFrame(int index) {
    FormerFrame former{.frame = index};
    if (index >= 0)
        guarded([&] { former = m_decoder->formerFrame(index); });
    if (m_options.calibrated == false)
        former.valueOffset = 0; // The values are the stored ones, as they were then.
    return former;
}

} // namespace pixtally
