#pragma once

#include "core/image/TileWalk.h"

#include <deque>

namespace pixtally {

// Goes through the tiles in lots of that size. ask(lot) is called slicesAhead lots before use(lot, what ask returned,
// the share that is done).
template <typename Ask, typename Use>
void askAhead(std::span<const int> tiles, std::size_t lotSize, const Ask& ask, const Use& use) {
    const auto lotFrom = [&](std::size_t first) {
        return tiles.subspan(first, std::min(lotSize, tiles.size() - first));
    };
    std::deque<decltype(ask(tiles))> asked;
    for (std::size_t done = 0, next = 0; done < tiles.size(); done += lotSize, asked.pop_front()) {
        for (; asked.size() < slicesAhead && next < tiles.size(); next += lotSize)
            asked.push_back(ask(lotFrom(next)));
        use(lotFrom(done), asked.front(), static_cast<double>(done) / static_cast<double>(tiles.size()));
    }
}

} // namespace pixtally
