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

Scan::Scan(ChannelViewPtr channel, Binning countBy, bool withSummaries)
    : view(std::move(channel)), binning(std::move(countBy)), summarise(withSummaries), mask(view->frameSize) {}

void Scan::aim(const Mask& wanted) {
    if (wanted.isCopyOf(mask))
        return;
    if (tilesLeft() > 0) {
        const Mask finished = view->frameAreaBefore(tiles[done]);
        mask.combine(finished, MaskOp::Intersect);
        before.combine(finished, MaskOp::Subtract);
        mask.combine(before, MaskOp::Add);
    }
    before = std::exchange(mask, wanted);
    std::vector<int> changed = mask.tilesDifferentFrom(before);
    // A shape that is drawn again has new tiles along its edge, even where they hold the same pixels.
    std::erase_if(changed, [&](int tile) {
        const MaskTile* now = mask.tile(tile);
        const MaskTile* old = before.tile(tile);
        return now != nullptr && old != nullptr && now->count == old->count && now->bits == old->bits;
    });
    if (mask.isEmpty() || (!before.isEmpty() && isCheaperAfresh(before, mask, changed))) {
        before = Mask(mask.size());
        tally = {};
        changed = mask.tilesDifferentFrom(before);
    }
    tiles = view->tilesUnder(std::move(changed));
    done = 0;
}

Scan fullScan(const ChannelViewPtr& view, const BinKeysPtr& bins, const Mask& mask) {
    const SampleType type = view->info.type;
    const KeyWindow everyKey{{0, sampleBytes(type) == 1 ? 0xffU : 0xffffU}};
    Scan scan = isNarrow(type) ? Scan(view, everyKey, false) : Scan(view, bins, true);
    scan.aim(mask);
    return scan;
}

Scan extremesScan(const ChannelView& view) {
    const auto whole = std::make_shared<ChannelView>(view);
    whole->threshold.reset();
    Scan scan(whole, {}, true);
    scan.aim(Mask::full(view.frameSize));
    return scan;
}

} // namespace pixtally
