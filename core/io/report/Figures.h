#pragma once

#include "core/io/report/Measurement.h"

#include <functional>
#include <variant>

namespace pixtally {

// No value, an exact whole number, or a real one.
using FigureValue = std::variant<std::monostate, Int128, double>;

// One numeric column of the statistics table.
struct Figure {
    QString name; // As in CSV: "mean", "p99", "snr". Never translated.
    std::function<FigureValue(const Measurement&, int region, int channel)> value;
};

// Which columns follow the fixed ones.
struct FigureChoice {
    std::vector<double> percentiles;
    bool area = false;       // area: count times the pixel's area; reports add area_unit.
    bool background = false; // corrected_mean, snr.

    bool operator==(const FigureChoice&) const = default;
};

// From count onwards, in the order of the CSV columns.
std::vector<Figure> figuresFor(const FigureChoice& choice);

std::optional<double> toDouble(const FigureValue& value);

// What the area figure is counted in, such as "µm²", or "pixels" where the file has no pixel size.
QString areaUnit(const Measurement& measurement);

// With a decimal point and enough digits to round-trip; empty for no value.
QString exactText(const FigureValue& value);
QByteArray exactBytes(const FigureValue& value);

} // namespace pixtally
