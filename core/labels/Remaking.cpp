#include "core/labels/Remaking.h"

#include "core/mask/Spans.h"
#include "core/threads/Background.h"

#include <cmath>
#include <mutex>

namespace pixtally {

Progress shareOf(const Progress& progress, double from, double to) {
    return [=](double done) { return !progress || progress(std::lerp(from, to, done)); };
}

void forEachIndex(std::size_t count, std::size_t atOnce, const Progress& progress,
                  const std::function<void(std::size_t)>& work) {
    const auto lots = static_cast<int>((count + atOnce - 1) / atOnce);
    forEachInParallel(lots, coreCount(), [&](int lot, int worker) {
        if (worker == 0)
            reportProgress(progress, static_cast<double>(lot) / lots);
        for (std::size_t index = lot * atOnce; index < std::min((lot + 1) * atOnce, count); ++index)
            work(index);
    });
}

std::vector<LabelTile> makeTiles(std::span<const int> tiles, std::size_t lotSize, const Progress& progress,
                                 const LotMaking& making) {
    std::vector<LabelTile> made(tiles.size());
    LabelSizeGuard guard;
    std::mutex mutex;
    const auto total = static_cast<double>(tiles.size());
    for (std::size_t first = 0; first < tiles.size(); first += lotSize) {
        const std::span lot = tiles.subspan(first, std::min(lotSize, tiles.size() - first));
        const TileMaking make = making(lot);
        const Progress ofLot = shareOf(progress, first / total, (first + lot.size()) / total);
        forEachIndex(lot.size(), 2, ofLot, [&](std::size_t place) {
            made[first + place] = make(place);
            const std::lock_guard lock(mutex);
            guard.check({&made[first + place], 1});
        });
    }
    return made;
}

LabelPlane narrowed(const LabelPlane& plane, std::span<const int> tiles, const BitsOfLot& bits,
                    const Progress& progress) {
    const auto making = [&](std::span<const int> lot) {
        return [&plane, lot, bitsOf = bits(lot)](std::size_t place) {
            std::array<Spans, tileSide> rows;
            forEachRun(bitsOf(lot[place]), [&](Span run) { rows[run.y].push_back(run); });
            std::vector<std::uint64_t> runs;
            for (const Part& part : plane.partsIn(lot[place])) {
                for (const LabelBlock& block : plane.blocksOf(part)) {
                    for (int y = block.top; y <= block.bottom; ++y) {
                        for (auto run = std::ranges::upper_bound(rows[y], block.left, {}, &Span::end);
                             run != rows[y].end() && run->begin <= block.right; ++run)
                            runs.push_back(LabelTile::packedRun(part.object, y, std::max<int>(run->begin, block.left),
                                                                std::min(run->end, block.right + 1)));
                    }
                }
            }
            return LabelTile::ofRuns(lot[place], runs);
        };
    };
    return {plane.size(), plane.count(), makeTiles(tiles, bitsLotSize, progress, making)};
}

LabelPlane inPieces(const LabelPlane& plane, Size size, const Progress& progress,
                    const std::function<std::vector<Spans>(ObjectIndex)>& cut, std::vector<ObjectIndex>& parents) {
    struct Lot {
        std::vector<LabelTile> tiles;
        std::vector<ObjectIndex> parents;
    };
    const std::size_t lotSize = std::clamp<std::size_t>(plane.count() / 64, 1, 2048);
    std::vector<Lot> lots((plane.count() + lotSize - 1) / lotSize);
    LabelSizeGuard guard;
    std::mutex mutex;
    forEachIndex(lots.size(), 1, progress, [&](std::size_t index) {
        Lot& lot = lots[index];
        LabelCutter cutter(size);
        for (ObjectIndex object = index * lotSize; object < std::min((index + 1) * lotSize, plane.count()); ++object) {
            for (const Spans& piece : cut(object)) {
                cutter.add(lot.parents.size(), piece);
                lot.parents.push_back(object);
            }
        }
        lot.tiles = cutter.finish();
        const std::lock_guard lock(mutex);
        guard.check(lot.tiles);
    });
    std::vector<LabelTile> tiles;
    parents.clear();
    for (Lot& lot : lots) {
        for (LabelTile& tile : lot.tiles) {
            for (Part& part : tile.parts)
                part.object += parents.size();
            tiles.push_back(std::move(tile));
        }
        parents.insert(parents.end(), lot.parents.begin(), lot.parents.end());
    }
    return {size, parents.size(), std::move(tiles)};
}

LabelPlane reshaped(const LabelPlane& plane, Size size, const Progress& progress,
                    const std::function<Spans(ObjectIndex)>& change) {
    const auto asOnePiece = [&](ObjectIndex object) {
        std::vector<Spans> pieces;
        pieces.push_back(change(object));
        return pieces;
    };
    std::vector<ObjectIndex> parents;
    return inPieces(plane, size, progress, asOnePiece, parents);
}

} // namespace pixtally
