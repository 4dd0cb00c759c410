#include "core/io/decode/FileStamp.h"

#include "core/image/Error.h"
#include "core/io/decode/FileNames.h"
#include "core/io/decode/Signatures.h"

#include <QFileInfo>

#include <sys/stat.h>

#include <algorithm>

namespace pixtally {
namespace {

FileStamp stampOfStatus(const struct stat& status) {
    // Unsigned, so that a date centuries away wraps round instead of overflowing.
    const auto nanoseconds = [](const timespec& time) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 + time.tv_nsec);
    };
    return {status.st_dev, status.st_ino, static_cast<std::uint64_t>(status.st_size), nanoseconds(status.st_mtim),
            nanoseconds(status.st_ctim)};
}

} // namespace

FileStamp FileStamp::of(const QString& path) {
    struct stat status {};
    return ::stat(nativePath(path).c_str(), &status) == 0 ? stampOfStatus(status) : FileStamp();
}

FileStamp FileStamp::ofDescriptor(int descriptor) {
    struct stat status {};
    return ::fstat(descriptor, &status) == 0 ? stampOfStatus(status) : FileStamp();
}

bool isSameFile(const QString& a, const QString& b) {
    return FileStamp::of(a).isSameFileAs(FileStamp::of(b));
}

void refuseOverwriting(const QString& output, const QStringList& inputs) {
    const FileStamp target = FileStamp::of(output);
    const auto isTarget = [&](const QString& input) { return target.isSameFileAs(FileStamp::of(input)); };
    const auto holdsTarget = [&](const QString& input) {
        const QString store = storeHolding(input);
        return isZarrFolder(store) &&
               pathWithoutLinks(QFileInfo(output).path()).append(u'/').startsWith(pathWithoutLinks(store) + u'/');
    };
    if (!output.isEmpty() &&
        ((target.exists() && std::ranges::any_of(inputs, isTarget)) || std::ranges::any_of(inputs, holdsTarget)))
        throw Error(ErrorCode::OutputIsInput).inFile(output.toStdString());
}

} // namespace pixtally
