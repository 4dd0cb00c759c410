#include "core/io/report/Table.h"

#include "core/io/settings/Spelling.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

// Below this, a double holds every whole number.
constexpr double exactWholeLimit = 0x1p53;

QByteArray wholeBytes(Int128 value) {
    constexpr qlonglong chunk = 1'000'000'000'000'000'000;
    if (value > -chunk && value < chunk)
        return QByteArray::number(static_cast<qlonglong>(value));
    const auto lastDigits = static_cast<qlonglong>(value % chunk);
    return wholeBytes(value / chunk) + QByteArray::number(std::abs(lastDigits)).rightJustified(18, '0');
}

} // namespace

std::optional<double> toDouble(const FigureValue& value) {
    if (const auto* whole = std::get_if<Int128>(&value))
        return static_cast<double>(*whole);
    if (const auto* real = std::get_if<double>(&value))
        return *real;
    return {};
}

void appendExact(QByteArray& text, const FigureValue& value) {
    if (const auto* whole = std::get_if<Int128>(&value))
        text.append(wholeBytes(*whole));
    else if (const auto* real = std::get_if<double>(&value))
        appendNumber(text, *real);
}

QString exactText(const FigureValue& value) {
    QByteArray text;
    appendExact(text, value);
    return QString::fromLatin1(text);
}

std::optional<double> numberIn(const QString& text) {
    bool isNumber = false;
    const double number = QString(text).replace(u'D', u'E').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::size_t Column::size() const {
    if (m_spec.holdsTexts())
        return m_textIndices.size();
    return m_spec.type == ColumnType::List ? m_listEnds.size() : m_numbers.size();
}

void Column::clear() {
    m_numbers.clear();
    m_largeWholes.clear();
    m_listEnds.clear();
    m_textIndices.clear();
    m_distinctTexts.clear();
    m_indexOfText.clear();
}

void Column::appendFrom(const Column& other, std::size_t row) {
    if (m_spec.holdsTexts())
        appendText(other.text(row));
    else
        append(other.value(row));
}

void Column::keepRows(std::span<const std::uint32_t> rows) {
    const auto keep = [&](auto& cells) {
        for (std::size_t place = 0; place < rows.size(); ++place)
            cells[place] = cells[rows[place]];
        cells.resize(rows.size());
    };
    if (m_spec.holdsTexts())
        keep(m_textIndices);
    else
        keep(m_numbers);
    for (const auto& [row, whole] : std::exchange(m_largeWholes, {})) {
        if (const auto place = std::ranges::lower_bound(rows, row); place != rows.end() && *place == row)
            m_largeWholes[place - rows.begin()] = whole;
    }
}

double Column::number(std::size_t row) const {
    return m_spec.holdsTexts() ? numberIn(text(row)).value_or(NAN) : m_numbers[row];
}

void Column::append(const FigureValue& value) {
    m_numbers.emplace_back();
    replace(m_numbers.size() - 1, value);
}

void Column::replace(std::size_t row, const FigureValue& value) {
    m_numbers[row] = toDouble(value).value_or(NAN);
    const auto* whole = std::get_if<Int128>(&value);
    if (whole != nullptr && std::abs(m_numbers[row]) >= exactWholeLimit)
        m_largeWholes[row] = *whole;
    else if (!m_largeWholes.empty())
        m_largeWholes.erase(row);
}

FigureValue Column::value(std::size_t row) const {
    const double number = m_numbers[row];
    if (std::isnan(number))
        return {};
    if (std::abs(number) >= exactWholeLimit) {
        if (const auto found = m_largeWholes.find(row); found != m_largeWholes.end())
            return found->second;
    }
    return number;
}

void Column::appendText(const QString& text, std::size_t rows) {
    const auto unused = static_cast<std::uint32_t>(m_distinctTexts.size());
    const std::uint32_t index = m_indexOfText.value(text, unused);
    if (index == unused) {
        m_distinctTexts.append(text);
        m_indexOfText.insert(text, index);
    }
    m_textIndices.insert(m_textIndices.end(), rows, index);
}

void Column::appendList(std::span<const double> numbers) {
    m_numbers.insert(m_numbers.end(), numbers.begin(), numbers.end());
    m_listEnds.push_back(m_numbers.size());
}

std::span<const double> Column::list(std::size_t row) const {
    const std::size_t start = row == 0 ? 0 : m_listEnds[row - 1];
    return std::span(m_numbers).subspan(start, m_listEnds[row] - start);
}

std::vector<int> orderOf(std::span<const double> numbers, bool isDescending) {
    std::vector<std::pair<double, int>> entries(numbers.size());
    for (int place = 0; place < std::ssize(numbers); ++place)
        entries[place] = {(std::isnan(numbers[place]) ? -HUGE_VAL : numbers[place]) * (isDescending ? -1 : 1), place};
    std::ranges::stable_sort(entries, {}, &std::pair<double, int>::first);
    std::vector<int> order(entries.size());
    std::ranges::transform(entries, order.begin(), &std::pair<double, int>::second);
    return order;
}

const Column* Table::find(const QString& name) const {
    const auto found = std::ranges::find_if(columns, [&](const Column& each) { return each.spec().name == name; });
    return found != columns.end() ? &*found : nullptr;
}

std::vector<int> Table::viewedColumns() const {
    std::vector<int> viewed;
    for (int index = 0; index < std::ssize(columns); ++index) {
        if (columns[index].spec().viewOrder)
            viewed.push_back(index);
    }
    std::ranges::stable_sort(viewed, {}, [this](int index) { return columns[index].spec().viewOrder; });
    return viewed;
}

void Table::clearRows() {
    for (Column& column : columns)
        column.clear();
}

} // namespace pixtally
