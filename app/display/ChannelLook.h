#pragma once

#include "app/display/ColorMap.h"
#include "core/stats/Channels.h"

#include <map>

namespace pixtally {

// Both are stored in projects and preferences by number: add at the end only.
enum class Stretch : std::uint8_t { Linear, SquareRoot, Log, Asinh };
enum class ContrastRule : std::uint8_t { Percentiles, ZScale };

// What the user chose for the display of one channel. Whatever is missing is automatic.
struct ChannelLook {
    std::optional<bool> shown;
    std::optional<QRgb> color;
    std::optional<ColorMap> map; // It goes before the colour.
    std::optional<ValueRange> contrast;

    bool operator==(const ChannelLook&) const = default;
};

using ChannelLooks = std::map<std::string, ChannelLook>; // By name.

ChannelLook lookOf(const ChannelLooks& looks, const std::string& name);
// The channel with the colour that the user chose in place of the file's.
ChannelInfo inItsColor(ChannelInfo channel, const ChannelLooks& looks);

// What applies to the picture, with or without the filter. A mosaic is split only where it is filtered.
Settings settingsOnShow(Settings settings, bool isFiltered);

// Of the frame's available channels, those that make the picture. There is at least one. Unless the user has chosen,
// they are the last measured formula; else a photograph's colours; else the first few that are measured.
std::vector<ChannelInfo> shownChannels(const Frame& frame, const Settings& settings, const ChannelLooks& looks);

} // namespace pixtally
