#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace pixtally {

enum class SampleType : std::uint8_t { UInt8, Int8, UInt16, Int16, UInt32, Int32, Float16, Float32, Float64 };

// An IEEE 754 binary16 value.
struct Half {
    std::uint16_t bits = 0;

    explicit operator float() const {
        // Moving the exponent and fraction into a float and rescaling also handles subnormal values.
        const std::uint32_t magnitude = (bits & 0x7fffU) << 13;
        const float value = (bits & 0x7c00U) == 0x7c00U ? std::bit_cast<float>(magnitude | 0x7f800000U)
                                                        : std::bit_cast<float>(magnitude) * 0x1p112F;
        return (bits & 0x8000U) != 0 ? -value : value;
    }
    explicit operator double() const { return static_cast<float>(*this); }
};

// Calls visitor with a zero of the C++ type that holds such samples.
template <typename Visitor>
decltype(auto) visitSampleType(SampleType type, Visitor&& visitor) {
    switch (type) {
    case SampleType::UInt8:
        return visitor(std::uint8_t{});
    case SampleType::Int8:
        return visitor(std::int8_t{});
    case SampleType::UInt16:
        return visitor(std::uint16_t{});
    case SampleType::Int16:
        return visitor(std::int16_t{});
    case SampleType::UInt32:
        return visitor(std::uint32_t{});
    case SampleType::Int32:
        return visitor(std::int32_t{});
    case SampleType::Float16:
        return visitor(Half{});
    case SampleType::Float32:
        return visitor(float{});
    case SampleType::Float64:
        break;
    }
    return visitor(double{});
}

inline std::size_t sampleBytes(SampleType type) {
    return visitSampleType(type, [](auto zero) { return sizeof zero; });
}

inline bool isInteger(SampleType type) {
    return type < SampleType::Float16;
}

inline bool isSignedInteger(SampleType type) {
    return type == SampleType::Int8 || type == SampleType::Int16 || type == SampleType::Int32;
}

// As NumPy spells it: "uint8", "float32".
std::string_view sampleTypeName(SampleType type);

// The largest value of an integer type of which bitDepth bits are in use.
double topValue(SampleType type, int bitDepth);

} // namespace pixtally
