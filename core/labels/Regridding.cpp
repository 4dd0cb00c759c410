#include "core/labels/Regridding.h"

#include "core/mask/Resample.h"
#include "core/mask/Spans.h"

namespace pixtally {
namespace {

template <typename Move>
LabelPlane withBlocksMoved(const LabelPlane& plane, Size size, const Progress& progress, const Move& move) {
    return reshaped(plane, size, progress, [&](ObjectIndex object) {
        Spans spans;
        for (const std::uint32_t index : plane.partsOf(object)) {
            const Part& part = plane.parts()[index];
            for (const LabelBlock& block : plane.blocksOf(part)) {
                const PixelRect moved = move(pixelsOf(block, plane.grid().tileRect(part.tile)));
                for (int y = moved.y; y < moved.bottom() && moved.width > 0; ++y)
                    spans.push_back({y, moved.x, moved.right()});
            }
        }
        joinSpans(spans);
        return spans;
    });
}

// For each edge between the pixels of a row, the first pixel of the other row whose centre lies beyond it.
std::vector<int> resampledEdges(int from, int to) {
    std::vector<int> edges;
    for (int pixel = 0; pixel < to; ++pixel)
        edges.resize(underCentre(pixel, from, to) + 1, pixel);
    edges.resize(from + 1, to);
    return edges;
}

PixelRect rectBetween(int left, int top, int right, int bottom) {
    return {left, top, right - left, bottom - top};
}

} // namespace

LabelPlane turned(const LabelPlane& plane, Turn turn, const Progress& progress) {
    const Size size = turned(plane.size(), turn);
    return withBlocksMoved(plane, size, progress, [&](PixelRect block) {
        if (turn.swapsAxes)
            block = {block.y, block.x, block.height, block.width};
        return PixelRect{turn.mirrorsX ? size.width - block.right() : block.x,
                         turn.mirrorsY ? size.height - block.bottom() : block.y, block.width, block.height};
    });
}

LabelPlane resampled(const LabelPlane& plane, Size size, const Progress& progress) {
    const std::vector<int> across = resampledEdges(plane.size().width, size.width);
    const std::vector<int> down = resampledEdges(plane.size().height, size.height);
    return withBlocksMoved(plane, size, progress, [&](PixelRect block) {
        return rectBetween(across[block.x], down[block.y], across[block.right()], down[block.bottom()]);
    });
}

LabelPlane onMosaicColor(const LabelPlane& plane, int place, const Progress& progress) {
    const auto halve = [across = 1 - place % 2, down = 1 - place / 2](PixelRect block) {
        return rectBetween((block.x + across) / 2, (block.y + down) / 2, (block.right() + across) / 2,
                           (block.bottom() + down) / 2);
    };
    return withBlocksMoved(plane, halve(wholeRect(plane.size())).size(), progress, halve);
}

} // namespace pixtally
