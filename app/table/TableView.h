#pragma once

#include "app/display/ViewOptions.h"
#include "app/table/TableModel.h"

#include <QTableView>

namespace pixtally {

// The one sortable view of figures.
class TableView : public QTableView {
    Q_OBJECT

public:
    // It takes the model. The view's hidden columns have the prefix before their names. The menu opens on the header.
    TableView(TableModel* rows, const ViewOptions& view, const QString& prefix, QMenu* columnMenu,
              QWidget* parent = nullptr);

    int sourceRow(const QModelIndex& index) const { return m_model.sourceRow(index.row()); }
    // Selects it and scrolls to it.
    void pointToRow(int source);
    // Widens the columns that need it. They never narrow, so that they stand still during a stroke.
    void fitColumns();
    QSize sizeHint() const override { return {520, 170}; }

private:
    TableModel& m_model;
    bool m_fitted = false;
};

} // namespace pixtally
