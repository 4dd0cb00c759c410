#include "app/widgets/RangeFields.h"

#include <QHBoxLayout>
#include <QLabel>

namespace pixtally {

RangeFields::RangeFields(const QString& lowName, const QString& highName, bool allowsOneValue, QWidget* parent)
    : QWidget(parent), m_low(new NumberField(lowName, 7, [this](auto value) { return apply(value, true); })),
      m_high(new NumberField(highName, 7, [this](auto value) { return apply(value, false); })),
      m_allowsOneValue(allowsOneValue) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(m_low, 1);
    row->addWidget(new QLabel(QStringLiteral("–")));
    row->addWidget(m_high, 1);
    setFocusProxy(m_low);
}

void RangeFields::setRange(std::optional<ValueRange> range) {
    m_range = range;
    m_low->setValue(range ? std::optional(range->low) : std::nullopt);
    m_high->setValue(range ? std::optional(range->high) : std::nullopt);
}

void RangeFields::setAutomaticRange(std::optional<ValueRange> range) {
    m_automatic = range;
    if (m_hasHints)
        return;
    m_low->setAutomaticValue(range ? std::optional(range->low) : std::nullopt);
    m_high->setAutomaticValue(range ? std::optional(range->high) : std::nullopt);
}

void RangeFields::setHints(const QString& low, const QString& high) {
    m_hasHints = true;
    m_low->setPlaceholderText(low);
    m_high->setPlaceholderText(high);
}

QString RangeFields::apply(std::optional<double> value, bool isLow) {
    if (!value) {
        emit edited(std::nullopt);
        return {};
    }
    ValueRange range = m_range.value_or(m_automatic.value_or(ValueRange{std::min(*value, 0.0), *value}));
    // The low end is typed first, so passing the high end takes that along instead of being refused.
    if (isLow && (*value > range.high || (*value == range.high && !m_allowsOneValue)))
        range.high = *value + std::max(range.high / 2 - range.low / 2, std::abs(*value) / 1024);
    (isLow ? range.low : range.high) = *value;
    if (!std::isfinite(range.high) || range.low > range.high || (range.low == range.high && !m_allowsOneValue))
        return tr("The end of the range must be above its start.");
    emit edited(range);
    return {};
}

} // namespace pixtally
