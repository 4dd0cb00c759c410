#pragma once

#include "core/io/report/Measurement.h"
#include "core/io/report/Table.h"

#include <functional>

namespace pixtally {

// One numeric column of the statistics table, and how its cells are worked out.
struct Figure : ColumnSpec {
    std::function<FigureValue(const Measurement&, int region, int channel)> value;
    std::function<QString(const Measurement&)> unit; // For a figure that has a unitColumn.
};

// Which columns follow the fixed ones.
struct FigureChoice {
    std::vector<double> percentiles;
    bool area = false;       // area and area_unit.
    bool background = false; // corrected_mean and snr.

    bool operator==(const FigureChoice&) const = default;
};

// From count onwards, in the order of the CSV columns. A figure that is added here is in every export and in the view.
std::vector<Figure> figuresFor(const FigureChoice& choice);

} // namespace pixtally
