#pragma once

#include "core/formula/Operation.h"

#include <array>
#include <compare>
#include <vector>

namespace pixtally {

// What is done at each pixel, as a list of steps, of which the last gives the result. A kernel is made of the steps
// alone, so other numbers need no other kernel.
struct Expression {
    struct Step {
        Op op = Op::Number;
        std::array<int, 3> from{}; // Earlier steps. For Op::Input and Op::Number, the first says which one.

        // NOLINTNEXTLINE(modernize-use-nullptr): it takes the 0 that the compiler compares with for a pointer.
        auto operator<=>(const Step&) const = default;
    };

    // Both return the new step's index.
    int add(Op op, int a = 0, int b = 0, int c = 0) {
        steps.push_back({op, {a, b, c}});
        return static_cast<int>(steps.size()) - 1;
    }
    int addNumber(double number) {
        numbers.push_back(number);
        return add(Op::Number, static_cast<int>(numbers.size()) - 1);
    }

    std::vector<Step> steps;
    std::vector<double> numbers;
};

} // namespace pixtally
