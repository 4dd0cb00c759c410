#include "core/formula/Operation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace pixtally {
namespace {

double applyUnary(Op op, double a) {
    switch (op) {
    case Op::Negate:
        return -a;
    case Op::Not:
        return a == 0 ? 1 : 0;
    case Op::Abs:
        return std::abs(a);
    case Op::Floor:
        return std::floor(a);
    case Op::Sqrt:
        return std::sqrt(a);
    case Op::Exp:
        return std::exp(a);
    case Op::Log:
        return std::log(a);
    case Op::Log10:
        return std::log10(a);
    default:
        return std::abs(a) <= std::numeric_limits<float>::max() ? static_cast<float>(a) : NAN;
    }
}

bool holds(Op op, double a, double b) {
    switch (op) {
    case Op::Less:
        return a < b;
    case Op::AtMost:
        return a <= b;
    case Op::Greater:
        return a > b;
    case Op::AtLeast:
        return a >= b;
    case Op::Equal:
        return a == b;
    case Op::Unequal:
        return a != b;
    case Op::And:
        return a != 0 && b != 0;
    default:
        return a != 0 || b != 0;
    }
}

// A negative value has the bits of its two's complement.
double bitOf(double value, double bit) {
    if (bit < 0 || bit > 63 || bit != std::floor(bit))
        return NAN;
    const double shifted = std::floor(std::ldexp(std::floor(value), -static_cast<int>(bit)));
    return shifted - 2 * std::floor(shifted / 2);
}

double applyBinary(Op op, double a, double b) {
    switch (op) {
    case Op::Add:
        return a + b;
    case Op::Subtract:
        return a - b;
    case Op::Multiply:
        return a * b;
    case Op::Divide:
        return a / b;
    case Op::Remainder: {
        const double rest = std::fmod(a, b);
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }
    case Op::Power:
        return std::pow(a, b);
    case Op::WholePower:
        return std::rint(std::pow(a, b));
    case Op::Min:
        return std::min(a, b);
    case Op::Max:
        return std::max(a, b);
    case Op::Bit:
        return bitOf(a, b);
    default:
        return holds(op, a, b) ? 1 : 0;
    }
}

} // namespace

std::string_view nameOf(Op op) {
    constexpr std::array names{"Input",    "Number",   "X",       "Y",         "Negate",  "Not",        "Abs",
                               "Floor",    "Sqrt",     "Exp",     "Log",       "Log10",   "ToFloat",    "Add",
                               "Subtract", "Multiply", "Divide",  "Remainder", "Power",   "WholePower", "Less",
                               "AtMost",   "Greater",  "AtLeast", "Equal",     "Unequal", "And",        "Or",
                               "Min",      "Max",      "Bit",     "Clip",      "If"};
    static_assert(names.size() == static_cast<std::size_t>(Op::If) + 1);
    return names[static_cast<std::size_t>(op)];
}

double orMissing(double value) {
    return std::isfinite(value) ? value + 0.0 : NAN; // There is no negative zero either.
}

double applyOp(Op op, double a, double b, double c) {
    if (op == Op::If)
        return std::isnan(a) ? a : a != 0 ? b : c;
    const int arity = arityOf(op);
    if (std::isnan(a) || (arity > 1 && std::isnan(b)) || (arity > 2 && std::isnan(c)))
        return NAN;
    return orMissing(arity == 1 ? applyUnary(op, a) : arity == 2 ? applyBinary(op, a, b) : std::min(std::max(a, b), c));
}

} // namespace pixtally
