#include "core/io/decode/FileNames.h"

#include "core/image/Error.h"

#include <QCollator>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace pixtally {
namespace {

QString pathText(const std::filesystem::path& path) {
    return fileNameFromBytes(path.c_str());
}

// How many bytes the first character takes up, or 0 if they are none that may stand in a name as it is.
qsizetype plainCharacterLength(QByteArrayView bytes) {
    for (qsizetype length = 1; length <= std::min<qsizetype>(4, bytes.size()); ++length) {
        const QString character = QString::fromUtf8(bytes.first(length));
        if (character.toUtf8().size() == length && !character.contains(QChar::ReplacementCharacter))
            return length;
    }
    return 0;
}

std::filesystem::file_status statusOfPath(const QString& path) {
    std::error_code unknown;
    return std::filesystem::status(nativePath(path), unknown);
}

} // namespace

QString fileNameFromBytes(QByteArrayView bytes) {
    QString name = QString::fromUtf8(bytes);
    if (nativePath(name).native() == std::string_view(bytes.data(), bytes.size()))
        return name;
    name.clear();
    while (!bytes.isEmpty()) {
        const qsizetype length = plainCharacterLength(bytes);
        name += length > 0 ? QString::fromUtf8(bytes.first(length))
                           : QString::asprintf("\uFFFD{%02X}", static_cast<unsigned char>(bytes.front()));
        bytes = bytes.sliced(std::max<qsizetype>(length, 1));
    }
    return name;
}

std::filesystem::path nativePath(const QString& path) {
    static const QRegularExpression spelledByte(QStringLiteral("\\x{FFFD}\\{([89A-F][0-9A-F])\\}"));
    std::string bytes;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : spelledByte.globalMatch(path)) {
        bytes += path.sliced(done, match.capturedStart() - done).toStdString();
        bytes += static_cast<char>(match.captured(1).toInt(nullptr, 16));
        done = match.capturedEnd();
    }
    return bytes + path.sliced(done).toStdString();
}

QStringList commandLineWords(int argc, char** argv) {
    QStringList words;
    for (int i = 0; i < argc; ++i)
        words.append(fileNameFromBytes(argv[i]));
    return words;
}

bool fileExists(const QString& path) {
    return std::filesystem::exists(statusOfPath(path));
}

bool isFolder(const QString& path) {
    return std::filesystem::is_directory(statusOfPath(path));
}

bool isRegularFile(const QString& path) {
    return std::filesystem::is_regular_file(statusOfPath(path));
}

QString absolutePathOf(const QString& path) {
    std::error_code failure;
    const std::filesystem::path absolute = std::filesystem::absolute(nativePath(path), failure);
    return failure ? path : QDir::cleanPath(pathText(absolute));
}

QString pathWithoutLinks(const QString& path) {
    std::error_code missing;
    const std::filesystem::path resolved = std::filesystem::canonical(nativePath(path), missing);
    return missing ? absolutePathOf(path) : pathText(resolved);
}

QString linkTargetOf(const QString& path) {
    constexpr int mostLinks = 40; // The system's own limit, which also ends a loop.
    std::filesystem::path target = nativePath(path);
    std::error_code noLink;
    for (int i = 0; i < mostLinks; ++i) {
        const std::filesystem::path next = std::filesystem::read_symlink(target, noLink);
        if (noLink)
            break;
        target = target.parent_path() / next;
    }
    return pathText(target);
}

void openForReading(QFile& file, const QString& path) try {
    if (isFolder(path))
        throw Error(ErrorCode::IsFolder);
    const std::filesystem::path native = nativePath(path);
    const int descriptor = ::open(native.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        const int cause = errno;
        if (cause == ENOENT || cause == ENOTDIR)
            throw Error(ErrorCode::FileMissing);
        throw Error(ErrorCode::CannotRead, {}, qt_error_string(cause).toStdString());
    }
    if (!file.open(descriptor, QIODevice::ReadOnly | QIODevice::Unbuffered, QFile::AutoCloseHandle)) {
        ::close(descriptor);
        throw Error(ErrorCode::CannotRead, {}, file.errorString().toStdString());
    }
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

void sortNaturally(QStringList& names) {
    // One locale for everyone, so that rows come in the same order on every machine.
    QCollator collator(QLocale(QLocale::English, QLocale::UnitedStates));
    collator.setNumericMode(true);
    std::sort(names.begin(), names.end(), [&](const QString& a, const QString& b) {
        const int order = collator.compare(a, b);
        return order != 0 ? order < 0 : a < b;
    });
}

QString pathBelow(const QString& relative) {
    // The disk is asked for the bytes that a name spells out, so it is those that must be harmless.
    const QString onDisk = fileNameFromBytes(nativePath(relative).native());
    QStringList parts = onDisk.split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(".");
    return parts.contains("..") || onDisk.startsWith(u'/') || onDisk.contains(QChar(0)) ? QString() : parts.join(u'/');
}

} // namespace pixtally
