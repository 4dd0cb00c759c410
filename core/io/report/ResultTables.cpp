#include "core/io/report/ResultTables.h"

#include <QCoreApplication>

namespace pixtally {
namespace {

void appendLabels(Table& table, const Measurement& measurement, int region, int channel, std::size_t rows) {
    appendRegionLabels(table, measurement, region, rows);
    table.columns[ChannelColumn].appendText(QString::fromStdString(measurement.result.channels[channel].name), rows);
}

Table columnsOf(const std::vector<Figure>& figures) {
    Table table = labelColumns();
    for (const ColumnSpec& spec : figures) {
        table.columns.emplace_back(spec);
        if (!spec.unitColumn.isEmpty())
            table.columns.emplace_back(ColumnSpec{spec.unitColumn, ColumnType::Text});
    }
    return table;
}

void appendFigures(Table& table, const std::vector<Figure>& figures, const Measurement& measurement, int region,
                   int channel) {
    appendLabels(table, measurement, region, channel, 1);
    auto column = table.columns.begin() + LabelColumnCount;
    for (const Figure& figure : figures) {
        if (figure.text)
            (column++)->appendText(figure.text(measurement));
        else
            (column++)->append(figure.value(measurement, region, channel));
        if (figure.unit)
            (column++)->appendText(figure.unit(measurement));
    }
}

bool hasAllFigures(const Measurement& measurement, int region, int channel) {
    return (*measurement.result.regions[region])[channel].statistics.complete;
}

} // namespace

Table labelColumns() {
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

void appendRegionLabels(Table& table, const Measurement& measurement, int region, std::size_t rows) {
    const FigureValue frame = measurement.frame ? FigureValue(static_cast<double>(*measurement.frame)) : FigureValue();
    for (std::size_t row = 0; row < rows; ++row)
        table.columns[FrameColumn].append(frame);
    table.columns[FileColumn].appendText(measurement.file, rows);
    table.columns[RegionColumn].appendText(measurement.regionNames.value(region), rows);
}

Table profileColumns() {
    Table table = labelColumns();
    for (const ColumnSpec& spec : std::initializer_list<ColumnSpec>{
             {"index", ColumnType::Whole, QCoreApplication::translate("Figures", "Index"), {}, 2},
             {"position", ColumnType::Real, QCoreApplication::translate("Figures", "Position"), {}, 1, false, "unit"},
             {"unit", ColumnType::Text}})
        table.columns.emplace_back(spec);
    const std::vector<Figure> figures = figuresFor({});
    for (const char* name : {"count", "mean", "stddev", "min", "max", "sum"})
        table.columns.emplace_back(*std::ranges::find(figures, QLatin1String(name), &Figure::name));
    return table;
}

StatisticsTable::StatisticsTable(const FigureChoice& choice)
    : m_figures(figuresFor(choice)), m_rows(columnsOf(m_figures), choice.rows) {}

void StatisticsTable::append(const Measurement& measurement) {
    const auto channels = static_cast<int>(measurement.result.channels.size());
    const auto fill = [&](Table& table) {
        for (int row = 0; row < std::ssize(measurement.result.regions) * channels; ++row)
            appendFigures(table, m_figures, measurement, row / channels, row % channels);
    };
    for (RuledTable::Row& row : m_rows.append(measurement.result.channels, fill)) {
        const int region = static_cast<int>(row.source) / channels;
        const int channel = static_cast<int>(row.source) % channels;
        m_origins.push_back(
            {region, channel, hasAllFigures(measurement, region, channel), std::move(row.broken), row.values});
    }
}

void StatisticsTable::update(std::size_t row, const Measurement& measurement) {
    Origin& origin = m_origins[row];
    origin.isComplete = hasAllFigures(measurement, origin.region, origin.channel);
    auto column = m_rows.cells().columns.begin() + LabelColumnCount;
    for (const Figure& figure : m_figures) {
        if (figure.value)
            column->replace(row, figure.value(measurement, origin.region, origin.channel));
        column += figure.unit ? 2 : 1;
    }
}

void StatisticsTable::clear() {
    m_rows.clear();
    m_origins.clear();
}

HistogramTable::HistogramTable(Rows rows) : m_rows(rows), m_table(labelColumns()) {
    using enum ColumnType;
    const std::vector<ColumnSpec> ofBins{{"bin_start", Real}, {"bin_end", Real}, {"count", Whole}};
    const std::vector<ColumnSpec> ofHistograms{{"edges", List}, {"counts", List}};
    for (const ColumnSpec& spec : rows == Rows::Bins ? ofBins : ofHistograms)
        m_table.columns.emplace_back(spec);
}

void HistogramTable::append(const Measurement& measurement, int region) {
    const std::span<Column> columns = std::span(m_table.columns).subspan(LabelColumnCount);
    for (int channel = 0; channel < std::ssize(measurement.result.channels); ++channel) {
        const Bins& bins = measurement.result.bins[channel];
        std::vector<double> edges(bins.count + 1);
        for (int index = 0; index <= bins.count; ++index)
            edges[index] = bins.edge(index);
        std::vector<double> counts(bins.count);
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
