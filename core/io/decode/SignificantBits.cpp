#include "core/io/decode/SignificantBits.h"

#include "core/image/TileWalk.h"

#include <QtGlobal>

#include <bit>

namespace pixtally {
namespace {

// A large plane is judged by a sample, in memory too, so that the verdict does not depend on where it lies.
// The padding of edge tiles is zero, which fits any depth.
bool fitsItsDepth(const Plane& plane) {
    constexpr int mostTilesLookedAt = 32 * 32;
    const std::vector<int> tiles = spreadTiles(plane.grid(), plane.grid().tileCount() <= mostTilesLookedAt ? 32 : 6);
    return visitSampleType(plane.type(), [&]<typename Sample>(Sample) {
        if constexpr (std::is_integral_v<Sample>) {
            using Bits = std::make_unsigned_t<Sample>;
            // Adding half the range moves the signed values that fit to where the unsigned ones are.
            const auto shift = static_cast<Bits>(std::is_signed_v<Sample> ? 1U << (plane.bitDepth() - 1) : 0);
            Bits used = 0;
            const auto addTile = [&](int, const std::byte* bytes) {
                const auto* samples = reinterpret_cast<const Bits*>(bytes);
                Bits inTile = 0;
                for (int i = 0; i < tilePixels; ++i)
                    inTile |= static_cast<Bits>(samples[i] + shift);
                used |= inTile;
            };
            forEachTile(plane, tiles, {.sink = addTile, .gap = [](const Error&) {}});
            return static_cast<int>(std::bit_width(used)) <= plane.bitDepth();
        }
        return true;
    });
}

} // namespace

int significantDepth(SampleType type, int storedBits, int declaredBits) {
    return isInteger(type) && declaredBits > 0 ? std::min(storedBits, declaredBits) : storedBits;
}

void widenDepth(Frame& frame, int storedBits) {
    for (Channel& channel : frame.channels)
        channel.plane = std::make_shared<const Plane>(*channel.plane, storedBits);
}

void checkSignificantBits(Frame& frame, int storedBits) {
    const int declared = frame.bitDepth();
    const auto fits = [](const Channel& channel) { return fitsItsDepth(*channel.plane); };
    if (declared >= storedBits || std::ranges::all_of(frame.channels, fits))
        return;
    widenDepth(frame, storedBits);
    addNotice(frame.notices, {.cause = "significant-bits",
                              .text = QT_TRANSLATE_NOOP(
                                  "Notice", "The header declares %1 significant bits, but samples exceed them, so "
                                            "only the highest value of %2 bits counts as saturated."),
                              .arguments = {std::to_string(declared), std::to_string(storedBits)},
                              .options = {"--saturation"}});
}

} // namespace pixtally
