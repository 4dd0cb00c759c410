#include "core/stats/Summary.h"

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

constexpr int tilesPerBlock = 64;

template <typename Real>
std::array<long double, 4> tilePowersAbout(double centre, std::span<const TileSums> tiles) {
    std::array<Real, 4> sums{};
    for (const TileSums& tile : tiles) {
        const Real scale = tile.unit == 1 ? 1 : Real{1} / tile.unit;
        const Real first = tile.powers[0] * scale;
        const Real second = tile.powers[1] * scale * scale;
        const Real third = tile.powers[2] * scale * scale * scale;
        const Real fourth = tile.powers[3] * scale * scale * scale * scale;
        const Real shift = static_cast<Real>(tile.centre) - centre;
        const Real allShifts = shift * tile.count;
        sums[0] += first + allShifts;
        sums[1] += second + shift * (2 * first + allShifts);
        sums[2] += third + shift * (3 * second + shift * (3 * first + allShifts));
        sums[3] += fourth + shift * (4 * third + shift * (6 * second + shift * (4 * first + allShifts)));
    }
    return {sums[0], sums[1], sums[2], sums[3]};
}

} // namespace

void Summary::setMoments(double about, const std::array<long double, 4>& powers) {
    const auto n = static_cast<long double>(count);
    const long double d = powers[0] / n;
    centre = about;
    offset = d;
    sum = n * about + powers[0];
    m2 = powers[1] - d * powers[0];
    m3 = powers[2] - 3 * d * powers[1] + 2 * d * d * powers[0];
    m4 = powers[3] - 4 * d * powers[2] + 6 * d * d * powers[1] - 3 * d * d * d * powers[0];
}

void Summary::merge(const Summary& other) {
    if (other.count == 0)
        return;
    if (count == 0) {
        *this = other;
        return;
    }
    // Each side's moments move to the common mean, which is a from this mean and b from the other.
    const auto mine = static_cast<long double>(count);
    const auto theirs = static_cast<long double>(other.count);
    const long double distance = (static_cast<long double>(other.centre) - centre) + (other.offset - offset);
    const long double share = distance / (mine + theirs);
    const long double a = -share * theirs;
    const long double b = share * mine;
    m4 += other.m4 + a * (4 * m3 + a * (6 * m2 + a * a * mine)) +
          b * (4 * other.m3 + b * (6 * other.m2 + b * b * theirs));
    m3 += other.m3 + a * (3 * m2 + a * a * mine) + b * (3 * other.m2 + b * b * theirs);
    m2 += other.m2 + a * a * mine + b * b * theirs;
    offset -= a;
    count += other.count;
    saturated += other.saturated;
    min = std::min(min, other.min);
    max = std::max(max, other.max);
    integerSum += other.integerSum;
    sum += other.sum;
}

std::optional<ValueRange> Summary::extremes() const {
    return count > 0 ? std::optional(ValueRange{min, max}) : std::nullopt;
}

Summary summaryOf(std::span<const TileSums> tiles) {
    if (tiles.empty())
        return {};
    Summary summary{.min = tiles.front().min, .max = tiles.front().max};
    // A tile's sum of whole distances stays below 2^48, so doubles add it exactly.
    const bool areIntegers = tiles.front().areIntegers;
    long double sum = 0;
    for (const TileSums& tile : tiles) {
        summary.count += tile.count;
        summary.saturated += tile.saturated;
        summary.min = std::min(summary.min, tile.min);
        summary.max = std::max(summary.max, tile.max);
        const long double distances =
            tile.unit == 1 ? tile.powers[0] : static_cast<long double>(tile.powers[0]) / tile.unit;
        sum += static_cast<long double>(tile.centre) * tile.count + distances;
        if (areIntegers)
            summary.integerSum +=
                static_cast<std::int64_t>(tile.centre) * tile.count + static_cast<std::int64_t>(tile.powers[0]);
    }
    const double mean = std::clamp(static_cast<double>(sum / summary.count), summary.min, summary.max);
    const double centre = areIntegers ? std::round(mean) : mean;
    // Long doubles are several times as slow, and needed only where a double cannot hold the fourth powers.
    const double spread = summary.max - summary.min;
    summary.setMoments(centre, spread > 1e-60 && spread < 1e60 ? tilePowersAbout<double>(centre, tiles)
                                                               : tilePowersAbout<long double>(centre, tiles));
    summary.sum = sum;
    return summary;
}

void TileSummaries::set(const TileSums& sums) {
    // Most tiles come in ascending order.
    const int index = sums.tile / tilesPerBlock;
    Block& block = !m_blocks.empty() && m_blocks.rbegin()->first == index ? m_blocks.rbegin()->second : m_blocks[index];
    std::vector<TileSums>& tiles = block.tiles;
    if (tiles.size() == tilesPerBlock / 16)
        tiles.reserve(tilesPerBlock);
    auto place = !tiles.empty() && tiles.back().tile >= sums.tile
                     ? std::ranges::lower_bound(tiles, sums.tile, {}, &TileSums::tile)
                     : tiles.end();
    if (place != tiles.end() && place->tile == sums.tile)
        place = tiles.erase(place);
    if (sums.count > 0)
        tiles.insert(place, sums);
    block.total.reset();
    if (tiles.empty())
        m_blocks.erase(index);
}

Summary TileSummaries::total() const {
    Summary total = m_absorbed;
    for (const auto& [index, block] : m_blocks) {
        if (!block.total)
            block.total = summaryOf(block.tiles);
        total.merge(*block.total);
    }
    return total;
}

std::vector<int> TileSummaries::tilesTouching(ValueRange range) const {
    std::vector<int> tiles;
    for (const auto& [index, block] : m_blocks) {
        for (const TileSums& sums : block.tiles) {
            if (sums.max >= range.low && sums.min <= range.high)
                tiles.push_back(sums.tile);
        }
    }
    return tiles;
}

std::size_t TileSummaries::bytes() const {
    std::size_t total = 0;
    for (const auto& [index, block] : m_blocks)
        total += sizeof block + block.tiles.capacity() * sizeof block.tiles.front();
    return total;
}

} // namespace pixtally
