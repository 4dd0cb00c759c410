#include "core/labels/Watershed.h"

#include "core/labels/DisjointSets.h"
#include "core/mask/Spans.h"

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

// An object's box with a margin of one pixel, which may lie outside the frame.
class Relief {
public:
    Relief(const Spans& object, Size frame);

    std::vector<std::uint32_t> basins(double depth, Connectivity connectivity, const Progress& progress) const;
    std::uint32_t placeOf(int x, int y) const { return (y - m_box.y) * m_box.width + x - m_box.x; }

private:
    void measureDown(int x, int first, int last, const std::vector<std::uint32_t>& inRow);

    const Spans& m_object;
    PixelRect m_box;
    std::vector<float> m_heights; // 0 outside the object.
};

// Far enough to stand for "no pixel outside the object in this row", and near enough to be squared.
constexpr std::uint32_t beyondTheFrame = 4 * maxImageSide;

Relief::Relief(const Spans& object, Size frame) : m_object(object), m_box(boundsOf(object).grownBy(1, 1)) {
    m_heights.resize(m_box.size().area());
    std::vector<std::uint32_t> inRow(m_heights.size());
    for (const Span& span : object) {
        for (int x = span.begin; x < span.end; ++x) {
            inRow[placeOf(x, span.y)] = std::min<std::uint32_t>(span.begin > 0 ? x - span.begin + 1 : beyondTheFrame,
                                                                span.end < frame.width ? span.end - x : beyondTheFrame);
        }
    }
    for (int x = m_box.x + 1; x + 1 < m_box.right(); ++x)
        measureDown(x, std::max(m_box.y, 0), std::min(m_box.bottom(), frame.height) - 1, inRow);
}

// Each row gives a parabola of squared distances down the column. The lowest of them at a pixel is its own.
void Relief::measureDown(int x, int first, int last, const std::vector<std::uint32_t>& inRow) {
    const auto squareAt = [&](int y, int row) {
        const std::int64_t across = inRow[placeOf(x, row)];
        return across * across + std::int64_t{y - row} * (y - row);
    };
    struct Lowest {
        int row;
        int from;
    };
    std::vector<Lowest> lowest;
    lowest.reserve(last + 1 - first);
    for (int row = first; row <= last; ++row) {
        while (!lowest.empty() && squareAt(lowest.back().from, lowest.back().row) > squareAt(lowest.back().from, row))
            lowest.pop_back();
        std::int64_t from = first;
        if (!lowest.empty()) {
            const Lowest& before = lowest.back();
            from = before.from + 1 +
                   (squareAt(before.from, row) - squareAt(before.from, before.row)) / (2 * (row - before.row));
        }
        if (from <= last)
            lowest.push_back({row, static_cast<int>(from)});
    }
    for (int y = last; y >= first; --y) {
        m_heights[placeOf(x, y)] = static_cast<float>(std::sqrt(static_cast<double>(squareAt(y, lowest.back().row))));
        if (y == lowest.back().from)
            lowest.pop_back();
    }
}

// Pixels are visited from the highest down. Each joins the basin to which it rises most steeply, and where two basins
// meet, the lower one is given up unless it is deep enough.
std::vector<std::uint32_t> Relief::basins(double depth, Connectivity connectivity, const Progress& progress) const {
    std::vector<std::uint64_t> order;
    for (const Span& span : m_object) {
        for (std::uint32_t place = placeOf(span.begin, span.y); place < placeOf(span.end, span.y); ++place)
            order.push_back(std::uint64_t{~std::bit_cast<std::uint32_t>(m_heights[place])} << 32 | place);
    }
    std::ranges::sort(order);

    const int width = m_box.width;
    const std::array steps{-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1};
    const std::size_t stepCount = connectivity == Connectivity::Corners ? 8 : 4;
    std::vector<std::uint32_t> basinAt(m_heights.size());
    DisjointSets basins(1); // 0 is none. Higher peaks have lower numbers.
    std::vector<float> peaks(1);
    for (std::size_t done = 0; done < order.size(); ++done) {
        if ((done + 1) % (1 << 16) == 0)
            reportProgress(progress, 0);
        const auto place = static_cast<std::uint32_t>(order[done]);
        const float height = m_heights[place];
        std::uint32_t& own = basinAt[place];
        double steepest = -1;
        for (std::size_t i = 0; i < stepCount; ++i) {
            const double slope = (m_heights[place + steps[i]] - height) / (i < 4 ? 1 : std::numbers::sqrt2);
            if (basinAt[place + steps[i]] != 0 && slope > steepest) {
                steepest = slope;
                own = basinAt[place + steps[i]];
            }
        }
        if (own == 0) {
            own = basins.add();
            peaks.push_back(height);
        }
        for (std::size_t i = 0; i < stepCount; ++i) {
            const std::uint32_t other = basins.find(basinAt[place + steps[i]]);
            if (other != 0 && peaks[std::max(basins.find(own), other)] - height < depth)
                basins.unite(own, other);
        }
    }
    for (std::uint32_t& basin : basinAt)
        basin = basins.find(basin);
    return basinAt;
}

} // namespace

std::vector<Spans> splitAtNecks(const Spans& object, Size frame, double depth, Connectivity connectivity,
                                const Progress& progress) {
    const Size box = boundsOf(object).size();
    if (box.area() > maxSplitPixels) {
        throw Error(ErrorCode::ObjectTooLargeToSplit,
                    {std::to_string(box.width), std::to_string(box.height), std::to_string(maxSplitPixels)});
    }
    if (object.size() <= 1)
        return {object};
    const Relief relief(object, frame);
    const std::vector<std::uint32_t> basinAt = relief.basins(depth, connectivity, progress);
    std::vector<Spans> pieces;
    std::unordered_map<std::uint32_t, std::size_t> pieceOfBasin;
    for (const Span& span : object) {
        for (int begin = span.begin, end = begin; begin < span.end; begin = end) {
            const std::uint32_t basin = basinAt[relief.placeOf(begin, span.y)];
            while (end < span.end && basinAt[relief.placeOf(end, span.y)] == basin)
                ++end;
            const std::size_t piece = pieceOfBasin.try_emplace(basin, pieces.size()).first->second;
            pieces.resize(pieceOfBasin.size());
            pieces[piece].push_back({span.y, begin, end});
        }
    }
    return pieces;
}

} // namespace pixtally
