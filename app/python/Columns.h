#pragma once

#include "app/python/Pybind.h"
#include "core/io/report/Table.h"

namespace pixtally::python {

// Gathers the rows of a run into one table.
class Columns {
public:
    // Needs no GIL.
    void append(const Table& rows);
    // For each column its name, the format of its cells as the struct module spells it, their bytes, and the texts of
    // which the cells are then indices, or None.
    py::list toPython() const;

private:
    Table m_table;
};

} // namespace pixtally::python
