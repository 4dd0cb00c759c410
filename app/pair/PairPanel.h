#pragma once

#include "app/chart/XyView.h"
#include "app/histogram/Highlighter.h"
#include "app/shell/Actions.h"
#include "app/widgets/NumberField.h"
#include "app/widgets/TextLine.h"

class QComboBox;

namespace pixtally {

// The joint histogram of two channels in the current region. What is drawn on it lights up in the image.
class PairPanel : public QWidget {
    Q_OBJECT

public:
    PairPanel(Workspace& work, Measurer& measurer, Highlighter& highlighter, const Actions& actions,
              QWidget* parent = nullptr);

private:
    QLayout* makeSideControls(std::size_t side);
    void chooseChannel(std::size_t side, int index);
    void chooseThreshold(std::size_t side, double level);
    void showChoices();
    void showPair();
    void showGate();
    void setGate(const QPolygonF& outline);
    // Null while there are no figures of the current region.
    const PairResult* shownPair() const;
    int shownRegion() const;

    Workspace& m_work;
    Measurer& m_measurer;
    Highlighter& m_highlighter;
    std::array<QComboBox*, 2> m_channels{};
    std::array<NumberField*, 2> m_thresholds{};
    XyView* m_chart;
    TextLine* m_summary;
};

} // namespace pixtally
