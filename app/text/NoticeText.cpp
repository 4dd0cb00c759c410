#include "app/text/NoticeText.h"

#include "app/text/Placeholders.h"

#include <QCoreApplication>

namespace pixtally {

QString noticeText(const Notice& notice) {
    return filledIn(QCoreApplication::translate("Notice", notice.text), notice.arguments);
}

} // namespace pixtally
