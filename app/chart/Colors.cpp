#include "app/chart/Colors.h"

#include <array>
#include <map>

namespace pixtally {

QColor distinctColor(int index) {
    constexpr std::array<QRgb, 7> colors{0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xd55e00, 0x0072b2, 0xf0e442};
    return {colors[index % colors.size()]};
}

std::optional<QRgb> ownColor(const ChannelInfo& channel) {
    if (channel.color || channel.kind != ChannelInfo::Kind::Stored)
        return channel.color;
    constexpr std::array<std::pair<const char*, QRgb>, 11> dyes{{{"dapi", 0x2050ff},
                                                                 {"hoechst", 0x2050ff},
                                                                 {"gfp", 0x00ff00},
                                                                 {"fitc", 0x00ff00},
                                                                 {"cfp", 0x00ffff},
                                                                 {"yfp", 0xffff00},
                                                                 {"rfp", 0xff0000},
                                                                 {"cherry", 0xff0000},
                                                                 {"tritc", 0xff0000},
                                                                 {"cy3", 0xff8000},
                                                                 {"cy5", 0xff00ff}}};
    for (const auto& [dye, color] : dyes) {
        if (QString::fromStdString(channel.name).contains(QLatin1String(dye), Qt::CaseInsensitive))
            return color;
    }
    return std::nullopt;
}

QColor channelColor(const ChannelInfo& channel) {
    if (const std::optional<QRgb> light = ownColor(channel)) { // Toned down, so as to show on white and on black.
        const QColor pure(*light);
        const float lightness = qGray(*light) < 100 ? 0.58F : 0.45F; // Blue and red look darker than the others.
        return QColor::fromHslF(pure.hslHueF(), std::min(pure.hslSaturationF(), 0.75F), lightness).toRgb();
    }
    if (channel.kind == ChannelInfo::Kind::Defined) { // By its name, so that it stays when others are removed.
        const QByteArray name = QByteArray::fromStdString(channel.name);
        return QColor::fromHsl(qChecksum(name) % 360, 130, 125).toRgb();
    }
    static const std::map<std::string, QRgb> named{
        {"R", 0xe0532f}, {"G", 0x1fa874}, {"G1", 0x1fa874}, {"G2", 0x9bbf30},   {"B", 0x2f83e0},   {"A", 0x9a9a9a},
        {"C", 0x21b5d6}, {"M", 0xd1479f}, {"K", 0x777777},  {"luma", 0x8b8f98}, {"mean", 0xb0916b}};
    if (channel.name == "Y") // Gray where it comes first, else the ink.
        return {channel.index == 0 ? QRgb{0x4a90c8} : QRgb{0xdcc020}};
    const auto found = named.find(channel.name);
    return found != named.end() ? QColor(found->second) : distinctColor(channel.index);
}

} // namespace pixtally
