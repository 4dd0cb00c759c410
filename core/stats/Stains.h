#pragma once

#include "core/formula/Formula.h"
#include "core/image/Frame.h"

#include <array>

namespace pixtally {

// The colours of two stains, as optical densities in red, green and blue.
struct Stains {
    using Vector = std::array<double, 3>;

    // After Ruifrok and Johnston.
    static Stains hdab() { return {{{{0.650, 0.704, 0.286}, {0.268, 0.570, 0.776}}}, "hdab"}; }
    static Stains he() { return {{{{0.650, 0.704, 0.286}, {0.072, 0.990, 0.105}}}, "he"}; }

    // Whether the two can be told apart.
    bool areSeparable() const;
    std::array<std::string, 3> names() const;
    // The amounts of both and of the residual, where top is the value of white.
    std::vector<Definition> definitions(double top) const;

    bool operator==(const Stains&) const = default;

    std::array<Vector, 2> vectors{};
    std::string preset; // Empty for typed vectors.
};

// The value of a colour where nothing absorbs it.
double whiteOf(const Frame& frame);
// As a formula. Its negative is the optical density.
std::string logOfTransmittance(std::size_t colour, double white);

} // namespace pixtally
