#pragma once

#include <functional>
#include <string>
#include <vector>

namespace pixtally {

// How a file's stored values become the quantity that they stand for. It is applied only if the user asks for that.
struct Calibration {
    std::string name;                                    // For the notice, such as "DoseGridScaling 0.001"; UTF-8.
    std::vector<std::function<double(double)>> channels; // One function for each channel, or one for all.
};

} // namespace pixtally
