#include "app/chart/Colors.h"

#include <array>
#include <map>

namespace pixtally {

QColor distinctColor(int index) {
    constexpr std::array<QRgb, 7> colors{0xe69f00, 0x56b4e9, 0x009e73, 0xcc79a7, 0xd55e00, 0x0072b2, 0xf0e442};
    return {colors[index % colors.size()]};
}

QColor channelColor(const ChannelInfo& channel) {
    static const std::map<std::string, QRgb> named{
        {"R", 0xe0532f}, {"G", 0x1fa874}, {"G1", 0x1fa874}, {"G2", 0x9bbf30},   {"B", 0x2f83e0},   {"A", 0x9a9a9a},
        {"C", 0x21b5d6}, {"M", 0xd1479f}, {"K", 0x777777},  {"luma", 0x8b8f98}, {"mean", 0xb0916b}};
    if (channel.name == "Y") // Gray where it comes first, else the ink.
        return {channel.index == 0 ? QRgb{0x4a90c8} : QRgb{0xdcc020}};
    const auto found = named.find(channel.name);
    return found != named.end() ? QColor(found->second) : distinctColor(channel.index);
}

} // namespace pixtally
