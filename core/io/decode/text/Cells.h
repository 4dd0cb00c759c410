#pragma once

#include <QStringView>

#include <optional>
#include <vector>

namespace pixtally {

// In the order in which they are tried. The comma comes late, as it is also a decimal mark, and white space last, as it
// also pads.
inline constexpr QStringView cellSeparators = u"\t;|, ";

// A space as the separator stands for any run of white space.
// The cells are trimmed and unquoted, and empty ones at the end are left out.
void splitCells(QStringView line, QChar separator, std::vector<QStringView>& cells);

// With a decimal point or a decimal comma, in any locale. NaN for the usual marks of a missing value.
std::optional<double> cellValue(QStringView cell);

// Such as 1,234 or 12.345.678 or 1,234.5: digits in what may be groups of thousands.
bool mayGroupThousands(QStringView cell);
// Such as 1 234,5 or 1'234.
bool isSpacedThousands(QStringView cell);
// What a program writes where it has no number, such as #DIV/0! or null, and which cellValue() does not take.
bool isFailedValue(QStringView cell);

} // namespace pixtally
