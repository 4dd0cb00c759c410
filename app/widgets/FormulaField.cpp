#include "app/widgets/FormulaField.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QStringListModel>

namespace pixtally {

FormulaField::FormulaField(QWidget* parent)
    : QLineEdit(parent), m_words(new QStringListModel(this)), m_completer(new QCompleter(m_words, this)) {
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setFilterMode(Qt::MatchContains);
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this, &FormulaField::complete);
    connect(this, &QLineEdit::textEdited, this, &FormulaField::offerWords);
}

void FormulaField::addWords(const QStringList& words) {
    m_words->setStringList(m_words->stringList() + words);
}

void FormulaField::markMistake(std::optional<int> place) {
    m_mistake = place;
    update();
}

QString FormulaField::wordAtCursor() const {
    static const QRegularExpression word(QStringLiteral(R"(\{[^{}]*$|\b[A-Za-z_]\w*$)"));
    return word.match(text().left(cursorPosition())).captured();
}

void FormulaField::offerWords() {
    const QString word = wordAtCursor();
    // A single letter is in too many words, other than at their start.
    m_completer->setFilterMode(word.size() > 2 ? Qt::MatchContains : Qt::MatchStartsWith);
    m_completer->setCompletionPrefix(word);
    const bool isWhole = m_words->stringList().contains(word) || word == u"x" || word == u"y";
    if (word.isEmpty() || isWhole || m_completer->completionCount() == 0)
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

void FormulaField::complete(const QString& word) {
    const auto length = static_cast<int>(wordAtCursor().size());
    setSelection(cursorPosition() - length, length);
    insert(word.endsWith(u')') ? word.left(word.indexOf(u'(') + 1) : word);
    m_completer->popup()->hide();
}

void FormulaField::keyPressEvent(QKeyEvent* event) {
    const bool takesWord =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Tab;
    if (m_completer->popup()->isVisible() && (takesWord || event->key() == Qt::Key_Escape)) {
        if (takesWord && !m_completer->popup()->currentIndex().isValid())
            complete(m_completer->currentCompletion());
        event->ignore(); // It is the list's.
        return;
    }
    QLineEdit::keyPressEvent(event);
}

void FormulaField::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    if (!m_mistake)
        return;
    static const QRegularExpression token(QStringLiteral(R"(\{[^}]*\}?|\w+|.|$)"));
    const qsizetype start = std::min(text().indexOf(text().trimmed()) + *m_mistake - 1, text().size());
    const QString marked = token.match(text(), start).captured();
    const auto xOf = [this](qsizetype place) { return fontMetrics().horizontalAdvance(text().left(place)); };
    const int left = cursorRect().center().x() - xOf(cursorPosition()) + xOf(start);
    const QRect box(left, 3, std::max(fontMetrics().horizontalAdvance(marked), 8), height() - 6);
    QPainter painter(this);
    painter.fillRect(box, QColor(0xd9, 0x48, 0x2b, 60));
    painter.fillRect(box.adjusted(0, box.height() - 2, 0, 0), QColor(0xd9, 0x48, 0x2b));
}

} // namespace pixtally
