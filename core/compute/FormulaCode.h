#pragma once

#include "core/formula/Expression.h"
#include "core/image/SampleType.h"

#include <string>

namespace pixtally {

// The macros that kernels/formula.cl needs for these steps on inputs of these types.
std::string formulaMacros(const std::vector<Expression::Step>& steps, const std::vector<SampleType>& inputs);

} // namespace pixtally
