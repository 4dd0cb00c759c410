#pragma once

#include "app/histogram/Highlighter.h"
#include "app/widgets/RangeFields.h"

class QSlider;

namespace pixtally {

// The bin count and range. Empty fields are automatic, and show in grey what that came to. Where each channel has its
// own range, it is that of the current channel.
class BinControls : public QWidget {
    Q_OBJECT

public:
    BinControls(Document& document, Measurer& measurer, const Highlighter& highlighter, QWidget* parent = nullptr);

private:
    QString setCount(std::optional<double> count);
    void refresh();

    Document& m_document;
    Measurer& m_measurer;
    const Highlighter& m_highlighter;
    NumberField* m_count;
    QSlider* m_slider;
    RangeFields* m_range;
};

} // namespace pixtally
