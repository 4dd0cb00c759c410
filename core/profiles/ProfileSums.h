#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace pixtally {

// The samples at one place of a profile. They are summed about the first, so that a high level costs no digits.
template <typename Real>
struct Sums {
    void add(double value) {
        first = count++ == 0 ? value : first;
        min = std::min(min, value);
        max = std::max(max, value);
        const Real apart = Real{value} - first;
        sum += apart;
        squares += apart * apart;
    }

    template <typename Other>
    void add(const Sums<Other>& other) {
        first = count == 0 ? other.first : first;
        const Real apart = Real{other.first} - first;
        squares += other.squares + apart * (2 * other.sum + apart * other.count);
        sum += other.sum + apart * other.count;
        count += other.count;
        min = std::min(min, other.min);
        max = std::max(max, other.max);
        isCovered = isCovered || other.isCovered || other.count > 0;
    }

    Real sum = 0;
    Real squares = 0;
    double first = 0;
    double min = HUGE_VAL;
    double max = -HUGE_VAL;
    std::int64_t count = 0;
    bool isCovered = false; // The place has a row even if it has no sample.
};

// Those of places that follow one another.
template <typename Real>
struct SumsByPlace {
    template <typename Other>
    void add(const SumsByPlace<Other>& other) {
        if (other.places.empty())
            return;
        const int lowest = places.empty() ? other.first : std::min(first, other.first);
        places.insert(places.begin(), places.empty() ? 0 : first - lowest, {});
        first = lowest;
        places.resize(std::max(places.size(), other.first - first + other.places.size()));
        for (std::size_t place = 0; place < other.places.size(); ++place) {
            if (other.places[place].count > 0 || other.places[place].isCovered)
                places[other.first - first + place].add(other.places[place]);
        }
    }

    int first = 0;
    std::vector<Sums<Real>> places;
};

// Of one region and channel.
using ProfileSums = SumsByPlace<long double>;

} // namespace pixtally
