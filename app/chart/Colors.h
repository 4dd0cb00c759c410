#pragma once

#include "core/stats/Channels.h"

#include <QColor>

namespace pixtally {

// Cycles through Okabe and Ito's colours, which stay distinct with the common kinds of colour blindness.
QColor distinctColor(int index);

// Red, green and blue for the channels so named, and so on; otherwise by position.
QColor channelColor(const ChannelInfo& channel);

} // namespace pixtally
