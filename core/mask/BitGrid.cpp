#include "core/mask/BitGrid.h"

#include <bit>

namespace pixtally {
namespace {

int wordIndex(int x, int y) {
    return y % tileSide * maskWordsPerRow + x % tileSide / 64;
}

} // namespace

BitGrid::BitGrid(Mask mask) : m_mask(std::move(mask)), m_written(m_mask.grid().tileCount()) {}

const MaskBits* BitGrid::bitsAt(int x, int y) const {
    const int index = m_mask.grid().tileAt(x, y);
    if (m_written[index])
        return m_written[index].get();
    const MaskTile* tile = m_mask.tile(index);
    return tile != nullptr ? &tile->bits : nullptr;
}

int BitGrid::find(bool wanted, int y, int from, int limit) const {
    const std::uint64_t flip = wanted ? 0 : ~std::uint64_t{0};
    for (int x = from; x < limit;) {
        const MaskBits* bits = bitsAt(x, y);
        if (bits == nullptr && !wanted)
            return x;
        const int tileEnd = (x / tileSide + 1) * tileSide;
        for (; bits != nullptr && x < tileEnd; x += 64 - x % 64) {
            if (const std::uint64_t word = ((*bits)[wordIndex(x, y)] ^ flip) >> (x % 64); word != 0)
                return std::min(x + std::countr_zero(word), limit);
        }
        x = tileEnd;
    }
    return limit;
}

int BitGrid::runBegin(int x, int y) const {
    for (; x >= 0; x -= x % 64 + 1) {
        const MaskBits* bits = bitsAt(x, y);
        if (bits == nullptr)
            return x + 1;
        if (const std::uint64_t gaps = ~(*bits)[wordIndex(x, y)] << (63 - x % 64); gaps != 0)
            return x + 1 - std::countl_zero(gaps);
    }
    return 0;
}

void BitGrid::appendRuns(std::vector<Span>& runs, int y, int from, int limit) const {
    for (int x = find(true, y, from, limit); x < limit; x = find(true, y, runs.back().end, limit))
        runs.push_back({y, x, find(false, y, x, limit)});
}

void BitGrid::clear(Span span) {
    for (int x = span.begin; x < span.end;) {
        std::unique_ptr<MaskBits>& written = m_written[m_mask.grid().tileAt(x, span.y)];
        if (!written) {
            const MaskBits* original = bitsAt(x, span.y);
            written = original != nullptr ? std::make_unique<MaskBits>(*original) : std::make_unique<MaskBits>();
        }
        const int run = std::min(span.end - x, 64 - x % 64);
        (*written)[wordIndex(x, span.y)] &= ~(~std::uint64_t{0} >> (64 - run) << (x % 64));
        x += run;
    }
}

Mask BitGrid::toMask() const {
    Mask result = m_mask;
    for (int index = 0; index < static_cast<int>(m_written.size()); ++index) {
        if (m_written[index])
            result.setTile(index, *m_written[index]);
    }
    return result;
}

} // namespace pixtally
