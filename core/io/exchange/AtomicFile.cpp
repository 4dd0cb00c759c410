#include "core/io/exchange/AtomicFile.h"

#include "core/image/Error.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace pixtally {
namespace {

// Qt has no words for a write that the system cut short. The caller has cleared errno before it.
QString writeFailure(const QSaveFile& file) {
    return errno != 0 ? qt_error_string(errno) : file.errorString();
}

} // namespace

AtomicFile::AtomicFile(const QString& path) : m_file(std::make_unique<QSaveFile>(path)) {
    // The final rename would replace a device or a pipe with a plain file.
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        fail(QStringLiteral("Not a regular file"));
    if (!m_file->open(QIODevice::WriteOnly))
        fail(m_file->errorString());
}

AtomicFile::~AtomicFile() = default;

void AtomicFile::write(QByteArrayView bytes) {
    errno = 0;
    if (m_file->write(bytes.data(), bytes.size()) != bytes.size())
        fail(writeFailure(*m_file));
}

int AtomicFile::descriptor() const {
    return m_file->handle();
}

void AtomicFile::commit() {
    // Qt 6.4's commit() does not notice when its last buffer cannot be written.
    errno = 0;
    if (!m_file->flush())
        fail(writeFailure(*m_file));
    if (!m_file->commit())
        fail(m_file->errorString());
}

void AtomicFile::fail(const QString& cause) const {
    throw Error(ErrorCode::CannotWrite, {}, cause.toStdString()).inFile(m_file->fileName().toStdString());
}

void writeFileAtomically(const QString& path, const QByteArray& contents) {
    AtomicFile file(path);
    file.write(contents);
    file.commit();
}

} // namespace pixtally
