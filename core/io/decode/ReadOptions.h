#pragma once

#include "core/stats/Settings.h"

namespace pixtally {

// How to read a text file that could be either.
enum class InputFormat : std::uint8_t { Automatic, Grid, RgbList };

// All that decides a frame's samples besides the file.
struct ReadOptions {
    InputFormat inputFormat = InputFormat::Automatic;
    std::optional<bool> calibrated;
    Nodata nodata;               // Read only with a calibration, as it is compared with the stored values.
    bool paletteIndices = false; // For masks: a palette gives its indices, and a PNG's colour key an alpha channel.

    bool operator==(const ReadOptions&) const = default;
};

inline ReadOptions readOptionsOf(InputFormat inputFormat, const Settings& settings) {
    return {inputFormat, settings.calibrated, settings.calibrated == true ? settings.processing.nodata : Nodata{}};
}

} // namespace pixtally
