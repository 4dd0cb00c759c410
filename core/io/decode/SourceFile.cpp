#include "core/io/decode/SourceFile.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/Limits.h"

#include <QDir>

#include <unistd.h>

#include <cerrno>

namespace pixtally {

SourceFile::SourceFile(const QString& path) {
    // Opening a pipe would block, and no decoder could seek in it.
    if (!isRegularFile(path) && !isFolder(path) && fileExists(path))
        throw Error(ErrorCode::CannotRead);
    openForReading(m_file, path);
    m_stamp = FileStamp::ofDescriptor(m_file.handle());
    if (size() == 0)
        throw Error(ErrorCode::FileEmpty);
    // Only the folder is resolved, as the name may be a link that later leads to another file.
    const qsizetype nameStart = path.lastIndexOf(u'/') + 1;
    m_path = QDir::cleanPath(pathWithoutLinks(path.first(nameStart) + u'.') + u'/' + path.sliced(nameStart));
}

void SourceFile::checkUnchanged() const {
    const FileStamp opened = FileStamp::ofDescriptor(m_file.handle());
    const FileStamp named = FileStamp::of(m_path);
    if (opened.size != m_stamp.size || opened.modifiedNs != m_stamp.modifiedNs || (named.exists() && named != m_stamp))
        throw Error(ErrorCode::FileChanged);
}

std::size_t SourceFile::read(std::uint64_t offset, void* target, std::size_t count) noexcept {
    if (offset >= size())
        return 0;
    count = std::min<std::uint64_t>(count, size() - offset);
    auto* bytes = static_cast<char*>(target);
    std::size_t done = 0;
    while (done < count) {
        const ssize_t got = pread(m_file.handle(), bytes + done, count - done, static_cast<off_t>(offset + done));
        if (got > 0)
            done += got;
        else if (got == 0 || errno != EINTR)
            break;
    }
    return done;
}

void SourceFile::readExactly(std::uint64_t offset, void* target, std::size_t count, const char* format) {
    if (read(offset, target, count) != count)
        throw damaged(format);
}

QByteArray SourceFile::bytes(std::uint64_t offset, std::uint64_t count) {
    count = std::min(count, size() - std::min(offset, size()));
    requireMemory(static_cast<double>(count));
    QByteArray result(static_cast<qsizetype>(count), Qt::Uninitialized);
    result.truncate(static_cast<qsizetype>(read(offset, result.data(), count)));
    return result;
}

QByteArray SourceFile::nativePath() const {
    // Absolute, as a library may give a leading "-", "~" or space a meaning.
    return pixtally::nativePath(pathWithoutLinks(m_path)).c_str();
}

} // namespace pixtally
