#pragma once

#include "core/stats/Bins.h"

#include <QString>
#include <QStringList>

namespace pixtally {

struct Tick {
    double position; // 0..1 along the axis.
    QString label;

    bool operator==(const Tick&) const = default;
};

// Maps values to 0..1 along an axis. Works for any finite range, however wide or narrow.
struct Scale {
    ValueRange range{0, 1};
    bool logarithmic = false;
    bool wholeNumbers = false; // No ticks between them.
    QStringList categories;    // The names of the whole numbers from 0, if they have any.

    double positionOf(double value) const;
    double valueAt(double position) const;

    // At most about so many, at round values. Compact labels write 20000 as 20k.
    std::vector<Tick> ticks(int most, bool compact = false) const;
};

// The smallest of 1, 2 or 5 times a power of ten that is at least value.
double roundStep(double value);

} // namespace pixtally
