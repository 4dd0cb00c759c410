#include "core/io/decode/Palette.h"

#include "core/io/decode/Decoder.h"

#include <QtGlobal>

#include <cmath>

namespace pixtally {
namespace {

bool isGrayColor(const Palette::Color& color) {
    return color[0] == color[1] && color[0] == color[2];
}

void readIndexRow(const Plane& plane, int y, std::vector<std::uint16_t>& row) {
    const int width = plane.size().width;
    row.resize(width);
    if (plane.type() == SampleType::UInt16) {
        plane.readRow(0, y, width, row.data());
        return;
    }
    std::vector<std::uint8_t> bytes(width);
    plane.readRow(0, y, width, bytes.data());
    std::ranges::copy(bytes, row.begin());
}

} // namespace

Palette::Palette(std::vector<Color> colors, int indexBits, const char* format)
    : m_colors(std::move(colors)), m_format(format), m_indexBits(indexBits) {
    m_colors.resize(std::min(m_colors.size(), std::size_t{1} << indexBits));
    if (m_colors.empty())
        throw damaged(format, "no palette");
    findRamp(0);
    // Electron microscopes lend some entries of their ramp to the colours of scale bars and text.
    if (!isRamp() && m_colors.size() >= 16)
        findRamp(m_colors.size() / 4);
}

void Palette::findRamp(std::size_t mostAnnotations) {
    const std::size_t count = m_colors.size();
    if (count > 1 && std::has_single_bit(count) && adoptRamp(0, 255, mostAnnotations)) {
        m_rampBits = std::countr_zero(count);
    } else if (adoptRamp(0, static_cast<double>(count - 1), mostAnnotations)) {
        m_rampBits = m_indexBits;
    } else if (count >= 256 && adoptRamp(255, 0, mostAnnotations)) {
        // A short palette that starts with white is more often an encoder's accident than an inverted display.
        m_rampBits = m_indexBits;
        m_descending = true;
    }
}

bool Palette::adoptRamp(double first, double last, std::size_t mostAnnotations) {
    const double step = m_colors.size() > 1 ? (last - first) / static_cast<double>(m_colors.size() - 1) : 0;
    // Writers round the levels of a ramp in either direction, and a 16-bit ramp is known by its high bytes.
    const double slack = m_colors.size() > 256 ? 1.5 : 1;
    std::vector<std::size_t> offRamp;
    for (std::size_t i = 0; i < m_colors.size(); ++i) {
        if (!isGrayColor(m_colors[i]) || std::abs(m_colors[i][0] - first - step * static_cast<double>(i)) >= slack)
            offRamp.push_back(i);
        if (offRamp.size() > mostAnnotations)
            return false;
    }
    m_annotations = std::move(offRamp);
    return true;
}

void Palette::keepIndices(std::vector<std::uint8_t> alphas) {
    m_alphas = std::move(alphas);
    m_alphas.resize(m_colors.size(), 255);
    m_keepsIndices = true;
    m_annotations.clear();
    if (!isRamp())
        m_rampBits = m_indexBits;
}

// Such as a gamma or a contrast setting. A palette that an encoder made from the picture would be shorter, or unsorted.
bool Palette::isGrayCurve() const {
    std::vector<Color> grays;
    std::ranges::copy_if(m_colors, std::back_inserter(grays), isGrayColor);
    return m_colors.size() >= 256 && 4 * grays.size() >= 3 * m_colors.size() && grays.front() != grays.back() &&
           (std::ranges::is_sorted(grays) || std::ranges::is_sorted(grays, std::greater())) &&
           grays[grays.size() / 4] != grays[3 * grays.size() / 4];
}

PlaneSet Palette::makePlanes(Size size, double workingBytes) const {
    return {size, type(), planeCount(), bitDepth(), workingBytes};
}

template <typename Index>
void Palette::write(PixelSink& planes, int x, int y, std::span<const Index> indices) const {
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

void Palette::writeRow(PixelSink& planes, int x, int y, std::span<const std::uint8_t> indices) const {
    write(planes, x, y, indices);
}

void Palette::writeRow(PixelSink& planes, int x, int y, std::span<const std::uint16_t> indices) const {
    write(planes, x, y, indices);
}

Frame Palette::frame(const std::vector<PlanePtr>& planes) const {
    Frame result = makeFrame(planes, planes.size() == 3 ? ColorModel::Rgb : ColorModel::Gray);
    annotate(result);
    return result;
}

// Some programs fill the unused end of a colour palette with a ramp, so the entries that are in use decide.
void Palette::settleAnnotations(Frame& frame) const {
    const PlanePtr indices = frame.channels.front().plane;
    std::vector<std::int64_t> uses(m_colors.size());
    std::vector<std::uint16_t> row;
    for (int y = 0; y < frame.size().height; ++y) {
        readIndexRow(*indices, y, row);
        for (const std::uint16_t index : row)
            ++uses[std::min<std::size_t>(index, uses.size() - 1)];
    }
    std::int64_t annotatedPixels = 0;
    std::int64_t colorsUsed = 0;
    for (const std::size_t index : m_annotations) {
        annotatedPixels += uses[index];
        colorsUsed += uses[index] > 0 ? 1 : 0;
    }
    const std::int64_t graysUsed = std::ssize(uses) - std::ranges::count(uses, 0) - colorsUsed;
    if (graysUsed > colorsUsed) {
        frame.channels.front().formerNames = {"R", "G", "B", "luma", "mean"};
        if (annotatedPixels > 0) {
            addNotice(
                frame.notices,
                {"palette-annotations",
                 QT_TRANSLATE_NOOP("Notice", "The gray palette has a few colours for annotations. The pixels that "
                                             "show them, %1 in all, are measured by their stored values."),
                 {std::to_string(annotatedPixels)}});
        }
        return;
    }
    Palette colors = *this;
    colors.m_rampBits = 0;
    PlaneSet planes = colors.makePlanes(frame.size());
    for (int y = 0; y < frame.size().height; ++y) {
        readIndexRow(*indices, y, row);
        colors.writeRow(planes, 0, y, row);
    }
    frame.channels = planes.pictureFrame().channels;
    frame.colorModel = ColorModel::Rgb;
    frame.minIsWhite = false;
}

void Palette::annotate(Frame& frame) const {
    frame.minIsWhite = m_descending;
    if (m_keepsIndices) {
        for (std::size_t i = 0; i < m_colors.size(); ++i)
            frame.palette.push_back((255U - m_alphas[i]) << 24 | m_colors[i][0] << 16 | m_colors[i][1] << 8 |
                                    m_colors[i][2]);
    } else if (hasAnnotations() && frame.channels.size() == 1) {
        settleAnnotations(frame);
    } else if (!isRamp() && isGrayCurve()) {
        addNotice(frame.notices,
                  {"gray-palette",
                   QT_TRANSLATE_NOOP("Notice", "The palette shows the stored values through an uneven gray curve. The "
                                               "grays that it shows are measured, not the stored values.")});
    }
}

} // namespace pixtally
