#pragma once

#include "core/io/decode/DumpLayout.h"
#include "core/stats/Settings.h"

#include <QStringList>

namespace pixtally {

// How to read a text file that could be either.
enum class InputFormat : std::uint8_t { Automatic, Grid, RgbList };

// All that decides a frame's samples besides the file.
struct ReadOptions {
    InputFormat inputFormat = InputFormat::Automatic;
    std::optional<bool> calibrated;
    Nodata nodata;               // Read only with a calibration, as it is compared with the stored values.
    bool paletteIndices = false; // For masks: a palette gives its indices, and a PNG's colour key an alpha channel.
    int level = 0;
    std::optional<std::string> image;
    QStringList stack;              // These files are the frames, and the path that is opened only names them.
    std::optional<DumpLayout> dump; // The file has no header, or is read as if it had none.
    bool margins = false;
    // Not 0 for a file of an OME-TIFF set: each of its pages is a frame, and up to so many make a frame of the set.
    int pagesOfSetFrame = 0;
    int bitsOfSet = 0;            // Those that the set declares to be in use.
    bool prefersOnDemand = false; // For a reader of only a part of each frame.

    bool operator==(const ReadOptions&) const = default;
};

// How a file was opened, which unlike the settings does not carry over to the next one.
struct InputChoices {
    InputFormat format = InputFormat::Automatic;
    QStringList stack;
    std::optional<DumpLayout> dump;
};

inline ReadOptions readOptionsOf(const InputChoices& input, const Settings& settings) {
    return {.inputFormat = input.format,
            .calibrated = settings.calibrated,
            .nodata = settings.calibrated == true ? settings.processing.nodata : Nodata{},
            .level = settings.level,
            .image = settings.image,
            .stack = input.stack,
            .dump = input.dump,
            .margins = settings.margins};
}

inline InputChoices inputChoicesOf(const ReadOptions& options) {
    return {options.inputFormat, options.stack, options.dump};
}

} // namespace pixtally
