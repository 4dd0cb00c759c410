#include "core/io/decode/SourceFile.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

#include <cerrno>

namespace pixtally {

SourceFile::SourceFile(const QString& path) {
    // Qt would take a leading colon for one of its resources.
    m_file.setFileName(path.startsWith(u':') ? "./" + path : path);
    const QFileInfo info(m_file);
    if (info.isDir())
        throw Error(ErrorCode::IsFolder);
    // Opening a pipe would block, and no decoder could seek in it.
    if (info.exists() && !info.isFile())
        throw Error(ErrorCode::CannotRead);
    if (path.isEmpty() || !m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        const QFileInfo folder(info.path());
        const bool isGarbled = path.contains(QChar::ReplacementCharacter);
        if (!info.exists() && (!folder.isDir() || folder.isExecutable()))
            throw Error(ErrorCode::FileMissing, {}, isGarbled ? "a name that is not UTF-8 has to be changed" : "");
        throw Error(ErrorCode::CannotRead, {}, m_file.errorString().toStdString());
    }
    m_size = m_file.size();
    if (m_size == 0)
        throw Error(ErrorCode::FileEmpty);
}

std::size_t SourceFile::read(std::uint64_t offset, void* target, std::size_t count) noexcept {
    if (offset >= m_size)
        return 0;
    count = std::min<std::uint64_t>(count, m_size - offset);
    auto* bytes = static_cast<char*>(target);
#ifdef Q_OS_UNIX
    std::size_t done = 0;
    while (done < count) {
        const ssize_t got = pread(m_file.handle(), bytes + done, count - done, static_cast<off_t>(offset + done));
        if (got > 0)
            done += got;
        else if (got == 0 || errno != EINTR)
            break;
    }
    return done;
#else
    const std::lock_guard lock(m_positionMutex);
    return m_file.seek(offset) ? std::max<qint64>(m_file.read(bytes, count), 0) : 0;
#endif
}

void SourceFile::readExactly(std::uint64_t offset, void* target, std::size_t count, const char* format) {
    if (read(offset, target, count) != count)
        throw damaged(format);
}

QByteArray SourceFile::bytes(std::uint64_t offset, std::uint64_t count) {
    count = std::min(count, m_size - std::min(offset, m_size));
    requireMemory(static_cast<double>(count));
    QByteArray result(static_cast<qsizetype>(count), Qt::Uninitialized);
    result.truncate(static_cast<qsizetype>(read(offset, result.data(), count)));
    return result;
}

QByteArray SourceFile::nativePath() const {
    // Absolute, as a library may give a leading "-", "~" or space a meaning.
    return QFile::encodeName(QFileInfo(m_file).canonicalFilePath());
}

} // namespace pixtally
