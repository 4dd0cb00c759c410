#pragma once

#include <QStringList>

#include <cstdint>

namespace pixtally {

// Tells one version of one file from any other, without reading it. A file that does not exist has the default stamp.
struct FileStamp {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::uint64_t size = 0;
    std::int64_t modifiedNs = 0;
    // A program that writes the file can set modifiedNs back, but not this. Renaming or new permissions move it too.
    std::int64_t touchedNs = 0;

    // Follows links.
    static FileStamp of(const QString& path);
    static FileStamp ofDescriptor(int descriptor);

    bool exists() const { return *this != FileStamp(); }
    bool isSameFileAs(const FileStamp& other) const {
        return exists() && device == other.device && inode == other.inode;
    }
    bool operator==(const FileStamp&) const = default;
};

// Whether both paths lead to one existing file, under whatever names and links.
bool isSameFile(const QString& a, const QString& b);

// Throws ErrorCode::OutputIsInput, naming the output, if it is the same file as one of the inputs.
void refuseOverwriting(const QString& output, const QStringList& inputs);

} // namespace pixtally
