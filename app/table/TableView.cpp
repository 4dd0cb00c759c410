#include "app/table/TableView.h"

#include <QHeaderView>
#include <QMenu>
#include <QScrollBar>

namespace pixtally {

TableView::TableView(TableModel* rows, const ViewOptions& view, const QString& prefix, QMenu* columnMenu,
                     QWidget* parent)
    : QTableView(parent), m_model(*rows) {
    rows->setParent(this);
    setModel(rows);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setMinimumSectionSize(30);
    setSortingEnabled(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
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
    connect(horizontalScrollBar(), &QScrollBar::valueChanged, this, &TableView::fitColumns);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TableView::fitColumns);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &TableView::fitColumns);
    connect(&m_model, &QAbstractItemModel::modelReset, this, [this] { m_fitted = false; });

    const auto hideColumns = [this, &view, prefix] {
        for (int column = 0; column < m_model.columnCount(); ++column) {
            if (!m_model.isLabel(column))
                setColumnHidden(column,
                                view.values().hiddenColumns.contains(prefix + m_model.columnAt(column).spec().name));
        }
    };
    connect(&m_model, &QAbstractItemModel::modelReset, this, hideColumns);
    connect(&view, &ViewOptions::changed, this, [this, hideColumns] {
        hideColumns();
        fitColumns();
    });
    hideColumns();
    horizontalHeader()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(horizontalHeader(), &QWidget::customContextMenuRequested, columnMenu,
            [this, columnMenu](QPoint at) { columnMenu->popup(horizontalHeader()->mapToGlobal(at)); });
}

void TableView::pointToRow(int source) {
    const QModelIndex row = m_model.index(m_model.rowOf(source), std::max(columnAt(0), 0));
    const int sideways = horizontalScrollBar()->value();
    setCurrentIndex(row);
    horizontalScrollBar()->setValue(sideways);
}

void TableView::fitColumns() {
    constexpr int widestLabel = 220;
    const QFontMetrics metrics = fontMetrics();
    const int firstRow = std::max(rowAt(0), 0);
    const int endRow = std::min(m_model.rowCount(), firstRow + 24);
    for (int column = 0; column < m_model.columnCount(); ++column) {
        if (isColumnHidden(column) || (m_fitted && columnViewportPosition(column) > width()))
            continue;
        const int sortMark = column == horizontalHeader()->sortIndicatorSection() ? 16 : 0;
        int needed = metrics.horizontalAdvance(m_model.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()) +
                     sortMark;
        for (int row = firstRow; row < endRow; ++row) {
            const QModelIndex cell = m_model.index(row, column);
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
