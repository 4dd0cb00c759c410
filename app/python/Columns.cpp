#include "app/python/Columns.h"

#include <cmath>

namespace pixtally::python {
namespace {

template <typename Cell>
py::tuple columnOf(const Column& column, const char* format, const auto& cellAt, const py::object& texts = py::none()) {
    const py::bytearray bytes(nullptr, column.size() * sizeof(Cell));
    Cell* cells = reinterpret_cast<Cell*>(PyByteArray_AsString(bytes.ptr()));
    for (std::size_t row = 0; row < column.size(); ++row)
        cells[row] = static_cast<Cell>(cellAt(row));
    return py::make_tuple(column.spec().name.toStdString(), format, bytes, texts);
}

py::tuple textColumn(const Column& column) {
    py::list texts;
    for (const QString& text : column.distinctTexts())
        texts.append(text.toStdString());
    return columnOf<std::uint32_t>(
        column, "I", [&](std::size_t row) { return column.textIndex(row); }, texts);
}

py::tuple toPythonColumn(const Column& column) {
    const ColumnSpec& spec = column.spec();
    const auto numberAt = [&](std::size_t row) { return column.number(row); };
    const auto isNumber = [](const QString& text) { return text.isEmpty() || numberIn(text); };
    const auto isMissing = [](double number) { return std::isnan(number); };
    if (spec.type == ColumnType::Text || !std::ranges::all_of(column.distinctTexts(), isNumber))
        return textColumn(column);
    if (!spec.wordForMissing.isEmpty() && column.size() > 0 && std::ranges::all_of(column.numbers(), isMissing)) {
        Column words({spec.name, ColumnType::Text});
        words.appendText(spec.wordForMissing, column.size());
        return textColumn(words);
    }
    if (spec.type == ColumnType::Whole && std::ranges::none_of(column.numbers(), isMissing))
        return columnOf<std::int64_t>(column, "l", numberAt);
    return columnOf<double>(column, "d", numberAt);
}

} // namespace

void Columns::append(const Table& rows) {
    if (m_table.columns.empty()) {
        m_table = rows;
        return;
    }
    for (std::size_t index = 0; index < rows.columns.size(); ++index) {
        for (std::size_t row = 0; row < rows.rowCount(); ++row)
            m_table.columns.at(index).appendFrom(rows.columns[index], row);
    }
}

py::list Columns::toPython() const {
    py::list all;
    for (const Column& column : m_table.columns)
        all.append(toPythonColumn(column));
    return all;
}

} // namespace pixtally::python
