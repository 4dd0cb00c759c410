#pragma once

#include "core/compute/AutoThreshold.h"
#include "core/compute/PairScanner.h"

namespace pixtally {

using PairExtremes = std::array<std::optional<ValueRange>, 2>;

// The requests here have the settings of forPair().

// Those of the whole frame, as far as the automatic bins need them.
PairExtremes pairExtremes(const Request& request, const MeasureStep& measure);
// None unless the request wants histograms.
std::vector<Bins> pairBins(const Request& request, const PairExtremes& extremes);
// Without its thresholds. The request's own threshold is settled.
ChannelPair channelPair(const Request& request, std::vector<Bins> bins);
// Nothing if the request is quick and finding them would not be.
std::optional<std::array<double, 2>> pairThresholds(const Request& request, const MeasureStep& measure);

// Measures the regions of a pair, and keeps their tallies, so that after an edit only the changed tiles are read.
class PairPlanner {
public:
    explicit PairPlanner(bool keepsTallies = true) : m_keepsTallies(keepsTallies) {}

    Result measure(const Request& request, const ChannelPair& pair, PairScanner& scanner, const Progress& progress);

private:
    struct Question {
        FramePtr frame;
        Settings settings;
        std::vector<Bins> bins;
        std::array<double, 2> thresholds{};

        bool operator==(const Question&) const = default;
    };
    struct Region {
        bool isBackground = false;
        PairTally tally;
        PairResultPtr result;
    };

    bool m_keepsTallies;
    Question m_question;
    std::map<RegionId, Region> m_regions;
};

} // namespace pixtally
