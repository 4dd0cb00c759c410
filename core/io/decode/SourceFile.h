#pragma once

#include "core/io/decode/FileStamp.h"

#include <QFile>

#include <cstdint>
#include <memory>

namespace pixtally {

// A regular file that is not empty, open for reading. Planes that read on demand share it, and so keep it open.
class SourceFile : public std::enable_shared_from_this<SourceFile> {
public:
    explicit SourceFile(const QString& path);

    // Absolute.
    const QString& path() const { return m_path; }

    // These describe the file as it was when it was opened.
    const FileStamp& stamp() const { return m_stamp; }
    std::uint64_t size() const { return m_stamp.size; }
    bool holds(std::uint64_t offset, std::uint64_t count) const { return offset <= size() && count <= size() - offset; }

    // Throws ErrorCode::FileChanged if the file has been rewritten, or another has taken its name. Call it after
    // reading, also when that failed. A file that was only moved or deleted is still whole. Threads may call it at
    // once.
    void checkUnchanged() const;

    // Returns how many bytes it read. Threads may call it at once.
    std::size_t read(std::uint64_t offset, void* target, std::size_t count) noexcept;
    // Throws that the file, of that format, is cut short.
    void readExactly(std::uint64_t offset, void* target, std::size_t count, const char* format);
    // Shorter where the file ends.
    QByteArray bytes(std::uint64_t offset, std::uint64_t count);

    // For readers that stream the file, one at a time. Never map it: that crashes if the file shrinks.
    QFile& device() { return m_file; }
    // For libraries that insist on opening the file themselves.
    QByteArray nativePath() const;

private:
    QFile m_file;
    QString m_path;
    FileStamp m_stamp;
};

} // namespace pixtally
