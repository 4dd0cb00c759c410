#pragma once

#include <vector>

namespace pixtally {

// Sums and products of finite doubles with no rounding at all, as a list of terms whose bits do not overlap (Shewchuk,
// "Adaptive Precision Floating-Point Arithmetic", 1997). A long double's range holds any product of four doubles.
class ExactNumber {
public:
    ExactNumber(long double value = 0) { add(value); }

    // Rounded, but always with the right sign, and 0 only for 0.
    long double rounded() const;

    friend ExactNumber operator+(ExactNumber one, const ExactNumber& other);
    friend ExactNumber operator-(ExactNumber one, const ExactNumber& other);
    friend ExactNumber operator*(const ExactNumber& one, const ExactNumber& other);

private:
    void add(long double value);

    std::vector<long double> m_terms; // From the smallest, and none is 0.
};

} // namespace pixtally
