#include "app/display/Picture.h"

#include "app/chart/Colors.h"
#include "core/stats/BinRules.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

bool isColorOfPhotograph(const ChannelInfo& channel, const Frame& frame) {
    return frame.colorModel != ColorModel::Gray && channel.kind == ChannelInfo::Kind::Stored && channel.index < 4;
}

QRgb lightOf(const ChannelInfo& channel, const Frame& frame) {
    if (const std::optional<QRgb> own = ownColor(channel))
        return *own;
    if (channel.kind == ChannelInfo::Kind::Bayer)
        return channel.name == "R" ? 0xff0000 : channel.name == "B" ? 0x0000ff : 0x008000;
    if (isColorOfPhotograph(channel, frame))
        return std::array<QRgb, 4>{0xff0000, 0x00ff00, 0x0000ff, 0xffffff}[channel.index];
    return channelColor(channel).rgb();
}

Palette paletteFor(const ChannelInfo& stored, const Frame& frame, bool isAlone, const PictureOptions& options) {
    const ChannelLook look = lookOf(options.looks, stored.name);
    const ChannelInfo channel = inItsColor(stored, options.looks);
    if (look.map)
        return paletteOf(*look.map);
    if (!isAlone || look.color || (channel.color && options.colorMap == ColorMap::Gray))
        return gradient({0, lightOf(channel, frame)});
    Palette palette = paletteOf(options.colorMap);
    if (frame.minIsWhite && channel.kind != ChannelInfo::Kind::Defined)
        std::ranges::reverse(palette);
    return palette;
}

// From 0..1 to 0..1, with the constants of DS9.
double stretched(double position, Stretch stretch) {
    switch (stretch) {
    case Stretch::SquareRoot:
        return std::sqrt(position);
    case Stretch::Log:
        return std::log(1000 * position + 1) / std::log(1001.0);
    case Stretch::Asinh:
        return std::asinh(10 * position) / std::asinh(10.0);
    case Stretch::Linear:
        break;
    }
    return position;
}

std::vector<QRgb> colorsOf(const Palette& palette, Stretch stretch) {
    std::vector<QRgb> colors(Picture::levelCount);
    for (int level = 0; level < Picture::levelCount; ++level)
        colors[level] =
            palette[static_cast<int>(256 * stretched(static_cast<double>(level) / Picture::levelCount, stretch))];
    return colors;
}

} // namespace

std::optional<ValueRange> Picture::contrast() const {
    std::optional<ValueRange> all;
    for (const Layer& layer : layers)
        widen(all, layer.contrast);
    return all;
}

std::optional<ValueRange> Picture::contrastOf(const std::string& channel) const {
    const auto found =
        std::ranges::find_if(layers, [&](const Layer& layer) { return layer.channel.info.name == channel; });
    return found != layers.end() ? std::optional(found->contrast) : std::nullopt;
}

Picture composePicture(const Frame& frame, const std::vector<DisplayChannel>& shown, const PictureOptions& options) {
    // One contrast for all colours keeps their balance.
    std::optional<ValueRange> ofColors;
    for (const DisplayChannel& channel : shown) {
        if (isColorOfPhotograph(channel.info, frame))
            widen(ofColors, options.automatic(channel));
    }
    Picture picture{.inks = frame.colorModel == ColorModel::Cmyk && shown.size() > 1 && ofColors};
    for (const DisplayChannel& channel : shown) {
        std::optional<ValueRange> contrast = lookOf(options.looks, channel.info.name).contrast;
        if (!contrast && channel.info.kind != ChannelInfo::Kind::Defined)
            contrast = options.contrast;
        if (!contrast)
            contrast = isColorOfPhotograph(channel.info, frame) ? ofColors : options.automatic(channel);
        picture.layers.push_back(
            {channel, *contrast,
             colorsOf(paletteFor(channel.info, frame, shown.size() == 1, options), options.stretch)});
    }
    return picture;
}

} // namespace pixtally
