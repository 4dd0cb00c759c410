#include "app/histogram/BinControls.h"

#include "app/histogram/RangeChoices.h"
#include "app/text/ErrorText.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>

#include <bit>

namespace pixtally {

BinControls::BinControls(Document& document, Measurer& measurer, const Highlighter& highlighter, QWidget* parent)
    : QWidget(parent), m_document(document), m_measurer(measurer), m_highlighter(highlighter),
      m_count(new NumberField(tr("Bin count; empty for automatic"), 6, std::bind_front(&BinControls::setCount, this))),
      m_slider(new QSlider(Qt::Horizontal)),
      m_range(new RangeFields(tr("Start of the range; empty for automatic"),
                              tr("End of the range; empty for automatic"), RangeFields::Ends::Automatic)) {
    m_count->setObjectName("binCount");
    m_range->setObjectName("binRange");
    m_slider->setRange(0, std::bit_width(unsigned{maxBinCount}) - 1);
    m_slider->setPageStep(1);
    m_slider->setMinimumWidth(40);
    m_slider->setToolTip(tr("Bin count in powers of two"));
    m_slider->setAccessibleName(m_slider->toolTip());
    setFocusProxy(m_count);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(new QLabel(tr("Bins")));
    row->addWidget(m_count);
    row->addWidget(m_slider, 1);
    row->addWidget(new QLabel(tr("Range")));
    row->addWidget(m_range);

    connect(m_slider, &QSlider::valueChanged, this, [this](int power) { setCount(1 << power); });
    connect(m_range, &RangeFields::edited, this,
            [this](std::optional<ValueRange> range) { setChartRange(m_document, m_highlighter.channel(), range); });
    connect(&document, &Document::settingsChanged, this, &BinControls::refresh);
    connect(&highlighter, &Highlighter::channelChanged, this, &BinControls::refresh);
    connect(&measurer, &Measurer::updated, this, &BinControls::refresh);
    refresh();
}

QString BinControls::setCount(std::optional<double> count) {
    if (count && (*count < 1 || *count > maxBinCount || *count != std::floor(*count)))
        return errorText(Error(ErrorCode::BadBinCount, {std::to_string(maxBinCount)}));
    m_document.changeSettings([&](Settings& settings) { settings.bins.count = count; });
    return {};
}

void BinControls::refresh() {
    const BinSettings& chosen = m_document.effectiveSettings().bins;
    const std::size_t channel = indexOfChannel(m_document, m_highlighter.channel());
    m_count->setValue(chosen.count);
    m_range->setRange(chosen.rangeOf(channel));
    if (!m_measurer.measured() || channel >= m_measurer.measured()->measurement.result.bins.size())
        return;
    const Bins& bins = m_measurer.measured()->measurement.result.bins[channel];
    m_count->setAutomaticValue(bins.count);
    m_range->setAutomaticRange(bins.range);
    const QSignalBlocker blocker(m_slider);
    m_slider->setValue(static_cast<int>(std::lround(std::log2(chosen.count.value_or(bins.count)))));
}

} // namespace pixtally
