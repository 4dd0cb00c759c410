#include "core/compute/ChannelRecipe.h"

namespace pixtally {
namespace {

RecipePtr stored(const Frame& frame, const PlanePtr& plane, std::optional<double> nodata) {
    return std::make_shared<const ChannelRecipe>(
        ChannelRecipe{.id = std::to_string(plane->id()),
                      .type = plane->type(),
                      .grid = plane->grid(),
                      .pixelCount = std::min(frame.pixelCount.value_or(plane->size().area()), plane->size().area()),
                      .nodata = nodata ? keysIn(plane->type(), {*nodata, *nodata}) : std::nullopt,
                      .plane = plane});
}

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

RecipePtr bayer(const RecipePtr& mosaic, const ChannelInfo& channel) {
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

// Under a filter, the channel's type is already the filter's, which can mark excluded samples as NaN.
RecipePtr mixed(const Frame& frame, const ChannelInfo& channel, std::optional<double> nodata) {
    const bool isLuma = channel.kind == ChannelInfo::Kind::Luma;
    const auto colour = [&](int index) { return stored(frame, frame.channels[index].plane, nodata); };
    const RecipePtr red = colour(0);
    return derived({.kind = isLuma ? ChannelRecipe::Kind::Luma : ChannelRecipe::Kind::Mean,
                    .type = channel.type,
                    .grid = red->grid,
                    .pixelCount = red->pixelCount,
                    .inputs = {red, colour(1), colour(2)}},
                   isLuma ? "luma" : "mean");
}

// The frame's validity mask in the channel's grid, with 0 as its nodata value.
RecipePtr validity(const Frame& frame, const ChannelInfo& channel) {
    const RecipePtr whole = stored(frame, frame.validity, 0);
    return channel.kind == ChannelInfo::Kind::Bayer ? bayer(whole, channel) : whole;
}

// The input as floats, with NaN for its nodata and for invalid pixels, which is how a filter recognises them.
RecipePtr blanked(const RecipePtr& input, const RecipePtr& valid, SampleType type) {
    return derived({.kind = ChannelRecipe::Kind::Blanked,
                    .type = type,
                    .grid = input->grid,
                    .pixelCount = input->pixelCount,
                    .inputs = {input, valid}},
                   "blanked");
}

RecipePtr filtered(const RecipePtr& input, SampleType type, const Filter& filter, Border border) {
    // Filtering across and then down is quicker only for grids larger than 3 x 3.
    const bool isSeparable = !filter.across.empty() && filter.width * filter.height > 9;
    Convolution convolution{filter.width, filter.height, isSeparable, isSeparable ? filter.across : filter.weights,
                            border};
    if (isSeparable)
        convolution.weights.insert(convolution.weights.end(), filter.down.begin(), filter.down.end());
    return derived({.kind = ChannelRecipe::Kind::Filtered,
                    .type = type,
                    .grid = input->grid,
                    .pixelCount = input->pixelCount,
                    .inputs = {input},
                    .convolution = std::move(convolution)},
                   filter.text + " " + std::to_string(static_cast<int>(border)));
}

} // namespace

std::vector<int> ChannelRecipe::inputTiles(int tile) const {
    if (kind != Kind::Bayer && kind != Kind::Filtered)
        return {tile};
    const TileGrid& from = inputs.front()->grid;
    const int column = tile % grid.columns();
    const int row = tile / grid.columns();
    std::vector<int> tiles;
    const auto add = [&](int x, int y) {
        tiles.push_back(std::clamp(y, 0, from.rows() - 1) * from.columns() + std::clamp(x, 0, from.columns() - 1));
    };
    for (int i = 0; i < (kind == Kind::Bayer ? 4 : 9); ++i) {
        if (kind == Kind::Bayer)
            add(2 * column + i % 2, 2 * row + i / 2);
        else
            add(column + (convolution.width > 1 ? i % 3 - 1 : 0), row + (convolution.height > 1 ? i / 3 - 1 : 0));
    }
    return tiles;
}

bool ChannelRecipe::isInMemory() const {
    return plane ? plane->isInMemory() : std::ranges::all_of(inputs, &ChannelRecipe::isInMemory);
}

int ChannelRecipe::tilesAtOnce() const {
    if (plane)
        return plane->tilesAtOnce();
    const int inputsEach = kind == Kind::Bayer ? 4 : kind == Kind::Filtered ? 2 : static_cast<int>(inputs.size());
    return std::max(inputs.front()->tilesAtOnce() / inputsEach, 1);
}

int ChannelRecipe::bandColumns() const {
    if (plane)
        return plane->bandColumns();
    return kind == Kind::Bayer ? (inputs.front()->bandColumns() + 1) / 2 : inputs.front()->bandColumns();
}

RecipePtr recipeFor(const Frame& frame, const Processing& processing, const ChannelInfo& channel) {
    const std::optional<double> nodata = effectiveNodata(frame, processing.nodata);
    RecipePtr recipe;
    if (channel.isMixed())
        recipe = mixed(frame, channel, nodata);
    else if (channel.kind == ChannelInfo::Kind::Bayer)
        recipe = bayer(stored(frame, frame.channels[0].plane, nodata), channel);
    else
        recipe = stored(frame, frame.channels[channel.index].plane, nodata);
    if (!processing.filter)
        return recipe;
    if (frame.validity)
        recipe = blanked(recipe, validity(frame, channel), channel.type);
    return filtered(recipe, channel.type, *processing.filter, processing.border);
}

std::vector<RecipePtr> exclusionsOf(const Frame& frame, const ChannelRecipe& recipe, const ChannelInfo& channel) {
    std::vector<RecipePtr> exclusions;
    if (recipe.kind == ChannelRecipe::Kind::Filtered)
        return exclusions; // Its excluded samples are NaN.
    // Integer luma and mean have no value to spare for nodata, so their inputs say where it is.
    if (channel.isMixed() && isInteger(channel.type) && recipe.inputs.front()->nodata)
        exclusions = recipe.inputs;
    if (frame.validity)
        exclusions.push_back(validity(frame, channel));
    return exclusions;
}

bool needsDoubles(const Frame& frame, const Processing& processing) {
    return processing.filter || !isNarrow(frame.type()) || !isInteger(frame.type());
}

} // namespace pixtally
