#pragma once

#include "core/compute/ChannelRecipe.h"

// Each makes the recipe of one step. ChannelRecipes.h puts them together for a channel.
namespace pixtally {

RecipePtr storedRecipe(const Frame& frame, const PlanePtr& plane, std::optional<double> nodata = {});
RecipePtr bayerRecipe(const RecipePtr& mosaic, const ChannelInfo& channel);
// Under a filter, the channel's type is already the filter's, which can mark excluded samples as NaN.
RecipePtr mixedRecipe(const Frame& frame, const ChannelInfo& channel, std::optional<double> nodata);
// Both give float32, or float64 for an input that float32 does not hold.
RecipePtr filteredRecipe(const RecipePtr& input, const Filter& filter, Border border);
RecipePtr rankedRecipe(const RecipePtr& input, Rank rank, int side, Border border);
// The inputs have the shape's grid.
RecipePtr pointwiseRecipe(Expression expression, std::vector<RecipePtr> inputs, SampleType type,
                          const ChannelRecipe& shape);

// The input in a float type, with NaN for its nodata and wherever one of the exclusions holds its own.
RecipePtr markedRecipe(const RecipePtr& input, const std::vector<RecipePtr>& exclusions, SampleType type);
// The distance of each sample from a value, as float64.
RecipePtr distanceRecipe(const RecipePtr& input, double from);

} // namespace pixtally
