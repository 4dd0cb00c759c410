#pragma once

#include "core/io/report/Figures.h"
#include "core/io/report/RuledTable.h"

// Measurements as tables. Each begins with the columns file, frame, region and channel.
namespace pixtally {

enum LabelColumn : std::uint8_t { FileColumn, FrameColumn, RegionColumn, ChannelColumn, LabelColumnCount };

Table labelColumns();
// To all but the channel's column.
void appendRegionLabels(Table& table, const Measurement& measurement, int region, std::size_t rows);

// Those of a profile, which has a row for each place along it.
Table profileColumns();

// A row for each measurement, region and channel.
class StatisticsTable {
public:
    // Where in its measurement a row comes from.
    struct Origin {
        int region = 0;
        int channel = 0;
        bool isComplete = true;  // Else its late columns are still to come.
        std::vector<int> broken; // The requirements that it does not meet.
        QStringList values;      // What each of those has found.
    };

    // Throws as RuledTable does.
    explicit StatisticsTable(const FigureChoice& choice = {});

    const Table& table() const { return m_rows.table(); }
    const RuledTable& rows() const { return m_rows; }
    const Origin& originOf(std::size_t row) const { return m_origins[row]; }

    void append(const Measurement& measurement);
    // Takes a row's figures from a newer measurement that has the same labels, pixel size and facts. There are no
    // rules.
    void update(std::size_t row, const Measurement& measurement);
    void clear();

private:
    std::vector<Figure> m_figures;
    RuledTable m_rows;
    std::vector<Origin> m_origins;
};

class HistogramTable {
public:
    // A row is one bin, or a whole histogram with the lists edges and counts.
    enum class Rows : std::uint8_t { Bins, Histograms };

    explicit HistogramTable(Rows rows);

    const Table& table() const { return m_table; }

    // The histograms of all the region's channels.
    void append(const Measurement& measurement, int region);
    void clear() { m_table.clearRows(); }

private:
    Rows m_rows;
    Table m_table;
};

} // namespace pixtally
