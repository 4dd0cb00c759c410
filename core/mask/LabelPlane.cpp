#include "core/mask/LabelPlane.h"

#include "core/image/Error.h"
#include "core/image/TileWalk.h"
#include "core/mask/Spans.h"

#include <algorithm>
#include <numeric>

namespace pixtally {
namespace {

void setBlocks(MaskBits& bits, std::span<const LabelBlock> blocks) {
    for (const LabelBlock& block : blocks) {
        for (int y = block.top; y <= block.bottom; ++y)
            setBits(bits, y, block.left, block.right + 1);
    }
}

} // namespace

Error tooManyObjects() {
    return Error(ErrorCode::TooManyObjects, {std::to_string(maxObjectParts), std::to_string(maxObjectBlocks)});
}

LabelTile LabelTile::ofRuns(int index, std::vector<std::uint64_t>& runs) {
    if (!std::ranges::is_sorted(runs))
        std::ranges::sort(runs);
    LabelTile tile{index};
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const std::uint64_t first = runs[i];
        while (i + 1 < runs.size() && runs[i + 1] >> 16 == first >> 16 &&
               (runs[i + 1] >> 8 & 0xff) == (runs[i] & 0xff) + 1)
            ++i;
        tile.add(first >> 24, {static_cast<int>(first >> 16 & 0xff), static_cast<int>(first >> 8 & 0xff),
                               static_cast<int>(runs[i] & 0xff) + 1});
    }
    tile.parts.shrink_to_fit();
    tile.blocks.shrink_to_fit();
    return tile;
}

LabelTile LabelTile::ofRunsInRowOrder(int index, std::span<const std::uint64_t> runs, std::size_t count) {
    std::vector<std::uint32_t> places(count + 1);
    for (const std::uint64_t run : runs)
        ++places[(run >> 24) + 1];
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<std::uint64_t> sorted(runs.size());
    for (const std::uint64_t run : runs)
        sorted[places[run >> 24]++] = run;
    return ofRuns(index, sorted);
}

void LabelTile::add(ObjectIndex object, Span run) {
    const auto y = static_cast<std::uint8_t>(run.y);
    const LabelBlock block{static_cast<std::uint8_t>(run.begin), y, static_cast<std::uint8_t>(run.end - 1), y};
    if (parts.empty() || parts.back().object != object) {
        parts.push_back({object, static_cast<std::uint32_t>(blocks.size()), index});
    } else if (LabelBlock& last = blocks.back();
               last.left == block.left && last.right == block.right && last.bottom + 1 == y) {
        last.bottom = y;
        return;
    }
    blocks.push_back(block);
}

void LabelSizeGuard::check(std::span<const LabelTile> more) {
    for (const LabelTile& tile : more) {
        m_parts += tile.parts.size();
        m_blocks += tile.blocks.size();
    }
    if (m_parts > maxObjectParts || m_blocks > maxObjectBlocks)
        throw tooManyObjects();
}

LabelTile& LabelCutter::tileAt(int index) {
    if (m_tiles.empty() || m_tiles[m_last].index != index)
        m_last = m_places.try_emplace(index, m_tiles.size()).first->second;
    return m_last < m_tiles.size() ? m_tiles[m_last] : m_tiles.emplace_back(LabelTile{index});
}

void LabelCutter::add(ObjectIndex object, std::span<const Span> spans) {
    for (const Span& span : spans) {
        for (int left = span.begin / tileSide * tileSide; left < span.end; left += tileSide) {
            tileAt(m_grid.tileAt(left, span.y))
                .add(object, {span.y % tileSide, std::max(span.begin - left, 0), std::min(span.end - left, tileSide)});
        }
    }
}

void LabelCutter::add(ObjectIndex object, const Mask& mask) {
    for (const int index : mask.usedTiles())
        forEachRun(mask.tile(index)->bits, [&tile = tileAt(index), object](Span run) { tile.add(object, run); });
}

LabelPlane::LabelPlane(Size size, std::size_t count, std::vector<LabelTile> tiles) : LabelPlane(size, count) {
    LabelSizeGuard().check(tiles);
    std::ranges::stable_sort(tiles, {}, &LabelTile::index);
    std::size_t parts = 1;
    std::size_t blocks = 0;
    for (const LabelTile& tile : tiles) {
        parts += tile.parts.size();
        blocks += tile.blocks.size();
    }
    m_parts.reserve(parts);
    m_blocks.reserve(blocks);
    for (LabelTile& tile : tiles) {
        for (const Part& part : tile.parts)
            m_parts.push_back({part.object, part.firstBlock + static_cast<std::uint32_t>(m_blocks.size()), tile.index});
        m_blocks.insert(m_blocks.end(), tile.blocks.begin(), tile.blocks.end());
        tile = {};
    }
    index();
}

LabelPlane LabelPlane::ofMasks(Size size, const std::vector<Mask>& masks) {
    LabelCutter cutter(size);
    for (ObjectIndex object = 0; object < masks.size(); ++object)
        cutter.add(object, masks[object]);
    return {size, masks.size(), cutter.finish()};
}

LabelPlane LabelPlane::joined(Size size, std::vector<LabelPlane> planes) {
    if (planes.size() == 1)
        return std::move(planes.front());
    std::vector<LabelTile> tiles;
    ObjectIndex count = 0;
    for (const LabelPlane& plane : planes) {
        for (const int index : plane.usedTiles()) {
            LabelTile& tile = tiles.emplace_back(LabelTile{index});
            for (const Part& part : plane.partsIn(index)) {
                tile.parts.push_back({count + part.object, static_cast<std::uint32_t>(tile.blocks.size()), index});
                tile.blocks.insert(tile.blocks.end(), plane.blocksOf(part).begin(), plane.blocksOf(part).end());
            }
        }
        count += plane.count();
    }
    return {size, count, std::move(tiles)};
}

void LabelPlane::index() {
    const auto count = static_cast<std::uint32_t>(m_parts.size());
    for (std::uint32_t part = 0; part < count; ++part) {
        ++m_firstOfObject[m_parts[part].object];
        if (m_usedTiles.empty() || m_usedTiles.back() != m_parts[part].tile) {
            m_usedTiles.push_back(m_parts[part].tile);
            m_firstOfTile.push_back(part);
        }
    }
    m_firstOfTile.push_back(count);
    std::partial_sum(m_firstOfObject.begin(), m_firstOfObject.end(), m_firstOfObject.begin());
    m_byObject.resize(count);
    for (std::uint32_t part = count; part-- > 0;)
        m_byObject[--m_firstOfObject[m_parts[part].object]] = part;
    m_parts.push_back({0, static_cast<std::uint32_t>(m_blocks.size()), m_grid.tileCount()});
}

std::span<const Part> LabelPlane::partsIn(int tile) const {
    const std::size_t place = std::ranges::lower_bound(m_usedTiles, tile) - m_usedTiles.begin();
    const bool isUsed = place < m_usedTiles.size() && m_usedTiles[place] == tile;
    return parts().subspan(m_firstOfTile[place], isUsed ? m_firstOfTile[place + 1] - m_firstOfTile[place] : 0);
}

std::int64_t LabelPlane::pixelsOf(const Part& part) const {
    std::int64_t pixels = 0;
    for (const LabelBlock& block : blocksOf(part))
        pixels += block.pixels();
    return pixels;
}

std::int64_t LabelPlane::pixelsOf(ObjectIndex object) const {
    std::int64_t pixels = 0;
    for (const std::uint32_t part : partsOf(object))
        pixels += pixelsOf(m_parts[part]);
    return pixels;
}

std::vector<Span> LabelPlane::spansOf(ObjectIndex object) const {
    std::vector<Span> spans;
    spans.reserve(32);
    std::size_t joined = 0; // They are joined after each row of tiles, so that a large object takes little memory.
    for (const std::uint32_t part : partsOf(object)) {
        const PixelRect rect = m_grid.tileRect(m_parts[part].tile);
        if (!spans.empty() && spans.back().y < rect.y) {
            joinSpans(spans, joined);
            joined = spans.size();
        }
        for (const LabelBlock& block : blocksOf(m_parts[part])) {
            for (int y = block.top; y <= block.bottom; ++y)
                spans.push_back({rect.y + y, rect.x + block.left, rect.x + block.right + 1});
        }
    }
    joinSpans(spans, joined);
    return spans;
}

Mask LabelPlane::maskOf(ObjectIndex object) const {
    Mask mask(size());
    for (const std::uint32_t index : partsOf(object)) {
        const Part& part = m_parts[index];
        MaskBits bits = mask.tile(part.tile) != nullptr ? mask.tile(part.tile)->bits : MaskBits{};
        setBlocks(bits, blocksOf(part));
        mask.setTile(part.tile, bits);
    }
    return mask;
}

MaskBits LabelPlane::bitsOf(int tile) const {
    MaskBits bits{};
    for (const Part& part : partsIn(tile))
        setBlocks(bits, blocksOf(part));
    return bits;
}

Mask LabelPlane::covered() const {
    Mask mask(size());
    MaskSizeGuard guard;
    for (const int tile : m_usedTiles) {
        mask.setTile(tile, bitsOf(tile));
        guard.check(mask, 1);
    }
    return mask;
}

std::vector<ObjectIndex> LabelPlane::objectsIn(PixelRect area) const {
    std::vector<ObjectIndex> objects;
    for (const int tile : tilesIn(m_grid, overlap(area, wholeRect(size())))) {
        const auto touches = [area, rect = m_grid.tileRect(tile)](const LabelBlock& block) {
            return !overlap(pixtally::pixelsOf(block, rect), area).isEmpty();
        };
        for (const Part& part : partsIn(tile)) {
            if (std::ranges::any_of(blocksOf(part), touches))
                objects.push_back(part.object);
        }
    }
    return objects;
}

LabelPlane LabelPlane::chosen(std::span<const ObjectIndex> objects) const {
    // For each object, a chain through the places at which it is chosen.
    constexpr ObjectIndex none = ~ObjectIndex{0};
    std::vector<ObjectIndex> first(count(), none);
    std::vector<ObjectIndex> next(objects.size());
    for (auto place = static_cast<ObjectIndex>(objects.size()); place-- > 0;)
        next[place] = std::exchange(first[objects[place]], place);

    LabelPlane plane(size(), objects.size());
    for (const Part& part : parts().first(m_parts.size() - 1)) {
        for (ObjectIndex place = first[part.object]; place != none; place = next[place]) {
            plane.m_parts.push_back({place, static_cast<std::uint32_t>(plane.m_blocks.size()), part.tile});
            plane.m_blocks.insert(plane.m_blocks.end(), blocksOf(part).begin(), blocksOf(part).end());
        }
        if (plane.m_parts.size() > maxObjectParts || plane.m_blocks.size() > maxObjectBlocks)
            throw tooManyObjects();
    }
    plane.index();
    return plane;
}

} // namespace pixtally
