#include "app/window/MessageBar.h"

#include <QVBoxLayout>

namespace pixtally {

MessageBar::MessageBar(Messages& messages, QWidget* parent) : QWidget(parent), m_messages(messages) {
    constexpr int mostBanners = 3;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    for (int i = 0; i < mostBanners; ++i) {
        column->addWidget(m_banners.emplace_back(new Banner));
        connect(m_banners.back(), &Banner::closed, this, [this, i] { m_messages.withdraw(m_keys.value(i)); });
    }
    connect(&messages, &Messages::changed, this, &MessageBar::refresh);
    refresh();
}

void MessageBar::refresh() {
    const std::vector<Message>& all = m_messages.all();
    auto next = all.end() - std::min(std::ssize(all), std::ssize(m_banners));
    m_keys.clear();
    for (Banner* banner : m_banners) {
        if (next == all.end()) {
            banner->hide();
            continue;
        }
        banner->showMessage(*next);
        m_keys.append(next++->key);
    }
}

QString MessageBar::message() const {
    QStringList texts;
    for (qsizetype i = 0; i < m_keys.size(); ++i)
        texts.append(m_banners[i]->message());
    return texts.join(u'\n');
}

} // namespace pixtally
