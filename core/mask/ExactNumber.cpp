#include "core/mask/ExactNumber.h"

#include <array>
#include <cstdint>
#include <limits>
#include <numeric>

namespace pixtally {
namespace {

// Two terms of at most half as many bits, whose products are therefore exact.
std::array<long double, 2> halvesOf(long double value) {
    constexpr int halfBits = (std::numeric_limits<long double>::digits + 1) / 2;
    const long double scaled = value * ((std::uint64_t{1} << halfBits) + 1);
    const long double high = scaled - (scaled - value);
    return {value - high, high};
}

} // namespace

// Carries the value up through the terms, and leaves behind what each sum has lost by rounding.
void ExactNumber::add(long double value) {
    if (value == 0)
        return;
    std::size_t kept = 0;
    for (const long double term : m_terms) {
        const long double sum = value + term;
        const long double ofTerm = sum - value;
        const long double lost = (value - (sum - ofTerm)) + (term - ofTerm);
        if (lost != 0)
            m_terms[kept++] = lost;
        value = sum;
    }
    m_terms.resize(kept);
    if (value != 0)
        m_terms.push_back(value);
}

long double ExactNumber::rounded() const {
    return std::accumulate(m_terms.begin(), m_terms.end(), 0.0L);
}

ExactNumber operator+(ExactNumber one, const ExactNumber& other) {
    for (const long double term : other.m_terms)
        one.add(term);
    return one;
}

ExactNumber operator-(ExactNumber one, const ExactNumber& other) {
    for (const long double term : other.m_terms)
        one.add(-term);
    return one;
}

ExactNumber operator*(const ExactNumber& one, const ExactNumber& other) {
    ExactNumber product;
    for (const long double term : one.m_terms) {
        for (const long double otherTerm : other.m_terms) {
            for (const long double half : halvesOf(term)) {
                for (const long double otherHalf : halvesOf(otherTerm))
                    product.add(half * otherHalf);
            }
        }
    }
    return product;
}

} // namespace pixtally
