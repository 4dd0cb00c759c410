#pragma once

#include "core/stats/RankSearch.h"
#include "core/stats/Summary.h"

namespace pixtally {

// How the samples of one channel are judged.
struct SampleRules {
    SampleType type = SampleType::UInt8;
    std::optional<KeyRange> nodata;
    std::optional<double> saturation; // Samples from this value up are saturated.
};

// What the kernels found under one mask.
struct Tally {
    std::uint64_t selected = 0; // Excluded samples too.
    // Narrow types: by key, with the excluded keys. Wide types: by slot, without them.
    Histogram counts;
    TileSummaries summaries;

    std::size_t bytes() const { return counts.counts.capacity() * sizeof(std::uint64_t) + summaries.bytes(); }
};

// Counts by key, without excluded keys and empty ends. A copy goes to storage only where one is needed.
const Histogram& validCounts(const Histogram& counts, const SampleRules& rules, Histogram& storage);

// For narrow types, where the counts of the values hold every figure.
std::optional<ValueRange> extremesOfValues(const Histogram& counts, const SampleRules& rules);
ChannelResult resultOfValues(const Tally& tally, const SampleRules& rules, const BinKeys& bins,
                             const std::vector<double>& percentiles);

// For wide types. Without finished ranks the result is not complete, unless there is no sample.
ChannelResult resultOfSlots(const Tally& tally, const Summary& summary, const SampleRules& rules, const Bins& bins,
                            const RankSearch* ranks, std::size_t percentileCount);

} // namespace pixtally
