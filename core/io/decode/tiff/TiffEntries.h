#pragma once

#include "core/io/decode/SourceFile.h"

#include <QByteArrayList>

#include <optional>
#include <vector>

namespace pixtally {

inline constexpr int ndpiFormatTag = 65420;

// The tags of one directory as the file stores them. libtiff rounds fractions to floats, drops a repeated tag, and
// hands private tags over in ways that differ between its versions.
class TiffEntries {
public:
    // An offset of 0 means the first directory. Throws if the directory is cut short.
    explicit TiffEntries(SourceFile& file, std::uint64_t offset = 0);

    // Of the directory in the file, after its link to the next one.
    std::uint64_t end() const { return m_end; }
    // An NDPI file beyond 4 GB has links of 64 bits, and keeps the upper halves of its entries after that link.
    bool isWideNdpi() const { return m_isWideNdpi; }
    // Of this directory in the file, and of the next one or 0.
    std::uint64_t offset() const { return m_offset; }
    std::uint64_t link() const;
    std::vector<int> tags() const;
    bool has(int tag) const { return find(tag) != nullptr; }
    bool isText(int tag) const;
    // How many values the tag has.
    std::uint64_t count(int tag) const;

    // Where its values begin in the file; 0 for a tag that is missing.
    std::uint64_t placeOf(int tag) const;

    // Each of these is empty for a tag that is missing or whose values lie outside the file.
    QByteArray bytes(int tag) const;
    // Up to the first zero byte.
    QByteArray text(int tag) const;
    // One for each time that the tag occurs.
    QByteArrayList texts(int tag) const;
    std::vector<double> numbers(int tag) const;
    std::optional<double> number(int tag) const;
    // The first value as a place or a length in the file; 0 if it can be neither.
    std::uint64_t offsetIn(int tag) const;
    // One divided by the first value, rounded only once. Nothing unless that is positive and finite.
    std::optional<double> reciprocal(int tag) const;

private:
    struct Entry {
        int tag = 0;
        int type = 0;
        std::uint64_t count = 0;
        std::uint64_t offset = 0;    // Of the values in the file.
        std::uint64_t upperHalf = 0; // Of a single value of 32 bits in a wide NDPI file.
    };

    const Entry* find(int tag) const;
    QByteArray bytesOf(const Entry& entry) const;
    std::uint64_t wholeNumber(const char* bytes, int width) const;
    double numberOfType(const char* bytes, int type) const;

    SourceFile& m_file;
    bool m_isBigEndian = false;
    bool m_isWideNdpi = false;
    int m_linkBytes = 4;
    std::uint64_t m_offset = 0;
    std::uint64_t m_end = 0;
    std::vector<Entry> m_entries;
};

} // namespace pixtally
