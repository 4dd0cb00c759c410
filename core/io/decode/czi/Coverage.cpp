#include "core/io/decode/czi/Coverage.h"

namespace pixtally {
namespace {

using RectSets = std::vector<TileRects>;

class CoverageReader : public BlockReader {
public:
    explicit CoverageReader(std::shared_ptr<const RectSets> sets) : m_sets(std::move(sets)) {}

    void read(const Block& block, PixelSink& sink) override {
        const PixelRect& area = block.rect;
        std::vector<std::uint8_t> all(area.size().area(), 1);
        std::vector<std::uint8_t> own;
        for (const TileRects& rects : *m_sets) {
            own.assign(all.size(), 0);
            for (const PixelRect& rect : rects) {
                const PixelRect part = overlap(rect, area);
                for (int y = part.y; y < part.bottom(); ++y)
                    std::fill_n(&own[(y - area.y) * area.width + part.x - area.x], part.width, 1);
            }
            std::ranges::transform(all, own, all.begin(), std::bit_and());
        }
        for (int y = 0; y < area.height; ++y)
            sink.writePixels(area.x, area.y + y, area.width, &all[std::size_t{1} * y * area.width]);
    }

private:
    std::shared_ptr<const RectSets> m_sets;
};

} // namespace

// Goes down the area from one lower edge to the next, and across each such band.
bool coversWholly(TileRects rects, PixelRect area) {
    std::ranges::sort(rects, {}, &PixelRect::y);
    TileRects inBand;
    auto next = rects.begin();
    for (int y = area.y; y < area.bottom();) {
        for (; next != rects.end() && next->y <= y; ++next)
            inBand.push_back(*next);
        std::erase_if(inBand, [&](const PixelRect& rect) { return rect.bottom() <= y; });
        std::ranges::sort(inBand, {}, &PixelRect::x);
        int x = area.x;
        y = area.bottom();
        for (const PixelRect& rect : inBand) {
            if (rect.x <= x && rect.right() > x) {
                x = rect.right();
                y = std::min(y, rect.bottom());
            }
        }
        if (x < area.right())
            return false;
    }
    return true;
}

PlanePtr coveredByAll(std::vector<TileRects> sets, Size size, Residence residence, int planesOfFrame) {
    constexpr int blockSide = 1024;
    sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
    std::erase_if(sets, [&](const TileRects& rects) { return coversWholly(rects, wholeRect(size)); });
    if (sets.empty())
        return nullptr;
    const auto shared = std::make_shared<const RectSets>(std::move(sets));
    const BlockedImage image{.size = size,
                             .block = {std::min(size.width, blockSide), std::min(size.height, blockSide)},
                             .makeReader = [shared] { return std::make_unique<CoverageReader>(shared); },
                             .checkUnchanged = [] {}};
    return readPlanes(image, residence, planesOfFrame, {}).front();
}

} // namespace pixtally
