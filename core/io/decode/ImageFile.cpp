#include "core/io/decode/ImageFile.h"

#include "core/io/decode/Formats.h"

namespace pixtally {
namespace {

template <typename Work>
auto namingFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw error.inFile(path.toStdString());
    } catch (const std::bad_alloc&) {
        throw Error(ErrorCode::OutOfMemory).inFile(path.toStdString());
    }
}

} // namespace

ImageFile::ImageFile(const QString& path, const ReadOptions& options) : m_path(path), m_options(options) {
    namingFile(m_path, [&] {
        m_file = std::make_unique<SourceFile>(path);
        m_decoder = openByContent(*m_file, options.inputFormat);
    });
}

ImageFile::~ImageFile() = default;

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
    return namingFile(m_path, [&] {
        Description description = m_decoder->describe();
        for (Notice& notice : description.notices)
            notice.file = m_path.toStdString();
        return description;
    });
}

FramePtr ImageFile::readFrame(int index, const Progress& progress) {
    return namingFile(m_path, [&] {
        if (index < 0 || index >= frameCount())
            throw Error(ErrorCode::NoSuchFrame, {std::to_string(index), std::to_string(frameCount())});
        reportProgress(progress, 0);
        auto frame = std::make_shared<Frame>(m_decoder->readFrame(index, progress));
        for (Notice& notice : frame->notices)
            notice.file = m_path.toStdString();
        reportProgress(progress, 1);
        return frame;
    });
}

} // namespace pixtally
