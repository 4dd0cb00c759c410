#pragma once

#include "core/io/decode/PlaneSet.h"

#include <array>

namespace pixtally {

// Turns rows of indices into planes: one of the indices themselves for a gray ramp, else R, G and B.
class Palette {
public:
    using Color = std::array<std::uint8_t, 3>;

    // format names the file's format in errors.
    Palette(std::vector<Color> colors, int indexBits, const char* format);

    // Makes any palette give its indices, as a ramp does, and list its colours in the frame.
    // alphas are those of the leading entries; the others are opaque.
    void keepIndices(std::vector<std::uint8_t> alphas = {});

    bool isRamp() const { return m_rampBits > 0; }
    bool isDescendingRamp() const { return m_descending; }
    // A few entries of the ramp hold other colours. Only the pixels then tell whether the picture is gray.
    bool hasAnnotations() const { return !m_annotations.empty(); }

    // Those of the planes that it gives.
    SampleType type() const { return m_rampBits > 8 ? SampleType::UInt16 : SampleType::UInt8; }
    int bitDepth() const { return m_rampBits; }
    int planeCount() const { return isRamp() ? 1 : 3; }

    PlaneSet makePlanes(Size size, double workingBytes = 0) const;
    // An index without a colour is damage.
    void writeRow(PixelSink& planes, int x, int y, std::span<const std::uint8_t> indices) const;
    void writeRow(PixelSink& planes, int x, int y, std::span<const std::uint16_t> indices) const;
    Frame frame(const std::vector<PlanePtr>& planes) const;
    // Adds what the palette says to a frame of the filled planes. With annotations, it may turn the frame into RGB.
    void annotate(Frame& frame) const;

private:
    void findRamp(std::size_t mostAnnotations);
    bool adoptRamp(double first, double last, std::size_t mostAnnotations);
    bool isGrayCurve() const;
    void settleAnnotations(Frame& frame) const;
    template <typename Index>
    void write(PixelSink& planes, int x, int y, std::span<const Index> indices) const;

    std::vector<Color> m_colors;
    const char* m_format;
    int m_indexBits;
    int m_rampBits = 0;
    bool m_descending = false;
    bool m_keepsIndices = false;
    std::vector<std::uint8_t> m_alphas;
    std::vector<std::size_t> m_annotations; // The indices whose colours are off the ramp.
};

} // namespace pixtally
