#pragma once

#include "core/image/Frame.h"
#include "core/stats/Settings.h"

#include <functional>

namespace pixtally {

// A channel as it is measured, that is after processing.
struct ChannelInfo {
    enum class Kind : std::uint8_t { Stored, Luma, Mean, Bayer, Defined };

    std::string name;
    Kind kind = Kind::Stored;
    int index = 0; // Of the stored channel or definition; for Bayer, x + 2 y of its place in the 2 x 2 cell.
    SampleType type = SampleType::UInt8; // Luma and mean of floats are float64, so that they lose nothing.
    int bitDepth = 8;
    Size size; // The frame's, or for Bayer about half of it. A valid border does not shrink it.
    std::vector<std::string> formerNames; // These are accepted too.
    std::optional<double> saturation;     // The default level; floats have none.
    // That of the tiles which the engine hands out: a float where samples may be excluded, which are then NaN.
    SampleType tileType = SampleType::UInt8;
    std::optional<std::uint32_t> color; // The file's.
    std::string unit;                   // Likewise. What a formula or a filter makes of it is not known.

    bool isMixed() const { return kind == Kind::Luma || kind == Kind::Mean; }
    bool covers(int x, int y) const { return kind != Kind::Bayer || index == x % 2 + 2 * (y % 2); }
    bool operator==(const ChannelInfo&) const = default;
};

// Without any processing. Luma and mean follow where the frame is RGB.
std::vector<ChannelInfo> storedChannels(const Frame& frame);
// By its name, a former name, or its number as in c0. Null if there is none.
const ChannelInfo* channelNamed(const std::vector<ChannelInfo>& channels, const std::string& name);

// The stored channels and then the defined ones; with Bayer, R G1 G2 B of the last of these. Throws if a formula does
// not suit the frame.
std::vector<ChannelInfo> availableChannels(const Frame& frame, const Processing& processing);

// A name is tried first, then a former name, then a number. Throws ErrorCode::NoSuchChannel.
ChannelInfo findChannel(const Frame& frame, const Processing& processing, const std::string& nameOrNumber);
// For settings that have a threshold. Throws ErrorCode::NoThresholdChannel.
ChannelInfo findThresholdChannel(const Frame& frame, const Settings& settings);

std::vector<ChannelInfo> measuredChannels(const Frame& frame, const Settings& settings);

// The settings whose measured channels are the two of the pair, each with its own bins. Throws
// ErrorCode::PairNeedsTwoChannels.
Settings forPair(const Frame& frame, Settings settings);
// Where each channel has a range, it keeps that.
BinSettings binsForOtherChannels(BinSettings bins, const std::vector<ChannelInfo>& before,
                                 const std::vector<ChannelInfo>& after);

// The unfiltered sample of a channel, from those of the stored channels at the same pixel.
double sampleFrom(const ChannelInfo& channel, const std::function<double(int index)>& stored);

// The value that is left out, converted to the frame's sample type; nothing if no sample can have it.
std::optional<double> effectiveNodata(const Frame& frame, const Nodata& nodata);

} // namespace pixtally
