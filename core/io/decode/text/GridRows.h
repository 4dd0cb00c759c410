#pragma once

#include "core/io/decode/text/GridHeader.h"
#include "core/io/decode/text/TextReader.h"

#include <deque>
#include <span>
#include <vector>

namespace pixtally {

// Walks through the rows of a grid of numbers, past titles, comments and blank lines. The first line that is all
// numbers sets the separator and the columns. Throws for anything that may be a row and does not fit them.
class GridRows {
public:
    explicit GridRows(SourceFile& file);

    const GridHeader& header() const { return m_header; }
    // False at the end.
    bool next();
    std::span<const QStringView> cells() const { return std::span(m_cells).subspan(m_indent); }
    std::span<const double> values() const { return m_values; }
    std::int64_t lineNumber() const { return m_line.number; }
    QChar separator() const { return m_separator; }
    double fractionRead() const { return m_reader.fractionRead(); }

private:
    struct Line {
        std::int64_t number = 0;
        QString text;
    };

    bool readLine(Line& line);
    bool adoptLayout(const Line& line);
    void refuseIfSpacedThousands(const Line& line);
    bool isLabelledRow(const Line& title);
    void refuseIfRow(const Line& title, QChar separator);
    void noteHeading(const Line& heading);
    void followRowNumbers();

    TextReader m_reader;
    GridHeader m_header;
    bool m_mayWrap = false; // The header gives the size, so lines may have any length.
    QChar m_separator;
    std::size_t m_indent = 0; // Cells before the first column, which are empty or hold a label.
    std::size_t m_width = 0;
    std::int64_t m_firstLine = 0;
    std::int64_t m_rowCount = 0;
    std::int64_t m_heading = 0; // Its line, for as long as the first column counts the rows below it.
    double m_firstValue = 0;
    std::deque<Line> m_waiting; // Rows that were read while the layout was not yet known.
    Line m_line;
    std::vector<QStringView> m_cells;
    std::vector<double> m_values;
};

} // namespace pixtally
