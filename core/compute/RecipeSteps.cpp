#include "core/compute/RecipeSteps.h"

#include <bit>
#include <cmath>

namespace pixtally {
namespace {

// Gives the recipe an id made of everything that its tiles depend on.
RecipePtr derived(ChannelRecipe recipe, const std::string& step) {
    recipe.id = step;
    recipe.id.append(" ").append(sampleTypeName(recipe.type));
    for (const RecipePtr& input : recipe.inputs) {
        recipe.id.append(" (").append(input->id).append(")");
        for (const std::uint64_t number : {input->firstNodataKey(), std::uint64_t{input->nodataKeyCount()},
                                           static_cast<std::uint64_t>(input->pixelCount)})
            recipe.id.append(" ").append(std::to_string(number));
    }
    return std::make_shared<const ChannelRecipe>(std::move(recipe));
}

RecipePtr rankedOver(const RecipePtr& input, Rank rank, Size window, Border border) {
    std::string step = "rank";
    for (const int number : {static_cast<int>(rank), window.width, window.height, static_cast<int>(border)})
        step += ' ' + std::to_string(number);
    return derived({.kind = ChannelRecipe::Kind::Ranked,
                    .type = floatTypeFor(input->type),
                    .grid = input->grid,
                    .pixelCount = input->pixelCount,
                    .inputs = {input},
                    .convolution = {.width = window.width, .height = window.height, .border = border},
                    .rank = rank},
                   step);
}

// Reads one input, with NaN for its nodata.
int addSamples(Expression& expression, const ChannelRecipe& input, int index) {
    const int samples = expression.add(Op::Input, index);
    if (!input.nodata)
        return samples;
    const int isNodata =
        expression.add(Op::Equal, samples, expression.addNumber(valueOf(input.type, input.nodata->low)));
    const int missing = expression.addNumber(NAN);
    return expression.add(Op::If, isNodata, missing, samples);
}

} // namespace

RecipePtr storedRecipe(const Frame& frame, const PlanePtr& plane, std::optional<double> nodata) {
    return std::make_shared<const ChannelRecipe>(
        ChannelRecipe{.id = std::to_string(plane->id()),
                      .type = plane->type(),
                      .grid = plane->grid(),
                      .pixelCount = std::min(frame.pixelCount.value_or(plane->size().area()), plane->size().area()),
                      .nodata = nodata ? keysIn(plane->type(), {*nodata, *nodata}) : std::nullopt,
                      .plane = plane});
}

RecipePtr bayerRecipe(const RecipePtr& mosaic, const ChannelInfo& channel) {
    const std::int64_t rows = mosaic->pixelCount / mosaic->grid.size().width;
    const std::int64_t rest = mosaic->pixelCount % mosaic->grid.size().width;
    const std::int64_t pixelCount = (rows + 1 - channel.index / 2) / 2 * channel.size.width +
                                    (rows % 2 == channel.index / 2 ? (rest + 1 - channel.index % 2) / 2 : 0);
    return derived({.kind = ChannelRecipe::Kind::Bayer,
                    .type = mosaic->type,
                    .grid = TileGrid(channel.size),
                    .pixelCount = pixelCount,
                    .nodata = mosaic->nodata,
                    .inputs = {mosaic},
                    .cell = channel.index},
                   "bayer " + std::to_string(channel.index));
}

RecipePtr mixedRecipe(const Frame& frame, const ChannelInfo& channel, std::optional<double> nodata) {
    const bool isLuma = channel.kind == ChannelInfo::Kind::Luma;
    const auto colour = [&](int index) { return storedRecipe(frame, frame.channels[index].plane, nodata); };
    const RecipePtr red = colour(0);
    return derived({.kind = isLuma ? ChannelRecipe::Kind::Luma : ChannelRecipe::Kind::Mean,
                    .type = channel.type,
                    .grid = red->grid,
                    .pixelCount = red->pixelCount,
                    .inputs = {red, colour(1), colour(2)}},
                   isLuma ? "luma" : "mean");
}

RecipePtr filteredRecipe(const RecipePtr& input, const Filter& filter, Border border) {
    // Filtering across and then down is quicker only for grids larger than 3 x 3.
    const bool isSeparable = !filter.across.empty() && filter.width * filter.height > 9;
    Convolution convolution{filter.width, filter.height, isSeparable, isSeparable ? filter.across : filter.weights,
                            border};
    if (isSeparable)
        convolution.weights.insert(convolution.weights.end(), filter.down.begin(), filter.down.end());
    return derived({.kind = ChannelRecipe::Kind::Filtered,
                    .type = floatTypeFor(input->type),
                    .grid = input->grid,
                    .pixelCount = input->pixelCount,
                    .inputs = {input},
                    .convolution = std::move(convolution)},
                   filter.text + " " + std::to_string(static_cast<int>(border)));
}

RecipePtr rankedRecipe(const RecipePtr& input, Rank rank, int side, Border border) {
    if (rank == Rank::Median)
        return rankedOver(input, rank, {side, side}, border);
    return rankedOver(rankedOver(input, rank, {side, 1}, border), rank, {1, side}, border);
}

RecipePtr pointwiseRecipe(Expression expression, std::vector<RecipePtr> inputs, SampleType type,
                          const ChannelRecipe& shape) {
    std::string step = std::to_string(shape.grid.size().width) + 'x' + std::to_string(shape.grid.size().height);
    for (const auto& [op, from] : expression.steps) {
        step.append(" ").append(nameOf(op));
        for (int i = 0; i < std::max(arityOf(op), 1); ++i)
            step += ' ' + std::to_string(from[i]);
    }
    for (const double number : expression.numbers)
        step += ' ' + std::to_string(std::bit_cast<std::uint64_t>(number));
    return derived({.kind = ChannelRecipe::Kind::Pointwise,
                    .type = type,
                    .grid = shape.grid,
                    .pixelCount = shape.pixelCount,
                    .inputs = std::move(inputs),
                    .expression = std::make_shared<const Expression>(std::move(expression))},
                   step);
}

RecipePtr markedRecipe(const RecipePtr& input, const std::vector<RecipePtr>& exclusions, SampleType type) {
    Expression expression;
    std::vector<RecipePtr> inputs{input};
    int result = addSamples(expression, *input, 0);
    for (const RecipePtr& exclusion : exclusions) {
        // A missing test gives a missing result.
        const int test = addSamples(expression, *exclusion, static_cast<int>(inputs.size()));
        result = expression.add(Op::If, test, result, result);
        inputs.push_back(exclusion);
    }
    return pointwiseRecipe(std::move(expression), std::move(inputs), type, *input);
}

RecipePtr distanceRecipe(const RecipePtr& input, double from) {
    Expression expression;
    const int samples = addSamples(expression, *input, 0);
    expression.add(Op::Abs, expression.add(Op::Subtract, samples, expression.addNumber(from)));
    return pointwiseRecipe(std::move(expression), {input}, SampleType::Float64, *input);
}

} // namespace pixtally
