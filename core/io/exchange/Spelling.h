#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/stats/Settings.h"

#include <array>

namespace pixtally {

// How commands, projects and JSON spell the values of an enumeration, in the order of the values.
template <typename Enum, std::size_t Count>
struct Spelling {
    std::array<const char*, Count> words;

    QString operator[](Enum value) const { return QString::fromLatin1(words[static_cast<std::size_t>(value)]); }

    std::optional<Enum> find(const QString& word) const {
        for (std::size_t i = 0; i < Count; ++i) {
            if (word.compare(QLatin1String(words[i]), Qt::CaseInsensitive) == 0)
                return static_cast<Enum>(i);
        }
        return {};
    }
};

inline constexpr Spelling<BayerPattern, 5> bayerSpelling{{"RGGB", "BGGR", "GRBG", "GBRG", "file"}};
inline constexpr Spelling<RegionGrid, 2> regionGridSpelling{{"stored", "seen"}};
inline constexpr Spelling<Border, 3> borderSpelling{{"reflect", "nearest", "valid"}};
inline constexpr Spelling<InputFormat, 3> inputFormatSpelling{{"auto", "grid", "rgb-list"}};

} // namespace pixtally
