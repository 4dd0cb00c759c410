#pragma once

#include "app/widgets/NumberField.h"
#include "core/stats/Bins.h"

namespace pixtally {

// The two ends of a range.
class RangeFields : public QWidget {
    Q_OBJECT

public:
    enum class Ends : std::uint8_t {
        Automatic, // Typing one end fills in the other from the automatic range; emptying either empties both.
        Open,      // An empty end is infinite, and both may be the same value.
    };

    RangeFields(const QString& lowName, const QString& highName, Ends ends, QWidget* parent = nullptr);

    void setRange(std::optional<ValueRange> range);
    // Shown in grey in the empty fields.
    void setAutomaticRange(std::optional<ValueRange> range);

signals:
    void edited(std::optional<pixtally::ValueRange> range);

private:
    QString apply(std::optional<double> value, bool isLow);
    std::optional<ValueRange> withAutomaticEnd(std::optional<double> value, bool isLow) const;
    std::optional<ValueRange> withOpenEnd(std::optional<double> value, bool isLow) const;

    NumberField* m_low;
    NumberField* m_high;
    Ends m_ends;
    std::optional<ValueRange> m_range;
    std::optional<ValueRange> m_automatic;
};

} // namespace pixtally
