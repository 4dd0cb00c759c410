#include "app/text/NoticeText.h"

#include "core/image/Placeholders.h"

#include <QCoreApplication>

namespace pixtally {

QString noticeText(const Notice& notice) {
    const QString pattern = QCoreApplication::translate("Notice", notice.text);
    return QString::fromStdString(filledIn(pattern.toStdString(), notice.arguments));
}

} // namespace pixtally
