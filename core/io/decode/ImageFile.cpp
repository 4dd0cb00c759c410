#include "core/io/decode/ImageFile.h"

#include "core/io/decode/Formats.h"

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
    for (Notice& notice : notices)
        notice.file = m_path.toStdString();
}

ImageFile::ImageFile(const QString& path, const ReadOptions& options) : m_path(path), m_options(options) {
    guarded([&] {
        m_file = std::make_unique<SourceFile>(path);
        m_decoder = openByContent(*m_file, options);
    });
}

ImageFile::~ImageFile() = default;

const FileStamp& ImageFile::stamp() const {
    return m_file->stamp();
}

QString ImageFile::formatName() const {
    return QString::fromLatin1(m_decoder->formatName());
}

int ImageFile::frameCount() const {
    int count = 1;
    for (const StackAxis& axis : m_decoder->axes())
        count *= axis.length;
    return count;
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
        if (const std::optional<Calibration> calibration = m_decoder->calibration(0))
            calibrate(description, *calibration, m_options);
        nameFileIn(description.notices);
    });
    return description;
}

FramePtr ImageFile::readFrame(int index, const Progress& progress) {
    std::shared_ptr<Frame> frame;
    guarded([&] {
        if (index < 0 || index >= frameCount())
            throw Error(ErrorCode::NoSuchFrame, {std::to_string(index), std::to_string(frameCount())});
        reportProgress(progress, 0);
        frame = std::make_shared<Frame>(m_decoder->readFrame(index, progress));
        if (const std::optional<Calibration> calibration = m_decoder->calibration(index))
            calibrate(*frame, *calibration, m_options, progress);
        nameFileIn(frame->notices);
        reportProgress(progress, 1);
    });
    return frame;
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
