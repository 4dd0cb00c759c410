#include "core/io/report/NoticeLog.h"

#include "core/image/Placeholders.h"

#include <QJsonObject>

namespace pixtally {

Notices NoticeLog::add(const Notices& notices) {
    Notices added;
    for (const Notice& notice : notices) {
        if (m_filesAndCauses.emplace(notice.file, notice.cause).second)
            added.push_back(notice);
    }
    m_notices.insert(m_notices.end(), added.begin(), added.end());
    return added;
}

void NoticeLog::forget(const std::string& file) {
    std::erase_if(m_notices, [&](const Notice& notice) { return notice.file == file; });
    std::erase_if(m_filesAndCauses, [&](const auto& each) { return each.first == file; });
}

QJsonArray noticesToJson(const Notices& notices) {
    QJsonArray array;
    for (const Notice& notice : notices) {
        QJsonArray options;
        for (const std::string& option : notice.options)
            options.append(QString::fromStdString(option));
        array.append(QJsonObject{{"file", notice.file.empty() ? QJsonValue() : QString::fromStdString(notice.file)},
                                 {"cause", QString::fromStdString(notice.cause)},
                                 {"message", QString::fromStdString(filledIn(notice.text, notice.arguments))},
                                 {"options", options}});
    }
    return array;
}

} // namespace pixtally
