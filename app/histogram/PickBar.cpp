#include "app/histogram/PickBar.h"

#include "app/text/NumberText.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QToolButton>

namespace pixtally {

PickBar::PickBar(const Document& document, Highlighter& highlighter, const Actions& actions, QWidget* parent)
    : QWidget(parent), m_highlighter(highlighter), m_channel(new QComboBox),
      m_range(
          new RangeFields(tr("Lowest value to light up"), tr("Highest value to light up"), RangeFields::Ends::Open)),
      m_summary(new TextLine(20)) {
    m_channel->setObjectName("pickChannel");
    m_channel->setToolTip(tr("The channel whose values are picked"));
    m_channel->setAccessibleName(m_channel->toolTip());
    m_channel->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_channel->setMaximumWidth(110);
    m_range->setObjectName("pickRange");
    m_summary->setObjectName("pickSummary");
    setFocusProxy(m_range);
    m_column->setContentsMargins({});
    m_column->setSpacing(2);
    m_column->addLayout(m_row);
    QHBoxLayout* row = m_row;
    row->setSpacing(4);
    row->addWidget(m_channel);
    row->addWidget(m_range);
    row->addWidget(m_summary, 100);
    row->addStretch(1);
    for (const char* id : {"otsu", "findObjects"})
        row->addWidget(actions.makeButton(id, Qt::ToolButtonTextOnly));
    for (const char* id : {"pickToRegion", "pickToThreshold", "clearPick"})
        row->addWidget(actions.makeButton(id));
    connect(m_range, &RangeFields::edited, &highlighter, &Highlighter::setRange);
    connect(&highlighter, &Highlighter::changed, this, &PickBar::refresh);
    connect(m_channel, &QComboBox::textActivated, this,
            [this](const QString& name) { m_highlighter.setChannel(name.toStdString()); });
    connect(&highlighter, &Highlighter::channelChanged, this,
            [this] { m_channel->setCurrentText(QString::fromStdString(m_highlighter.channel())); });
    connect(&document, &Document::imageChanged, this, &PickBar::offerChannels);
    connect(&document, &Document::settingsChanged, this, &PickBar::offerChannels);
    offerChannels();
    refresh();
}

// Where the row leaves the summary too little room, that gets a line of its own.
void PickBar::resizeEvent(QResizeEvent*) {
    const bool isInRow = m_row->indexOf(m_summary) >= 0;
    const int others = m_row->sizeHint().width() - (isInRow ? m_summary->sizeHint().width() : 0);
    if (const bool fits = width() - others >= m_summary->sizeHint().width(); fits && !isInRow) {
        m_column->removeWidget(m_summary);
        m_row->insertWidget(2, m_summary, 100);
    } else if (!fits && isInRow) {
        m_row->removeWidget(m_summary);
        m_column->addWidget(m_summary);
    }
}

void PickBar::offerChannels() {
    m_channel->clear();
    for (const ChannelInfo& channel : m_highlighter.channels())
        m_channel->addItem(QString::fromStdString(channel.name));
    m_channel->setCurrentText(QString::fromStdString(m_highlighter.channel()));
    m_channel->setVisible(m_channel->count() > 1);
}

void PickBar::refresh() {
    m_range->setRange(m_highlighter.range());
    showPickSummary(*m_summary, m_highlighter, m_highlighter.range().has_value(), tr("Drag across the bars"));
}

void showPickSummary(TextLine& line, const Highlighter& highlighter, bool hasPick, const QString& hint) {
    const auto& found = highlighter.found();
    line.setEnabled(hasPick && found && highlighter.isCurrent());
    line.setToolTip({});
    if (!hasPick) {
        line.setText(hint);
    } else if (!found) {
        line.setText(QStringLiteral("…"));
    } else if (found->isGlance) {
        line.setText(found->searched > 0 ? PickBar::tr("Preview") : PickBar::tr("Zoom in for a preview"));
    } else {
        const auto count = static_cast<double>(found->count);
        const double share = found->searched > 0 ? 100 * count / static_cast<double>(found->searched) : 0;
        line.setToolTip(PickBar::tr("Of the %1 pixels in all visible regions")
                            .arg(numberText(static_cast<double>(found->searched))));
        line.setText(PickBar::tr("%1 px, %2 %").arg(numberText(count), numberText(share, 3)));
    }
}

} // namespace pixtally
