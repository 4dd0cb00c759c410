#include "core/formula/ValueKind.h"

#include <limits>

namespace pixtally {
namespace {

void setBounds(ValueKind& kind, std::initializer_list<double> ends) {
    const bool isUnknown = std::ranges::any_of(ends, [](double end) { return std::isnan(end); });
    kind.low = isUnknown ? -HUGE_VAL : std::min(ends);
    kind.high = isUnknown ? HUGE_VAL : std::max(ends);
}

bool holdsZero(const ValueKind& kind) {
    return kind.low <= 0 && kind.high >= 0;
}

// That of the number nan, which has no value at all.
bool isEmpty(const ValueKind& kind) {
    return kind.low > kind.high;
}

void boundUnary(ValueKind& result, Op op, const ValueKind& a) {
    const auto rising = [&](double (*function)(double), double from) {
        setBounds(result, {function(std::max(a.low, from)), function(std::max(a.high, from))});
        result.mayBeMissing = result.mayBeMissing || a.low < from;
        result.isWhole = op == Op::Floor;
    };
    switch (op) {
    case Op::Negate:
        return setBounds(result, {-a.low, -a.high});
    case Op::Abs:
        return setBounds(result, {holdsZero(a) ? 0 : std::abs(a.low), std::abs(a.low), std::abs(a.high)});
    case Op::Floor:
        return rising(std::floor, -HUGE_VAL);
    case Op::Sqrt:
        return rising(std::sqrt, 0);
    case Op::Exp:
        return rising(std::exp, -HUGE_VAL);
    default:
        return rising(
            op == Op::Log ? +[](double v) { return std::log(v); } : +[](double v) { return std::log10(v); }, 0);
    }
}

void boundQuotient(ValueKind& result, const ValueKind& a, const ValueKind& b) {
    result.isWhole = false;
    result.mayBeMissing = result.mayBeMissing || holdsZero(b);
    if (!holdsZero(b))
        setBounds(result, {a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
    else if (b.isWhole) // What is not 0 is at least 1 away from it.
        setBounds(result, {0, a.low, a.high, b.low < 0 ? -a.low : 0, b.low < 0 ? -a.high : 0});
}

void boundPower(ValueKind& result, const ValueKind& base, const ValueKind& exponent) {
    result.isWhole = result.isWhole && exponent.low >= 0;
    result.mayBeMissing = result.mayBeMissing || !result.isWhole;
    if (!result.isWhole)
        return;
    const double largest = std::pow(std::max({-base.low, base.high, 1.0}), exponent.high);
    const bool isEven = exponent.low == exponent.high && std::fmod(exponent.low, 2) == 0;
    setBounds(result, {base.low < 0 && !isEven ? -largest : 0, largest});
}

void boundBinary(ValueKind& result, Op op, const ValueKind& a, const ValueKind& b) {
    switch (op) {
    case Op::Add:
        return setBounds(result, {a.low + b.low, a.high + b.high});
    case Op::Subtract:
        return setBounds(result, {a.low - b.high, a.high - b.low});
    case Op::Multiply:
        return setBounds(result, {a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    case Op::Divide:
        return boundQuotient(result, a, b);
    case Op::Remainder: {
        const double gap = result.isWhole ? 1 : 0;
        result.mayBeMissing = result.mayBeMissing || holdsZero(b);
        return setBounds(result, {std::min(b.low + gap, 0.0), std::max(b.high - gap, 0.0)});
    }
    case Op::Min:
        return setBounds(result, {std::min(a.low, b.low), std::min(a.high, b.high)});
    case Op::Max:
        return setBounds(result, {std::max(a.low, b.low), std::max(a.high, b.high)});
    default:
        return boundPower(result, a, b);
    }
}

ValueKind finished(ValueKind kind) {
    constexpr double largest = std::numeric_limits<double>::max();
    kind.mayBeMissing = kind.mayBeMissing || kind.low < -largest || kind.high > largest;
    kind.fitsFloat = kind.fitsFloat || (kind.isWhole && kind.low >= -0x1p24 && kind.high <= 0x1p24);
    return kind;
}

} // namespace

ValueKind ValueKind::ofWholes(double low, double high) {
    return finished({.low = low, .high = high, .isWhole = true, .mayBeMissing = false});
}

ValueKind ValueKind::ofSamples(SampleType type) {
    ValueKind kind{.fitsFloat = type != SampleType::Float64};
    if (isInteger(type)) {
        const double top = topValue(type, static_cast<int>(8 * sampleBytes(type)));
        kind = ofWholes(isSignedInteger(type) ? -top - 1 : 0, top);
    }
    kind.hasWideOperand = !kind.fitsFloat;
    return kind;
}

ValueKind ValueKind::ofNumber(double number) {
    if (std::isnan(number))
        return {.low = 1, .high = 0, .isWhole = true, .fitsFloat = true};
    return finished({.low = number, .high = number, .isWhole = number == std::floor(number), .mayBeMissing = false});
}

ValueKind ValueKind::of(Op op, std::span<const ValueKind> arguments) {
    if (op == Op::Clip)
        return of(Op::Min, std::array{of(Op::Max, arguments.first(2)), arguments[2]});
    ValueKind result{.isWhole = std::ranges::all_of(arguments, &ValueKind::isWhole),
                     .mayBeMissing = std::ranges::any_of(arguments, &ValueKind::mayBeMissing),
                     .hasWideOperand = std::ranges::any_of(arguments, &ValueKind::hasWideOperand)};
    if (op == Op::If) {
        const ValueKind& one = arguments[isEmpty(arguments[1]) ? 2 : 1];
        const ValueKind& other = arguments[isEmpty(arguments[2]) ? 1 : 2];
        setBounds(result, {one.low, one.high, other.low, other.high});
        result.isWhole = one.isWhole && other.isWhole;
        result.fitsFloat = one.fitsFloat && other.fitsFloat;
    } else if (op == Op::Not || op == Op::Bit || (op >= Op::Less && op <= Op::Or)) {
        const ValueKind& bit = arguments.back();
        setBounds(result, {0, 1});
        result.isWhole = true;
        result.mayBeMissing = result.mayBeMissing || (op == Op::Bit && (!bit.isWhole || bit.low < 0 || bit.high > 63));
    } else if (op == Op::ToFloat) {
        result = {.fitsFloat = true};
    } else if (arityOf(op) == 1) {
        boundUnary(result, op, arguments[0]);
    } else {
        boundBinary(result, op, arguments[0], arguments[1]);
    }
    return finished(result);
}

ValueKind ValueKind::reduced(Reduction reduction, int count) const {
    if (reduction == Reduction::Min || reduction == Reduction::Max)
        return *this;
    ValueKind result{.mayBeMissing = mayBeMissing, .hasWideOperand = hasWideOperand};
    if (reduction == Reduction::Sum)
        setBounds(result, {low, high, low * count, high * count});
    else if (reduction == Reduction::Stddev)
        setBounds(result, {0, high - low});
    else
        setBounds(result, {low, high});
    result.isWhole = isWhole && reduction == Reduction::Sum;
    // The middle of two such numbers needs one more bit.
    result.fitsFloat = reduction == Reduction::Median && isWhole && low >= -0x1p23 && high <= 0x1p23;
    return finished(result);
}

SampleType ValueKind::channelType() const {
    using enum SampleType;
    for (const SampleType type : {UInt8, Int8, UInt16, Int16, UInt32, Int32}) {
        if (const ValueKind room = ofSamples(type); isWhole && low >= room.low && high <= room.high)
            return type;
    }
    return hasWideOperand ? Float64 : Float32;
}

SampleType ValueKind::losslessType() const {
    if (!mayBeMissing && isInteger(channelType()))
        return channelType();
    return fitsFloat ? SampleType::Float32 : SampleType::Float64;
}

} // namespace pixtally
