#include "core/compute/TileSupply.h"

#include "core/image/AskAhead.h"

namespace pixtally {

void TileSupply::need(const std::vector<RecipePtr>& recipes, std::span<const int> tiles) {
    for (const RecipePtr& recipe : recipes) {
        if (recipe->isInMemory())
            continue;
        if (recipe->plane) {
            Order& order = m_orders[recipe->plane->id()];
            order.plane = recipe->plane;
            order.tiles.insert(order.tiles.end(), tiles.begin(), tiles.end());
            continue;
        }
        std::vector<int> inputs;
        for (const int tile : tiles)
            std::ranges::copy(recipe->inputTiles(tile), std::back_inserter(inputs));
        need(recipe->inputs, sortedOnce(std::move(inputs)));
    }
}

void TileSupply::ask(Urgency urgency) {
    for (auto& [id, order] : m_orders)
        order.pending = order.plane->ask(std::move(order.tiles), urgency);
}

void TileSupply::await(const std::function<void()>& meanwhile) const {
    for (const auto& [id, order] : m_orders) {
        while (!order.pending->waitFor(pollingInterval))
            meanwhile();
    }
}

std::shared_ptr<const PendingTiles> TileSupply::tilesOf(const Plane& plane) const {
    return plane.isInMemory() ? plane.ask({}) : m_orders.at(plane.id()).pending;
}

// reach is how far a sample of the recipe affects others, across and down.
void TileSupply::addGaps(const ChannelRecipe& recipe, Size reach, std::vector<Gap>& gaps) const {
    if (const auto order = recipe.plane ? m_orders.find(recipe.plane->id()) : m_orders.end(); order != m_orders.end()) {
        for (const Error& error : order->second.pending->gaps())
            gaps.push_back({error, error.place()->grownBy(reach.width, reach.height)});
    }
    const int scale = recipe.kind == ChannelRecipe::Kind::Bayer ? 2 : 1;
    reach = {reach.width * scale + recipe.convolution.width / 2, reach.height * scale + recipe.convolution.height / 2};
    for (const RecipePtr& input : recipe.inputs)
        addGaps(*input, reach, gaps);
}

std::vector<TileSupply::Gap> TileSupply::gapsOf(const std::vector<RecipePtr>& recipes) const {
    std::vector<Gap> gaps;
    for (const RecipePtr& recipe : recipes)
        addGaps(*recipe, {}, gaps);
    return gaps;
}

void forEachSlice(const std::vector<RecipePtr>& recipes, std::span<const int> tiles, std::size_t sliceTiles,
                  const Progress& progress, Urgency urgency,
                  const std::function<void(std::span<const int>, const TileSupply&)>& work) {
    const auto ask = [&](std::span<const int> slice) {
        TileSupply supply;
        supply.need(recipes, slice);
        supply.ask(urgency);
        return supply;
    };
    askAhead(tiles, sliceTiles, ask, [&](std::span<const int> slice, const TileSupply& supply, double done) {
        if (done > 0)
            reportProgress(progress, done);
        supply.await([&] { reportProgress(progress, done); });
        work(slice, supply);
    });
}

} // namespace pixtally
