#pragma once

#include "core/io/report/Table.h"
#include "core/stats/Channels.h"

namespace pixtally {

// A table whose rows get the user's columns, and are kept and checked by the user's rules.
class RuledTable {
public:
    struct Row {
        std::size_t source = 0;  // Its place among the rows that it was appended with.
        std::vector<int> broken; // The requirements that it does not meet.
        QStringList values;      // For each of them, what valuesIn() says. Only append() gives these.
    };

    // Throws if a name is taken, or if a formula uses one that cannot be a column.
    RuledTable(Table columns, RowRules rules);

    const Table& table() const { return m_table; }
    const RowRules& rules() const { return m_rules; }
    bool hasRules() const { return m_rules != RowRules(); }
    // Throws if a formula reaches for a channel that is not among these.
    void checkChannels(const std::vector<ChannelInfo>& channels) const;

    // fill appends rows to a table that has the original columns. Where there are channels, the rows run through them
    // again and again. Returns the rows that are kept.
    std::vector<Row> append(const std::vector<ChannelInfo>& channels, const std::function<void(Table&)>& fill);
    // The same for rows that stay the caller's: they get the user's columns, and none is taken out.
    std::vector<Row> applyTo(Table& rows, const std::vector<ChannelInfo>& channels = {}) const;
    // What a requirement's names stand for in a row of such a table, as in "mean = 12.5, max = nan".
    QString valuesIn(int requirement, const Table& rows, std::size_t row,
                     const std::vector<ChannelInfo>& channels = {}) const;
    // Only where there are no rules.
    Table& cells() { return m_table; }
    void clear() { m_table.clearRows(); }

private:
    struct Cell {
        std::size_t column = 0;
        std::optional<std::size_t> channel; // Else the row's own.

        double in(const Table& rows, std::size_t row, std::size_t channelCount) const;
    };

    void forEachFormula(const std::function<void(const Formula&, std::size_t columnCount)>& visit) const;
    // With no channels, any passes.
    std::optional<Cell> cellNamed(const std::string& name, std::size_t columnCount,
                                  const std::vector<ChannelInfo>* channels) const;
    void check(const std::vector<ChannelInfo>* channels) const;
    std::vector<double> valuesOf(const Formula& formula, const Table& rows,
                                 const std::vector<ChannelInfo>& channels) const;

    Table m_original; // Without rows.
    Table m_table;
    RowRules m_rules;
};

} // namespace pixtally
