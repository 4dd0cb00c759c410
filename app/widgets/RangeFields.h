#pragma once

#include "app/widgets/NumberField.h"
#include "core/stats/Bins.h"

namespace pixtally {

// The two ends of a range. Typing one end fills in the other from the automatic range; emptying either empties both.
class RangeFields : public QWidget {
    Q_OBJECT

public:
    RangeFields(const QString& lowName, const QString& highName, bool allowsOneValue, QWidget* parent = nullptr);

    void setRange(std::optional<ValueRange> range);
    // Shown in grey in the empty fields, unless they have hints.
    void setAutomaticRange(std::optional<ValueRange> range);
    void setHints(const QString& low, const QString& high);

signals:
    void edited(std::optional<pixtally::ValueRange> range);

private:
    QString apply(std::optional<double> value, bool isLow);

    NumberField* m_low;
    NumberField* m_high;
    bool m_allowsOneValue;
    bool m_hasHints = false;
    std::optional<ValueRange> m_range;
    std::optional<ValueRange> m_automatic;
};

} // namespace pixtally
