#pragma once

// Qt's macro would replace a member of that name in Python's headers.
#pragma push_macro("slots")
#undef slots
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#pragma pop_macro("slots")

namespace py = pybind11;
