#include "core/profiles/AreaProfile.h"

#include "core/labels/Remaking.h"
#include "core/mask/Spans.h"
#include "core/profiles/ProfileChannel.h"

namespace pixtally {
namespace {

template <typename Sample>
ProfileSums sumsOfTile(const ProfileChannel& channel, const Along& along, int tile, const MaskBits& bits,
                       const Sample* samples) {
    const PixelRect rect = channel.grid().tileRect(tile);
    const int stride = channel.stride();
    const int left = rect.x * stride + channel.offsetX();
    const int top = rect.y * stride + channel.offsetY();
    SumsByPlace<std::conditional_t<sizeof(Sample) == 8, long double, double>> sums;
    const auto addAll = [&](auto placeOf) {
        forEachRun(bits, [&](Span run) {
            for (int x = run.begin; x < run.end; ++x) {
                auto& own = sums.places[placeOf(x, run.y)];
                if (const auto value = static_cast<double>(samples[run.y * tileSide + x]); std::isfinite(value))
                    own.add(value);
                else
                    own.isCovered = true;
            }
        });
    };
    sums.first = along.kind == Along::Kind::X ? left : top;
    sums.places.resize(std::size_t{tileSide} * stride);
    if (along.kind == Along::Kind::X) {
        addAll([&](int x, int) { return x * stride; });
    } else if (along.kind == Along::Kind::Y) {
        addAll([&](int, int y) { return y * stride; });
    } else {
        std::array<double, tileSide> across{};
        std::array<double, tileSide> down{};
        for (int pixel = 0; pixel < tileSide; ++pixel) {
            across[pixel] = std::pow(left + pixel * stride + 0.5 - along.centre.x, 2);
            down[pixel] = std::pow(top + pixel * stride + 0.5 - along.centre.y, 2);
        }
        sums.first = static_cast<int>(std::sqrt(std::ranges::min(across) + std::ranges::min(down)));
        sums.places.resize(static_cast<int>(std::sqrt(std::ranges::max(across) + std::ranges::max(down))) + 1 -
                           sums.first);
        addAll([&](int x, int y) { return static_cast<int>(std::sqrt(across[x] + down[y])) - sums.first; });
    }
    ProfileSums all;
    all.add(sums);
    return all;
}

} // namespace

ProfileSums AreaProfile::measure(const ProfileChannel& channel, const Along& along, const RegionMask& region,
                                 bool remembers, const Progress& progress) {
    constexpr std::size_t tilesInLot = 512;
    const ChannelView& view = channel.view();
    const std::optional<Mask> before = std::exchange(m_mask, std::nullopt); // It stays so if this is cancelled.
    if (!before || !remembers)
        m_ofTile.clear();
    std::vector<int> tiles =
        view.tilesUnder(before && remembers ? region.mask.tilesDifferentFrom(*before) : region.mask.usedTiles());
    if (along.kind == Along::Kind::Radius) // The order of reading depends on the memory, and a ring's digits must not.
        std::ranges::sort(tiles);

    ProfileSums total;
    for (std::size_t first = 0; first < tiles.size(); first += tilesInLot) {
        const std::span lot = std::span(tiles).subspan(first, std::min(tilesInLot, tiles.size() - first));
        const auto count = static_cast<double>(tiles.size());
        const Progress ofLot = shareOf(progress, first / count, (first + lot.size()) / count);
        const Mask mask = channel.narrowed(region, lot, shareOf(ofLot, 0, 0));
        std::vector<ProfileSums> found(lot.size());
        const auto sum = [&](std::size_t place, const std::byte* bytes) {
            MaskTile storage;
            if (const MaskTile* pixels = view.pixelsOf(mask, lot[place], storage)) {
                found[place] = visitSampleType(view.info.tileType, [&]<typename Sample>(Sample) {
                    return sumsOfTile(channel, along, lot[place], pixels->bits, reinterpret_cast<const Sample*>(bytes));
                });
            }
        };
        channel.read(lot, sum, ofLot);
        for (std::size_t place = 0; place < lot.size(); ++place) {
            if (remembers)
                m_ofTile[lot[place]] = std::move(found[place]);
            else
                total.add(found[place]);
        }
    }
    for (const auto& [tile, sums] : m_ofTile)
        total.add(sums);
    if (remembers)
        m_mask = region.mask;
    return total;
}

} // namespace pixtally
