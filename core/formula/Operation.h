#pragma once

#include <cstdint>
#include <string_view>

namespace pixtally {

// What a formula can do with the values at one pixel or in one row. kernels/formula.cl has a function for each.
enum class Op : std::uint8_t {
    // These take no value.
    Input,
    Number,
    X,
    Y,
    // One value.
    Negate,
    Not,
    Abs,
    Floor,
    Sqrt,
    Exp,
    Log,
    Log10,
    ToFloat, // Rounds to float32.
    // Two.
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    WholePower, // The result is known to be whole, so a device's error in the last digits is rounded away.
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
    Min,
    Max,
    Bit,
    // Three.
    Clip,
    If,
};

inline int arityOf(Op op) {
    return op < Op::Negate ? 0 : op < Op::Add ? 1 : op < Op::Clip ? 2 : 3;
}

// Devices may differ from the host in the last digits of these.
inline bool isInexact(Op op) {
    return op == Op::Exp || op == Op::Log || op == Op::Log10 || op == Op::Power || op == Op::WholePower;
}

// As in the enumeration.
std::string_view nameOf(Op op);

// NaN stands for a missing value, and is the result wherever that is not finite.
double orMissing(double value);
// For one that takes values. Those that it does not take are ignored.
double applyOp(Op op, double a, double b = 0, double c = 0);

} // namespace pixtally
