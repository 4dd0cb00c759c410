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

    bool isRamp() const { return m_rampBits > 0; }
    bool isDescendingRamp() const { return m_descending; }

    PlaneSet makePlanes(Size size, double workingBytes = 0) const;
    // An index without a colour is damage.
    void writeRow(PlaneSet& planes, int x, int y, std::span<const std::uint8_t> indices) const;
    void writeRow(PlaneSet& planes, int x, int y, std::span<const std::uint16_t> indices) const;
    Frame frame(const PlaneSet& planes) const;

private:
    template <typename Index>
    void write(PlaneSet& planes, int x, int y, std::span<const Index> indices) const;

    std::vector<Color> m_colors;
    const char* m_format;
    int m_rampBits = 0;
    bool m_descending = false;
};

} // namespace pixtally
