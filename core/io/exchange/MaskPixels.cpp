#include "core/io/exchange/MaskPixels.h"

#include "core/image/TileWalk.h"

#include <QtEndian>

namespace pixtally {
namespace {

// The test gets each sample in the plane's own type, but a float for a half.
template <typename Test>
Mask pixelsWhere(const Plane& plane, const Test& test, const Progress& progress) {
    Mask mask(plane.size());
    MaskSizeGuard guard;
    visitSampleType(plane.type(), [&]<typename Sample>(Sample) {
        using Number = std::conditional_t<std::is_same_v<Sample, Half>, float, Sample>;
        const auto addTile = [&](int tile, const std::byte* bytes) {
            const auto* samples = reinterpret_cast<const Sample*>(bytes);
            MaskBits bits{};
            for (std::uint64_t& word : bits) {
                std::array<std::uint8_t, 64> flags;
                for (std::uint8_t& flag : flags)
                    flag = test(static_cast<Number>(*samples++));
                // The product gathers the lowest bits of eight bytes in its top byte.
                for (int bit = 0; bit < 64; bit += 8)
                    word |= qFromLittleEndian<quint64>(&flags[bit]) * 0x0102040810204080U >> 56 << bit;
            }
            mask.setTile(tile, bits);
            guard.check(mask, plane.isInMemory() ? 0 : 1);
        };
        forEachTile(plane, {addTile, progress});
    });
    return mask;
}

// NaN is no value, so it selects nothing.
constexpr auto isNonZero = []<typename Number>(Number sample) { return sample < Number{0} || sample > Number{0}; };

std::vector<PlanePtr> colorPlanes(const Frame& frame) {
    std::vector<PlanePtr> planes;
    for (int channel = 0; channel < std::ssize(frame.channels); ++channel) {
        if (frame.alphaChannel != channel)
            planes.push_back(frame.channels[channel].plane);
    }
    return planes;
}

template <typename Test>
Mask anyColorWhere(const Frame& frame, const Test& test, const Progress& progress) {
    Mask mask(frame.size());
    for (const PlanePtr& plane : colorPlanes(frame))
        mask.combine(pixelsWhere(*plane, test, progress), MaskOp::Add);
    return mask;
}

double brightestColor(const Frame& frame, const Progress& progress) {
    double brightest = 0;
    for (const PlanePtr& plane : colorPlanes(frame)) {
        visitSampleType(plane->type(), [&]<typename Sample>(Sample) {
            const auto addTile = [&](int, const std::byte* bytes) {
                for (const Sample sample : std::span(reinterpret_cast<const Sample*>(bytes), tilePixels))
                    brightest = std::max(brightest, static_cast<double>(sample));
            };
            forEachTile(*plane, {addTile, progress});
        });
    }
    return brightest;
}

bool holdsAll(const Mask& mask) {
    return mask.count() == mask.size().area();
}

// Changes the mask to a narrower reading, and says so if that makes a difference.
void narrow(Mask& mask, const Mask& kept, Notice notice, Notices& notices) {
    const std::int64_t before = mask.count();
    mask.combine(kept, MaskOp::Intersect);
    if (mask.count() != before)
        addNotice(notices, std::move(notice));
}

Mask coloredPixels(const Frame& frame, Notices& notices, const Progress& progress) {
    Mask mask = anyColorWhere(frame, isNonZero, progress);
    if (frame.isLossy) {
        const double half = brightestColor(frame, progress) / 2;
        narrow(mask,
               anyColorWhere(
                   frame, [half](double sample) { return sample > half; }, progress),
               {"mask-lossy", QT_TRANSLATE_NOOP("Notice", "The mask has lossy compression, such as JPEG's, which "
                                                          "blurs its edges. Only pixels above half of its brightest "
                                                          "value are selected. A PNG or TIFF mask would be exact.")},
               notices);
    }
    if (frame.nodata) {
        const auto isData = [nodata = *frame.nodata](double sample) { return isNonZero(sample) && sample != nodata; };
        narrow(
            mask, anyColorWhere(frame, isData, progress),
            {"mask-nodata", QT_TRANSLATE_NOOP("Notice", "Pixels that hold the mask's nodata value are not selected.")},
            notices);
    }
    return mask;
}

// Black is the background, unless it is the only paint on a transparent layer.
Mask paintedPixels(Mask colored, const Mask& opaque, Notices& notices) {
    colored.combine(opaque, MaskOp::Intersect);
    if (holdsAll(opaque) || colored == opaque)
        return colored;
    if (colored.isEmpty()) {
        addNotice(notices, {"mask-alpha", QT_TRANSLATE_NOOP("Notice", "The mask is black on a transparent layer, so "
                                                                      "the pixels that are not transparent are "
                                                                      "selected.")});
        return opaque;
    }
    addNotice(notices, {"mask-alpha", QT_TRANSLATE_NOOP("Notice", "The mask has both transparent and black pixels. "
                                                                  "Neither are selected.")});
    return colored;
}

// Programs that segment give the background index 0 and any colour. Programs that draw make it black, at any index.
Mask palettePixels(const Frame& frame, Notices& notices, const Progress& progress) {
    const Plane& indices = *frame.channels.front().plane;
    const auto entriesWhere = [&](bool (*test)(std::uint32_t)) {
        std::vector<std::uint8_t> passes(frame.palette.size());
        std::ranges::transform(frame.palette, passes.begin(), test);
        return pixelsWhere(
            indices, [&](auto index) { return passes[static_cast<std::size_t>(index)]; }, progress);
    };
    Mask byIndex = nonZeroPixels(indices, progress);
    // ImageJ shows its binary masks through an inverted gray ramp.
    if (frame.minIsWhite)
        return byIndex;
    Mask byColor = entriesWhere([](std::uint32_t entry) { return !isBlack(entry); });
    const auto isOpaque = [](std::uint32_t entry) { return entry >> 24 != 0xff; };
    if (!std::ranges::all_of(frame.palette, isOpaque)) {
        if (const Mask opaque = entriesWhere(isOpaque); !holdsAll(opaque))
            return paintedPixels(std::move(byColor), opaque, notices);
    }
    if (byColor == byIndex)
        return byIndex;

    const auto hasHue = [](std::uint32_t entry) { return (entry & 0xffffffU) != (entry & 0xffU) * 0x010101U; };
    const bool isColorOnWhite = frame.palette.front() == 0xffffffU && !entriesWhere(hasHue).isEmpty();
    if (holdsAll(byColor) || isBlack(frame.palette.front()) || isColorOnWhite) {
        addNotice(notices, {"mask-palette", QT_TRANSLATE_NOOP("Notice", "The first colour of the mask's palette was "
                                                                        "taken for the background, and all others "
                                                                        "are selected.")});
        return byIndex;
    }
    addNotice(notices, {.cause = "mask-palette",
                        .text = QT_TRANSLATE_NOOP("Notice", "Black was taken for the mask's background, although its "
                                                            "palette begins with another colour. If black marks the "
                                                            "objects, invert the region.")});
    return byColor;
}

} // namespace

Mask nonZeroPixels(const Plane& plane, const Progress& progress) {
    return pixelsWhere(plane, isNonZero, progress);
}

Mask selectedPixels(const Frame& frame, Notices& notices, const Progress& progress) {
    Mask mask =
        frame.palette.empty() ? coloredPixels(frame, notices, progress) : palettePixels(frame, notices, progress);
    if (frame.alphaChannel)
        mask = paintedPixels(std::move(mask), nonZeroPixels(*frame.channels[*frame.alphaChannel].plane, progress),
                             notices);
    if (frame.validity)
        mask.combine(nonZeroPixels(*frame.validity, progress), MaskOp::Intersect);
    return mask;
}

} // namespace pixtally
