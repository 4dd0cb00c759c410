#pragma once

#include "core/io/report/Table.h"
#include "core/mask/LabelPlane.h"

namespace pixtally {

// The columns with which a table of objects begins. Its summary has the first three.
enum ObjectColumn : std::uint8_t { ObjectFileColumn, ObjectFrameColumn, ObjectRegionColumn, ObjectNumberColumn };

// The objects of one frame.
struct ObjectResult {
    struct Breach {
        ObjectIndex object;
        int requirement;
    };

    LabelPlanePtr plane; // On the measured level. Its objects are the table's rows.
    Table table;
    std::vector<std::size_t> regionEnds; // For each of the measurement's regions, the row after its last.
    std::vector<std::int64_t> regionPixels;
    std::size_t foundCount = 0;   // With those that were dropped or not kept.
    std::vector<Breach> breaches; // By object.
    Table summary;                // A row for each region.

    std::vector<std::int64_t> numbers() const {
        const std::span<const double> column = table.columns[ObjectNumberColumn].numbers();
        return {column.begin(), column.end()};
    }
};
using ObjectResultPtr = std::shared_ptr<const ObjectResult>;

} // namespace pixtally
