#include "core/io/decode/SignificantBits.h"

#include "core/io/decode/Limits.h"

#include <QtGlobal>

#include <bit>
#include <cstring>

namespace pixtally {
namespace {

// The padding of edge tiles is zero, which fits any depth.
bool fitsItsDepth(const Plane& plane) {
    return visitSampleType(plane.type(), [&]<typename Sample>(Sample) {
        if constexpr (std::is_integral_v<Sample>) {
            using Bits = std::make_unsigned_t<Sample>;
            // Adding half the range moves the signed values that fit to where the unsigned ones are.
            const auto shift = static_cast<Bits>(std::is_signed_v<Sample> ? 1U << (plane.bitDepth() - 1) : 0);
            Bits used = 0;
            for (int tile = 0; tile < plane.grid().tileCount(); ++tile) {
                const auto* samples = reinterpret_cast<const Bits*>(plane.tile(tile));
                for (int i = 0; i < tilePixels; ++i)
                    used |= static_cast<Bits>(samples[i] + shift);
            }
            return static_cast<int>(std::bit_width(used)) <= plane.bitDepth();
        }
        return true;
    });
}

PlanePtr copyWithDepth(const Plane& plane, int bitDepth) {
    requireMemory(planeBytes(plane.size(), plane.type(), 1));
    auto copy = std::make_shared<Plane>(plane.size(), plane.type(), bitDepth);
    std::memcpy(copy->tile(0), plane.bytes().data(), plane.bytes().size());
    return copy;
}

} // namespace

int significantDepth(SampleType type, int storedBits, int declaredBits) {
    return isInteger(type) && declaredBits > 0 ? std::min(storedBits, declaredBits) : storedBits;
}

void widenDepth(Frame& frame, int storedBits) {
    for (Channel& channel : frame.channels)
        channel.plane = copyWithDepth(*channel.plane, storedBits);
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
