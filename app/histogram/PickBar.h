#pragma once

#include "app/histogram/Highlighter.h"
#include "app/shell/Actions.h"
#include "app/widgets/RangeFields.h"
#include "app/widgets/TextLine.h"

#include <QBoxLayout>

class QComboBox;

namespace pixtally {

// Below the chart: the picked values, how many pixels have them, and what can be done with those.
class PickBar : public QWidget {
    Q_OBJECT

public:
    PickBar(const Document& document, Highlighter& highlighter, const Actions& actions, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void offerChannels();
    void refresh();

    Highlighter& m_highlighter;
    QComboBox* m_channel;
    RangeFields* m_range;
    TextLine* m_summary;
    QVBoxLayout* m_column = new QVBoxLayout(this);
    QHBoxLayout* m_row = new QHBoxLayout;
};

// How many pixels are lit, or without a pick the hint.
void showPickSummary(TextLine& line, const Highlighter& highlighter, bool hasPick, const QString& hint);

} // namespace pixtally
