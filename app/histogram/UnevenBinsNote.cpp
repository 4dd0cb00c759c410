#include "app/histogram/UnevenBinsNote.h"

#include "app/histogram/RangeChoices.h"
#include "app/text/SettingsText.h"
#include "app/widgets/TextLine.h"
#include "core/stats/BinRules.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace pixtally {

UnevenBinsNote::UnevenBinsNote(Workspace& work, const Highlighter& highlighter, QWidget* parent)
    : QWidget(parent), m_work(work), m_highlighter(highlighter), m_offer(new QToolButton) {
    auto* line = new TextLine(20);
    line->setText(tr("Uneven bins show false spikes."));
    line->setToolTip(tr("With this range and count, some bins hold more whole values than others."));
    m_offer->setObjectName("evenBins");
    m_offer->setToolTip(tr("Use the nearest bins that all hold equally many whole values"));
    m_offer->setAccessibleName(m_offer->toolTip());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(line, 1);
    row->addWidget(m_offer);
    connect(m_offer, &QToolButton::clicked, this, [this] {
        const Bins even = m_even.value_or(Bins());
        m_work.document.changeSettings([&](Settings& settings) { settings.bins.count = even.count; });
        setChartRange(m_work.document, m_highlighter.channel(), even.range);
    });
    connect(&work.measurer, &Measurer::updated, this, &UnevenBinsNote::refresh);
    connect(&highlighter, &Highlighter::channelChanged, this, &UnevenBinsNote::refresh);
    refresh();
}

void UnevenBinsNote::refresh() {
    const std::size_t index = indexOfChannel(m_work.document, m_highlighter.channel());
    std::optional<Bins> typed;
    if (const auto& measured = m_work.measurer.measured();
        measured && m_work.document.effectiveSettings().bins.rangeOf(index)) {
        const Result& result = measured->measurement.result;
        if (index < result.channels.size() && isInteger(result.channels[index].type))
            typed = result.bins[index];
    }
    if (std::exchange(m_judged, typed) != typed)
        m_even = typed ? evenBinsFor(*typed) : std::nullopt;
    if (m_even)
        m_offer->setText(tr("Use %1 bins, %2").arg(m_even->count).arg(rangeText(m_even->range)));
    setHidden(!m_even);
}

} // namespace pixtally
