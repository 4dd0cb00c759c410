#pragma once

#include "app/table/FigureModel.h"
#include "app/table/TableView.h"

namespace pixtally {

// The figures of regions.
class FigureTable : public TableView {
    Q_OBJECT

public:
    FigureTable(const ViewOptions& view, QMenu* columnMenu, QWidget* parent = nullptr);

    FigureModel& figures() const { return *static_cast<FigureModel*>(model()); }
    // Selects the region's first row and scrolls to it, unless one of its rows is selected.
    void pointTo(int region);
};

} // namespace pixtally
