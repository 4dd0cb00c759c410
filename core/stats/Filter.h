#pragma once

#include "core/formula/FilterLimits.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pixtally {

inline constexpr int maxWeightGridSide = 31;

enum class Border : std::uint8_t { Reflect, Nearest, Valid };

// Convolution weights, applied as written and centred.
struct Filter {
    std::string text; // What it was parsed from: the form that commands and projects use.
    int width = 1;    // Both sides are odd.
    int height = 1;
    std::vector<double> weights; // Row by row.
    // Where the weights are separable, weight (x, y) is across[x] * down[y]. Else both are empty.
    std::vector<double> across;
    std::vector<double> down;

    // Takes gaussian:SIGMA, box:SIZE, laplacian, sobel-x, sobel-y or weights such as "1,1,1;1,0,1;1,1,1".
    static Filter parse(std::string_view text);

    bool operator==(const Filter& other) const { return text == other.text; }
};

} // namespace pixtally
