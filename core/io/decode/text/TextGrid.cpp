#include "core/io/decode/text/TextGrid.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/Values.h"
#include "core/io/decode/text/Cells.h"
#include "core/io/decode/text/GridRows.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr const char* format = "text";

// Decides from all cells of a file whether its commas and points can only be decimal marks.
class MarkSurvey {
public:
    void add(std::int64_t line, QStringView cell) {
        const bool hasComma = cell.contains(u',');
        if (!hasComma && !cell.contains(u'.')) {
            m_hasPlainCell = m_hasPlainCell || cell.back().isDigit();
            m_hasLongPlainCell = m_hasLongPlainCell || (cell.size() > 3 && cell.last(4).front().isDigit());
            return;
        }
        if (!m_first) {
            m_first = ambiguity(line, cell);
            m_isComma = hasComma;
        } else if (hasComma != m_isComma) {
            throw ambiguity(line, cell);
        }
        m_mayAllGroup = m_mayAllGroup && mayGroupThousands(cell);
    }

    // Throws where the doubt is great, and returns a notice where it is small.
    Notices check(QChar separator) const {
        // Three decimals are common. They look like thousands where the mark is a comma, or where a semicolon points
        // to a country that groups with points; but there only beside numbers too small to have a mark.
        const bool suspect = separator == u';' ? m_hasPlainCell : m_isComma;
        if (m_first && m_mayAllGroup && suspect)
            throw Error(*m_first);
        if (!m_first || !m_mayAllGroup || !m_hasPlainCell || m_hasLongPlainCell || separator == u',')
            return {};
        return {{"thousands-points",
                 QT_TRANSLATE_NOOP("Notice", "Line %1: the point in \"%2\" is read as a decimal point, but all the "
                                             "file's points could also group thousands."),
                 m_first->arguments()}};
    }

private:
    static Error ambiguity(std::int64_t line, QStringView cell) {
        return Error(ErrorCode::TextAmbiguousComma, {std::to_string(line), excerpt(cell)});
    }

    std::optional<Error> m_first;
    bool m_isComma = false;
    bool m_mayAllGroup = true;
    bool m_hasPlainCell = false;
    bool m_hasLongPlainCell = false; // Its thousands are not grouped.
};

Size checkedMapSize(std::pair<double, double> declared, std::int64_t valueCount) {
    const auto [columns, rows] = declared;
    if (!(columns >= 1 && rows >= 1) || columns != std::floor(columns) || rows != std::floor(rows) ||
        columns * rows != static_cast<double>(valueCount)) {
        throw damaged("ASCII grid",
                      std::to_string(valueCount) + " values for " + shortestText(columns) + " x " + shortestText(rows));
    }
    return checkedSize(static_cast<std::int64_t>(columns), static_cast<std::int64_t>(rows), format);
}

} // namespace

GridShape textGridShape(SourceFile& file, const Progress& progress) {
    GridRows rows(file);
    MarkSurvey marks;
    Extremes range;
    bool allWhole = true;
    std::int64_t valueCount = 0;
    std::int64_t lines = 0;
    for (; rows.next(); ++lines) {
        if (lines % 16 == 0)
            reportProgress(progress, rows.fractionRead() / 2);
        valueCount += std::ssize(rows.values());
        for (const QStringView cell : rows.cells())
            marks.add(rows.lineNumber(), cell);
        for (const double value : rows.values()) {
            range.include(value);
            allWhole = allWhole && value == std::floor(value);
        }
    }
    Notices notices = marks.check(rows.separator());
    const auto declared = rows.header().declaredSize();
    return {declared ? checkedMapSize(*declared, valueCount) : checkedSize(valueCount / lines, lines, format),
            allWhole ? typeHolding(range) : SampleType::Float64, std::move(notices)};
}

Frame readTextGrid(SourceFile& file, const Progress& progress) {
    // Reading twice costs less memory than keeping the values until their type is known.
    const GridShape shape = textGridShape(file, progress);
    PlaneSet planes(shape.size, shape.type, 1);
    GridRows rows(file);
    const std::size_t width = shape.size.width;
    std::vector<double> row;
    std::span<const double> unread;
    for (int y = 0; y < shape.size.height; ++y) {
        reportRow(progress, shape.size.height + y, 2 * shape.size.height);
        for (row.clear(); row.size() < width;) {
            if (unread.empty()) {
                if (!rows.next())
                    throw Error(ErrorCode::FileChanged);
                unread = rows.values();
            }
            const std::span<const double> part = unread.first(std::min(unread.size(), width - row.size()));
            row.insert(row.end(), part.begin(), part.end());
            unread = unread.subspan(part.size());
        }
        writeValues(planes[0], y, row);
    }
    Frame frame = planes.frame();
    frame.notices = shape.notices;
    rows.header().annotate(frame);
    return frame;
}

} // namespace pixtally
