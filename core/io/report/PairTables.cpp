#include "core/io/report/PairTables.h"

#include "core/io/report/ResultTables.h"

namespace pixtally {
namespace {

Table regionColumnsWith(const std::vector<ColumnSpec>& more) {
    Table table = labelColumns();
    table.columns.pop_back();
    for (const ColumnSpec& spec : more)
        table.columns.emplace_back(spec);
    return table;
}

void appendNumbers(Table& table, std::initializer_list<std::optional<double>> numbers) {
    auto column = table.columns.end() - std::ssize(numbers);
    for (const std::optional<double>& number : numbers)
        (column++)->append(number ? FigureValue(*number) : FigureValue());
}

} // namespace

Table pairColumns() {
    using enum ColumnType;
    return regionColumnsWith({{"channel_a", Text},
                              {"channel_b", Text},
                              {"count", Whole},
                              {"pearson"},
                              {"slope"},
                              {"intercept"},
                              {"threshold_a"},
                              {"threshold_b"},
                              {"manders_a"},
                              {"manders_b"}});
}

void appendPairs(Table& table, const Measurement& measurement) {
    for (int region = 0; region < std::ssize(measurement.result.pairs); ++region) {
        const auto& [sums, thresholds, cells] = *measurement.result.pairs[region];
        appendRegionLabels(table, measurement, region, 1);
        for (std::size_t side = 0; side < 2; ++side)
            table.columns[ChannelColumn + side].appendText(
                QString::fromStdString(measurement.result.channels[side].name));
        appendNumbers(table, {static_cast<double>(sums.count), sums.pearson(), sums.slope(), sums.intercept(),
                              thresholds[0], thresholds[1], sums.manders(0), sums.manders(1)});
    }
}

Table jointColumns() {
    return regionColumnsWith({{"a_start"}, {"a_end"}, {"b_start"}, {"b_end"}, {"count", ColumnType::Whole}});
}

void appendJointCells(Table& table, const Measurement& measurement) {
    const Bins& a = measurement.result.bins[0];
    const Bins& b = measurement.result.bins[1];
    for (int region = 0; region < std::ssize(measurement.result.pairs); ++region) {
        const Histogram& cells = measurement.result.pairs[region]->cells;
        std::size_t rows = 0;
        for (int cell = cells.first; cell < cells.end(); ++cell) {
            if (cells.at(cell) == 0)
                continue;
            appendNumbers(table, {a.edge(cell / b.count), a.edge(cell / b.count + 1), b.edge(cell % b.count),
                                  b.edge(cell % b.count + 1), static_cast<double>(cells.at(cell))});
            ++rows;
        }
        appendRegionLabels(table, measurement, region, rows);
    }
}

} // namespace pixtally
