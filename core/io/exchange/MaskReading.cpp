#include "core/io/exchange/MaskFiles.h"

#include <QtEndian>

#include <functional>

namespace pixtally {
namespace {

// NaN is no value, so it selects nothing.
template <typename Sample>
bool isNonZero(Sample sample) {
    if constexpr (std::is_integral_v<Sample>)
        return sample != 0;
    else
        return static_cast<double>(sample) < 0 || static_cast<double>(sample) > 0;
}

MaskBits nonZeroBits(const Plane& plane, int tile) {
    return visitSampleType(plane.type(), [&](auto zero) {
        const auto* samples = reinterpret_cast<const decltype(zero)*>(plane.tile(tile));
        MaskBits bits{};
        for (std::uint64_t& word : bits) {
            std::array<std::uint8_t, 64> flags;
            for (std::uint8_t& flag : flags)
                flag = isNonZero(*samples++);
            // The product gathers the lowest bits of eight bytes in its top byte.
            for (int bit = 0; bit < 64; bit += 8)
                word |= qFromLittleEndian<quint64>(&flags[bit]) * 0x0102040810204080U >> 56 << bit;
        }
        return bits;
    });
}

Mask maskOf(const Frame& frame) {
    Mask mask(frame.size());
    for (int tile = 0; tile < mask.grid().tileCount(); ++tile) {
        MaskBits selected{};
        for (int channel = 0; channel < static_cast<int>(frame.channels.size()); ++channel) {
            if (frame.alphaChannel != channel) {
                std::ranges::transform(selected, nonZeroBits(*frame.channels[channel].plane, tile), selected.begin(),
                                       std::bit_or());
            }
        }
        if (frame.alphaChannel) {
            std::ranges::transform(selected, nonZeroBits(*frame.channels[*frame.alphaChannel].plane, tile),
                                   selected.begin(), std::bit_and());
        }
        mask.setTile(tile, selected);
    }
    return mask;
}

} // namespace

Mask MaskReader::read(Size size, int frame, int frameCount, const Progress& progress) try {
    const int ownCount = m_file.frameCount();
    if (ownCount != 1 && ownCount != frameCount)
        throw Error(ErrorCode::MaskFrameMismatch, {std::to_string(ownCount), std::to_string(frameCount)});
    const int wanted = ownCount == 1 ? 0 : frame;
    if (m_lastFrame != wanted) {
        m_last = maskOf(*m_file.readFrame(wanted, progress));
        m_lastFrame = wanted;
    }
    checkMaskSize(m_last.size(), size);
    return m_last;
} catch (const Error& error) {
    throw error.inFile(m_file.path().toStdString());
}

Mask readMask(const QString& path, Size size, int frame, int frameCount, const Progress& progress) {
    return MaskReader(path).read(size, frame, frameCount, progress);
}

} // namespace pixtally
