#pragma once

#include "core/io/report/Table.h"

#include <QAbstractTableModel>

namespace pixtally {

// Shows a Table of any length: it sorts an index, and formats only the cells that are asked for. A row of the table is
// a source row, and a row of the model is its place on screen.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    virtual const Table& table() const = 0;
    const Column& columnAt(int section) const { return table().columns[m_viewed[section]]; }
    // The first columns, which say what a row is of.
    bool isLabel(int section) const { return columnAt(section).spec().viewOrder == 0; }
    int sourceRow(int row) const { return m_order.empty() ? row : m_order[row]; }
    int rowOf(int source) const;
    void setStale(bool stale);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int section, Qt::SortOrder order) override;

protected:
    // One of these follows each change of the table: of its columns, of its rows, and of only how they look.
    void showNewColumns();
    void showNewRows();
    void repaintCells();

    virtual QVariant cell(int source, int section, int role) const;
    // Lowest first.
    virtual std::vector<double> sortKeys(int section) const;

    static QVariant breachCell(const std::string& requirement, int role);
    static QVariant doubtfulCell(int role);

private:
    std::vector<int> sortedOrder() const;
    void reorder();

    std::vector<int> m_viewed;
    std::vector<int> m_order; // Empty while the rows are not sorted.
    int m_rowCount = 0;
    int m_sortSection = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    bool m_stale = false;
};

// The column's title, with the unit if all rows have the same.
QString titleIn(const Table& table, const ColumnSpec& column);

} // namespace pixtally
