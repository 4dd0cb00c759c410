#include "core/stats/Stains.h"

#include <charconv>
#include <cmath>
#include <numeric>

namespace pixtally {
namespace {

Stains::Vector crossed(const Stains::Vector& a, const Stains::Vector& b) {
    return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

double lengthOf(const Stains::Vector& vector) {
    return std::hypot(vector[0], vector[1], vector[2]);
}

Stains::Vector ofUnitLength(const Stains::Vector& vector) {
    const double length = lengthOf(vector);
    return {vector[0] / length, vector[1] / length, vector[2] / length};
}

std::string allDigits(double number) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

} // namespace

double whiteOf(const Frame& frame) {
    return isInteger(frame.type()) ? topValue(frame.type(), frame.bitDepth()) : 255;
}

std::string logOfTransmittance(std::size_t colour, double white) {
    return "log10(max(c" + std::to_string(colour) + ", 1) / " + allDigits(white) + ")";
}

bool Stains::areSeparable() const {
    return lengthOf(crossed(ofUnitLength(vectors[0]), ofUnitLength(vectors[1]))) > 1e-6;
}

std::array<std::string, 3> Stains::names() const {
    if (preset.empty())
        return {"stain1", "stain2", "residual"};
    return {"hematoxylin", preset == "he" ? "eosin" : "dab", "residual"};
}

std::vector<Definition> Stains::definitions(double top) const {
    const std::array rows{ofUnitLength(vectors[0]), ofUnitLength(vectors[1]),
                          ofUnitLength(crossed(ofUnitLength(vectors[0]), ofUnitLength(vectors[1])))};
    std::vector<Definition> amounts;
    for (std::size_t stain = 0; stain < 3; ++stain) {
        // A column of the inverse matrix is the other two rows crossed, over the determinant.
        const Vector column = crossed(rows[(stain + 1) % 3], rows[(stain + 2) % 3]);
        const double determinant = std::inner_product(column.begin(), column.end(), rows[stain].begin(), 0.0);
        std::string text;
        for (std::size_t colour = 0; colour < 3; ++colour) {
            text += (colour > 0 ? " + " : "") + allDigits(-column[colour] / determinant) + " * " +
                    logOfTransmittance(colour, top);
        }
        amounts.push_back({names()[stain], Formula::parse(text, FormulaUse::Channel)});
    }
    return amounts;
}

} // namespace pixtally
