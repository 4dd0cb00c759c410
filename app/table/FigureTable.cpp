#include "app/table/FigureTable.h"

namespace pixtally {

FigureTable::FigureTable(const ViewOptions& view, QMenu* columnMenu, QWidget* parent)
    : TableView(new FigureModel, view, {}, columnMenu, parent) {
    figures().reset({});
}

void FigureTable::pointTo(int region) {
    const QModelIndexList selected = selectionModel()->selectedRows();
    if (selected.isEmpty() || figures().regionOfRow(sourceRow(selected[0])) != region)
        pointToRow(figures().firstRowOf(region));
}

} // namespace pixtally
