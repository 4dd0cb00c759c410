#pragma once

#include "core/mask/Mask.h"

#include <bit>
#include <span>

// Pixels as spans in row order, none of which touches the next.
namespace pixtally {

// Calls take with each run of a tile, in row order.
template <typename Take>
void forEachRun(const MaskBits& bits, const Take& take) {
    for (int y = 0; y < tileSide; ++y) {
        int begin = -1;
        for (int word = 0; word < maskWordsPerRow; ++word) {
            const std::uint64_t own = bits[y * maskWordsPerRow + word];
            for (std::uint64_t edges = own ^ (own << 1 | (begin >= 0 ? 1 : 0)); edges != 0; edges &= edges - 1) {
                const int x = 64 * word + std::countr_zero(edges);
                if (begin >= 0)
                    take(Span{y, begin, x});
                begin = begin >= 0 ? -1 : x;
            }
        }
        if (begin >= 0)
            take(Span{y, begin, tileSide});
    }
}

// Brings those from first on into that form.
void joinSpans(std::vector<Span>& spans, std::size_t first = 0);
std::vector<Span> spansOf(const Mask& mask);
PixelRect boundsOf(std::span<const Span> spans);
std::vector<Span> without(std::span<const Span> spans, std::span<const Span> taken);
// With the pixels of the frame whose centres are within a distance of theirs.
std::vector<Span> dilated(std::span<const Span> spans, double distance, Size frame);

} // namespace pixtally
