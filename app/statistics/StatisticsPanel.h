#pragma once

#include "app/table/FigureTable.h"
#include "app/workspace/Measurer.h"

namespace pixtally {

// The figures of every region and channel. A click on a row selects its region.
class StatisticsPanel : public FigureTable {
    Q_OBJECT

public:
    StatisticsPanel(Document& document, Measurer& measurer, QWidget* parent = nullptr);

private:
    void showFigures();
    void showCurrentRegion();

    const Document& m_document;
    Measurer& m_measurer;
    std::shared_ptr<const Measured> m_shown;
    QTimer m_pace;
};

} // namespace pixtally
