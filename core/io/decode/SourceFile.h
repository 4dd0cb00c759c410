#pragma once

#include <QFile>

#include <cstdint>
#include <mutex>

namespace pixtally {

// A regular file that is not empty, open for reading.
class SourceFile {
public:
    explicit SourceFile(const QString& path);

    // As it was when the file was opened.
    std::uint64_t size() const { return m_size; }
    bool holds(std::uint64_t offset, std::uint64_t count) const { return offset <= m_size && count <= m_size - offset; }

    // Returns how many bytes it read. Threads may call it at once.
    std::size_t read(std::uint64_t offset, void* target, std::size_t count) noexcept;
    // Throws that the file, of that format, is cut short.
    void readExactly(std::uint64_t offset, void* target, std::size_t count, const char* format);
    // Shorter where the file ends.
    QByteArray bytes(std::uint64_t offset, std::uint64_t count);

    // For readers that stream or map the file. One at a time.
    QFile& device() { return m_file; }
    // For libraries that insist on opening the file themselves.
    QByteArray nativePath() const;

private:
    QFile m_file;
    std::uint64_t m_size = 0;
#ifndef Q_OS_UNIX
    std::mutex m_positionMutex;
#endif
};

} // namespace pixtally
