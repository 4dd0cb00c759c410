#include "core/io/decode/ImageFile.h"

#include "core/io/decode/Formats.h"

#include <QtEndian>

namespace pixtally {
namespace {

using namespace std::string_view_literals;

std::unique_ptr<Decoder> openByContent(SourceFile& file, InputFormat) {
    const QByteArray bytes = file.bytes(0, 132);
    const std::string_view head(bytes.constData(), bytes.size());
    const auto has = [&](std::size_t offset, std::string_view signature) {
        return offset <= head.size() && head.substr(offset).starts_with(signature);
    };
    if (has(0, "II*\0"sv) || has(0, "MM\0*"sv) || has(0, "II+\0"sv) || has(0, "MM\0+"sv))
        return openTiff(file);
    if (has(0, "\x89PNG"))
        return openPng(file);
    if (has(0, "\xff\xd8\xff"))
        return openJpeg(file);
    throw Error(ErrorCode::UnknownFormat);
}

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

ImageFile::ImageFile(const QString& path, InputFormat inputFormat) : m_path(path) {
    namingFile(m_path, [&] {
        m_file = std::make_unique<SourceFile>(path);
        m_decoder = openByContent(*m_file, inputFormat);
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

FramePtr ImageFile::readFrame(int index, const Progress& progress) {
    return namingFile(m_path, [&] {
        if (index < 0 || index >= frameCount())
            throw Error(ErrorCode::NoSuchFrame, {std::to_string(index), std::to_string(frameCount())});
        reportProgress(progress, 0);
        auto frame = std::make_shared<const Frame>(m_decoder->readFrame(index, progress));
        reportProgress(progress, 1);
        return frame;
    });
}

QStringList imageFileEndings() {
    return QStringLiteral("tif tiff btf tf2 tf8 png jpg jpeg jpe jfif bmp gif webp pbm pgm ppm pnm pam pfm exr "
                          "fits fit fts fz dcm dicom ima csv tsv txt")
        .split(u' ');
}

} // namespace pixtally
