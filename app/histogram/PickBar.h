#pragma once

#include "app/shell/Actions.h"
#include "app/widgets/RangeFields.h"
#include "app/widgets/TextLine.h"
#include "app/histogram/Highlighter.h"

namespace pixtally {

// Below the chart: the picked values, how many pixels have them, and what can be done with those.
class PickBar : public QWidget {
    Q_OBJECT

public:
    PickBar(Highlighter& highlighter, const Actions& actions, QWidget* parent = nullptr);

private:
    void refresh();

    Highlighter& m_highlighter;
    RangeFields* m_range;
    TextLine* m_summary;
};

} // namespace pixtally
