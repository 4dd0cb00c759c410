#include "app/illustration/Subject.h"

#include "app/display/ComputedChannel.h"

namespace pixtally {
namespace {

bool isComputed(const ChannelInfo& channel, const Settings& settings) {
    return settings.processing.filter || channel.kind != ChannelInfo::Kind::Stored;
}

} // namespace

bool Subject::needsEngine() const {
    const Settings shown = settingsOnShow(settings, view.showFiltered);
    return std::ranges::any_of(shownChannels(*measured, shown, view.looks),
                               [&](const ChannelInfo& channel) { return isComputed(channel, shown); });
}

Picture Subject::picture(Engine* engine, const Progress& progress) const {
    const Settings shown = settingsOnShow(settings, view.showFiltered);
    std::vector<DisplayChannel> channels;
    std::vector<ChannelInfo> computed;
    for (const ChannelInfo& channel : shownChannels(*measured, shown, view.looks)) {
        if (!isComputed(channel, shown))
            channels.push_back(stored[channel.index]);
        else if (channel.size.area() > 0)
            computed.push_back(channel);
    }
    if (!computed.empty()) {
        std::ranges::move(computedChannelsOf(*engine, measured, smallerLevels, shown.processing, computed, progress),
                          std::back_inserter(channels));
    }
    ViewValues values = view;
    if (settings.processing.filter && !shown.processing.filter) // Typed contrasts are of the filtered values.
        values.forgetContrasts();
    const auto automatic = [this](const DisplayChannel& channel) {
        const auto held = heldContrasts.find(channel.info.name);
        return held != heldContrasts.end() ? held->second : channel.contrastBy(contrastRule);
    };
    return composePicture(*frame, channels,
                          {values.colorMap, values.stretch, values.contrast, values.looks, automatic});
}

std::vector<DisplayChannel> withOwnResolutions(std::vector<DisplayChannel> channels) {
    for (DisplayChannel& channel : channels) {
        for (ResolutionPtr& resolution : channel.resolutions) {
            resolution = std::make_shared<Resolution>(*resolution);
            resolution->tiles.clear();
        }
    }
    return channels;
}

} // namespace pixtally
