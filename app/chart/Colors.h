#pragma once

#include "core/stats/Channels.h"

#include <QColor>

namespace pixtally {

// Cycles through Okabe and Ito's colours, which stay distinct with the common kinds of colour blindness.
QColor distinctColor(int index);

// The file's, or else that of a well-known dye in its name.
std::optional<QRgb> ownColor(const ChannelInfo& channel);

// For charts: its own colour; red, green and blue for the channels so named, and so on; otherwise by position.
QColor channelColor(const ChannelInfo& channel);

} // namespace pixtally
