#pragma once

#include "core/io/report/Measurement.h"
#include "core/io/report/Table.h"

#include <functional>

namespace pixtally {

// One column of the statistics table, and how its cells are worked out.
struct Figure : ColumnSpec {
    std::function<FigureValue(const Measurement&, int region, int channel)> value;
    std::function<QString(const Measurement&)> unit;         // For a figure that has a unitColumn.
    std::function<QString(const Measurement&)> text;         // In place of value, for a column of texts.
    std::function<FigureValue(const Statistics&)> ofSamples; // For an added column that depends on nothing else.
};

// Which columns follow the fixed ones.
struct FigureChoice {
    std::vector<double> percentiles;
    bool area = false;       // area and area_unit.
    bool background = false; // corrected_mean and snr.
    std::vector<std::string> added;
    RowRules rows;

    static FigureChoice of(const Settings& settings, bool area, bool background) {
        return {settings.percentiles, area, background, settings.added, settings.rows};
    }
    bool operator==(const FigureChoice&) const = default;
};

// Such as "µm²", or "pixels".
QString areaUnit(const Measurement& measurement);

// From count onwards, in the order of the CSV columns. A figure that is added here is in every export and in the view.
std::vector<Figure> figuresFor(const FigureChoice& choice);

} // namespace pixtally
