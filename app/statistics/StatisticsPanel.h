#pragma once

#include "app/table/FigureTable.h"
#include "app/workspace/Workspace.h"

namespace pixtally {

// The figures of every region and channel. A click on a row selects its region.
class StatisticsPanel : public FigureTable {
    Q_OBJECT

public:
    StatisticsPanel(Workspace& work, QMenu* columnMenu, QWidget* parent = nullptr);

private:
    void showFigures();
    void showCurrentRegion();

    Document& m_document;
    Measurer& m_measurer;
    std::shared_ptr<const Measured> m_shown;
    QTimer m_pace;
};

} // namespace pixtally
