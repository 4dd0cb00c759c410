#include "app/display/Picture.h"

#include "app/chart/Colors.h"

#include <algorithm>

namespace pixtally {
namespace {

constexpr std::size_t mostLayers = 8;

QRgb lightOf(const ChannelInfo& channel, ColorModel model) {
    if (channel.kind == ChannelInfo::Kind::Bayer)
        return channel.name == "R" ? 0xff0000 : channel.name == "B" ? 0x0000ff : 0x008000;
    if (model != ColorModel::Gray && channel.kind == ChannelInfo::Kind::Stored && channel.index < 4)
        return std::array<QRgb, 4>{0xff0000, 0x00ff00, 0x0000ff, 0xffffff}[channel.index];
    return channelColor(channel).rgb();
}

std::vector<DisplayChannel> shownChannels(const Frame& frame, std::vector<DisplayChannel> channels,
                                          const std::vector<std::string>& measured) {
    const auto dropUnlessAll = [&](const auto& unwanted) {
        if (!std::ranges::all_of(channels, unwanted))
            std::erase_if(channels, unwanted);
    };
    const int colors = frame.colorModel == ColorModel::Rgb ? 3 : 4;
    if (frame.colorModel == ColorModel::Gray)
        dropUnlessAll([&](const DisplayChannel& each) { return std::ranges::count(measured, each.info.name) == 0; });
    dropUnlessAll([&](const DisplayChannel& each) {
        if (each.info.kind != ChannelInfo::Kind::Stored)
            return each.info.kind != ChannelInfo::Kind::Bayer;
        return each.info.index == frame.alphaChannel ||
               (frame.colorModel != ColorModel::Gray && each.info.index >= colors);
    });
    channels.resize(std::min(channels.size(), mostLayers));
    return channels;
}

} // namespace

std::optional<ValueRange> Picture::contrast() const {
    if (layers.empty())
        return std::nullopt;
    ValueRange all = layers[0].contrast;
    for (const Layer& layer : layers)
        all = {std::min(all.low, layer.contrast.low), std::max(all.high, layer.contrast.high)};
    return all;
}

Picture composePicture(const Frame& frame, const std::vector<DisplayChannel>& channels, const PictureOptions& options) {
    const std::vector<DisplayChannel> shown = shownChannels(frame, channels, options.measured);
    Picture picture{.inks = frame.colorModel == ColorModel::Cmyk && shown.size() > 1};
    for (const DisplayChannel& channel : shown) {
        Palette palette =
            shown.size() == 1 ? paletteOf(options.colorMap) : gradient({0, lightOf(channel.info, frame.colorModel)});
        if (frame.minIsWhite && shown.size() == 1)
            std::ranges::reverse(palette);
        picture.layers.push_back({channel, options.contrast.value_or(channel.automatic), palette});
    }
    // One contrast for all colours keeps their balance.
    if (const auto shared = picture.contrast(); shared && frame.colorModel != ColorModel::Gray) {
        for (Picture::Layer& layer : picture.layers)
            layer.contrast = *shared;
    }
    return picture;
}

} // namespace pixtally
