#pragma once

#include "app/table/FigureTitles.h"

#include <QAbstractTableModel>
#include <QColor>

#include <span>

namespace pixtally {

// A row for each measurement, region and channel. Sorts by SortRole.
class FigureModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum LabelColumn : std::uint8_t { File, Frame, Region, Channel, LabelColumns };
    static constexpr int SortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void reset(const FigureChoice& figures, const std::optional<PixelSize>& pixelSize);
    void append(std::span<const Measurement> measurements);
    // Shows this one alone. Where only numbers changed, only the rows of the changed regions are touched.
    void show(const Measurement& measurement, const FigureChoice& figures, std::vector<QColor> regionColors);
    void setStale(bool stale);

    int measurementCount() const { return static_cast<int>(m_measurements.size()); }
    int regionOfRow(int row) const { return m_rows[row].region; }
    int firstRowOf(int region) const;
    const Measurement& measurementOfRow(int row) const { return m_measurements[m_rows[row].measurement]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row {
        int measurement;
        int region;
        int channel;
    };

    QVariant labelData(const Row& row, int column, int role) const;
    QVariant figureData(const Row& row, const TitledFigure& column, int role) const;

    FigureChoice m_choice;
    std::vector<TitledFigure> m_figures;
    std::vector<Measurement> m_measurements;
    std::vector<QColor> m_regionColors;
    std::vector<Row> m_rows;
    bool m_titleHasUnit = false; // Else each area has its own, as files differ.
    bool m_stale = false;
};

} // namespace pixtally
