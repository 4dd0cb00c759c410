#include "app/table/FigureTable.h"

#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace pixtally {

FigureTable::FigureTable(const ViewOptions& view, QMenu* columnMenu, QWidget* parent) : QTableView(parent) {
    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortRole(FigureModel::SortRole);
    m_sorted.setSortLocaleAware(true);
    setModel(&m_sorted);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(30);
    setSortingEnabled(true);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(10);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setFrameShape(NoFrame);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setTextElideMode(Qt::ElideMiddle);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setIconSize({13, 13});
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &FigureTable::fitColumns);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &FigureTable::fitColumns);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &FigureTable::fitColumns);
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] { m_fitted = false; });

    const auto hideColumns = [this, &view] {
        for (int column = LabelColumnCount; column < m_model.columnCount(); ++column)
            setColumnHidden(column, view.values().hiddenColumns.contains(m_model.columnAt(column).spec().name));
    };
    connect(&m_sorted, &QAbstractItemModel::modelReset, this, hideColumns);
    connect(&view, &ViewOptions::changed, this, [this, hideColumns] {
        hideColumns();
        fitColumns();
    });
    hideColumns();
    horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(horizontalHeader(), &QWidget::customContextMenuRequested, columnMenu,
            [this, columnMenu](QPoint at) { columnMenu->popup(horizontalHeader()->mapToGlobal(at)); });
}

void FigureTable::pointTo(int region) {
    const QModelIndexList selected = selectionModel()->selectedRows();
    if (!selected.isEmpty() && m_model.regionOfRow(sourceRow(selected[0])) == region)
        return;
    const QModelIndex row = m_sorted.mapFromSource(m_model.index(m_model.firstRowOf(region), std::max(columnAt(0), 0)));
    const int sideways = horizontalScrollBar()->value();
    setCurrentIndex(row);
    horizontalScrollBar()->setValue(sideways);
}

void FigureTable::fitColumns() {
    constexpr int widestLabel = 220;
    const QFontMetrics metrics = fontMetrics();
    const int firstRow = std::max(rowAt(0), 0);
    const int endRow = std::min(m_sorted.rowCount(), firstRow + 24);
    const bool sameLabels = std::exchange(m_fittedRow, firstRow) == firstRow;
    for (int column = 0; column < m_sorted.columnCount(); ++column) {
        const bool isSettled = (sameLabels && column < LabelColumnCount) || columnViewportPosition(column) > width();
        if (isColumnHidden(column) || (m_fitted && isSettled))
            continue;
        const int sortMark = column == horizontalHeader()->sortIndicatorSection() ? 16 : 0;
        int needed = metrics.horizontalAdvance(m_sorted.headerData(column, Qt::Horizontal).toString()) + sortMark;
        for (int row = firstRow; row < endRow; ++row) {
            const QModelIndex cell = m_sorted.index(row, column);
            const int swatch = cell.data(Qt::DecorationRole).isValid() ? iconSize().width() + 6 : 0;
            needed = std::max(needed, metrics.horizontalAdvance(cell.data().toString()) + swatch);
        }
        needed = std::min(needed + 12, widestLabel);
        if (!m_fitted || needed > columnWidth(column))
            setColumnWidth(column, needed);
    }
    m_fitted = endRow > 0;
}

} // namespace pixtally
