#include "app/image/HeaderView.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QVBoxLayout>

namespace pixtally {
namespace {

// These keep the view quick on a header of many megabytes.
constexpr qsizetype mostHeaderLines = 2000;
constexpr qsizetype longestHeaderLine = 1000;

// Of a long line, the part around what was found.
QString excerptOf(QStringView line, qsizetype found) {
    if (line.size() <= longestHeaderLine)
        return line.toString();
    const qsizetype start = std::clamp<qsizetype>(found - 100, 0, line.size() - longestHeaderLine);
    return (start > 0 ? QStringLiteral("…") : QString()) + line.sliced(start, longestHeaderLine).toString() +
           (start + longestHeaderLine < line.size() ? QStringLiteral("…") : QString());
}

// One more than the most, if there are more. XML gets a line for each element.
QStringList headerLines(const Metadata& header, const QString& wanted) {
    QStringList lines;
    for (const auto& [storedKey, storedValue] : header) {
        const QString key = QString::fromStdString(storedKey).left(longestHeaderLine);
        QString value = QString::fromStdString(storedValue).trimmed();
        if (value.startsWith(u'<'))
            value.replace(QStringLiteral("><"), QStringLiteral(">\n<"));
        QString start = key + QStringLiteral(" = ");
        const bool isKeyWanted = key.contains(wanted, Qt::CaseInsensitive);
        for (const QStringView line : QStringView(value).tokenize(u'\n')) {
            const qsizetype found = isKeyWanted ? 0 : line.indexOf(wanted, 0, Qt::CaseInsensitive);
            if (found >= 0)
                lines.append(std::exchange(start, QStringLiteral("    ")) + excerptOf(line, found).trimmed());
            if (lines.size() > mostHeaderLines)
                return lines;
        }
    }
    return lines;
}

} // namespace

HeaderView::HeaderView(QWidget* parent) : QWidget(parent), m_search(new QLineEdit), m_text(new QPlainTextEdit) {
    m_search->setObjectName("headerSearch");
    m_search->setPlaceholderText(tr("Search the header"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setToolTip(tr("Shows only the lines whose key or value holds this text"));
    m_text->setObjectName("headerText");
    m_text->setAccessibleName(tr("Header"));
    m_text->setPlaceholderText(tr("No line holds this text."));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setTabChangesFocus(true);
    m_text->setUndoRedoEnabled(false);
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_text->setMinimumHeight(5 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addWidget(m_search);
    layout->addWidget(m_text, 1);
    connect(m_search, &QLineEdit::textChanged, this, &HeaderView::refresh);
}

void HeaderView::setHeader(std::shared_ptr<const Metadata> header) {
    m_isStale = m_isStale || !header || !m_header || *header != *m_header;
    m_header = std::move(header);
    if (m_isStale && isVisible())
        refresh();
}

void HeaderView::showEvent(QShowEvent* /*event*/) {
    if (m_isStale)
        refresh();
}

void HeaderView::refresh() {
    m_isStale = false;
    QStringList lines = m_header ? headerLines(*m_header, m_search->text().trimmed()) : QStringList();
    if (lines.size() > mostHeaderLines)
        lines.last() = tr("… Search to see further lines.");
    const int top = m_text->verticalScrollBar()->value();
    m_text->setPlainText(lines.join(u'\n'));
    m_text->verticalScrollBar()->setValue(top);
}

} // namespace pixtally
