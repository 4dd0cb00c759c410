#pragma once

#include "core/stats/Statistics.h"

#include <QHash>
#include <QStringList>

#include <span>
#include <unordered_map>
#include <variant>

namespace pixtally {

// No value, an exact whole number, or a real one.
using FigureValue = std::variant<std::monostate, Int128, double>;

std::optional<double> toDouble(const FigureValue& value);

// With a decimal point and enough digits to read it back unchanged; empty for no value.
void appendExact(QByteArray& text, const FigureValue& value);
QString exactText(const FigureValue& value);

// A Real column may hold whole numbers too. A List has several numbers in each cell. A cell of NumberOrText is kept as
// a text, which files hold as a number if it is one.
enum class ColumnType : std::uint8_t { Text, NumberOrText, Whole, Real, List };

// With a decimal point; FITS may write its exponent with a D.
std::optional<double> numberIn(const QString& text);

// All that files and the table view need to know of a column.
struct ColumnSpec {
    QString name; // As in CSV: "mean", "p99", "snr". Never translated.
    ColumnType type = ColumnType::Real;
    QString title; // For the table view, translated, as is the explanation.
    QString explanation;
    std::optional<int> viewOrder; // The view shows the lowest first, and leaves out a column that has none.
    bool isLate = false;          // Missing while Statistics::complete is false.
    QString unitColumn;           // The name of the column that holds this one's unit, if it has one.
    QString wordForMissing;       // What files say in place of no number, if anything.

    QStringList otherNames; // By which formulas know it too.
    bool isAveraged = true; // False where its mean over objects would say nothing.

    bool holdsTexts() const { return type <= ColumnType::NumberOrText; }
};

// The cells of one column: 8 bytes for a number, and 4 for a text, as each distinct text is stored once.
class Column {
public:
    explicit Column(ColumnSpec spec) : m_spec(std::move(spec)) {}
    // NaN is no value.
    Column(ColumnSpec spec, std::vector<double> numbers) : m_spec(std::move(spec)), m_numbers(std::move(numbers)) {}

    const ColumnSpec& spec() const { return m_spec; }
    std::size_t size() const;
    void clear();

    // From a column of the same type, which is not List.
    void appendFrom(const Column& other, std::size_t row);
    // Only those rows, which ascend. Not for List.
    void keepRows(std::span<const std::uint32_t> rows);
    // NaN for no value and for a text that is no number. Not for List.
    double number(std::size_t row) const;

    // For Whole and Real.
    void append(const FigureValue& value);
    void replace(std::size_t row, const FigureValue& value);
    FigureValue value(std::size_t row) const;
    std::span<const double> numbers() const { return m_numbers; }

    // For texts. Appends it to that many rows.
    void appendText(const QString& text, std::size_t rows = 1);
    const QString& text(std::size_t row) const { return m_distinctTexts[m_textIndices[row]]; }
    const QStringList& distinctTexts() const { return m_distinctTexts; }
    std::uint32_t textIndex(std::size_t row) const { return m_textIndices[row]; }

    // For List.
    void appendList(std::span<const double> numbers);
    std::span<const double> list(std::size_t row) const;

private:
    ColumnSpec m_spec;
    std::vector<double> m_numbers;                         // NaN for no value. Lists follow one another.
    std::unordered_map<std::size_t, Int128> m_largeWholes; // By row: those that m_numbers holds only rounded.
    std::vector<std::size_t> m_listEnds;
    std::vector<std::uint32_t> m_textIndices;
    QStringList m_distinctTexts;
    QHash<QString, std::uint32_t> m_indexOfText;
};

// The places of the numbers in ascending or descending order. NaN is the lowest, and equal ones keep their order.
std::vector<int> orderOf(std::span<const double> numbers, bool isDescending);

// Named, typed columns of one length. Every table that is exported or shown has this form.
struct Table {
    std::vector<Column> columns;

    std::size_t rowCount() const { return columns.empty() ? 0 : columns.front().size(); }
    // Null where there is no such column.
    const Column* find(const QString& name) const;
    // The columns that the view shows, as indices, in its order.
    std::vector<int> viewedColumns() const;
    void clearRows();
};

} // namespace pixtally
