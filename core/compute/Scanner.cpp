#include "core/compute/Scanner.h"

#include "core/compute/TileSums.h"

#include <deque>
#include <utility>

namespace pixtally {
namespace {

const MaskTile* intersection(const MaskTile* pixels, const MaskBits& allowed, MaskTile& storage) {
    if (pixels == nullptr)
        return nullptr;
    std::ranges::transform(pixels->bits, allowed, storage.bits.begin(), std::bit_and());
    return withCount(storage);
}

const MaskTile* difference(const MaskTile* pixels, const MaskTile* without, MaskTile& storage) {
    if (pixels == nullptr || without == nullptr)
        return pixels;
    std::ranges::transform(pixels->bits, without->bits, storage.bits.begin(), [](auto a, auto b) { return a & ~b; });
    return withCount(storage);
}

// Whether the scan can take its part in the slice. It fails at a gap under its mask, or under the pixels to be taken
// out.
bool goesOn(Scan& scan, const TileSupply& supply) {
    for (const TileSupply::Gap& gap : supply.gapsOf(scan.view->recipes())) {
        if (!scan.failure && (scan.mask.touches(gap.spoiled) || scan.before.touches(gap.spoiled)))
            scan.failure = gap.error;
    }
    return !scan.failure;
}

void noteFirstPixel(Scan& scan, int tile, const MaskTile& pixels) {
    const auto* word = std::ranges::find_if(pixels.bits, std::identity());
    const int index = static_cast<int>(word - pixels.bits.begin()) * 64 + std::countr_zero(*word);
    const PixelRect rect = scan.view->recipe->grid.tileRect(tile);
    PixelPlace place{rect.y + index / tileSide, rect.x + index % tileSide};
    if (const ChannelInfo& channel = scan.view->info; channel.kind == ChannelInfo::Kind::Bayer)
        place = {2 * place.y + channel.index / 2, 2 * place.x + channel.index % 2};
    scan.tally.first = std::min(scan.tally.first.value_or(place), place);
}

} // namespace

void ProgressPacer::advance(std::size_t tiles, double load) {
    m_done += tiles;
    m_load += load;
}

void ProgressPacer::report(std::size_t tilesLeft) {
    if (m_load >= 0.999)
        reportNow(tilesLeft);
}

void ProgressPacer::reportNow(std::size_t tilesLeft) {
    m_load = 0;
    m_fraction = std::max(m_fraction, static_cast<double>(m_done) / static_cast<double>(m_done + tilesLeft + m_later));
    reportProgress(m_progress, m_fraction);
}

// What the pieces of a slice share for one channel.
struct Scanner::Channel {
    std::vector<int> tiles;
    std::vector<MaskBits> narrowed; // For each tile, where there is a threshold or a variation.
    std::vector<MaskBits> present;  // Likewise, where there are exclusions.
    const PlacedTiles* placed = nullptr;
};

// The next tiles of one scan.
struct Scanner::Piece {
    Scan* scan;
    std::span<const int> tiles;
    ScanBatch::Job added;
    ScanBatch::Job removed;
    ScanBatch::Job summarised; // Stays empty where added covers the same pixels, and so sums them too.
    std::vector<int> summarisedTiles;
    std::uint64_t selectedChange = 0;
};

void Scanner::run(const std::vector<Scan*>& scans, ProgressPacer& pacer) {
    std::size_t left = 0;
    for (const Scan* scan : scans) {
        left += scan->tilesLeft();
        pacer.advance(scan->done, 0); // By a call that was cancelled.
    }
    SliceCutter cutter(scans, m_store);
    for (std::deque<Slice> slices; !cutter.isDone() || !slices.empty(); slices.pop_front()) {
        while (!cutter.isDone() && slices.size() < slicesAhead)
            slices.push_back(cutter.next());
        const Slice& slice = slices.front();
        pacer.report(left);
        slice.supply.await([&] { pacer.reportNow(left); });
        runSlice(slice);
        left -= slice.tileCount;
        pacer.advance(slice.tileCount, left > 0 ? 1 : slice.load);
    }
}

void Scanner::plan(Piece& piece, const Channel& channel) {
    const Scan& scan = *piece.scan;
    const ChannelView& view = *scan.view;
    const bool isFresh = scan.before.isEmpty();
    const bool counts = ScanBatch::slotsOf(scan.binning) > 0;
    // One kernel can count and sum at once, but it sums only what is inside a window.
    const auto* window = std::get_if<KeyWindow>(&scan.binning);
    const bool countsAll = window != nullptr ? window->keys == finiteKeys(view.rules.type) : counts;
    const bool isFused = isFresh && scan.summarise && countsAll && !isNarrow(view.rules.type);
    piece.added = {&view, channel.placed->buffer, scan.binning, isFused};
    piece.removed = {&view, channel.placed->buffer, scan.binning, false};
    piece.summarised = {&view, channel.placed->buffer, {}, true};

    piece.added.tiles.reserve(counts ? piece.tiles.size() : 0);
    piece.added.weights.reserve(counts ? piece.tiles.size() : 0);

    MaskTile newStorage;
    MaskTile oldStorage;
    MaskTile changeStorage;
    // The tiles of a mask lie all over memory. Asked for together, they arrive together.
    std::vector<const MaskTile*> ofMask(piece.tiles.size());
    const bool isAsStored = view.info.kind != ChannelInfo::Kind::Bayer && !view.measurable;
    for (std::size_t i = 0; isAsStored && i < ofMask.size(); ++i) {
        ofMask[i] = scan.mask.tile(piece.tiles[i]);
        if (ofMask[i] != nullptr)
            __builtin_prefetch(&ofMask[i]->count);
    }
    for (std::size_t i = 0, index = 0; i < piece.tiles.size(); ++i, ++index) {
        const int tile = piece.tiles[i];
        if (index >= channel.tiles.size() || channel.tiles[index] != tile)
            index = std::ranges::lower_bound(channel.tiles, tile) - channel.tiles.begin();
        const auto measured = [&](const MaskTile* pixels, int sign, MaskTile& storage) {
            if (!channel.narrowed.empty())
                pixels = intersection(pixels, channel.narrowed[index], storage);
            piece.selectedChange += pixels != nullptr ? sign * pixels->count : 0;
            return view.exclusions.empty() ? pixels : intersection(pixels, channel.present[index], storage);
        };
        const auto add = [&](ScanBatch::Job& job, const MaskTile* pixels) {
            if (pixels != nullptr)
                m_batch.addTile(job, channel.placed->places[index], *pixels,
                                pixels == ofMask[i] ? &scan.mask : nullptr);
        };
        const MaskTile* now =
            measured(isAsStored ? ofMask[i] : view.pixelsOf(scan.mask, tile, newStorage), 1, newStorage);
        const MaskTile* old =
            isFresh ? nullptr : measured(view.pixelsOf(scan.before, tile, oldStorage), -1, oldStorage);
        if (scan.findsFirst && now != nullptr)
            noteFirstPixel(*piece.scan, tile, *now);
        if (counts)
            add(piece.added, old == nullptr ? now : difference(now, old, changeStorage));
        if (counts && old != nullptr)
            add(piece.removed, difference(old, now, changeStorage));
        if (scan.summarise && !isFused)
            add(piece.summarised, now);
        if (scan.summarise && now != nullptr)
            piece.summarisedTiles.push_back(tile);
        else if (scan.summarise && old != nullptr)
            piece.scan->tally.summaries.set({.tile = tile});
    }
}

void Scanner::runSlice(const Slice& slice) {
    std::vector<Piece> pieces;
    for (const Slice::Part& part : slice.parts) {
        if (goesOn(*part.scan, slice.supply))
            pieces.push_back({part.scan, part.tiles});
    }
    std::map<const ChannelView*, Channel> channels;
    for (const Piece& piece : pieces) {
        std::vector<int>& tiles = channels[piece.scan->view.get()].tiles;
        tiles.insert(tiles.end(), piece.tiles.begin(), piece.tiles.end());
    }
    for (auto& [view, channel] : channels) {
        channel.tiles = sortedOnce(std::move(channel.tiles));
        channel.narrowed = m_finder.narrowed(*view, channel.tiles, slice.supply);
        channel.present = m_finder.present(*view, channel.tiles, slice.supply);
    }
    // The tiles are leased only now, because finding pixels above needs room in the cache too.
    std::deque<TileStore::Lease> leases;
    for (auto& [view, channel] : channels)
        channel.placed = &leases.emplace_back(m_store.lease(*view->recipe, channel.tiles, slice.supply));

    m_batch.startSlice();
    std::vector<ScanBatch::Job*> jobs;
    for (Piece& piece : pieces) {
        plan(piece, channels.at(piece.scan->view.get()));
        jobs.insert(jobs.end(), {&piece.added, &piece.removed, &piece.summarised});
    }
    m_batch.run(jobs);
    for (const Piece& piece : pieces) {
        Tally& tally = piece.scan->tally;
        m_batch.addCounts(piece.added, tally.counts, 1);
        m_batch.addCounts(piece.removed, tally.counts, -1);
        tally.selected += piece.selectedChange;
        piece.scan->done += piece.tiles.size();
        if (piece.scan->tilesLeft() == 0)
            tally.counts.trim();
    }
    collectSummaries(pieces);
}

void Scanner::collectSummaries(std::vector<Piece>& pieces) {
    struct Retry {
        Scan* scan;
        int tile;
        ScanBatch::Job job;
    };
    std::vector<Retry> retries;
    const auto collect = [&](Scan& scan, int tile, const ScanBatch::Job& job, std::size_t index) {
        const TileSums sums =
            sumsOfTile(tile, m_batch.summary(job, index), job.view->rules, job.centring ? job.centring->unit : 1);
        if (scan.isForExtremes) {
            scan.tally.summaries.absorb({.count = sums.count, .min = sums.min, .max = sums.max});
            return;
        }
        scan.tally.summaries.set(sums);
        if (const auto centring = betterCentring(sums, job.view->rules.type))
            retries.push_back(
                {&scan, tile, {job.view, job.pixels, {}, true, centring, {job.tiles[index]}, {job.weights[index]}}});
    };
    for (const Piece& piece : pieces) {
        for (std::size_t i = 0; i < piece.summarisedTiles.size(); ++i)
            collect(*piece.scan, piece.summarisedTiles[i], piece.added.summarise ? piece.added : piece.summarised, i);
    }
    // Sums may need two more tries: one with a unit that avoids overflow, and one about a centre nearer to the mean.
    for (int round = 0; round < 2 && !retries.empty(); ++round) {
        std::vector<Retry> current = std::exchange(retries, {});
        std::vector<ScanBatch::Job*> jobs;
        jobs.reserve(current.size());
        for (Retry& retry : current)
            jobs.push_back(&retry.job);
        m_batch.run(jobs);
        for (const Retry& retry : current)
            collect(*retry.scan, retry.tile, retry.job, 0);
    }
}

} // namespace pixtally
