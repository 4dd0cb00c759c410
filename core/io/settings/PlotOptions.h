#pragma once

#include "core/io/settings/Setting.h"
#include "core/io/settings/ValueForms.h"

namespace pixtally {

inline constexpr Spelling<FitModel, 3> fitModelSpelling{{"line", "gaussian", "exponential"}};

ValueForm<Along> alongForm();

// The settings of a profile and of a plot.
std::vector<Setting> plotSettings();

} // namespace pixtally
