#include "app/widgets/RangeFields.h"

#include <QHBoxLayout>
#include <QLabel>

#include <cmath>

namespace pixtally {

RangeFields::RangeFields(const QString& lowName, const QString& highName, Ends ends, QWidget* parent)
    : QWidget(parent), m_low(new NumberField(lowName, 7, [this](auto value) { return apply(value, true); })),
      m_high(new NumberField(highName, 7, [this](auto value) { return apply(value, false); })), m_ends(ends) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    row->addWidget(m_low, 1);
    row->addWidget(new QLabel(QStringLiteral("–")));
    row->addWidget(m_high, 1);
    setFocusProxy(m_low);
    if (ends == Ends::Open) {
        m_low->setPlaceholderText(tr("from"));
        m_high->setPlaceholderText(tr("to"));
    }
}

void RangeFields::setRange(std::optional<ValueRange> range) {
    m_range = range;
    m_low->setValue(range && std::isfinite(range->low) ? std::optional(range->low) : std::nullopt);
    m_high->setValue(range && std::isfinite(range->high) ? std::optional(range->high) : std::nullopt);
}

void RangeFields::setAutomaticRange(std::optional<ValueRange> range) {
    m_automatic = range;
    m_low->setAutomaticValue(range ? std::optional(range->low) : std::nullopt);
    m_high->setAutomaticValue(range ? std::optional(range->high) : std::nullopt);
    if (!range) {
        m_low->setPlaceholderText(tr("auto"));
        m_high->setPlaceholderText(tr("auto"));
    }
}

// Here and below: the low end is typed first, so passing the high end takes that along instead of being refused.
std::optional<ValueRange> RangeFields::withAutomaticEnd(std::optional<double> value, bool isLow) const {
    if (!value)
        return std::nullopt;
    ValueRange range = m_range.value_or(m_automatic.value_or(ValueRange{std::min(*value, 0.0), *value}));
    if (isLow && *value >= range.high)
        range.high = *value + std::max(range.high / 2 - range.low / 2, std::abs(*value) / 1024);
    (isLow ? range.low : range.high) = *value;
    return range;
}

std::optional<ValueRange> RangeFields::withOpenEnd(std::optional<double> value, bool isLow) const {
    constexpr ValueRange everything{-HUGE_VAL, HUGE_VAL};
    ValueRange range = m_range.value_or(everything);
    (isLow ? range.low : range.high) = value.value_or(isLow ? everything.low : everything.high);
    if (isLow && range.low > range.high)
        range.high = everything.high;
    return range == everything ? std::nullopt : std::optional(range);
}

QString RangeFields::apply(std::optional<double> value, bool isLow) {
    const bool isOpen = m_ends == Ends::Open;
    const std::optional<ValueRange> range = isOpen ? withOpenEnd(value, isLow) : withAutomaticEnd(value, isLow);
    if (range && (isOpen ? range->low > range->high : range->low >= range->high || !std::isfinite(range->high)))
        return tr("The end of the range must be above its start.");
    emit edited(range);
    return {};
}

} // namespace pixtally
