#include "core/compute/SliceCutter.h"

#include "core/compute/ScanBatch.h"

namespace pixtally {

SliceCutter::SliceCutter(const std::vector<Scan*>& scans, const TileStore& store) {
    std::vector<RecipePtr> recipes;
    recipes.reserve(scans.size());
    for (const Scan* scan : scans)
        recipes.push_back(scan->view->recipe);
    const TileStore::Demand demand = store.demandOf(recipes);
    for (Scan* scan : scans) {
        if (scan->tilesLeft() == 0)
            continue;
        const ChannelRecipe& recipe = *scan->view->recipe;
        const Cursor cursor{scan, std::span(scan->tiles).subspan(scan->done), store.tilesPerSlice(recipe, demand),
                            recipe.isInMemory() ? 0 : recipe.bandColumns()};
        m_turns.emplace(turnOf(cursor, cursor.tiles.front()), m_cursors.size());
        m_cursors.push_back(cursor);
    }
}

// Counts the rows of one band after another.
int SliceCutter::turnOf(const Cursor& cursor, int tile) {
    const int columns = cursor.scan->view->recipe->grid.columns();
    return cursor.bandColumns == 0 ? 0
                                   : tile % columns / cursor.bandColumns * (maxImageSide / tileSide) + tile / columns;
}

Slice SliceCutter::next() {
    constexpr int mostSlots = 1 << 20; // Bounds the counters that one slice reads back.
    Slice slice;
    for (int slots = 0; !isDone() && slots < mostSlots;) {
        const auto [turn, index] = *m_turns.begin();
        Cursor& cursor = m_cursors[index];
        if (cursor.scan->failure) {
            m_turns.erase(m_turns.begin());
            continue;
        }
        const auto room = static_cast<std::size_t>((1 - slice.load) * cursor.capacity + 1e-6);
        if (room == 0)
            break;
        const std::span<const int> fitting = cursor.tiles.first(std::min(room, cursor.tiles.size()));
        const auto isInTurn = [&, turn = turn](int tile) { return turnOf(cursor, tile) == turn; };
        const std::size_t count = std::ranges::partition_point(fitting, isInTurn) - fitting.begin();

        if (const auto part = std::ranges::find(slice.parts, cursor.scan, &Slice::Part::scan);
            part != slice.parts.end()) {
            part->tiles = {part->tiles.data(), part->tiles.size() + count};
        } else {
            slice.parts.push_back({cursor.scan, fitting.first(count)});
            slots += std::max(ScanBatch::slotsOf(cursor.scan->binning), 2048);
        }
        slice.tileCount += count;
        slice.load += static_cast<double>(count) / cursor.capacity;
        cursor.tiles = cursor.tiles.subspan(count);
        m_turns.erase(m_turns.begin());
        if (!cursor.tiles.empty())
            m_turns.emplace(turnOf(cursor, cursor.tiles.front()), index);
    }
    for (const Slice::Part& part : slice.parts)
        slice.supply.need(part.scan->view->recipes(), part.tiles);
    slice.supply.ask();
    return slice;
}

} // namespace pixtally
