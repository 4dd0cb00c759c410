#include "core/stats/Summary.h"

#include <algorithm>

namespace pixtally {
namespace {

constexpr int tilesPerBlock = 64;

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

void TileSummaries::set(int tile, const Summary& summary) {
    Block& block = m_blocks[tile / tilesPerBlock];
    auto place = std::ranges::lower_bound(block.tiles, tile, {}, &std::pair<int, Summary>::first);
    if (place != block.tiles.end() && place->first == tile)
        place = block.tiles.erase(place);
    if (summary.count > 0)
        block.tiles.insert(place, {tile, summary});
    block.total.reset();
    if (block.tiles.empty())
        m_blocks.erase(tile / tilesPerBlock);
}

void TileSummaries::absorb(const Summary& summary) {
    Summary merged = total();
    merged.merge(summary);
    set(0, merged);
}

Summary TileSummaries::total() const {
    Summary total;
    for (const auto& [index, block] : m_blocks) {
        if (!block.total) {
            Summary merged;
            for (const auto& [tile, summary] : block.tiles)
                merged.merge(summary);
            block.total = merged;
        }
        total.merge(*block.total);
    }
    return total;
}

std::vector<int> TileSummaries::tilesTouching(ValueRange range) const {
    std::vector<int> tiles;
    for (const auto& [index, block] : m_blocks) {
        for (const auto& [tile, summary] : block.tiles) {
            if (summary.max >= range.low && summary.min <= range.high)
                tiles.push_back(tile);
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
