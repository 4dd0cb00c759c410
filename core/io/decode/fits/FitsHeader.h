#pragma once

#include "core/io/decode/Metadata.h"

namespace pixtally {

inline constexpr const char* fitsFormat = "FITS";
inline constexpr int fitsCardBytes = 80;
inline constexpr int fitsRecordBytes = 2880;

// The cards of one unit. Strings have lost their quotes, and a comment card's text is its value.
struct FitsHeader {
    Metadata cards;

    // Empty for a key that is missing.
    QString text(std::string_view key) const;
    std::optional<double> number(std::string_view key) const { return numberIn(text(key)); }
    // Nothing unless it is finite. The exponent may start with D.
    static std::optional<double> numberIn(const QString& text);
};

// The colour mosaic that the header declares, as it lies on the stored grid.
std::optional<BayerPattern> bayerPatternOf(const FitsHeader& header, int height);

} // namespace pixtally
