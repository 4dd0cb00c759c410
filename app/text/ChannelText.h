#pragma once

#include "core/stats/Channels.h"

#include <QString>

namespace pixtally {

// Whether it has only the name that every gray image's channel has.
bool isPlainGray(const ChannelInfo& channel);

// Its name; but "Value" for a gray channel that stands alone, whose name Y would be taken for a coordinate.
QString channelTitle(const ChannelInfo& channel, bool isAlone);

// Such as "GFP (mV)", for an axis. Without a unit, the title itself.
QString withUnit(const QString& title, const std::string& unit);

} // namespace pixtally
