#include "core/compute/TileStore.h"

#include "core/compute/KernelTypes.h"

#include <limits>
#include <unordered_set>
#include <utility>

namespace pixtally {
namespace {

constexpr std::size_t megabyte = 1 << 20;
constexpr std::size_t widestVectorBytes = 128;

std::size_t cacheBytesFor(const DeviceLimits& limits) {
    const bool isSmall = limits.sharesMemory || limits.isSimulatedGpu;
    return std::clamp<std::size_t>(std::min(limits.memoryBytes / 8, limits.allocationBytes), TileStore::leastCacheBytes,
                                   isSmall ? 48 * megabyte : 1024 * megabyte);
}

int inputTilesEach(const ChannelRecipe& recipe) {
    return recipe.kind == ChannelRecipe::Kind::Bayer ? 4 : recipe.hasWindow() ? 9 : 1;
}

} // namespace

TileStore::Lease::Lease(Lease&& other) noexcept : m_cache(std::exchange(other.m_cache, nullptr)) {
    std::swap<PlacedTiles>(*this, other);
}

TileStore::Lease::~Lease() {
    if (m_cache == nullptr)
        return;
    for (const std::uint32_t place : places)
        m_cache->release(place);
}

TileStore::TileStore(Device& device, std::optional<std::size_t> cacheBytes)
    : m_device(device), m_maker(device), m_cacheBytes(cacheBytes.value_or(cacheBytesFor(device.limits()))),
      m_cache(m_cacheBytes / kernel::placeBytes) {}

bool TileStore::getsOwnBuffer(const ChannelRecipe& recipe) const {
    const DeviceLimits& limits = m_device.limits();
    if (!recipe.plane || !recipe.isInMemory() || recipe.grid.tileCount() <= (limits.sharesMemory ? 2 : 64))
        return false;
    // A plane may take a fifth of the memory, because luma needs three at once and planes get three fifths.
    const std::size_t bytes = recipe.plane->bytes().size();
    return bytes <= limits.allocationBytes && (limits.sharesMemory || bytes <= limits.memoryBytes / 5);
}

int TileStore::cachedInputsOf(const ChannelRecipe& recipe) const {
    return static_cast<int>(
        std::ranges::count_if(recipe.inputs, [&](const RecipePtr& input) { return !getsOwnBuffer(*input); }));
}

TileStore::Demand TileStore::demandOf(const std::vector<RecipePtr>& recipes) const {
    Demand all;
    for (const RecipePtr& recipe : recipes) {
        const Demand own = demandOf(*recipe);
        all = {std::max(all.widestTile, own.widestTile), std::max(all.inputTiles, own.inputTiles)};
    }
    return all;
}

TileStore::Demand TileStore::demandOf(const ChannelRecipe& recipe) const {
    const Demand below = demandOf(recipe.inputs);
    return {std::max(below.widestTile, recipe.tileBytes()),
            below.inputTiles + cachedInputsOf(recipe) * inputTilesEach(recipe)};
}

// Half of the cache, or as much more as it takes.
int TileStore::roomForInputs(Demand demand) const {
    const auto capacity = static_cast<int>(m_cacheBytes / demand.widestTile);
    if (demand.inputTiles + 2 > capacity)
        throw Error(ErrorCode::DeviceFailed, {m_device.info().name}, "too little memory for the formula");
    return std::max(capacity / 2, demand.inputTiles);
}

int TileStore::tilesPerSlice(const ChannelRecipe& recipe, Demand ofAll) const {
    const DeviceLimits& limits = m_device.limits();
    if (getsOwnBuffer(recipe))
        return limits.sliceTiles;
    const int inTime =
        std::max(limits.sliceTiles / (1 + recipe.cost()), std::min(limits.computeUnits, limits.sliceTiles));
    const int inCache = static_cast<int>(m_cacheBytes / ofAll.widestTile) - roomForInputs(ofAll);
    return std::min({inTime, inCache, recipe.isInMemory() ? inTime : recipe.tilesAtOnce()});
}

Buffer TileStore::ownBuffer(const PlanePtr& plane) {
    if (const auto found = std::ranges::find(m_residents, plane->id(), &Resident::id); found != m_residents.end()) {
        m_residents.splice(m_residents.begin(), m_residents, found);
        return found->buffer;
    }
    if (!m_device.limits().sharesMemory) {
        std::size_t bytes = plane->bytes().size();
        std::erase_if(m_residents, [&](const Resident& resident) {
            bytes += resident.buffer.bytes;
            return bytes > m_device.limits().memoryBytes / 5 * 3;
        });
    }
    m_device.keep(plane);
    m_residents.push_front({plane, plane->id(), m_device.adopt(plane->bytes())});
    return m_residents.front().buffer;
}

Buffer TileStore::inPlace(const ChannelRecipe& recipe, const std::vector<int>& tiles, const TileSupply& supply) {
    if (!m_device.limits().sharesMemory || !recipe.plane || recipe.isInMemory() || tiles.size() < 2)
        return {};
    const std::shared_ptr<const PendingTiles> stored = supply.tilesOf(*recipe.plane);
    const std::byte* first = stored->tile(tiles.front());
    for (std::size_t i = 1; i < tiles.size(); ++i) {
        if (stored->tile(tiles[i]) != first + i * recipe.tileBytes())
            return {};
    }
    if (reinterpret_cast<std::uintptr_t>(first) % widestVectorBytes != 0)
        return {};
    m_device.keep(stored);
    return m_device.adopt({first, tiles.size() * recipe.tileBytes()});
}

void TileStore::dropDeadPlanes() {
    std::erase_if(m_residents, [](const Resident& resident) { return resident.plane.expired(); });
}

TileStore::Lease TileStore::lease(const ChannelRecipe& recipe, std::vector<int> tiles, const TileSupply& supply,
                                  int room) {
    const auto size = static_cast<std::uint32_t>(recipe.tileBytes() / kernel::placeBytes);
    Lease lease;
    lease.tiles = sortedOnce(std::move(tiles));
    lease.places.reserve(lease.tiles.size());
    if (getsOwnBuffer(recipe)) {
        lease.buffer = ownBuffer(recipe.plane);
        for (const int tile : lease.tiles)
            lease.places.push_back(tile * size);
        return lease;
    }

    if (const Buffer lent = inPlace(recipe, lease.tiles, supply); lent.handle) {
        lease.buffer = lent;
        for (std::uint32_t i = 0; i < lease.tiles.size(); ++i)
            lease.places.push_back(i * size);
        return lease;
    }

    if (!m_cacheBuffer.handle)
        m_cacheBuffer = m_device.allocate(m_cacheBytes);
    lease.buffer = m_cacheBuffer;
    lease.m_cache = &m_cache;
    PlacedTiles missing{.buffer = m_cacheBuffer};
    for (const int tile : lease.tiles) {
        const TileCache::Claim claim = m_cache.claim(recipe.id, tile, size);
        lease.places.push_back(claim.place);
        if (claim.isNew) {
            missing.tiles.push_back(tile);
            missing.places.push_back(claim.place);
        }
    }
    if (recipe.plane)
        upload(recipe, missing, supply);
    else
        derive(recipe, missing, supply, room);
    return lease;
}

void TileStore::read(const ChannelRecipe& recipe, std::span<const int> tiles, std::byte* target,
                     const TileSupply& supply) {
    const std::size_t bytes = recipe.tileBytes();
    while (!tiles.empty()) {
        const std::span<const int> slice = tiles.first(std::min<std::size_t>(tiles.size(), tilesPerSlice(recipe)));
        const Lease placed = lease(recipe, {slice.begin(), slice.end()}, supply);
        for (const int tile : slice)
            m_device.read(placed.buffer, placed.placeOf(tile) * kernel::placeBytes,
                          {std::exchange(target, target + bytes), bytes});
        m_device.finish();
        tiles = tiles.subspan(slice.size());
    }
}

void TileStore::upload(const ChannelRecipe& recipe, const PlacedTiles& targets, const TileSupply& supply) {
    const std::shared_ptr<const PendingTiles> stored = supply.tilesOf(*recipe.plane);
    m_device.keep(stored);
    const std::size_t size = recipe.tileBytes() / kernel::placeBytes;
    std::vector<Transfer> transfers;
    // Tiles that follow each other both in memory and in the cache go in one copy. It leaves out the last one's
    // padding.
    for (std::size_t first = 0, last = 0; first < targets.tiles.size(); first = ++last) {
        while (last + 1 < targets.tiles.size() &&
               stored->tile(targets.tiles[last + 1]) == stored->tile(targets.tiles[last]) + recipe.tileBytes() &&
               targets.places[last + 1] == targets.places[last] + size)
            ++last;
        const std::size_t rows = (last - first) * tileSide + recipe.grid.tileRect(targets.tiles[last]).height;
        transfers.push_back({targets.places[first] * kernel::placeBytes,
                             {stored->tile(targets.tiles[first]), rows * (recipe.tileBytes() / tileSide)}});
    }
    m_device.write(targets.buffer, transfers);
}

void TileStore::derive(const ChannelRecipe& recipe, const PlacedTiles& targets, const TileSupply& supply, int room) {
    // The inputs leave half of what can be spared to their own inputs.
    const int cached = cachedInputsOf(recipe);
    const int share = std::max(cached * inputTilesEach(recipe), (room - demandOf(recipe.inputs).inputTiles) / 2);
    const std::size_t mostInputs = cached > 0 ? share / cached : std::numeric_limits<std::size_t>::max();
    for (std::size_t next = 0; next < targets.tiles.size();) {
        PlacedTiles batch{.buffer = targets.buffer};
        std::unordered_set<int> needed;
        for (; next < targets.tiles.size(); ++next) {
            const std::vector<int> more = recipe.inputTiles(targets.tiles[next]);
            const std::size_t added = std::ranges::count_if(more, [&](int tile) { return !needed.contains(tile); });
            if (!batch.tiles.empty() && needed.size() + added > mostInputs)
                break;
            needed.insert(more.begin(), more.end());
            batch.tiles.push_back(targets.tiles[next]);
            batch.places.push_back(targets.places[next]);
        }
        std::list<Lease> leases;
        std::vector<const PlacedTiles*> inputs;
        for (const RecipePtr& input : recipe.inputs)
            inputs.push_back(&leases.emplace_back(lease(*input, {needed.begin(), needed.end()}, supply, room - share)));
        m_maker.make(recipe, batch, inputs);
    }
}

} // namespace pixtally
