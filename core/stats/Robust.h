#pragma once

#include "core/stats/Tally.h"

// Figures that outliers do not move.
namespace pixtally {

// As in astropy's sigma_clipped_stats.
inline constexpr int mostClippingRounds = 5;

// The values that the next round keeps, after one that kept those in before and gave these figures. Nothing if it
// would drop no sample.
std::optional<ValueRange> nextClipping(const Statistics& figures, ValueRange before);
Clipped clippedFigures(const Statistics& figures);

// For a narrow type with at least one sample, whose figures are given.
Clipped clippedOfValues(const Tally& tally, const SampleRules& rules, Statistics figures);
double madOfValues(const Tally& tally, const SampleRules& rules, const Statistics& figures);

// The same for the samples themselves, as figuresOfSamples() takes them.
Clipped clippedOfSamples(std::span<const double> sorted, const SampleRules& rules, Statistics figures);
double madOfSamples(std::span<const double> sorted, double median);

} // namespace pixtally
