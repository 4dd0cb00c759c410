#pragma once

#include "app/widgets/RangeFields.h"
#include "app/workspace/Measurer.h"

class QSlider;

namespace pixtally {

// The bin count and range. Empty fields are automatic, and show in grey what that came to.
class BinControls : public QWidget {
    Q_OBJECT

public:
    BinControls(Document& document, Measurer& measurer, QWidget* parent = nullptr);

private:
    QString setCount(std::optional<double> count);
    void refresh();

    Document& m_document;
    Measurer& m_measurer;
    NumberField* m_count;
    QSlider* m_slider;
    RangeFields* m_range;
};

} // namespace pixtally
