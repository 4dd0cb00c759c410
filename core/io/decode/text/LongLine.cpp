#include "core/io/decode/text/LongLine.h"

#include "core/image/Error.h"
#include "core/image/TileGrid.h"
#include "core/io/decode/text/Cells.h"
#include "core/io/decode/text/TextReader.h"

#include <algorithm>

namespace pixtally {

void refuseHopelessLine(QStringView beginning, std::int64_t lineNumber) {
    const QStringView sample = beginning.last(4096);
    const auto* separator =
        std::ranges::find_if(cellSeparators, [&](QChar candidate) { return sample.contains(candidate); });
    QString words = sample.toString().remove(u'"');
    for (const QChar candidate : cellSeparators)
        words.replace(candidate, u' ');
    std::vector<QStringView> cells;
    splitCells(words, u' ', cells);
    const auto numbers = std::ranges::count_if(cells, [](QStringView cell) { return cellValue(cell).has_value(); });
    if (separator == cellSeparators.end() || 2 * numbers <= std::ssize(cells)) {
        if (lineNumber == 1)
            throw Error(ErrorCode::UnknownFormat);
        throw Error(ErrorCode::TextNotANumber, {std::to_string(lineNumber), excerpt(sample)});
    }
    splitCells(beginning, *separator, cells);
    if (std::ranges::count_if(cells, [](QStringView cell) { return !cell.isEmpty(); }) > maxImageSide + 1) {
        const std::string limit = std::to_string(maxImageSide);
        throw Error(ErrorCode::SideTooLong, {"> " + limit, "≥ 1", limit});
    }
}

} // namespace pixtally
