#include "core/compute/Scan.h"

#include <utility>

namespace pixtally {
namespace {

// Whether taking out and adding the pixels that changed would touch more of them than the new mask has.
bool isCheaperAfresh(const Mask& from, const Mask& to, const std::vector<int>& changed) {
    if (changed.size() < 16)
        return false;
    std::int64_t touched = 0;
    for (const int tile : changed) {
        const int old = from.tile(tile) != nullptr ? from.tile(tile)->count : 0;
        const int now = to.tile(tile) != nullptr ? to.tile(tile)->count : 0;
        touched += std::min(old + now, 2 * tilePixels - old - now);
    }
    return touched > to.count();
}

} // namespace

Scan::Scan(ChannelViewPtr channel, std::optional<RegionId> ofRegion, Binning countBy, bool withSummaries)
    : view(std::move(channel)), region(ofRegion), binning(std::move(countBy)), summarise(withSummaries),
      mask(view->frameSize) {}

void Scan::setMask(const Mask& wanted) {
    if (wanted.isCopyOf(mask))
        return;
    failure.reset();
    // If the last mask was not finished, the tally has the one before it in the tiles that were not read.
    for (const int tile : std::span(tiles).subspan(done))
        view->copyOver(tile, before, mask);
    before = std::exchange(mask, wanted);
    std::vector<int> changed = mask.tilesDifferentFrom(before);
    // A shape that is drawn again has new tiles along its edge, even where they hold the same pixels.
    const auto isUnchanged = [&](int tile) {
        const MaskTile* now = mask.tile(tile);
        const MaskTile* old = before.tile(tile);
        return now != nullptr && old != nullptr && now->count == old->count && now->bits == old->bits;
    };
    if (!before.isEmpty())
        std::erase_if(changed, isUnchanged);
    if (mask.isEmpty() || (!before.isEmpty() && isCheaperAfresh(before, mask, changed))) {
        before = Mask(mask.size());
        tally = {};
        changed = mask.tilesDifferentFrom(before);
    }
    tiles = view->tilesUnder(std::move(changed));
    done = 0;
}

void Scan::countStackAgain(const BinKeysPtr& bins) {
    binning = bins;
    summarise = false;
    tally.selected = 0;
    tally.counts = {};
    hasAllFrames = false;
}

Scan extremesScan(const ChannelViewPtr& view) {
    Scan scan(withoutThreshold(view), std::nullopt, {}, true);
    scan.isForExtremes = true;
    scan.setMask(Mask::full(view->frameSize));
    return scan;
}

} // namespace pixtally
