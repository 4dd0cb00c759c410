#include "core/io/decode/Palette.h"

#include "core/io/decode/Decoder.h"

#include <cmath>

namespace pixtally {
namespace {

bool runsEvenly(const std::vector<Palette::Color>& colors, double first, double last) {
    const double step = colors.size() > 1 ? (last - first) / static_cast<double>(colors.size() - 1) : 0;
    // Writers round the levels of a ramp in either direction, and a 16-bit ramp is known by its high bytes.
    const double slack = colors.size() > 256 ? 1.5 : 1;
    for (std::size_t i = 0; i < colors.size(); ++i) {
        const Palette::Color& color = colors[i];
        if (color[0] != color[1] || color[0] != color[2] ||
            std::abs(color[0] - first - step * static_cast<double>(i)) >= slack)
            return false;
    }
    return true;
}

} // namespace

Palette::Palette(std::vector<Color> colors, int indexBits, const char* format)
    : m_colors(std::move(colors)), m_format(format) {
    m_colors.resize(std::min(m_colors.size(), std::size_t{1} << indexBits));
    const std::size_t count = m_colors.size();
    if (count == 0)
        throw damaged(format, "no palette");
    if (count > 1 && std::has_single_bit(count) && runsEvenly(m_colors, 0, 255)) {
        m_rampBits = std::countr_zero(count);
    } else if (runsEvenly(m_colors, 0, static_cast<double>(count - 1))) {
        m_rampBits = indexBits;
    } else if (count >= 256 && runsEvenly(m_colors, 255, 0)) {
        // A short palette that starts with white is more often an encoder's accident than an inverted display.
        m_rampBits = indexBits;
        m_descending = true;
    }
}

PlaneSet Palette::makePlanes(Size size, double workingBytes) const {
    return {size, m_rampBits > 8 ? SampleType::UInt16 : SampleType::UInt8, isRamp() ? 1 : 3, m_rampBits, workingBytes};
}

template <typename Index>
void Palette::write(PlaneSet& planes, int x, int y, std::span<const Index> indices) const {
    if (*std::max_element(indices.begin(), indices.end()) >= m_colors.size())
        throw damaged(m_format, "index outside the palette");
    const int count = static_cast<int>(indices.size());
    if (isRamp()) {
        planes.writePixels(x, y, count, indices.data());
        return;
    }
    std::array<Color, tileSide> pixels;
    for (int done = 0; done < count; done += tileSide) {
        const int run = std::min(tileSide, count - done);
        for (int i = 0; i < run; ++i)
            pixels[i] = m_colors[indices[done + i]];
        planes.writePixels(x + done, y, run, pixels.data());
    }
}

void Palette::writeRow(PlaneSet& planes, int x, int y, std::span<const std::uint8_t> indices) const {
    write(planes, x, y, indices);
}

void Palette::writeRow(PlaneSet& planes, int x, int y, std::span<const std::uint16_t> indices) const {
    write(planes, x, y, indices);
}

Frame Palette::frame(const PlaneSet& planes) const {
    Frame result = planes.pictureFrame();
    result.minIsWhite = m_descending;
    return result;
}

} // namespace pixtally
