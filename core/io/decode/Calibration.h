#pragma once

#include "core/image/Progress.h"
#include "core/io/decode/Description.h"
#include "core/io/decode/ReadOptions.h"

#include <functional>

namespace pixtally {

// How a file's stored values become the quantity that they stand for. It is applied only if the user asks for that.
struct Calibration {
    std::string name;                                    // For the notice, such as "DoseGridScaling 0.001"; UTF-8.
    std::vector<std::function<double(double)>> channels; // One function for each channel, or one for all.
    // Instead of any function: the uint16 samples are int16 ones plus signOffset. That leaves no doubt, so it is undone
    // unless the user asks for the stored values.
    bool isSignOffset = false;
};

inline constexpr int signOffset = 32768;

// These apply the calibration where the options say so, and add a notice where they leave it open. Calibrated samples
// are float64, and NaN where the stored value is nodata.
void calibrate(Frame& frame, const Calibration& calibration, const ReadOptions& options, const Progress& progress);
void calibrate(Description& description, const Calibration& calibration, const ReadOptions& options);

} // namespace pixtally
