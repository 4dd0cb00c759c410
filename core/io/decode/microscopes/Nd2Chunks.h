#pragma once

#include "core/io/decode/HeaderTree.h"
#include "core/io/decode/Record.h"

#include <map>

namespace pixtally {

inline constexpr const char* nd2Format = "ND2";

// The named chunks that an ND2 file consists of.
class Nd2Chunks {
public:
    struct Content {
        std::uint64_t start = 0;
        std::uint64_t bytes = 0;
    };

    // Reads only the map at the file's end.
    explicit Nd2Chunks(SourceFile& file);

    int frameCount() const { return static_cast<int>(m_frames.size()); }
    Content frame(std::uint64_t index) const { return contentAt(m_frames[index]); }
    // The header of that name, such as "ImageAttributes", whether it is binary or XML. Empty if there is none.
    HeaderNode tree(const std::string& name, const std::string& suffix = {}) const;

private:
    Content contentAt(std::uint64_t position) const;

    SourceFile& m_file;
    std::map<std::string, std::uint64_t> m_positions; // Of the chunks that are no frames.
    std::vector<std::uint64_t> m_frames;
};

} // namespace pixtally
