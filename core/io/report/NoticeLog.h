#pragma once

#include "core/image/Notice.h"

#include <QJsonArray>

#include <set>

namespace pixtally {

// Keeps one notice for each file and cause, in the order in which they came, however many files there are.
class NoticeLog {
public:
    // Returns those that are new.
    Notices add(const Notices& notices);
    // Makes room, once no more can come for the file.
    void forget(const std::string& file);
    const Notices& all() const { return m_notices; }

private:
    Notices m_notices;
    std::set<std::pair<std::string, std::string>> m_filesAndCauses;
};

// Objects with file, cause, options and a message, which is in English in every locale.
QJsonArray noticesToJson(const Notices& notices);

} // namespace pixtally
