#include "core/compute/PairScanner.h"

#include <cmath>

namespace pixtally {
namespace {

// The guess rises with the value, so it is right for all if it is on both sides of each edge.
bool guessesRight(const kernel::Side& side, const BinKeys& keys) {
    const auto guess = [&](Key key) { return (valueOf(keys.type, key) - side.low) * side.scale + side.bias; };
    for (int slot = 2; slot <= keys.bins.count && slot < std::ssize(keys.starts); ++slot) {
        const Key start = keys.starts[slot];
        if (!(guess(start) >= slot - 1) || (start > keys.starts[1] && !(guess(start - 1) < slot - 1)))
            return false;
    }
    return std::isnormal(side.scale) && std::isfinite(side.high - side.low);
}

kernel::Side sideOf(const ChannelPair& pair, std::size_t index, std::vector<double>& edges) {
    const ChannelRecipe& recipe = *pair.views[index]->recipe;
    const Bins bins = pair.bins.empty() ? Bins() : pair.bins[index];
    kernel::Side side{.nodata = recipe.nodata ? valueOf(recipe.type, recipe.nodata->low) : NAN,
                      .threshold = pair.thresholds[index],
                      .low = bins.range.low,
                      .high = bins.range.high,
                      .scale = bins.count / (bins.range.high - bins.range.low),
                      .bins = static_cast<std::uint32_t>(bins.count),
                      .firstEdge = static_cast<std::uint32_t>(edges.size())};
    for (int bin = 0; bin < bins.count; ++bin)
        edges.push_back(bins.edge(bin));
    const BinKeys keys(bins, recipe.type);
    if (!guessesRight(side, keys)) {
        side.bias = 1e-11;
        side.searches = guessesRight(side, keys) ? 0 : 1;
    }
    return side;
}

PairSums sumsOf(const kernel::PairSums& found) {
    PairSums sums{.count = static_cast<std::uint64_t>(found.count), .centre = found.centre};
    for (std::size_t side = 0; side < 2 && sums.count > 0; ++side) {
        sums.offset[side] = static_cast<long double>(found.sums[side]) / found.count;
        sums.squares[side] = std::max(found.squares[side] - sums.offset[side] * found.sums[side], 0.0L);
        sums.whereOtherIsAbove[side] = found.whereOtherIsAbove[side];
    }
    sums.product = found.product - sums.offset[0] * found.sums[1];
    return sums;
}

void keepOnly(MaskBits& bits, const MaskBits& allowed) {
    std::ranges::transform(bits, allowed, bits.begin(), std::bit_and());
}

KernelProgram programFor(const ChannelPair& pair) {
    return {KernelProgram::Kind::Pair, pair.views[0]->recipe->type, pair.views[1]->recipe->type};
}

} // namespace

PairSums PairTally::total() const {
    PairSums all;
    for (const auto& [tile, sums] : tiles)
        all.merge(sums);
    return all;
}

struct PairScanner::Slice {
    const ChannelPair& pair;
    std::vector<int> tiles;
    std::vector<MaskBits> allowed; // For each tile, where a threshold or an exclusion leaves out pixels.
    std::array<const PlacedTiles*, 2> placed{};
};

void PairScanner::forEachSliceOf(const ChannelPair& pair, const std::vector<int>& tiles, const Mask& mask,
                                 const Progress& progress, const std::function<void(const Slice&)>& work) {
    std::vector<double> edges;
    const std::vector sides{sideOf(pair, 0, edges), sideOf(pair, 1, edges)};
    std::vector<RecipePtr> recipes = pair.views[0]->recipes();
    std::ranges::copy(pair.views[1]->recipes(), std::back_inserter(recipes));
    const TileStore::Demand demand = m_store.demandOf({pair.views[0]->recipe, pair.views[1]->recipe});
    const int sliceTiles = std::min(m_store.tilesPerSlice(*pair.views[0]->recipe, demand),
                                    m_store.tilesPerSlice(*pair.views[1]->recipe, demand));
    const auto runSlice = [&](std::span<const int> own, const TileSupply& supply) {
        for (const TileSupply::Gap& gap : supply.gapsOf(recipes)) {
            if (mask.touches(gap.spoiled))
                throw gap.error;
        }
        Slice slice{pair, sortedOnce({own.begin(), own.end()})};
        for (const ChannelViewPtr& view : pair.views) {
            for (const auto& more :
                 {m_finder.narrowed(*view, slice.tiles, supply), m_finder.present(*view, slice.tiles, supply)}) {
                slice.allowed.resize(std::max(more.size(), slice.allowed.size()), Mask::fullTile()->bits);
                for (std::size_t i = 0; i < more.size(); ++i)
                    keepOnly(slice.allowed[i], more[i]);
            }
        }
        const TileStore::Lease a = m_store.lease(*pair.views[0]->recipe, slice.tiles, supply);
        const TileStore::Lease b = m_store.lease(*pair.views[1]->recipe, slice.tiles, supply);
        slice.placed = {&a, &b};
        m_device.send(m_sides, std::vector(sides));
        m_device.send(m_edges, std::vector(edges));
        work(slice);
        m_device.finish();
    };
    forEachSlice(recipes, tiles, std::max(sliceTiles / 2, 1), progress, Urgency::InTurn, runSlice);
}

std::vector<int> PairScanner::sendEntries(const Slice& slice, const Mask& mask) {
    std::vector<int> sent;
    std::vector<kernel::PairEntry> entries;
    std::vector<MaskBits> masks;
    std::array<MaskTile, 2> storage{};
    for (std::size_t i = 0; i < slice.tiles.size(); ++i) {
        const MaskTile* ofA = slice.pair.views[0]->pixelsOf(mask, slice.tiles[i], storage[0]);
        const MaskTile* ofB = slice.pair.views[1]->pixelsOf(mask, slice.tiles[i], storage[1]);
        if (ofA == nullptr || ofB == nullptr)
            continue;
        kernel::PairEntry entry{slice.placed[0]->places[i], slice.placed[1]->places[i], -1, 0};
        if (ofA != Mask::fullTile() || ofB != Mask::fullTile() || !slice.allowed.empty()) {
            entry.mask = static_cast<std::int32_t>(masks.size());
            MaskBits& bits = masks.emplace_back(ofA->bits);
            keepOnly(bits, ofB->bits);
            if (!slice.allowed.empty())
                keepOnly(bits, slice.allowed[i]);
            entry.first = 64 * (std::ranges::find_if(bits, std::identity()) - bits.begin());
        }
        entries.push_back(entry);
        sent.push_back(slice.tiles[i]);
    }
    m_device.send(m_entries, std::move(entries));
    m_device.send(m_masks, std::move(masks));
    return sent;
}

void PairScanner::count(const Slice& slice, const Mask& mask, int sign, PairTally& tally) {
    const std::vector<int> tiles = sendEntries(slice, mask);
    if (tiles.empty())
        return;
    const DeviceLimits& limits = m_device.limits();
    const std::vector<Bins>& bins = slice.pair.bins;
    const std::size_t cells = bins.empty() ? 0 : std::size_t{1} * bins[0].count * bins[1].count;
    // Each copy of the counters needs enough pixels to be worth clearing and adding it.
    const std::size_t worthwhile =
        std::min<std::size_t>(tiles.size() * tilePixels / (4 * cells + 1) + 1, (4 << 20) / (cells + 1));
    const std::size_t groups =
        limits.gpuShape ? tiles.size()
                        : std::min({tiles.size(), worthwhile, static_cast<std::size_t>(limits.computeUnits)});
    const std::size_t copies = cells == 0 ? 0 : limits.gpuShape ? 1 : groups;
    m_readCounts.resize(copies * (cells + 1));
    std::vector<kernel::PairSums> found(tiles.size());
    m_device.reserve(m_counts, std::span(m_readCounts).size_bytes());
    m_device.reserve(m_results, std::span(found).size_bytes());
    m_device.clear(m_counts, std::span(m_readCounts).size_bytes());
    m_device.launch(programFor(slice.pair), "jointHistogram", groups,
                    {slice.placed[0]->buffer, slice.placed[1]->buffer, m_entries,
                     static_cast<std::uint32_t>(tiles.size()), m_masks, m_sides, m_edges,
                     static_cast<std::uint32_t>(copies), m_counts, m_results});
    m_device.read(m_counts, 0, std::as_writable_bytes(std::span(m_readCounts)));
    m_device.read(m_results, 0, std::as_writable_bytes(std::span(found)));
    m_device.finish();
    m_device.timings().tilesScanned += tiles.size();
    for (std::size_t copy = 0; copy < copies; ++copy)
        tally.cells.add(0, std::span(m_readCounts).subspan(copy * (cells + 1), cells), sign);
    for (std::size_t i = 0; i < tiles.size() && sign > 0; ++i)
        tally.tiles[tally.isEdited ? tiles[i] : 0].merge(sumsOf(found[i]));
}

void PairScanner::update(PairTally& tally, const ChannelPair& pair, const Mask& mask, const Progress& progress) {
    if (tally.mask.size() != mask.size() ||
        2 * mask.tilesDifferentFrom(tally.mask).size() > mask.usedTiles().size() + 16)
        tally = {.mask = Mask(mask.size()), .isEdited = tally.isEdited};
    const std::vector<int> changed = pair.views[0]->tilesUnder(mask.tilesDifferentFrom(tally.mask));
    forEachSliceOf(pair, changed, mask, progress, [&](const Slice& slice) {
        for (std::size_t i = 0; tally.isEdited && i < slice.tiles.size(); ++i)
            tally.tiles.erase(slice.tiles[i]);
        if (!pair.bins.empty())
            count(slice, tally.mask, -1, tally);
        count(slice, mask, 1, tally);
    });
    tally.cells.trim();
    tally.mask = mask;
}

Mask PairScanner::select(const ChannelPair& pair, const std::vector<bool>& gate, const Mask& within,
                         const Progress& progress) {
    std::vector<std::uint8_t> cells(gate.begin(), gate.end());
    cells.resize(std::size_t{1} * pair.bins[0].count * pair.bins[1].count + 1);
    cells.back() = 0;
    std::array selected{Mask(within.size()), Mask(within.size())};
    const bool areSplit = pair.views[0]->info.kind == ChannelInfo::Kind::Bayer;
    MaskSizeGuard guard;
    forEachSliceOf(pair, pair.views[0]->tilesUnder(within.usedTiles()), within, progress, [&](const Slice& slice) {
        const std::vector<int> tiles = sendEntries(slice, within);
        if (tiles.empty())
            return;
        std::vector<MaskBits> found(tiles.size());
        m_device.reserve(m_results, std::span(found).size_bytes());
        m_device.launch(programFor(pair), "selectCells", tiles.size(),
                        {slice.placed[0]->buffer, slice.placed[1]->buffer, m_entries, m_masks, m_sides, m_edges,
                         m_device.send(m_counts, std::vector(cells)), m_results});
        m_device.read(m_results, 0, std::as_writable_bytes(std::span(found)));
        m_device.finish();
        for (std::size_t i = 0; i < tiles.size(); ++i) {
            for (std::size_t side = 0; side < (areSplit ? 2 : 1); ++side)
                pair.views[side]->addToFrame(selected[side], tiles[i], found[i]);
        }
        guard.check(selected[0], tiles.size());
    });
    selected[0].combine(selected[1], MaskOp::Add);
    return selected[0];
}

} // namespace pixtally
