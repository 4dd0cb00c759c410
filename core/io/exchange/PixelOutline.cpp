#include "core/io/exchange/PixelOutline.h"

#include "core/image/Error.h"
#include "core/labels/DisjointSets.h"
#include "core/mask/Spans.h"

#include <map>

namespace pixtally {
namespace {

constexpr std::size_t mostSpansTraced = std::size_t{4} << 20;

// Span i has the sides 2i, its left one, which runs up, and 2i + 1, which runs down.
class SpanSides {
public:
    explicit SpanSides(const std::vector<Span>& spans)
        : m_spans(spans), m_next(2 * spans.size()), m_parts(spans.size()) {
        std::uint32_t above = 0;
        for (std::uint32_t row = 0, end = 0; row < spans.size(); above = std::exchange(row, end)) {
            while (end < spans.size() && spans[end].y == spans[row].y)
                ++end;
            if (spans[above].y + 1 < spans[row].y) {
                link(above, row, row);
                above = row;
            }
            link(above, row, end);
        }
        const auto count = static_cast<std::uint32_t>(spans.size());
        link(above, count, count);
    }

    std::uint32_t partOf(std::uint32_t side) { return m_parts.find(side / 2); }
    bool isWalked(std::uint32_t side) const { return m_next[side] == walked; }

    // The corners on the way round from a side.
    Ring walk(std::uint32_t side) {
        Ring ring;
        while (!isWalked(side)) {
            const std::uint32_t next = std::exchange(m_next[side], walked);
            if (xOf(next) != xOf(side)) {
                const int row = m_spans[side / 2].y;
                const double y = side % 2 == 0 ? row : row + 1;
                ring.push_back({static_cast<double>(xOf(side)), y});
                ring.push_back({static_cast<double>(xOf(next)), y});
            }
            side = next;
        }
        return ring;
    }

private:
    static constexpr std::uint32_t walked = ~std::uint32_t{0};

    int xOf(std::uint32_t side) const { return side % 2 == 0 ? m_spans[side / 2].begin : m_spans[side / 2].end; }

    // Along the line between the spans above..below and those from below to end, the sides pair off from the left.
    // Where two spans meet at a corner, the one that ends comes first, which keeps them apart.
    void link(std::uint32_t above, std::uint32_t below, std::uint32_t end) {
        std::vector<std::uint32_t> sides(2 * std::size_t{end - above});
        std::iota(sides.begin(), sides.end(), 2 * above);
        std::ranges::inplace_merge(sides, sides.begin() + 2 * std::ptrdiff_t{below - above}, {},
                                   [&](std::uint32_t side) { return std::pair(xOf(side), side % 2 == 0); });
        for (std::size_t i = 0; i < sides.size(); i += 2) {
            const bool firstArrives = (sides[i] < 2 * below) == (sides[i] % 2 == 1);
            m_next[sides[firstArrives ? i : i + 1]] = sides[firstArrives ? i + 1 : i];
        }
        for (std::uint32_t upper = above, lower = below; upper < below && lower < end;) {
            if (m_spans[upper].begin < m_spans[lower].end && m_spans[lower].begin < m_spans[upper].end)
                m_parts.unite(upper, lower);
            ++(m_spans[upper].end < m_spans[lower].end ? upper : lower);
        }
    }

    const std::vector<Span>& m_spans;
    std::vector<std::uint32_t> m_next;
    DisjointSets m_parts;
};

// Where a hole meets the outside or another hole at a corner, the walk comes by twice.
void addLoops(const Ring& walk, PolygonShape& part) {
    const auto add = [&](Ring loop) {
        const bool isOuter = signedArea(loop) > 0;
        part.rings.insert(isOuter ? part.rings.begin() : part.rings.end(), std::move(loop));
    };
    std::map<std::pair<double, double>, std::size_t> places;
    Ring open;
    for (const Point& corner : walk) {
        const auto [place, isNew] = places.try_emplace({corner.x, corner.y}, open.size());
        if (isNew) {
            open.push_back(corner);
            continue;
        }
        const std::size_t start = place->second;
        add({open.begin() + static_cast<std::ptrdiff_t>(start), open.end()});
        for (; open.size() > start + 1; open.pop_back())
            places.erase({open.back().x, open.back().y});
    }
    add(std::move(open));
}

} // namespace

std::vector<PolygonShape> outlinesOf(const Mask& mask) {
    // Counted first, as the spans of a slide's noise would not fit in memory.
    std::size_t runs = 0;
    for (const int tile : mask.usedTiles()) {
        if (mask.tile(tile) != Mask::fullTile())
            forEachRun(mask.tile(tile)->bits, [&](Span) { ++runs; });
        if (runs > mostSpansTraced)
            throw Error(ErrorCode::OutlinesTooDetailed);
    }
    const std::vector<Span> spans = spansOf(mask);
    SpanSides sides(spans);
    std::vector<PolygonShape> parts;
    std::vector<std::uint32_t> indexOfPart(spans.size());
    for (std::uint32_t side = 0; side < 2 * spans.size(); ++side) {
        if (side == 2 * sides.partOf(side)) {
            indexOfPart[side / 2] = parts.size();
            parts.emplace_back();
        }
        if (!sides.isWalked(side))
            addLoops(sides.walk(side), parts[indexOfPart[sides.partOf(side)]]);
    }
    return parts;
}

PolygonShape joined(const std::vector<PolygonShape>& parts) {
    PolygonShape all;
    for (const PolygonShape& part : parts)
        all.rings.insert(all.rings.end(), part.rings.begin(), part.rings.end());
    return all;
}

double signedArea(const Ring& ring) {
    double twice = 0;
    for (std::size_t i = 1; i + 1 < ring.size(); ++i) {
        twice += (ring[i].x - ring[0].x) * (ring[i + 1].y - ring[0].y) -
                 (ring[i].y - ring[0].y) * (ring[i + 1].x - ring[0].x);
    }
    return twice / 2;
}

} // namespace pixtally
