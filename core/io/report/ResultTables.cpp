#include "core/io/report/ResultTables.h"

#include <QCoreApplication>

namespace pixtally {
namespace {

Table tableOfLabels() {
    using enum ColumnType;
    return {{Column({"file", Text, QCoreApplication::translate("Figures", "File"), {}, 0}),
             Column({.name = "frame",
                     .type = Whole,
                     .title = QCoreApplication::translate("Figures", "Frame"),
                     .viewOrder = 0,
                     .wordForMissing = "all"}),
             Column({"region", Text, QCoreApplication::translate("Figures", "Region"), {}, 0}),
             Column({"channel", Text, QCoreApplication::translate("Figures", "Channel"), {}, 0})}};
}

void appendLabels(Table& table, const Measurement& measurement, int region, int channel, std::size_t rows) {
    const FigureValue frame = measurement.frame ? FigureValue(static_cast<double>(*measurement.frame)) : FigureValue();
    for (std::size_t row = 0; row < rows; ++row)
        table.columns[FrameColumn].append(frame);
    table.columns[FileColumn].appendText(measurement.file, rows);
    table.columns[RegionColumn].appendText(measurement.regionNames.value(region), rows);
    table.columns[ChannelColumn].appendText(QString::fromStdString(measurement.result.channels[channel].name), rows);
}

bool hasAllFigures(const Measurement& measurement, int region, int channel) {
    return (*measurement.result.regions[region])[channel].statistics.complete;
}

} // namespace

StatisticsTable::StatisticsTable(const FigureChoice& choice) : m_figures(figuresFor(choice)), m_table(tableOfLabels()) {
    for (const ColumnSpec& spec : m_figures) {
        m_table.columns.emplace_back(spec);
        if (!spec.unitColumn.isEmpty())
            m_table.columns.emplace_back(ColumnSpec{spec.unitColumn, ColumnType::Text});
    }
}

void StatisticsTable::append(const Measurement& measurement) {
    for (int region = 0; region < std::ssize(measurement.result.regions); ++region) {
        for (int channel = 0; channel < std::ssize(measurement.result.channels); ++channel) {
            m_origins.push_back({region, channel, hasAllFigures(measurement, region, channel)});
            appendLabels(m_table, measurement, region, channel, 1);
            auto column = m_table.columns.begin() + LabelColumnCount;
            for (const Figure& figure : m_figures) {
                (column++)->append(figure.value(measurement, region, channel));
                if (figure.unit)
                    (column++)->appendText(figure.unit(measurement));
            }
        }
    }
}

void StatisticsTable::update(std::size_t row, const Measurement& measurement) {
    Origin& origin = m_origins[row];
    origin.isComplete = hasAllFigures(measurement, origin.region, origin.channel);
    auto column = m_table.columns.begin() + LabelColumnCount;
    for (const Figure& figure : m_figures) {
        column->replace(row, figure.value(measurement, origin.region, origin.channel));
        column += figure.unit ? 2 : 1;
    }
}

void StatisticsTable::clear() {
    m_table.clearRows();
    m_origins.clear();
}

HistogramTable::HistogramTable(Rows rows) : m_rows(rows), m_table(tableOfLabels()) {
    using enum ColumnType;
    const std::vector<ColumnSpec> ofBins{{"bin_start", Real}, {"bin_end", Real}, {"count", Whole}};
    const std::vector<ColumnSpec> ofHistograms{{"edges", List}, {"counts", List}};
    for (const ColumnSpec& spec : rows == Rows::Bins ? ofBins : ofHistograms)
        m_table.columns.emplace_back(spec);
}

void HistogramTable::append(const Measurement& measurement, int region) {
    const Bins& bins = measurement.result.bins;
    std::vector<double> edges(bins.count + 1);
    for (int index = 0; index <= bins.count; ++index)
        edges[index] = bins.edge(index);
    std::vector<double> counts(bins.count);
    const std::span<Column> columns = std::span(m_table.columns).subspan(LabelColumnCount);
    for (int channel = 0; channel < std::ssize(measurement.result.channels); ++channel) {
        const Histogram& histogram = (*measurement.result.regions[region])[channel].histogram;
        for (int bin = 0; bin < bins.count; ++bin)
            counts[bin] = static_cast<double>(histogram.at(bin));
        appendLabels(m_table, measurement, region, channel, m_rows == Rows::Bins ? bins.count : 1);
        if (m_rows == Rows::Histograms) {
            columns[0].appendList(edges);
            columns[1].appendList(counts);
            continue;
        }
        for (int bin = 0; bin < bins.count; ++bin) {
            columns[0].append(edges[bin]);
            columns[1].append(edges[bin + 1]);
            columns[2].append(counts[bin]);
        }
    }
}

} // namespace pixtally
