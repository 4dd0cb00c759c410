#pragma once

#include "core/io/decode/tiff/TiffScale.h"

namespace pixtally {

inline constexpr int lsmInfoTag = 34412;
inline constexpr int metaMorphPlanesTag = 33629;

// What a microscope or its program says in tags of its own.
struct TiffInstrument {
    std::optional<TiffScale> scale;
    int significantBits = 0; // 0 if it does not say.
    int scannedRows = 0;     // Likewise. Any further rows hold text.
};

TiffInstrument readInstrument(const TiffEntries& entries);

// Adds a notice if the last rows of an electron micrograph hold text instead of the specimen.
void noteDataBar(const TiffInstrument& instrument, int height, Notices& notices);

} // namespace pixtally
