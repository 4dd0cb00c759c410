#include "core/io/decode/text/GridRows.h"

#include "core/image/Error.h"
#include "core/io/decode/text/Cells.h"

namespace pixtally {
namespace {

// More lines than these without a row are some other kind of text.
constexpr std::size_t mostTitleLines = 1000;

bool isNumber(QStringView cell) {
    return cellValue(cell).has_value();
}

bool isBlankOrComment(QStringView line) {
    line = line.trimmed();
    // Without the space it may be a spreadsheet's #DIV/0!.
    if (line == u"#" || line.startsWith(u"# ") || line.startsWith(u"```"))
        return true;
    return std::all_of(line.begin(), line.end(), [](QChar c) { return c == u'"' || cellSeparators.contains(c); });
}

Error badCell(std::int64_t line, QStringView cell) {
    const bool mayBeGrouped = mayGroupThousands(cell) || isSpacedThousands(cell);
    return Error(mayBeGrouped ? ErrorCode::TextAmbiguousComma : ErrorCode::TextNotANumber,
                 {std::to_string(line), excerpt(cell)});
}

// Meant as one, whether it can be read or not.
bool isValue(QStringView cell) {
    return isNumber(cell) || mayGroupThousands(cell) || isSpacedThousands(cell) || isFailedValue(cell);
}

std::size_t leadingEmpty(const std::vector<QStringView>& cells) {
    return std::find_if(cells.begin(), cells.end(), [](QStringView cell) { return !cell.isEmpty(); }) - cells.begin();
}

} // namespace

GridRows::GridRows(SourceFile& file) : m_reader(file) {
    std::vector<Line> titles;
    Line line;
    for (std::size_t count = 0; count < mostTitleLines && readLine(line) && !adoptLayout(line); ++count) {
        if (!m_header.add(line.text))
            titles.push_back(line);
    }
    if (m_width == 0) {
        for (const Line& title : titles) {
            for (const QChar separator : cellSeparators)
                refuseIfRow(title, separator);
        }
        throw Error(ErrorCode::UnknownFormat);
    }

    m_mayWrap = m_header.declaredSize().has_value();
    m_waiting.push_back(line);
    if (!titles.empty() && isLabelledRow(titles.back())) {
        m_waiting.push_front(titles.back());
        titles.pop_back();
    }
    m_firstLine = m_waiting.front().number;
    for (const Line& title : titles)
        refuseIfRow(title, m_separator);
    if (!titles.empty())
        noteHeading(titles.back());
}

bool GridRows::readLine(Line& line) {
    while (m_reader.nextLine(line.text)) {
        line.number = m_reader.lineNumber();
        if (!isBlankOrComment(line.text))
            return true;
        if (m_width == 0 && line.text.contains(u'#'))
            m_header.add(line.text);
    }
    return false;
}

bool GridRows::adoptLayout(const Line& line) {
    const auto isSample = [&](QStringView cell) { return m_header.valueOf(cell).has_value(); };
    for (const QChar separator : cellSeparators) {
        splitCells(line.text, separator, m_cells);
        const std::size_t indent = leadingEmpty(m_cells);
        // A single cell is no evidence for a separator that the line does not even hold.
        const bool separates =
            m_cells.size() - indent > 1 || separator == u' ' || (separator != u'\t' && line.text.contains(separator));
        if (separates && indent < m_cells.size() && std::all_of(m_cells.begin() + indent, m_cells.end(), isSample)) {
            m_separator = separator;
            m_indent = indent;
            m_width = m_cells.size() - indent;
            if (separator == u' ')
                refuseIfSpacedThousands(line);
            return true;
        }
    }
    return false;
}

// Where tabs part the cells, a space between digits may be within a number.
void GridRows::refuseIfSpacedThousands(const Line& line) {
    splitCells(line.text, u'\t', m_cells);
    const auto grouped = std::find_if(m_cells.begin(), m_cells.end(), isSpacedThousands);
    if (grouped != m_cells.end() && m_cells.size() - leadingEmpty(m_cells) > 1)
        throw badCell(line.number, *grouped);
}

// Thermal cameras write "Frame 1" before the first row, and indent the others.
bool GridRows::isLabelledRow(const Line& title) {
    splitCells(title.text, m_separator, m_cells);
    return m_indent > 0 && m_width > 1 && m_cells.size() == m_indent + m_width &&
           std::all_of(m_cells.begin() + m_indent, m_cells.end(), isNumber);
}

// A row with a bad cell must not pass for a title.
void GridRows::refuseIfRow(const Line& title, QChar separator) {
    splitCells(title.text, separator, m_cells);
    m_cells.erase(m_cells.begin(), m_cells.begin() + leadingEmpty(m_cells));
    const auto count = [&](auto test) {
        return static_cast<std::size_t>(std::count_if(m_cells.begin(), m_cells.end(), test));
    };
    const std::size_t numeric = count(isValue);
    const std::size_t filled = count([](QStringView cell) { return !cell.isEmpty(); });
    // A title's words fall into as many cells as the grid has columns only by chance, and only if spaces part them.
    const bool fitsColumns = m_cells.size() == m_width && numeric > 0 && (separator != u' ' || 2 * numeric >= filled);
    // Such as "Size,640,480,1", unless it has the length of a row with a label.
    const bool isNamedValues = m_width > 0 && m_cells.size() != m_width + 1 && filled > 0 && !isValue(m_cells[0]);
    const bool mostlyNumbers = numeric >= (m_width == 0 ? 2 : 3) && 2 * numeric > filled && !isNamedValues;
    const auto bad = std::find_if_not(m_cells.begin(), m_cells.end(), isNumber);
    if (bad != m_cells.end() && (fitsColumns || mostlyNumbers))
        throw badCell(title.number, *bad);
}

// A heading with an empty corner stands over a column that numbers the rows. So may one that names the corner or leaves
// it out; there the rows have to tell.
void GridRows::noteHeading(const Line& heading) {
    splitCells(heading.text, m_separator, m_cells);
    if (m_width > 1 && m_cells.size() == m_indent + m_width && m_cells[m_indent].isEmpty())
        throw Error(ErrorCode::TextAmbiguousLabels, {std::to_string(heading.number)});
    const std::size_t names = m_cells.size() - leadingEmpty(m_cells);
    if (m_width > 1 && names > 1 && (names == m_width || names + 1 == m_width))
        m_heading = heading.number;
}

void GridRows::followRowNumbers() {
    if (m_rowCount == 0)
        m_firstValue = m_values[0];
    if ((m_firstValue != 0 && m_firstValue != 1) || m_values[0] != m_firstValue + static_cast<double>(m_rowCount))
        m_heading = 0;
    ++m_rowCount;
}

bool GridRows::next() {
    if (!m_waiting.empty()) {
        m_line = std::move(m_waiting.front());
        m_waiting.pop_front();
    } else if (!readLine(m_line)) {
        if (m_heading != 0 && m_rowCount > 1)
            throw Error(ErrorCode::TextAmbiguousLabels, {std::to_string(m_heading)});
        return false;
    }
    splitCells(m_line.text, m_separator, m_cells);
    const std::size_t indent = std::min(m_indent, m_cells.size());
    const bool isLabelled = m_line.number == m_firstLine;
    if (!isLabelled && leadingEmpty(m_cells) < indent)
        throw Error(ErrorCode::TextAmbiguousLabels, {std::to_string(m_firstLine)});
    m_values.clear();
    for (std::size_t i = indent; i < m_cells.size(); ++i) {
        const std::optional<double> value = m_header.valueOf(m_cells[i]);
        if (!value)
            throw badCell(m_line.number, m_cells[i]);
        m_values.push_back(*value);
    }
    if (m_values.size() != m_width && !m_mayWrap) {
        throw Error(ErrorCode::TextRagged, {std::to_string(m_line.number), std::to_string(m_values.size()),
                                            std::to_string(m_firstLine), std::to_string(m_width)});
    }
    if (!m_values.empty())
        followRowNumbers();
    return true;
}

} // namespace pixtally
