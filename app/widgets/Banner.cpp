#include "app/widgets/Banner.h"

#include "app/widgets/Icons.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace pixtally {

Banner::Banner(QWidget* parent) : QFrame(parent), m_text(new QLabel), m_choices(new QHBoxLayout) {
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setMinimumWidth(100);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAutoRaise(true);
    dismiss->setToolTip(tr("Close this message"));
    dismiss->setAccessibleName(dismiss->toolTip());
    connect(dismiss, &QToolButton::clicked, this, &Banner::closed);
    connect(this, &Banner::closed, this, &QWidget::hide);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 6, 6);
    row->addWidget(m_text, 1);
    row->addLayout(m_choices);
    row->addWidget(dismiss);
    hide();
}

void Banner::showMessage(const Message& message) {
    m_isProblem = message.isProblem;
    m_text->setText(message.text);
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    for (const Message::Choice& choice : message.choices) {
        auto* button = new QPushButton(choice.text);
        connect(button, &QPushButton::clicked, this, [this, chosen = choice.chosen] {
            emit closed();
            chosen();
        });
        m_choices->addWidget(button);
    }
    setAccessibleName(message.text);
    show();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

QString Banner::message() const {
    return isHidden() ? QString() : m_text->text();
}

void Banner::paintEvent(QPaintEvent*) {
    QColor color = m_isProblem ? QColor(0xd9, 0x48, 0x2b) : palette().color(QPalette::Highlight);
    QPainter painter(this);
    painter.fillRect(0, 0, 4, height(), color);
    color.setAlpha(46);
    painter.fillRect(rect(), color);
}

} // namespace pixtally
