#include "core/io/report/RuledTable.h"

#include "core/formula/NearNames.h"

#include <cmath>
#include <map>

namespace pixtally {
namespace {

ColumnSpec specOf(const Definition& column) {
    const QString name = QString::fromStdString(column.name);
    return {name, ColumnType::Real, name, QString::fromStdString(column.formula.text()), 5, true};
}

bool isTrue(double value) {
    return value != 0 && !std::isnan(value);
}

} // namespace

RuledTable::RuledTable(Table columns, RowRules rules)
    : m_original(columns), m_table(std::move(columns)), m_rules(std::move(rules)) {
    for (const Definition& column : m_rules.columns)
        m_table.columns.emplace_back(specOf(column));
    for (const Column& column : m_table.columns) {
        if (m_table.find(column.spec().name) != &column)
            throw Error(ErrorCode::FormulaNameTaken, {column.spec().name.toStdString()});
    }
    checkDefinitions(m_rules.columns);
    check(nullptr);
}

double RuledTable::Cell::in(const Table& rows, std::size_t row, std::size_t channelCount) const {
    return rows.columns[column].number(channel ? row - row % channelCount + *channel : row);
}

void RuledTable::forEachFormula(const std::function<void(const Formula&, std::size_t columnCount)>& visit) const {
    for (std::size_t i = 0; i < m_rules.columns.size(); ++i)
        visit(m_rules.columns[i].formula, m_original.columns.size() + i);
    if (m_rules.keep)
        visit(*m_rules.keep, m_table.columns.size());
    for (const Formula& requirement : m_rules.requirements)
        visit(requirement, m_table.columns.size());
}

std::optional<RuledTable::Cell> RuledTable::cellNamed(const std::string& name, std::size_t columnCount,
                                                      const std::vector<ChannelInfo>* channels) const {
    const auto columnNamed = [&](const std::string& wanted) -> std::optional<std::size_t> {
        const Column* column = m_table.find(QString::fromStdString(wanted));
        for (const Column& other : m_table.columns) {
            if (column == nullptr && other.spec().otherNames.contains(QString::fromStdString(wanted)))
                column = &other;
        }
        if (column == nullptr || column->spec().type == ColumnType::Text ||
            column >= m_table.columns.data() + columnCount)
            return std::nullopt;
        return column - m_table.columns.data();
    };
    if (const std::optional<std::size_t> column = columnNamed(name))
        return Cell{*column};
    for (std::size_t at = name.find('_'); at != std::string::npos && m_table.find("channel") != nullptr;
         at = name.find('_', at + 1)) {
        const std::optional<std::size_t> column = columnNamed(name.substr(at + 1));
        if (column && channels == nullptr)
            return Cell{*column};
        if (const ChannelInfo* channel = column ? channelNamed(*channels, name.substr(0, at)) : nullptr)
            return Cell{*column, channel - channels->data()};
    }
    return std::nullopt;
}

void RuledTable::check(const std::vector<ChannelInfo>* channels) const {
    forEachFormula([&](const Formula& formula, std::size_t columnCount) {
        formula.forEachName([&](const FormulaNode& node) {
            if (cellNamed(node.name, columnCount, channels))
                return;
            std::vector<std::string> known;
            for (const Column& column : std::span(m_table.columns).first(columnCount)) {
                if (column.spec().type == ColumnType::Text)
                    continue;
                const std::string name = column.spec().name.toStdString();
                known.push_back(nameInFormula(name));
                for (const ChannelInfo& channel : channels != nullptr ? *channels : std::vector<ChannelInfo>())
                    known.push_back(nameInFormula(channel.name + '_' + name));
            }
            throw formula.mistakeAt(node, ErrorCode::FormulaUnknownName, {node.name, nearestNames(node.name, known)});
        });
    });
}

void RuledTable::checkChannels(const std::vector<ChannelInfo>& channels) const {
    check(&channels);
}

std::vector<double> RuledTable::valuesOf(const Formula& formula, const Table& rows,
                                         const std::vector<ChannelInfo>& channels) const {
    std::map<const FormulaNode*, std::optional<Cell>> cells;
    formula.forEachName(
        [&](const FormulaNode& node) { cells[&node] = cellNamed(node.name, rows.columns.size(), &channels); });
    std::vector<double> values(rows.rowCount());
    for (std::size_t row = 0; row < values.size(); ++row) {
        values[row] = evaluate(formula.root(), [&](const FormulaNode& node) -> double {
            const std::optional<Cell>& cell = cells.at(&node);
            return cell ? cell->in(rows, row, channels.size()) : NAN;
        });
    }
    return values;
}

QString RuledTable::valuesIn(int requirement, const Table& rows, std::size_t row,
                             const std::vector<ChannelInfo>& channels) const {
    QStringList values;
    m_rules.requirements[requirement].forEachName([&](const FormulaNode& node) {
        const std::optional<Cell> cell = cellNamed(node.name, rows.columns.size(), &channels);
        const double value = cell ? cell->in(rows, row, channels.size()) : NAN;
        values.append(QString::fromStdString(node.name) + u" = "_qs +
                      (std::isnan(value) ? u"nan"_qs : exactText(value)));
    });
    values.removeDuplicates();
    return values.join(u", ");
}

std::vector<RuledTable::Row> RuledTable::append(const std::vector<ChannelInfo>& channels,
                                                const std::function<void(Table&)>& fill) {
    std::vector<Row> kept;
    if (!hasRules()) {
        const std::size_t before = m_table.rowCount();
        fill(m_table);
        kept.resize(m_table.rowCount() - before);
        for (std::size_t row = 0; row < kept.size(); ++row)
            kept[row].source = row;
        return kept;
    }
    Table rows = m_original;
    fill(rows);
    kept = applyTo(rows, channels);
    for (Row& row : kept) {
        for (const int requirement : row.broken)
            row.values.append(valuesIn(requirement, rows, row.source, channels));
    }
    for (std::size_t column = 0; column < rows.columns.size(); ++column) {
        for (const Row& row : kept)
            m_table.columns[column].appendFrom(rows.columns[column], row.source);
    }
    return kept;
}

std::vector<RuledTable::Row> RuledTable::applyTo(Table& rows, const std::vector<ChannelInfo>& channels) const {
    for (const Definition& definition : m_rules.columns)
        rows.columns.emplace_back(specOf(definition), valuesOf(definition.formula, rows, channels));
    const std::vector<double> isKept =
        m_rules.keep ? valuesOf(*m_rules.keep, rows, channels) : std::vector<double>(rows.rowCount(), 1);
    std::vector<Row> kept;
    for (std::size_t row = 0; row < rows.rowCount(); ++row) {
        if (isTrue(isKept[row]))
            kept.push_back({row});
    }
    for (int index = 0; index < std::ssize(m_rules.requirements); ++index) {
        const std::vector<double> holds = valuesOf(m_rules.requirements[index], rows, channels);
        for (Row& row : kept) {
            if (!isTrue(holds[row.source]))
                row.broken.push_back(index);
        }
    }
    return kept;
}

} // namespace pixtally
