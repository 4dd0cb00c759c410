#include "core/stats/Channels.h"

#include "core/image/Error.h"
#include "core/stats/Keys.h"

#include <array>
#include <charconv>
#include <cmath>

namespace pixtally {
namespace {

std::vector<ChannelInfo> bayerChannels(const Frame& frame, BayerPattern pattern) {
    if (frame.channels.size() != 1)
        throw Error(ErrorCode::BayerNeedsOneChannel, {std::to_string(frame.channels.size())});
    if (pattern == BayerPattern::File) {
        if (!frame.bayer)
            throw Error(ErrorCode::NoBayerPattern);
        pattern = *frame.bayer;
    }
    constexpr std::array<int, 4> placeOfRed{0, 3, 1, 2};
    constexpr std::array<const char*, 4> names{"R", "G1", "G2", "B"};
    std::vector<ChannelInfo> channels;
    for (int i = 0; i < 4; ++i) {
        const int place = placeOfRed[static_cast<std::size_t>(pattern)] ^ i;
        const Size size{(frame.size().width + 1 - place % 2) / 2, (frame.size().height + 1 - place / 2) / 2};
        channels.push_back({names[i], ChannelInfo::Kind::Bayer, place, frame.type(), frame.bitDepth(), size});
    }
    return channels;
}

std::vector<ChannelInfo> plainChannels(const Frame& frame) {
    std::vector<ChannelInfo> channels;
    channels.reserve(frame.channels.size() + 2);
    for (const Channel& channel : frame.channels) {
        channels.push_back({channel.name, ChannelInfo::Kind::Stored, static_cast<int>(channels.size()), frame.type(),
                            frame.bitDepth(), frame.size(), channel.formerNames});
    }
    if (frame.colorModel == ColorModel::Rgb && frame.channels.size() >= 3) {
        const SampleType type = isInteger(frame.type()) ? frame.type() : SampleType::Float64;
        const int bitDepth = isInteger(type) ? frame.bitDepth() : 64;
        channels.push_back({"luma", ChannelInfo::Kind::Luma, 0, type, bitDepth, frame.size()});
        channels.push_back({"mean", ChannelInfo::Kind::Mean, 0, type, bitDepth, frame.size()});
    }
    return channels;
}

const ChannelInfo& findAmong(const std::vector<ChannelInfo>& channels, const std::string& nameOrNumber,
                             ErrorCode failure = ErrorCode::NoSuchChannel) {
    if (const auto named = std::ranges::find(channels, nameOrNumber, &ChannelInfo::name); named != channels.end())
        return *named;
    for (const ChannelInfo& channel : channels) {
        if (std::ranges::find(channel.formerNames, nameOrNumber) != channel.formerNames.end())
            return channel;
    }
    std::size_t number = 0;
    const char* end = nameOrNumber.data() + nameOrNumber.size();
    const auto parsed = std::from_chars(nameOrNumber.data(), end, number);
    if (parsed.ec == std::errc() && parsed.ptr == end && number < channels.size() && !channels[number].isMixed())
        return channels[number];
    std::string known;
    for (const ChannelInfo& channel : channels)
        known.append(known.empty() ? "" : ", ").append(channel.name);
    throw Error(failure, {nameOrNumber, known});
}

} // namespace

std::vector<ChannelInfo> availableChannels(const Frame& frame, const Processing& processing) {
    std::vector<ChannelInfo> channels =
        processing.bayer ? bayerChannels(frame, *processing.bayer) : plainChannels(frame);
    if (processing.filter) {
        const bool needsDouble = !isNarrow(frame.type()) && frame.type() != SampleType::Float32;
        for (ChannelInfo& channel : channels) {
            channel.type = needsDouble ? SampleType::Float64 : SampleType::Float32;
            channel.bitDepth = needsDouble ? 64 : 32;
        }
    } else if (isInteger(frame.type())) {
        for (ChannelInfo& channel : channels)
            channel.saturation = frame.saturation.value_or(topValue(frame.type(), frame.bitDepth()));
    }
    return channels;
}

ChannelInfo findChannel(const Frame& frame, const Processing& processing, const std::string& nameOrNumber) {
    return findAmong(availableChannels(frame, processing), nameOrNumber);
}

ChannelInfo findThresholdChannel(const Frame& frame, const Settings& settings) {
    return findAmong(availableChannels(frame, settings.processing), settings.threshold->channel,
                     ErrorCode::NoThresholdChannel);
}

std::vector<ChannelInfo> measuredChannels(const Frame& frame, const Settings& settings) {
    std::vector<ChannelInfo> available = availableChannels(frame, settings.processing);
    if (settings.channels.empty()) {
        std::erase_if(available, [](const ChannelInfo& channel) { return channel.isMixed(); });
        return available;
    }
    std::vector<ChannelInfo> measured;
    for (const std::string& name : settings.channels) {
        const ChannelInfo& channel = findAmong(available, name);
        if (std::ranges::find(measured, channel) == measured.end())
            measured.push_back(channel);
    }
    return measured;
}

double sampleFrom(const ChannelInfo& channel, const std::function<double(int index)>& stored) {
    if (!channel.isMixed())
        return stored(channel.kind == ChannelInfo::Kind::Bayer ? 0 : channel.index);
    const double exact = channel.kind == ChannelInfo::Kind::Luma
                             ? (299 * stored(0) + 587 * stored(1) + 114 * stored(2)) / 1000
                             : (stored(0) + stored(1) + stored(2)) / 3;
    return isInteger(channel.type) ? std::floor(exact + 0.5) : exact;
}

std::optional<double> effectiveNodata(const Frame& frame, const Nodata& nodata) {
    std::optional<double> wanted;
    if (nodata.source != Nodata::Source::None && !frame.isNodataApplied)
        wanted = nodata.source == Nodata::Source::File ? frame.nodata : nodata.value;
    if (!wanted || !std::isfinite(*wanted))
        return std::nullopt;
    const double nearest = valueOf(frame.type(), nearestKey(frame.type(), *wanted));
    if (isInteger(frame.type()))
        return nearest == *wanted ? wanted : std::nullopt;
    // The lowest float is often written with fewer digits than it has, which may put it just out of range.
    const bool inRange = std::abs(*wanted) <= valueOf(frame.type(), finiteKeys(frame.type()).high) * (1 + 1e-5);
    return inRange ? std::optional(nearest) : std::nullopt;
}

} // namespace pixtally
