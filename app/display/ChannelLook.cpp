#include "app/display/ChannelLook.h"

namespace pixtally {
namespace {

// The light of many channels adds up to white, so of a large set only a few are shown.
constexpr std::size_t mostShownUnasked = 8;
constexpr std::size_t shownOfMore = 3;

std::vector<ChannelInfo> usualChannels(const Frame& frame, const Settings& settings) {
    std::vector<ChannelInfo> measured = measuredChannels(frame, settings);
    const std::vector<Definition>& definitions = settings.processing.definitions;
    for (auto channel = measured.rbegin(); channel != measured.rend(); ++channel) {
        if (channel->kind == ChannelInfo::Kind::Defined &&
            std::ranges::count(definitions, channel->name, &Definition::name) > 0)
            return {*channel};
    }
    const bool isPhotograph = frame.colorModel != ColorModel::Gray;
    const bool showsAllColors = isPhotograph && !settings.processing.filter && !settings.processing.bayer;
    std::vector<ChannelInfo> channels = showsAllColors ? availableChannels(frame, settings.processing) : measured;
    const auto isNoLight = [&](const ChannelInfo& channel) {
        if (channel.kind != ChannelInfo::Kind::Stored)
            return channel.kind != ChannelInfo::Kind::Bayer;
        return channel.index == frame.alphaChannel ||
               (isPhotograph && channel.index >= (frame.colorModel == ColorModel::Rgb ? 3 : 4));
    };
    if (!std::ranges::all_of(channels, isNoLight))
        std::erase_if(channels, isNoLight);
    if (channels.size() > mostShownUnasked)
        channels.resize(shownOfMore);
    return channels;
}

} // namespace

ChannelLook lookOf(const ChannelLooks& looks, const std::string& name) {
    const auto found = looks.find(name);
    return found != looks.end() ? found->second : ChannelLook();
}

ChannelInfo inItsColor(ChannelInfo channel, const ChannelLooks& looks) {
    if (const std::optional<QRgb> color = lookOf(looks, channel.name).color)
        channel.color = color;
    return channel;
}

Settings settingsOnShow(Settings settings, bool isFiltered) {
    if (!isFiltered || !settings.processing.filter) {
        settings.processing.filter.reset();
        if (std::exchange(settings.processing.bayer, std::nullopt))
            settings.channels.clear();
    }
    return settings;
}

std::vector<ChannelInfo> shownChannels(const Frame& frame, const Settings& settings, const ChannelLooks& looks) {
    const std::vector<ChannelInfo> usual = usualChannels(frame, settings);
    std::vector<ChannelInfo> shown = availableChannels(frame, settings.processing);
    std::erase_if(shown, [&](const ChannelInfo& channel) {
        return !lookOf(looks, channel.name).shown.value_or(std::ranges::count(usual, channel) > 0);
    });
    return shown.empty() ? usual : shown;
}

} // namespace pixtally
