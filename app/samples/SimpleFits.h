#pragma once

#include <QSize>
#include <QString>

#include <functional>
#include <vector>

namespace pixtally {

// A key and its value as FITS spells it, so a text in single quotes.
using FitsCards = std::vector<std::pair<QByteArray, QByteArray>>;

// One image or cube of 16-bit counts. They are asked for in the file's order, and rounded. Atomic.
void writeSimpleFits(const QString& path, QSize size, int frames, const FitsCards& cards,
                     const std::function<double(int x, int y, int frame)>& count);

} // namespace pixtally
