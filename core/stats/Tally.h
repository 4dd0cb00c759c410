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
    std::uint64_t selected = 0; // How many samples are under the mask, excluded ones too.
    // Narrow types are counted by key, excluded samples too. Wide types are counted by slot, without those.
    Histogram counts;
    TileSummaries summaries;
    std::optional<PixelPlace> first; // Of the samples under the mask, if the scan looks for it.

    // Adds the tally of one frame of a stack, less the samples that the frame's own rules exclude.
    void addFrame(const Tally& frame, const SampleRules& rules);
    std::size_t bytes() const { return counts.counts.capacity() * sizeof(std::uint64_t) + summaries.bytes(); }
};

// For narrow types, where the counts of the values hold every figure. Without bins, a result has no histogram.
std::optional<ValueRange> extremesOfValues(const Histogram& counts, const SampleRules& rules);
ChannelResult resultOfValues(const Tally& tally, const SampleRules& rules, const BinKeys* bins,
                             const std::vector<double>& percentiles);

// From the samples themselves, ascending and without the excluded ones. The figures are those that counts would give.
Statistics figuresOfSamples(std::span<const double> sorted, const SampleRules& rules,
                            const std::vector<double>& percentiles);

// For wide types. Without finished ranks the result is not complete, unless there is no sample.
ChannelResult resultOfSlots(const Tally& tally, const SampleRules& rules, const BinKeys* bins, const RankSearch* ranks,
                            std::size_t percentileCount);

} // namespace pixtally
