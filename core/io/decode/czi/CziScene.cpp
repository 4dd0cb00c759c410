#include "core/io/decode/czi/CziScene.h"

#include "core/io/decode/Limits.h"
#include "core/io/decode/StatedImage.h"

#include <cmath>
#include <map>

namespace pixtally {
namespace {

bool isFullTile(const CziTile& tile) {
    return tile.rect.size() == tile.stored;
}

// The longer side is the less rounded.
double reductionOf(const CziTile& tile) {
    return tile.stored.width >= tile.stored.height ? static_cast<double>(tile.rect.width) / tile.stored.width
                                                   : static_cast<double>(tile.rect.height) / tile.stored.height;
}

void keepDistinct(std::vector<int>& values) {
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
}

// The tiles are sorted by that member.
template <typename Key>
std::span<const CziTile> tilesWith(std::span<const CziTile> tiles, Key CziTile::*member, const Key& key) {
    return {std::ranges::lower_bound(tiles, key, {}, member), std::ranges::upper_bound(tiles, key, {}, member)};
}

int onLevel(int place, int factor) {
    return static_cast<int>(std::lround(static_cast<double>(place) / factor));
}

} // namespace

CziScene::CziScene(std::vector<CziTile> tiles) : m_tiles(std::move(tiles)) {
    std::ranges::stable_sort(m_tiles, {},
                             [](const CziTile& tile) { return std::tie(tile.place, tile.channel, tile.order); });
    std::array<int, 4> edges{INT_MAX, INT_MAX, INT_MIN, INT_MIN};
    std::int64_t largestReduced = 0;
    for (const CziTile& tile : m_tiles) {
        checkCziCompression(tile.compression);
        if (!isFullTile(tile)) {
            if (tile.stored.area() > std::exchange(largestReduced, std::max(largestReduced, tile.stored.area())))
                m_reduction = std::lround(reductionOf(tile)) % 3 == 0 ? 3 : 2;
            continue;
        }
        edges = {std::min(edges[0], tile.rect.x), std::min(edges[1], tile.rect.y),
                 std::max(edges[2], tile.rect.right()), std::max(edges[3], tile.rect.bottom())};
        m_channels.push_back(tile.channel);
        for (std::size_t axis = 0; axis < m_indices.size(); ++axis)
            m_indices[axis].push_back(tile.place[axis]);
    }
    if (m_channels.empty() || std::ranges::any_of(m_tiles, [&](const CziTile& tile) { return reductionOf(tile) < 1; }))
        throw unsupported(cziFormat, "pixels that are stored at another scale, as from PALM or a fast Airyscan");
    const Size size = checkedSize(edges[2] - edges[0], edges[3] - edges[1], cziFormat);
    m_bounds = {edges[0], edges[1], size.width, size.height};
    keepDistinct(m_channels);
    checkedChannelCount(std::ssize(m_channels), cziFormat);
    std::vector<std::int64_t> lengths;
    for (std::vector<int>& indices : m_indices) {
        keepDistinct(indices);
        indices.shrink_to_fit();
        using enum StackAxis::Kind;
        m_axes.push_back({lengths.empty()       ? Slice
                          : lengths.size() == 1 ? Time
                                                : Frame,
                          static_cast<int>(indices.size())});
        lengths.push_back(std::ssize(indices));
    }
    checkFrameCount(lengths, cziFormat);
    std::erase_if(m_axes, [](const StackAxis& axis) { return axis.length == 1; });
}

CziPlace CziScene::placeOf(int frame) const {
    CziPlace place{};
    for (std::size_t axis = 0; axis < place.size(); ++axis) {
        const auto length = static_cast<int>(m_indices[axis].size());
        place[axis] = m_indices[axis][std::exchange(frame, frame / length) % length];
    }
    return place;
}

std::span<const CziTile> CziScene::tilesOfFrame(int frame) const {
    return tilesWith(m_tiles, &CziTile::place, placeOf(frame));
}

int CziScene::factorOf(const CziTile& tile) const {
    if (isFullTile(tile))
        return 1;
    const double steps = std::round(std::log(reductionOf(tile)) / std::log(m_reduction));
    return static_cast<int>(std::pow(m_reduction, std::clamp(steps, 1.0, 18.0)));
}

std::vector<int> CziScene::channelsOf(int frame) const {
    std::vector<int> channels;
    for (const CziTile& tile : tilesOfFrame(frame)) {
        if (isFullTile(tile))
            channels.push_back(tile.channel);
    }
    keepDistinct(channels);
    return channels.empty() ? m_channels : channels;
}

std::vector<int> CziScene::factorsOf(int frame) const {
    std::map<int, std::vector<int>> channelsByFactor;
    for (const CziTile& tile : tilesOfFrame(frame))
        channelsByFactor[factorOf(tile)].push_back(tile.channel);
    const std::vector<int> needed = channelsOf(frame);
    std::vector<int> factors{1};
    for (const auto& [factor, channels] : channelsByFactor) {
        if (factor > 1 && std::ranges::includes(channels, needed))
            factors.push_back(factor);
    }
    return factors;
}

Size CziScene::sizeAt(int factor) const {
    return {std::max(m_bounds.width / factor, 1), std::max(m_bounds.height / factor, 1)};
}

std::vector<PlacedTile> CziScene::tilesOf(int frame, int channel, int factor) const {
    std::vector<PlacedTile> placed;
    for (const CziTile& tile : tilesWith(tilesOfFrame(frame), &CziTile::channel, channel)) {
        if (factorOf(tile) == factor) {
            placed.push_back({tile,
                              {onLevel(tile.rect.x - m_bounds.x, factor), onLevel(tile.rect.y - m_bounds.y, factor),
                               tile.stored.width, tile.stored.height}});
        }
    }
    return placed;
}

std::vector<PixelRect> CziScene::scannedParts(int frame, int channel, int factor) const {
    std::vector<PixelRect> parts;
    for (const auto& [tile, rect] : tilesOf(frame, channel, 1)) {
        const int x = onLevel(rect.x, factor);
        const int y = onLevel(rect.y, factor);
        parts.push_back({x, y, onLevel(rect.right(), factor) - x, onLevel(rect.bottom(), factor) - y});
    }
    return parts;
}

std::vector<const CziTile*> CziScene::tilesOfFirstChannel(int frame) const {
    std::vector<const CziTile*> found;
    for (const CziTile& tile : tilesOfFrame(frame)) {
        if (isFullTile(tile) && (found.empty() || tile.channel == found.front()->channel))
            found.push_back(&tile);
    }
    return found;
}

std::vector<CziScene> cziScenes(std::vector<CziTile> tiles) {
    std::map<std::pair<int, int>, std::vector<CziTile>> groups;
    for (const CziTile& tile : std::exchange(tiles, {}))
        groups[{tile.scene, tile.pixelType}].push_back(tile);
    std::vector<CziScene> scenes;
    scenes.reserve(groups.size());
    for (auto& [key, own] : groups)
        scenes.emplace_back(std::move(own));
    return scenes;
}

} // namespace pixtally
