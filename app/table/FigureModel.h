#pragma once

#include "app/table/TableModel.h"
#include "core/io/report/ResultTables.h"

#include <QColor>

namespace pixtally {

// Shows a StatisticsTable. Its first columns are those of LabelColumn.
class FigureModel : public TableModel {
    Q_OBJECT

public:
    void reset(const FigureChoice& figures);
    void append(std::span<const Measurement> measurements);
    // Shows this one alone. Where only numbers changed, only the rows of the changed regions are worked out.
    void show(const Measurement& measurement, const FigureChoice& figures, std::vector<QColor> regionColors);
    // For each region of the measurement that is shown alone.
    void setEstimates(std::vector<bool> isEstimate);

    const Table& table() const override { return m_rows.table(); }
    // These two count source rows.
    int regionOfRow(int source) const { return m_rows.originOf(source).region; }
    int firstRowOf(int region) const;

protected:
    QVariant cell(int source, int section, int role) const override;
    std::vector<double> sortKeys(int section) const override;

private:
    QVariant figureCell(int source, int section, int role) const;

    FigureChoice m_choice;
    StatisticsTable m_rows;
    std::optional<Measurement> m_shownAlone;
    std::vector<QColor> m_regionColors;
    std::vector<bool> m_isEstimate;
};

} // namespace pixtally
