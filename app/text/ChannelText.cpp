#include "app/text/ChannelText.h"

#include <QCoreApplication>

namespace pixtally {

bool isPlainGray(const ChannelInfo& channel) {
    return channel.kind == ChannelInfo::Kind::Stored && channel.index == 0 && channel.name == "Y";
}

QString channelTitle(const ChannelInfo& channel, bool isAlone) {
    return isAlone && isPlainGray(channel) ? QCoreApplication::translate("ChannelText", "Value")
                                           : QString::fromStdString(channel.name);
}

QString withUnit(const QString& title, const std::string& unit) {
    if (unit == "pixels")
        return QCoreApplication::translate("ChannelText", "%1 (pixels)").arg(title);
    return unit.empty() ? title : QStringLiteral("%1 (%2)").arg(title, QString::fromStdString(unit));
}

} // namespace pixtally
