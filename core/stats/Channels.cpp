#include "core/stats/Channels.h"

#include "core/image/Error.h"
#include "core/stats/FormulaBinder.h"
#include "core/stats/Keys.h"

#include <array>
#include <cmath>
#include <utility>

namespace pixtally {
namespace {

void setType(ChannelInfo& channel, SampleType type) {
    channel.type = channel.tileType = type;
    channel.bitDepth = static_cast<int>(8 * sampleBytes(type));
    channel.saturation.reset();
}

void noteExclusions(ChannelInfo& channel) {
    channel.tileType = floatTypeFor(channel.type);
}

std::vector<ChannelInfo> bayerChannels(const Frame& frame, const Processing& processing, const ChannelInfo& mosaic) {
    if (mosaic.kind != ChannelInfo::Kind::Defined && frame.channels.size() != 1)
        throw Error(ErrorCode::BayerNeedsOneChannel, {std::to_string(frame.channels.size())});
    const std::optional<BayerPattern> pattern = processing.bayer == BayerPattern::File ? frame.bayer : processing.bayer;
    if (!pattern)
        throw Error(ErrorCode::NoBayerPattern);
    constexpr std::array<int, 4> placeOfRed{0, 3, 1, 2};
    constexpr std::array<const char*, 4> names{"R", "G1", "G2", "B"};
    std::vector<ChannelInfo> channels;
    for (int i = 0; i < 4; ++i) {
        const int place = placeOfRed[static_cast<std::size_t>(*pattern)] ^ i;
        const Size size{(frame.size().width + 1 - place % 2) / 2, (frame.size().height + 1 - place / 2) / 2};
        channels.push_back({names[i],
                            ChannelInfo::Kind::Bayer,
                            place,
                            mosaic.type,
                            mosaic.bitDepth,
                            size,
                            {},
                            mosaic.saturation,
                            mosaic.tileType,
                            {},
                            mosaic.unit});
    }
    return channels;
}

// A definition hides a stored channel of its name.
void addDefinedChannels(std::vector<ChannelInfo>& channels, const Frame& frame, const Processing& processing) {
    FormulaBinder binder(frame, processing);
    int index = 0;
    for (const Definition& definition : binder.scope().definitions()) {
        const ValueKind values = binder.termOf(definition)->values;
        std::erase_if(channels, [&](const ChannelInfo& channel) { return channel.name == definition.name; });
        channels.push_back(
            {.name = definition.name, .kind = ChannelInfo::Kind::Defined, .index = index++, .size = frame.size()});
        setType(channels.back(), definition.isRounded ? values.channelType() : values.losslessType());
        if (values.mayBeMissing)
            noteExclusions(channels.back());
    }
    if (processing.exclude)
        binder.termOf(*processing.exclude);
}

const ChannelInfo& findAmong(const std::vector<ChannelInfo>& channels, const std::string& nameOrNumber,
                             ErrorCode failure = ErrorCode::NoSuchChannel) {
    for (const std::string& name : {nameOrNumber, 'c' + nameOrNumber}) {
        const bool mayBeTried = name == nameOrNumber || channelNumberIn(name);
        if (const ChannelInfo* found = mayBeTried ? channelNamed(channels, name) : nullptr)
            return *found;
    }
    std::string known;
    for (const ChannelInfo& channel : channels)
        known.append(known.empty() ? "" : ", ").append(channel.name);
    throw Error(failure, {nameOrNumber, known});
}

bool isDefined(const ChannelInfo& channel) {
    return channel.kind == ChannelInfo::Kind::Defined;
}

} // namespace

std::vector<ChannelInfo> storedChannels(const Frame& frame) {
    std::vector<ChannelInfo> channels;
    channels.reserve(frame.channels.size() + 2);
    std::optional<double> saturation;
    if (isInteger(frame.type()))
        saturation = frame.saturation.value_or(topValue(frame.type(), frame.bitDepth()));
    for (const Channel& channel : frame.channels) {
        channels.push_back({channel.name, ChannelInfo::Kind::Stored, static_cast<int>(channels.size()), frame.type(),
                            frame.bitDepth(), frame.size(), channel.formerNames, saturation, frame.type(),
                            channel.color, channel.unit});
    }
    // Version 1.0 took an LSM file's detectors for colours, and scripts may ask for their mixes.
    const bool wasRgb = std::ranges::count(frame.channels.front().formerNames, "R") > 0;
    if ((frame.colorModel == ColorModel::Rgb || wasRgb) && frame.channels.size() >= 3) {
        const SampleType type = isInteger(frame.type()) ? frame.type() : SampleType::Float64;
        const int bitDepth = isInteger(type) ? frame.bitDepth() : 64;
        channels.push_back({"luma", ChannelInfo::Kind::Luma, 0, type, bitDepth, frame.size(), {}, saturation, type});
        channels.push_back({"mean", ChannelInfo::Kind::Mean, 0, type, bitDepth, frame.size(), {}, saturation, type});
    }
    return channels;
}

const ChannelInfo* channelNamed(const std::vector<ChannelInfo>& channels, const std::string& name) {
    auto found = std::ranges::find(channels, name, &ChannelInfo::name);
    if (found == channels.end()) {
        found = std::ranges::find_if(
            channels, [&](const ChannelInfo& channel) { return std::ranges::count(channel.formerNames, name) > 0; });
    }
    if (const std::optional<int> number = channelNumberIn(name); number && found == channels.end()) {
        if (channels.front().kind == ChannelInfo::Kind::Bayer)
            return *number < std::ssize(channels) ? &channels[*number] : nullptr;
        found = std::ranges::find_if(channels, [&](const ChannelInfo& channel) {
            return channel.kind == ChannelInfo::Kind::Stored && channel.index == number;
        });
    }
    return found != channels.end() ? &*found : nullptr;
}

std::vector<ChannelInfo> availableChannels(const Frame& frame, const Processing& processing) {
    std::vector<ChannelInfo> channels = storedChannels(frame);
    if (frame.validity || effectiveNodata(frame, processing.nodata))
        std::ranges::for_each(channels, noteExclusions);
    if (processing.hasFormulas())
        addDefinedChannels(channels, frame, processing);
    if (processing.exclude)
        std::ranges::for_each(channels, noteExclusions);
    if (processing.bayer)
        channels = bayerChannels(frame, processing, channels.back());
    if (processing.filter) {
        for (ChannelInfo& channel : channels) {
            setType(channel, floatTypeFor(channel.isMixed() ? frame.type() : channel.type));
            channel.unit.clear();
        }
    }
    return channels;
}

ChannelInfo findChannel(const Frame& frame, const Processing& processing, const std::string& nameOrNumber) {
    return findAmong(availableChannels(frame, processing), nameOrNumber);
}

ChannelInfo findThresholdChannel(const Frame& frame, const Settings& settings) {
    const std::vector<ChannelInfo> channels = availableChannels(frame, settings.processing);
    const auto defined = std::ranges::find_if(channels, isDefined);
    if (defined != channels.end() && settings.threshold->channel == Threshold().channel)
        return *defined;
    return findAmong(channels, settings.threshold->channel, ErrorCode::NoThresholdChannel);
}

std::vector<ChannelInfo> measuredChannels(const Frame& frame, const Settings& settings) {
    std::vector<ChannelInfo> available = availableChannels(frame, settings.processing);
    if (settings.channels.empty()) {
        const bool hasDefined = isDefined(available.back());
        std::erase_if(available, [&](const ChannelInfo& channel) {
            return channel.isMixed() || isDefined(channel) != hasDefined;
        });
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

Settings forPair(const Frame& frame, Settings settings) {
    if (!settings.pair.channels.empty()) {
        const std::vector<ChannelInfo> measured = measuredChannels(frame, settings);
        settings.channels = std::exchange(settings.pair.channels, {});
        settings.bins = binsForOtherChannels(settings.bins, measured, measuredChannels(frame, settings));
    }
    if (const std::size_t count = measuredChannels(frame, settings).size(); count != 2)
        throw Error(ErrorCode::PairNeedsTwoChannels, {std::to_string(count)});
    settings.bins.perChannel = true;
    return settings;
}

BinSettings binsForOtherChannels(BinSettings bins, const std::vector<ChannelInfo>& before,
                                 const std::vector<ChannelInfo>& after) {
    const std::vector<std::optional<ValueRange>> ranges = std::exchange(bins.ranges, {});
    for (const ChannelInfo& channel : after) {
        const std::size_t index = std::ranges::find(before, channel.name, &ChannelInfo::name) - before.begin();
        bins.ranges.push_back(index < std::min(ranges.size(), before.size()) ? ranges[index] : std::nullopt);
    }
    if (std::ranges::count(bins.ranges, std::optional<ValueRange>()) == std::ssize(bins.ranges))
        bins.ranges.clear();
    return bins;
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
