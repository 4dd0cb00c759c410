#pragma once

#include "core/io/report/ResultTables.h"

#include <QAbstractTableModel>
#include <QColor>

#include <span>

namespace pixtally {

// Shows a StatisticsTable. Its first columns are those of LabelColumn. Sorts by SortRole.
class FigureModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int SortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void reset(const FigureChoice& figures);
    void append(std::span<const Measurement> measurements);
    // Shows this one alone. Where only numbers changed, only the rows of the changed regions are touched.
    void show(const Measurement& measurement, const FigureChoice& figures, std::vector<QColor> regionColors);
    void setStale(bool stale);
    // For each region of the measurement that is shown alone.
    void setEstimates(std::vector<bool> isEstimate);

    const Table& table() const { return m_rows.table(); }
    const Column& columnAt(int section) const { return table().columns[m_viewed[section]]; }
    int regionOfRow(int row) const { return m_rows.originOf(row).region; }
    int firstRowOf(int region) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void applyRulesAnew();
    QVariant labelData(int row, int section, int role) const;
    QVariant figureData(int row, const Column& column, int role) const;

    FigureChoice m_choice;
    StatisticsTable m_rows;
    int m_rowCount = 0;
    std::vector<int> m_viewed = table().viewedColumns();
    std::optional<Measurement> m_shownAlone;
    std::vector<QColor> m_regionColors;
    std::vector<bool> m_isEstimate;
    bool m_stale = false;
};

// The title, with the unit if there is one.
QString titleOf(const ColumnSpec& column, const QString& unit);

} // namespace pixtally
