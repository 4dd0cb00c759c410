#pragma once

#include "core/io/decode/ReadOptions.h"
#include "core/stats/Settings.h"

#include <QString>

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

// With a decimal point in every locale, and as many digits as it takes to read the number back unchanged.
void appendNumber(QByteArray& text, double number);
QString spellNumbers(const std::vector<double>& numbers, QChar separator = u',');
// Infinities are numbers here, NaN is not. Nothing unless every part is a number.
std::optional<std::vector<double>> parseNumbers(const QString& text, QChar separator);

// Such as "0.325um", or "0.1,0.2mm" for width and height. The unit "um" becomes "µm".
std::optional<PixelSize> parsePixelSize(const QString& text);
QString spellPixelSize(const PixelSize& size);

// Such as "512M" or "1.5G", in powers of 1024. Nothing without one of the units K, M, G and T.
std::optional<std::size_t> parseByteCount(const QString& text);

} // namespace pixtally
