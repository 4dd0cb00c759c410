#include "app/display/TileOrder.h"

#include "core/compute/Engine.h"

#include <cstring>

namespace pixtally {
namespace {

// Makes the tiles of one lot. It reads the frame in the order that is cheapest, all channels side by side.
class LotMaker {
public:
    LotMaker(const TileOrder& order, const std::vector<Resolution::Place>& lot);

    const std::vector<int>& sources() const { return m_sources; }
    void add(std::span<const int> sources, const TileOrder::Reader& read, const Progress& progress);
    void handOut(const TileOrder::Receiver& receive, bool unfinishedToo);

private:
    struct Growing {
        int sourcesLeft = 0;
        std::vector<std::shared_ptr<Plane>> planes; // For each channel, from its first source on.
        std::vector<std::vector<PixelRect>> missing;
    };

    const Resolution& resolutionOf(std::size_t channel) const {
        return *m_order.channels[channel].resolutions[m_order.resolution];
    }
    Resolution::Place placeOf(PixelRect source) const { return {source.x / m_side, source.y / m_side}; }
    Growing& begun(Resolution::Place place);
    void addGap(std::size_t channel, const Error& gap);

    const TileOrder& m_order;
    FramePtr m_frame;
    int m_shift;
    int m_side;      // The source pixels to the side of a tile that is made.
    TileGrid m_grid; // Of the largest channel: those of a mosaic may differ by a pixel.
    std::vector<int> m_sources;
    std::map<Resolution::Place, Growing> m_growing;
    std::optional<Error> m_gap;
};

Size sourceSize(const DisplayChannel& channel, const Frame& frame) {
    return channel.info.kind == ChannelInfo::Kind::Bayer ? channel.info.size : frame.size();
}

LotMaker::LotMaker(const TileOrder& order, const std::vector<Resolution::Place>& lot)
    : m_order(order), m_frame(resolutionOf(0).frame), m_shift(resolutionOf(0).shift), m_side(tileSide << m_shift) {
    for (const DisplayChannel& channel : order.channels) {
        const Size own = sourceSize(channel, *m_frame);
        m_grid = TileGrid({std::max(own.width, m_grid.size().width), std::max(own.height, m_grid.size().height)});
    }
    for (const auto& [column, row] : lot) {
        const std::vector<int> tiles = tilesIn(m_grid, {column * m_side, row * m_side, m_side, m_side});
        m_growing[{column, row}].sourcesLeft = static_cast<int>(tiles.size());
        m_sources.insert(m_sources.end(), tiles.begin(), tiles.end());
    }
    m_sources = inBands(sortedOnce(std::move(m_sources)), m_grid, m_frame->channels.front().plane->bandColumns());
}

LotMaker::Growing& LotMaker::begun(Resolution::Place place) {
    Growing& growing = m_growing.at(place);
    while (growing.planes.size() < m_order.channels.size())
        growing.planes.push_back(
            std::make_shared<Plane>(Size{tileSide, tileSide}, resolutionOf(growing.planes.size()).type));
    growing.missing.resize(growing.planes.size());
    return growing;
}

void LotMaker::addGap(std::size_t channel, const Error& gap) {
    if (!m_gap)
        m_gap = gap;
    const int shift = m_shift + (m_order.channels[channel].info.kind == ChannelInfo::Kind::Bayer ? 1 : 0);
    const PixelRect inFrame = overlap(*gap.place(), wholeRect(m_frame->size()));
    const Size end = reducedSize({inFrame.right(), inFrame.bottom()}, shift);
    const PixelRect area{inFrame.x >> shift, inFrame.y >> shift, end.width - (inFrame.x >> shift),
                         end.height - (inFrame.y >> shift)};
    for (const auto& [place, ignored] : m_growing) {
        const PixelRect part =
            overlap({area.x - place.first * tileSide, area.y - place.second * tileSide, area.width, area.height},
                    {0, 0, tileSide, tileSide});
        if (part.isEmpty())
            continue;
        // Neighbours join, or a file that has gone would leave a list as long as its blocks are many.
        std::vector<PixelRect>& missing = begun(place).missing[channel];
        if (PixelRect* last = missing.empty() ? nullptr : &missing.back(); last != nullptr && last->y == part.y &&
                                                                           last->height == part.height &&
                                                                           part.x >= last->x && part.x <= last->right())
            last->width = std::max(last->right(), part.right()) - last->x;
        else
            missing.push_back(part);
    }
}

void LotMaker::add(std::span<const int> sources, const TileOrder::Reader& read, const Progress& progress) {
    for (std::size_t index = 0; index < m_order.channels.size(); ++index) {
        const DisplayChannel& channel = m_order.channels[index];
        const TileGrid grid(sourceSize(channel, *m_frame));
        std::vector<int> own;
        for (const int tile : sources) {
            if (const PixelRect rect = m_grid.tileRect(tile); grid.size().contains(rect.x, rect.y))
                own.push_back(grid.tileAt(rect.x, rect.y));
        }
        const auto addTile = [&](int tile, const std::byte* samples) {
            const PixelRect rect = grid.tileRect(tile);
            Plane& target = *begun(placeOf(rect)).planes[index];
            if (m_shift == 0)
                std::memcpy(target.tile(0), samples, target.tileBytes());
            else
                reduceTile(samples, channel.sourceType(), {rect.x % m_side, rect.y % m_side, rect.width, rect.height},
                           m_shift, channel.processing ? std::nullopt : m_frame->nodata, target);
        };
        read(channel, m_frame, own,
             {addTile, progress, [&](const Error& gap) { addGap(index, gap); },
              m_order.isOverview && m_shift > 0 ? Urgency::InTurn : Urgency::First});
    }
    for (const int tile : sources)
        --begun(placeOf(m_grid.tileRect(tile))).sourcesLeft;
}

void LotMaker::handOut(const TileOrder::Receiver& receive, bool unfinishedToo) {
    std::vector<TileOrder::Made> made;
    for (const auto& [place, growing] : m_growing) {
        for (std::size_t channel = 0; channel < growing.planes.size() && (unfinishedToo || growing.sourcesLeft == 0);
             ++channel) {
            std::shared_ptr<Plane> plane = growing.planes[channel];
            if (growing.sourcesLeft > 0) {
                plane = std::make_shared<Plane>(plane->size(), plane->type());
                std::memcpy(plane->tile(0), growing.planes[channel]->tile(0), plane->tileBytes());
            }
            made.push_back({channel, place, {plane, growing.missing[channel]}});
        }
    }
    std::erase_if(m_growing, [](const auto& entry) { return entry.second.sourcesLeft == 0; });
    if (!made.empty())
        receive(std::move(made), std::exchange(m_gap, std::nullopt));
}

} // namespace

TileOrder::Reader tileReaderWith(Engine* engine) {
    return [engine](const DisplayChannel& channel, const FramePtr& frame, std::span<const int> tiles,
                    const TileWalk& walk) {
        if (channel.processing)
            engine->readTiles(frame, *channel.processing, channel.info.name, tiles, walk);
        else
            forEachTile(*frame->channels[channel.info.index].plane, tiles, walk);
    };
}

void TileOrder::make(const Reader& read, const Receiver& receive, const Progress& progress) const {
    using std::chrono::steady_clock;
    const std::size_t step = channels.front().resolutions[resolution]->shift == 0 ? 16 : 192;
    std::vector<LotMaker> makers;
    std::size_t total = 0;
    for (const std::vector<Resolution::Place>& lot : lots)
        total += makers.emplace_back(*this, lot).sources().size();
    std::size_t done = 0;
    steady_clock::time_point due = steady_clock::now();
    for (LotMaker& maker : makers) {
        for (std::span<const int> left = maker.sources(); !left.empty();) {
            const std::span<const int> next = left.first(std::min(step, left.size()));
            const double fraction = static_cast<double>(done) / static_cast<double>(total);
            reportProgress(progress, fraction);
            maker.add(next, read, [&](double) { return progress(fraction); });
            const bool isDue = isOverview && steady_clock::now() >= due;
            if (isDue)
                due = steady_clock::now() + std::chrono::milliseconds(300);
            maker.handOut(receive, isDue);
            done += next.size();
            left = left.subspan(next.size());
        }
    }
}

} // namespace pixtally
