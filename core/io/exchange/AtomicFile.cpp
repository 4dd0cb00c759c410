// QSaveFile works in the same way, but cannot reach a name that is not UTF-8.

#include "core/io/exchange/AtomicFile.h"

#include "core/image/Error.h"
#include "core/io/decode/FileNames.h"

#include <QFile>
#include <QUuid>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace pixtally {
namespace {

// Through this folder, an open file that has no name yet can be given one.
constexpr const char* openFilesFolder = "/proc/self/fd/";

} // namespace

AtomicFile::AtomicFile(const QString& path)
    : m_path(path), m_target(nativePath(linkTargetOf(path)).native()), m_file(std::make_unique<QFile>()) {
    const std::filesystem::path given = nativePath(path);
    struct stat earlier {};
    const bool replaces = ::stat(given.c_str(), &earlier) == 0;
    require(replaces || (errno == ENOENT && !path.isEmpty()));
    // The final rename would replace a device, a pipe or a protected file without asking.
    if (replaces && !S_ISREG(earlier.st_mode))
        fail(QStringLiteral("Not a regular file"));
    require(!replaces || ::access(m_target.c_str(), W_OK) == 0);

    const int draft = createDraft(replaces ? earlier.st_mode & 0777 : 0666);
    m_file->open(draft, QIODevice::WriteOnly, QFile::AutoCloseHandle);
    // The umask may have taken some permissions away. Not every file system has any, so this may fail.
    if (replaces)
        ::fchmod(draft, earlier.st_mode & 0777);
}

// A draft without a name leaves nothing behind if the program is killed. Not every file system has those.
int AtomicFile::createDraft(unsigned permissions) {
    const std::filesystem::path folder = std::filesystem::path(m_target).parent_path() / ".";
    m_draftName = folder / (".pixtally-" + QUuid::createUuid().toString(QUuid::Id128).toStdString());
    int draft = -1;
    if (::access(openFilesFolder, X_OK) == 0)
        draft = ::open(folder.c_str(), O_TMPFILE | O_RDWR | O_CLOEXEC, permissions);
    m_isDraftNamed = draft < 0;
    if (m_isDraftNamed)
        draft = ::open(m_draftName.c_str(), O_CREAT | O_EXCL | O_RDWR | O_CLOEXEC, permissions);
    require(draft >= 0);
    return draft;
}

AtomicFile::~AtomicFile() {
    if (m_isDraftNamed)
        ::unlink(m_draftName.c_str());
}

void AtomicFile::write(QByteArrayView bytes) {
    errno = 0;
    require(m_file->write(bytes.data(), bytes.size()) == bytes.size());
}

int AtomicFile::descriptor() const {
    return m_file->handle();
}

void AtomicFile::commit() {
    errno = 0;
    require(m_file->flush());
    require(::fsync(descriptor()) == 0 || errno == EINVAL || errno == ENOTSUP);
    if (!m_isDraftNamed) {
        const std::string draft = openFilesFolder + std::to_string(descriptor());
        require(::linkat(AT_FDCWD, draft.c_str(), AT_FDCWD, m_draftName.c_str(), AT_SYMLINK_FOLLOW) == 0);
        m_isDraftNamed = true;
    }
    m_file->close();
    if (m_file->error() != QFile::NoError)
        fail(m_file->errorString());
    require(::rename(m_draftName.c_str(), m_target.c_str()) == 0);
    m_isDraftNamed = false;
}

// The cause is taken from the system, as Qt has no words for a write that was cut short.
void AtomicFile::require(bool succeeded) const {
    if (!succeeded)
        fail(errno != 0 ? qt_error_string(errno) : m_file->errorString());
}

void AtomicFile::fail(const QString& cause) const {
    throw Error(ErrorCode::CannotWrite, {}, cause.toStdString()).inFile(m_path.toStdString());
}

void writeFileAtomically(const QString& path, const QByteArray& contents) {
    AtomicFile file(path);
    file.write(contents);
    file.commit();
}

} // namespace pixtally
