#include "core/compute/ChannelRecipe.h"

#include <limits>

namespace pixtally {

std::vector<int> ChannelRecipe::inputTiles(int tile) const {
    if (kind != Kind::Bayer && !hasWindow())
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
    int fewest = std::numeric_limits<int>::max();
    int inputsEach = kind == Kind::Bayer ? 3 : hasWindow() ? 1 : 0;
    for (const RecipePtr& input : inputs) {
        if (!input->isInMemory()) {
            fewest = std::min(fewest, input->tilesAtOnce());
            ++inputsEach;
        }
    }
    return isInMemory() ? 16 : std::max(fewest / inputsEach, 1);
}

int ChannelRecipe::bandColumns() const {
    if (plane)
        return plane->bandColumns();
    const auto read = std::ranges::find_if_not(inputs, &ChannelRecipe::isInMemory);
    if (read == inputs.end())
        return grid.columns();
    return kind == Kind::Bayer ? ((*read)->bandColumns() + 1) / 2 : (*read)->bandColumns();
}

int ChannelRecipe::cost() const {
    int total = static_cast<int>(convolution.weights.size()) * (1 + convolution.height / tileSide) / 32;
    if (kind == Kind::Ranked)
        total += convolution.width * convolution.height / (rank == Rank::Median ? 2 : 16);
    for (const Expression::Step& step : expression ? std::span(expression->steps) : std::span<const Expression::Step>())
        total += isInexact(step.op) || step.op == Op::Remainder ? 2 : 0;
    for (const RecipePtr& input : inputs)
        total += input->cost();
    return total;
}

} // namespace pixtally
