#include "core/stats/BinKeys.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

// Repeats the kernels' arithmetic. The guess rises with the value, so trying both ends of each slot covers every value.
template <typename Real>
std::optional<int> doubtOfGuess(const BinKeys& keys) {
    // Beyond these a device may flush or overflow where the host does not.
    constexpr double limit = sizeof(Real) == sizeof(float) ? 1e30 : 1e290;
    if (keys.scale > limit || keys.scale < 1 / limit || std::abs(keys.bins.range.low) > limit)
        return std::nullopt;
    constexpr int unit = BinKeys::guessUnit;
    constexpr int quarter = unit / 4;
    const int last = static_cast<int>(keys.starts.size()) - 1;
    const auto guess = [&](Key key) {
        const Real offset = static_cast<Real>(valueOf(keys.type, key)) - static_cast<Real>(keys.bins.range.low);
        return static_cast<int>(
            std::clamp<Real>(offset * static_cast<Real>(keys.scale) + unit, quarter, last * unit + quarter));
    };
    int doubt = 0;
    for (int slot = 0; slot <= last; ++slot) {
        if (slot < last && keys.starts[slot] == keys.starts[slot + 1])
            continue;
        const KeyRange range = keys.slot(slot);
        doubt = std::max({doubt, slot * unit - guess(range.low), guess(range.high) - (slot + 1) * unit + 1});
    }
    return doubt < unit / 2 ? std::optional(doubt) : std::nullopt;
}

} // namespace

BinKeys::BinKeys(const Bins& wanted, SampleType sampleType) : bins(wanted), type(sampleType) {
    starts.reserve(bins.count + 2);
    starts.push_back(finiteKeys(type).low);
    const double lowest = valueOf(type, starts.front());
    const double highest = valueOf(type, finiteKeys(type).high);
    for (int i = 0; i < bins.count; ++i) {
        const double edge = std::max(bins.edge(i), lowest);
        if (edge > highest)
            break;
        // Integers take a short cut, as there may be 65,536 of these between two updates of the chart.
        starts.push_back(isInteger(type) ? static_cast<std::int64_t>(std::ceil(edge) - lowest)
                                         : firstKeyFrom(type, edge).value_or(0));
    }
    if (const auto beyond = firstKeyAbove(type, bins.range.high))
        starts.push_back(*beyond);
    if (!isNarrow(type)) {
        scale = bins.count / (bins.range.high - bins.range.low) * guessUnit;
        doubt = type == SampleType::Float32 ? doubtOfGuess<float>(*this) : doubtOfGuess<double>(*this);
    }
}

BinKeysPtr sharedBinKeys(const Bins& bins, SampleType type) {
    thread_local BinKeysPtr last;
    if (!last || !last->areOf(bins, type))
        last = std::make_shared<const BinKeys>(bins, type);
    return last;
}

KeyRange BinKeys::slot(int index) const {
    return {starts[index], index + 1 < std::ssize(starts) ? starts[index + 1] - 1 : finiteKeys(type).high};
}

} // namespace pixtally
