#pragma once

#include <QStringView>

#include <cstdint>

namespace pixtally {

// A row of the greatest width takes two characters for each cell or more. From this length on, a line is suspect.
inline constexpr qsizetype longLine = 3 << 20;

// Throws if the beginning of a long line shows that it is no row of a grid, so that the rest need not be read.
void refuseHopelessLine(QStringView beginning, std::int64_t lineNumber);

} // namespace pixtally
