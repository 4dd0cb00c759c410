#pragma once

#include "core/compute/ChannelRecipe.h"
#include "core/stats/Term.h"

namespace pixtally {

// The term's values in a type. If that is an integer type it holds them all, and has 0 for a missing one.
RecipePtr termRecipe(const Frame& frame, const Term& term, SampleType type, Border border);

} // namespace pixtally
