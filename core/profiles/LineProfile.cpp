#include "core/profiles/LineProfile.h"

#include "core/labels/Remaking.h"

#include <map>

namespace pixtally {
namespace {

// So many points each way need few tiles at once.
constexpr int patchSide = 512;

// Rounding must not push a point off a row of centres, where it would need the next row.
double onCentreIfNear(double place) {
    constexpr double slack = 1e-9;
    const auto centre = static_cast<double>(static_cast<int>(place + slack));
    return std::abs(place - centre) < slack ? centre : place;
}

// In the channel's own grid, whose pixels have their centres at whole numbers.
Point placeIn(const ProfileChannel& channel, Point onFrame) {
    return {onCentreIfNear((onFrame.x - 0.5 - channel.offsetX()) / channel.stride()),
            onCentreIfNear((onFrame.y - 0.5 - channel.offsetY()) / channel.stride())};
}

// The samples under some of a line's points.
class Patch {
public:
    Patch(const ProfileChannel& channel, const LinePoints& line, PixelRect points, const RegionMask& region,
          const Progress& progress);

    template <typename Sample>
    void addTo(ProfileSums& sums) const;

private:
    template <typename Sample>
    double interpolated(double x, double y) const;

    const ProfileChannel& m_channel;
    const LinePoints& m_line;
    PixelRect m_points;
    PixelRect m_tiles; // In columns and rows of tiles.
    std::vector<const std::byte*> m_samples;
    std::vector<std::vector<std::byte>> m_copies;
    Mask m_region;
    const Mask* m_measurable = m_channel.view().measurable ? &*m_channel.view().measurable : nullptr;
};

Patch::Patch(const ProfileChannel& channel, const LinePoints& line, PixelRect points, const RegionMask& region,
             const Progress& progress)
    : m_channel(channel), m_line(line), m_points(points) {
    Point low{HUGE_VAL, HUGE_VAL};
    Point high{-HUGE_VAL, -HUGE_VAL};
    for (const int corner : {0, 1, 2, 3}) {
        const Point at = placeIn(channel, line.at(corner % 2 == 0 ? points.x : points.right() - 1,
                                                  corner / 2 == 0 ? points.y : points.bottom() - 1));
        low = {std::min(low.x, std::floor(at.x)), std::min(low.y, std::floor(at.y))};
        high = {std::max(high.x, std::ceil(at.x)), std::max(high.y, std::ceil(at.y))};
    }
    const PixelRect pixels = overlap({static_cast<int>(low.x), static_cast<int>(low.y),
                                      static_cast<int>(high.x - low.x) + 1, static_cast<int>(high.y - low.y) + 1},
                                     wholeRect(channel.grid().size()));
    if (pixels.width <= 0 || pixels.height <= 0)
        return;
    const std::vector<int> tiles = tilesIn(channel.grid(), pixels);
    const int columns = (pixels.right() - 1) / tileSide - pixels.x / tileSide + 1;
    m_tiles = {pixels.x / tileSide, pixels.y / tileSide, columns, static_cast<int>(tiles.size()) / columns};
    m_region = channel.narrowed(region, tiles, progress);
    if (const Plane* plane = channel.inMemory()) {
        std::ranges::transform(tiles, std::back_inserter(m_samples), [&](int tile) { return plane->tile(tile); });
        return;
    }
    const std::size_t bytes =
        visitSampleType(channel.view().info.tileType, [](auto sample) { return sizeof sample; }) * tilePixels;
    m_copies.resize(tiles.size());
    channel.read(
        tiles, [&](std::size_t place, const std::byte* samples) { m_copies[place].assign(samples, samples + bytes); },
        progress);
    std::ranges::transform(m_copies, std::back_inserter(m_samples), [](const auto& copy) { return copy.data(); });
}

// A neighbour that has no weight is not looked at.
template <typename Sample>
double Patch::interpolated(double x, double y) const {
    const auto sampleAt = [this](unsigned column, unsigned row) -> double {
        if (m_measurable != nullptr && !m_measurable->contains(static_cast<int>(column), static_cast<int>(row)))
            return NAN;
        const std::byte* tile = m_samples[(row / tileSide - m_tiles.y) * m_tiles.width + column / tileSide - m_tiles.x];
        return static_cast<double>(
            reinterpret_cast<const Sample*>(tile)[row % tileSide * tileSide + column % tileSide]);
    };
    const auto left = static_cast<int>(x);
    const auto top = static_cast<int>(y);
    const int right = left + (x > left ? 1 : 0);
    const int bottom = top + (y > top ? 1 : 0);
    const auto between = [](double first, double second, double share) { return first + share * (second - first); };
    return between(between(sampleAt(left, top), sampleAt(right, top), x - left),
                   between(sampleAt(left, bottom), sampleAt(right, bottom), x - left), y - top);
}

template <typename Sample>
void Patch::addTo(ProfileSums& sums) const {
    const Size size = m_channel.grid().size();
    const bool isWhole = m_region.count() == m_region.size().area();
    const Point start{0.5 + m_channel.offsetX(), 0.5 + m_channel.offsetY()};
    const double shrink = 1.0 / m_channel.stride();
    forEachIndex(m_samples.empty() ? 0 : m_points.width, std::max(4096 / m_points.height, 1), {},
                 [&](std::size_t index) {
                     const int step = m_points.x + static_cast<int>(index);
                     Sums<std::conditional_t<sizeof(Sample) == 8, long double, double>> own;
                     for (int across = m_points.y; across < m_points.bottom(); ++across) {
                         const Point onFrame = m_line.at(step, across);
                         const double x = onCentreIfNear((onFrame.x - start.x) * shrink);
                         const double y = onCentreIfNear((onFrame.y - start.y) * shrink);
                         if (x < 0 || y < 0 || x > size.width - 1 || y > size.height - 1 ||
                             (!isWhole && !m_region.contains(static_cast<int>(onFrame.x), static_cast<int>(onFrame.y))))
                             continue;
                         if (const double value = interpolated<Sample>(x, y); std::isfinite(value))
                             own.add(value);
                     }
                     if (own.count > 0)
                         sums.places[step].add(own);
                 });
}

} // namespace

LinePoints::LinePoints(const Along& line, Size frame) : from(line.from), width(line.width) {
    if (const double length = std::hypot(line.to.x - from.x, line.to.y - from.y); length > 0) {
        direction = {(line.to.x - from.x) / length, (line.to.y - from.y) / length};
        steps = static_cast<int>(onCentreIfNear(length)) + 1;
    }
    // Two rectangles are apart if the shadows that they cast on one of their sides are.
    const auto shadowOf = [](std::array<double, 4> corners) {
        const auto [low, high] = std::ranges::minmax(corners);
        return std::pair(static_cast<int>(std::floor(low)), static_cast<int>(std::ceil(high) - std::floor(low)) + 1);
    };
    const auto shadowOfFrame = [&](Point axis) {
        const double start = -at(0, 0).x * axis.x - at(0, 0).y * axis.y;
        const double across = frame.width * axis.x;
        const double down = frame.height * axis.y;
        return shadowOf({start, start + across, start + down, start + across + down});
    };
    const auto [firstStep, stepCount] = shadowOfFrame(direction);
    const auto [firstAcross, acrossCount] = shadowOfFrame({-direction.y, direction.x});
    useful = overlap({firstStep, firstAcross, stepCount, acrossCount}, {0, 0, steps, width});
    const std::array corners{at(0, 0), at(steps - 1, 0), at(0, width - 1), at(steps - 1, width - 1)};
    const auto areAll = [&](auto isOutside) { return std::ranges::all_of(corners, isOutside); };
    if (useful.width <= 0 || useful.height <= 0 || areAll([](Point each) { return each.x < 0; }) ||
        areAll([](Point each) { return each.y < 0; }) || areAll([&](Point each) { return each.x > frame.width; }) ||
        areAll([&](Point each) { return each.y > frame.height; }))
        throw Error(ErrorCode::LineOutsideImage, {std::to_string(frame.width), std::to_string(frame.height)});
}

ProfileSums sumsAlongLine(const ProfileChannel& channel, const LinePoints& line, const RegionMask& region,
                          const Progress& progress) {
    ProfileSums sums{0, std::vector<Sums<long double>>(line.steps, {.isCovered = true})};
    for (int step = line.useful.x; step < line.useful.right(); step += patchSide) {
        const double done = static_cast<double>(step - line.useful.x) / line.useful.width;
        for (int across = line.useful.y; across < line.useful.bottom(); across += patchSide) {
            reportProgress(progress, done);
            const Patch patch(channel, line, overlap({step, across, patchSide, patchSide}, line.useful), region,
                              shareOf(progress, done, done));
            visitSampleType(channel.view().info.tileType, [&]<typename Sample>(Sample) { patch.addTo<Sample>(sums); });
        }
    }
    return sums;
}

} // namespace pixtally
