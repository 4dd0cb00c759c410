#pragma once

#include "core/io/report/Figures.h"

namespace pixtally {

// For one of addableColumns(), or a header value.
Figure addedFigure(const std::string& name);

} // namespace pixtally
