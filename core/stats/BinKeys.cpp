#include "core/stats/BinKeys.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

// Repeats the kernels' arithmetic. The guess rises with the value, so trying both ends of each slot proves it for all.
template <typename Real>
bool guessIsClose(const BinKeys& keys) {
    // Beyond these a device may flush or overflow where the host does not.
    constexpr double limit = sizeof(Real) == sizeof(float) ? 1e30 : 1e290;
    if (keys.scale > limit || keys.scale < 1 / limit || std::abs(keys.bins.range.low) > limit)
        return false;
    const int last = static_cast<int>(keys.starts.size()) - 1;
    const auto guess = [&](Key key) {
        const Real offset = static_cast<Real>(valueOf(keys.type, key)) - static_cast<Real>(keys.bins.range.low);
        return static_cast<int>(std::clamp<Real>(offset * static_cast<Real>(keys.scale) + Real{1.5}, 0, last));
    };
    for (int slot = 0; slot <= last; ++slot) {
        if (slot < last && keys.starts[slot] == keys.starts[slot + 1])
            continue;
        const KeyRange range = keys.slot(slot);
        if (guess(range.low) < slot || guess(range.high) > slot + 1)
            return false;
    }
    return true;
}

} // namespace

BinKeys::BinKeys(const Bins& wanted, SampleType sampleType) : bins(wanted), type(sampleType) {
    starts.reserve(bins.count + 2);
    starts.push_back(finiteKeys(type).low);
    for (int i = 0; i <= bins.count; ++i) {
        const auto key = i < bins.count ? firstKeyFrom(type, bins.edge(i)) : firstKeyAbove(type, bins.range.high);
        if (!key)
            break;
        starts.push_back(*key);
    }
    if (!isNarrow(type)) {
        scale = bins.count / (bins.range.high - bins.range.low);
        guessHolds = type == SampleType::Float32 ? guessIsClose<float>(*this) : guessIsClose<double>(*this);
    }
}

KeyRange BinKeys::slot(int index) const {
    return {starts[index], index + 1 < std::ssize(starts) ? starts[index + 1] - 1 : finiteKeys(type).high};
}

} // namespace pixtally
