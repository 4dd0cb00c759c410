#pragma once

#include "core/io/report/Measurement.h"
#include "core/io/report/Table.h"

// Measurements of a pair as tables. The first functions give their columns, to which the others append.
namespace pixtally {

// A row for each region.
Table pairColumns();
void appendPairs(Table& table, const Measurement& measurement);

// A row for each cell that is not empty.
Table jointColumns();
void appendJointCells(Table& table, const Measurement& measurement);

} // namespace pixtally
