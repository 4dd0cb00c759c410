#pragma once

#include "app/document/ViewOptions.h"
#include "app/table/FigureModel.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace pixtally {

// A sortable view of figures.
class FigureTable : public QTableView {
    Q_OBJECT

public:
    // The menu opens on the header.
    FigureTable(const ViewOptions& view, QMenu* columnMenu, QWidget* parent = nullptr);

    FigureModel& figures() { return m_model; }
    int sourceRow(const QModelIndex& index) const { return m_sorted.mapToSource(index).row(); }
    // Selects the region's first row and scrolls to it, unless one of its rows is selected.
    void pointTo(int region);
    // Widens the columns that need it. They never narrow, so that they stand still during a stroke.
    void fitColumns();

    QSize sizeHint() const override { return {520, 170}; }

private:
    FigureModel m_model;
    QSortFilterProxyModel m_sorted;
    bool m_fitted = false;
    int m_fittedRow = 0; // The first that was on show.
};

} // namespace pixtally
