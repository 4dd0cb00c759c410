#include "core/io/decode/tiff/TiffRows.h"

#include "core/io/decode/PackedBits.h"

#include <QFloat16>

#include <cstring>
#include <limits>

namespace pixtally {
namespace {

// Unlike other odd depths, 24-bit samples have a byte order.
template <typename Sample>
void unpackTriples(const std::uint8_t* row, std::size_t count, Sample* samples) {
    for (std::size_t i = 0; i < count; ++i, row += 3) {
        const std::array<std::uint8_t, 3> reversed{row[2], row[1], row[0]};
        unpackBits(std::endian::native == std::endian::little ? reversed.data() : row, 24, 1, samples + i);
    }
}

template <typename Sample>
void narrow(const std::uint8_t* row, bool isSigned, std::size_t count, Sample* samples) {
    constexpr std::int64_t limit = std::int64_t{1} << std::numeric_limits<Sample>::digits;
    for (std::size_t i = 0; i < count; ++i) {
        std::int64_t value = 0;
        std::memcpy(&value, row + i * sizeof value, sizeof value);
        if (value >= limit || value < (isSigned ? -limit : 0))
            throw SampleTooWide();
        samples[i] = static_cast<Sample>(value);
    }
}

} // namespace

const void* TiffRowWriter::unpacked(const std::uint8_t* row, std::size_t count) {
    const std::size_t bytes = sampleBytes(m_page.type);
    if (m_page.bits == static_cast<int>(8 * bytes) && !m_page.wideIntegers)
        return row;
    m_samples.resize(count * bytes);
    visitSampleType(m_page.type, [&]<typename Sample>(Sample) {
        auto* samples = reinterpret_cast<Sample*>(m_samples.data());
        if constexpr (std::is_same_v<Sample, double>) {
            narrow(row, m_page.isSigned, count, samples);
        } else if constexpr (std::is_integral_v<Sample>) {
            if (m_page.wideIntegers)
                narrow(row, m_page.isSigned, count, samples);
            else if (m_page.bits == 24)
                unpackTriples(row, count, samples);
            else
                unpackBits(row, m_page.bits, count, samples);
        }
    });
    return m_samples.data();
}

void TiffRowWriter::store(PixelSink& sink, int x, int y, int width, int plane, const void* samples) const {
    if (m_page.palette && m_page.type == SampleType::UInt8)
        m_page.palette->writeRow(sink, x, y, std::span(static_cast<const std::uint8_t*>(samples), width));
    else if (m_page.palette)
        m_page.palette->writeRow(sink, x, y, std::span(static_cast<const std::uint16_t*>(samples), width));
    else if (m_page.planar)
        sink.writeRow(plane, x, y, width, samples, 1);
    else
        sink.writePixels(x, y, width, samples);
}

void TiffRowWriter::write(PixelSink& sink, const PixelRect& rect, int plane, const std::uint8_t* rows,
                          std::size_t rowBytes) {
    const std::size_t count = std::size_t{1} * rect.width * m_page.blockSamplesPerPixel();
    for (int y = 0; y < rect.height; ++y)
        store(sink, rect.x, rect.y + y, rect.width, plane, unpacked(rows + y * rowBytes, count));
}

void TiffRowWriter::fill(PixelSink& sink, const PixelRect& rect, int plane, double value) {
    const std::size_t count = std::size_t{1} * rect.width * m_page.blockSamplesPerPixel();
    m_samples.resize(count * sampleBytes(m_page.type));
    visitSampleType(m_page.type, [&]<typename Sample>(Sample) {
        auto* samples = reinterpret_cast<Sample*>(m_samples.data());
        if constexpr (std::is_same_v<Sample, Half>)
            std::fill_n(samples, count, Half{std::bit_cast<std::uint16_t>(qfloat16(static_cast<float>(value)))});
        else
            std::fill_n(samples, count, static_cast<Sample>(value));
    });
    for (int y = 0; y < rect.height; ++y)
        store(sink, rect.x, rect.y + y, rect.width, plane, m_samples.data());
}

} // namespace pixtally
