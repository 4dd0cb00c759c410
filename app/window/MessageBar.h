#pragma once

#include "app/tasks/Messages.h"
#include "app/widgets/Banner.h"

namespace pixtally {

// A banner for each of the newest few messages. Closing one makes room for an older one.
class MessageBar : public QWidget {
    Q_OBJECT

public:
    explicit MessageBar(Messages& messages, QWidget* parent = nullptr);

    // The texts on show, a line for each.
    QString message() const;

private:
    void refresh();

    Messages& m_messages;
    std::vector<Banner*> m_banners;
    QStringList m_keys; // Of the messages that the banners show.
};

} // namespace pixtally
