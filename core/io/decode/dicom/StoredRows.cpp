#include "core/io/decode/dicom/StoredRows.h"

#include <QtEndian>

namespace pixtally {
namespace {

std::int64_t cellAt(const std::uint8_t* sample, std::size_t width) {
    return width == 1 ? *sample : width == 2 ? qFromLittleEndian<quint16>(sample) : qFromLittleEndian<quint32>(sample);
}

template <typename Cell>
bool anyCellExceeds(const std::uint8_t* bytes, std::size_t count, int bits, bool isSigned) {
    const auto above = static_cast<Cell>(~std::uint64_t{0} << bits);
    const auto signAndAbove = static_cast<Cell>(above | above >> 1);
    Cell found = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const auto cell = qFromLittleEndian<Cell>(bytes + i * sizeof(Cell));
        found |= isSigned && (cell & signAndAbove) == signAndAbove ? 0 : cell & above;
    }
    return found != 0;
}

} // namespace

bool StoredRows::hasStrayBits() const {
    const int bits = m_image.lowBit + m_image.bitsStored;
    if (bits >= m_image.bitsAllocated)
        return false;
    const auto test = m_image.bitsAllocated == 8    ? anyCellExceeds<quint8>
                      : m_image.bitsAllocated == 16 ? anyCellExceeds<quint16>
                                                    : anyCellExceeds<quint32>;
    return test(m_samples.bytes.data(), m_image.size.area() * m_image.samplesPerPixel, bits, m_image.isSigned);
}

inline double StoredRows::valueAt(const std::uint8_t* sample, std::size_t width) const {
    if (m_image.isFloat)
        return width == 4 ? qFromLittleEndian<float>(sample) : qFromLittleEndian<double>(sample);
    // The cell's other bits may hold an overlay.
    const std::int64_t span = std::int64_t{1} << m_image.bitsStored;
    const std::int64_t value = cellAt(sample, width) >> m_image.lowBit & (span - 1);
    return static_cast<double>(m_image.isSigned && value >= span / 2 ? value - span : value);
}

std::span<double> StoredRows::row(int channel, int y) {
    const std::size_t width = (m_image.bitsAllocated + 7) / 8;
    const std::size_t pixel = std::size_t{1} * y * m_image.size.width;
    const std::size_t first =
        m_samples.planar ? channel * m_image.size.area() + pixel : pixel * m_image.samplesPerPixel + channel;
    const std::uint8_t* sample = &m_samples.bytes[first * width];
    const std::size_t step = width * (m_samples.planar ? 1 : m_image.samplesPerPixel);
    for (std::size_t x = 0; x < m_values.size(); ++x)
        m_values[x] = valueAt(sample + x * step, width);
    return m_values;
}

} // namespace pixtally
