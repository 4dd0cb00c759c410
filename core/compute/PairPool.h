#pragma once

#include "core/compute/PairPlanner.h"

namespace pixtally {

// What Pool does for a pair: a pass for the automatic ranges if they are needed, and one that adds up the frames.
class PairPool {
public:
    using MeasureFrame = std::function<Result(const Request&, const std::vector<Bins>&)>;

    void add(Request request, const MeasureStep& measure, const MeasureFrame& measureFrame);
    bool needsAnotherPass();
    const Result& result() const { return m_result; }

private:
    std::optional<std::vector<Bins>> m_bins;
    PairExtremes m_extremes;
    int m_frame = 0;
    Result m_result;
};

} // namespace pixtally
