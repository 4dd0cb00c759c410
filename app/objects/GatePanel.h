#pragma once

#include "app/chart/HistogramView.h"
#include "app/chart/XyView.h"
#include "app/objects/ObjectMarker.h"
#include "app/shell/Actions.h"
#include "app/widgets/TextLine.h"

class QComboBox;

namespace pixtally {

// The histogram of one column of the objects, or two against each other. What is dragged on it becomes the gate.
class GatePanel : public QWidget {
    Q_OBJECT

public:
    GatePanel(ViewOptions& view, ObjectFinder& finder, ObjectMarker& marker, const Actions& actions,
              QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QComboBox* makeColumnChoice(const char* name, const QString& tip, QString ObjectView::*member);
    void offerColumns();
    void showChart();
    void showGate();
    void gateBins(int first, int last);
    void gateRectangle(const QPolygonF& corners);

    ViewOptions& m_view;
    ObjectFinder& m_finder;
    ObjectMarker& m_marker;
    QComboBox* m_x;
    QComboBox* m_y;
    QComboBox* m_color;
    QWidget* m_density;
    HistogramView* m_histogram;
    XyView* m_scatter;
    TextLine* m_summary;
    TextLine* m_colorKey;
    std::weak_ptr<const ObjectResult> m_charted;
    ObjectView m_chartedView;
};

} // namespace pixtally
