#include "core/io/decode/ByteReader.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/PackedBits.h"
#include "core/io/decode/Palette.h"
#include "core/io/decode/Values.h"

namespace pixtally {
namespace {

constexpr const char* bmpFormat = "BMP";
constexpr std::uint32_t fileHeaderBytes = 14;
constexpr std::uint32_t coreHeaderBytes = 12;
constexpr std::uint32_t infoHeaderBytes = 40;

enum Compression : std::uint32_t { Plain = 0, Rle8 = 1, Rle4 = 2, BitFields = 3, AlphaBitFields = 6 };

std::uint32_t littleEndian(const std::uint8_t* bytes, int count) {
    std::uint32_t value = 0;
    for (int i = count - 1; i >= 0; --i)
        value = value << 8 | bytes[i];
    return value;
}

int shiftOf(std::uint32_t mask) {
    return std::countr_zero(mask) % 32;
}

PlaneSet planesForMasks(Size size, const std::vector<std::uint32_t>& masks) {
    int depth = 0;
    for (const std::uint32_t mask : masks)
        depth = std::max(depth, static_cast<int>(std::bit_width(mask >> shiftOf(mask))));
    if (depth == 0)
        throw damaged(bmpFormat, "no colour masks");
    const SampleType type = depth <= 8 ? SampleType::UInt8 : depth <= 16 ? SampleType::UInt16 : SampleType::UInt32;
    return {size, type, static_cast<int>(masks.size()), depth};
}

// Qt's reader stretches 5-bit and 6-bit samples to 8 bits and accepts cut files.
class BmpDecoder : public Decoder {
public:
    BmpDecoder(SourceFile& file, bool keepsIndices);

    const char* formatName() const override { return bmpFormat; }
    Frame readFrame(int, const Progress& progress) override {
        return m_bits <= 8 ? readIndexed(progress) : readDirect(progress);
    }
    Description describe() override;

private:
    std::uint32_t field(std::uint64_t offset, int bytes) const;
    Palette readPalette() const;
    std::vector<std::uint32_t> readMasks() const;
    int rowOnScreen(int stored) const { return m_topDown ? stored : m_size.height - 1 - stored; }
    std::size_t rowBytes() const { return (std::size_t{1} * m_size.width * m_bits + 7) / 8; }
    void readRow(int stored, std::vector<std::uint8_t>& row) const;
    void readRuns(const std::function<void(int)>& rowDone, std::vector<std::uint8_t>& indices) const;
    Frame readIndexed(const Progress& progress) const;
    Frame readDirect(const Progress& progress) const;

    SourceFile& m_file;
    bool m_keepsIndices;
    std::uint32_t m_dataOffset;
    std::uint32_t m_headerBytes;
    Size m_size;
    bool m_topDown = false;
    int m_bits = 0;
    std::uint32_t m_compression = Plain;
};

BmpDecoder::BmpDecoder(SourceFile& file, bool keepsIndices)
    : m_file(file), m_keepsIndices(keepsIndices), m_dataOffset(field(10, 4)), m_headerBytes(field(14, 4)) {
    if (m_headerBytes < coreHeaderBytes || m_dataOffset < fileHeaderBytes + m_headerBytes)
        throw damaged(bmpFormat);
    if (m_headerBytes == coreHeaderBytes) {
        m_size = checkedSize(field(18, 2), field(20, 2), bmpFormat);
        m_bits = static_cast<int>(field(24, 2));
    } else {
        const std::int64_t height = static_cast<std::int32_t>(field(22, 4));
        m_size = checkedSize(static_cast<std::int32_t>(field(18, 4)), std::abs(height), bmpFormat);
        m_topDown = height < 0;
        m_bits = static_cast<int>(field(28, 2));
        m_compression = m_headerBytes >= 20 ? field(30, 4) : Plain;
    }
    const bool masked = m_compression == BitFields || m_compression == AlphaBitFields;
    const bool known = m_compression == Plain ? m_bits == 24 || (m_bits <= 32 && std::has_single_bit(0U + m_bits))
                       : masked               ? m_bits == 16 || m_bits == 32
                                              : m_bits == (m_compression == Rle8   ? 8
                                                           : m_compression == Rle4 ? 4
                                                                                   : -1);
    if (!known)
        throw unsupported(bmpFormat, std::to_string(m_bits) + " bits, compression " + std::to_string(m_compression));
}

std::uint32_t BmpDecoder::field(std::uint64_t offset, int bytes) const {
    std::array<std::uint8_t, 4> stored{};
    m_file.readExactly(offset, stored.data(), bytes, bmpFormat);
    return littleEndian(stored.data(), bytes);
}

Palette BmpDecoder::readPalette() const {
    const std::uint32_t start = fileHeaderBytes + m_headerBytes;
    const std::uint32_t entryBytes = m_headerBytes == coreHeaderBytes ? 3 : 4;
    const std::uint32_t declared = m_headerBytes >= 36 ? field(46, 4) : 0;
    const std::uint32_t count = std::min({declared > 0 ? declared : 256, 256U, (m_dataOffset - start) / entryBytes});
    std::vector<std::uint8_t> entries(count * entryBytes);
    m_file.readExactly(start, entries.data(), entries.size(), bmpFormat);
    std::vector<Palette::Color> colors;
    for (std::size_t at = 0; at < entries.size(); at += entryBytes)
        colors.push_back({entries[at + 2], entries[at + 1], entries[at]});
    Palette palette(std::move(colors), m_bits, bmpFormat);
    if (m_keepsIndices)
        palette.keepIndices();
    return palette;
}

// Of R, G, B and, if there is one, alpha.
std::vector<std::uint32_t> BmpDecoder::readMasks() const {
    if (m_compression == Plain && m_bits == 16)
        return {0x7c00, 0x03e0, 0x001f};
    if (m_compression == Plain)
        return {0xff0000, 0x00ff00, 0x0000ff};
    // They follow the short header and are part of the longer ones, in the same place.
    constexpr std::uint32_t start = fileHeaderBytes + infoHeaderBytes;
    std::vector<std::uint32_t> masks{field(start, 4), field(start + 4, 4), field(start + 8, 4)};
    if ((m_compression == AlphaBitFields || m_headerBytes >= 56) && field(start + 12, 4) != 0)
        masks.push_back(field(start + 12, 4));
    return masks;
}

void BmpDecoder::readRow(int stored, std::vector<std::uint8_t>& row) const {
    row.resize(rowBytes());
    m_file.readExactly(m_dataOffset + stored * ((row.size() + 3) / 4 * 4), row.data(), row.size(), bmpFormat);
}

// Calls rowDone for every stored row, with its indices in place. Pixels that the runs skip have index 0.
void BmpDecoder::readRuns(const std::function<void(int)>& rowDone, std::vector<std::uint8_t>& indices) const {
    ByteReader in(m_file, m_dataOffset, bmpFormat);
    std::size_t x = 0;
    int y = 0;
    const auto finishRows = [&](int count) {
        for (; count > 0 && y < m_size.height; --count) {
            rowDone(y++);
            std::fill(indices.begin(), indices.end(), 0);
        }
    };
    const auto put = [&](std::uint8_t byte, int i) {
        // Some encoders run on into a row's padding.
        if (x < indices.size())
            indices[x] = m_bits == 8 ? byte : i % 2 == 0 ? byte >> 4 : byte & 15;
        else if (x >= indices.size() + 8)
            throw damaged(bmpFormat, "a run leaves its row");
        ++x;
    };
    while (y < m_size.height) {
        const int count = in.take();
        const std::uint8_t code = in.take();
        if (count > 0) {
            for (int i = 0; i < count; ++i)
                put(code, i);
        } else if (code <= 1) {
            finishRows(code == 0 ? 1 : m_size.height);
            x = 0;
        } else if (code == 2) {
            x += in.take();
            finishRows(in.take());
        } else {
            std::uint8_t byte = 0;
            for (int i = 0; i < code; ++i) {
                if (m_bits == 8 || i % 2 == 0)
                    byte = in.take();
                put(byte, i);
            }
            if ((in.position() - m_dataOffset) % 2 != 0)
                in.take();
        }
    }
}

Frame BmpDecoder::readIndexed(const Progress& progress) const {
    const Palette palette = readPalette();
    PlaneSet planes = palette.makePlanes(m_size);
    std::vector<std::uint8_t> indices(m_size.width);
    const auto rowDone = [&](int stored) {
        reportRow(progress, stored, m_size.height);
        palette.writeRow(planes, 0, rowOnScreen(stored), indices);
    };
    if (m_compression == Plain) {
        std::vector<std::uint8_t> row;
        for (int stored = 0; stored < m_size.height; ++stored) {
            readRow(stored, row);
            unpackBits(row.data(), m_bits, indices.size(), indices.data());
            rowDone(stored);
        }
    } else {
        readRuns(rowDone, indices);
    }
    return palette.frame(planes.planes());
}

Frame BmpDecoder::readDirect(const Progress& progress) const {
    const std::vector<std::uint32_t> masks = readMasks();
    PlaneSet planes = planesForMasks(m_size, masks);

    std::vector<std::uint8_t> row;
    std::vector<std::uint32_t> pixels(m_size.width);
    std::vector<double> values(m_size.width);
    for (int stored = 0; stored < m_size.height; ++stored) {
        reportRow(progress, stored, m_size.height);
        readRow(stored, row);
        for (std::size_t x = 0; x < pixels.size(); ++x)
            pixels[x] = littleEndian(&row[x * m_bits / 8], m_bits / 8);
        for (int c = 0; c < planes.count(); ++c) {
            std::transform(
                pixels.begin(), pixels.end(), values.begin(),
                [mask = masks[c], shift = shiftOf(masks[c])](auto pixel) { return (pixel & mask) >> shift; });
            writeValues(planes[c], rowOnScreen(stored), values);
        }
    }
    return planes.pictureFrame();
}

Description BmpDecoder::describe() {
    Metadata header{{"BitCount", std::to_string(m_bits)}, {"Compression", std::to_string(m_compression)}};
    if (m_headerBytes >= infoHeaderBytes) {
        header.emplace_back("XPelsPerMeter", std::to_string(field(38, 4)));
        header.emplace_back("YPelsPerMeter", std::to_string(field(42, 4)));
    }
    if (m_bits > 8)
        return descriptionOf(planesForMasks(onePixel, readMasks()).pictureFrame(), m_size, header);
    const Palette palette = readPalette();
    return descriptionOf(palette.hasAnnotations() ? readIndexed({})
                                                  : palette.frame(palette.makePlanes(onePixel).planes()),
                         m_size, header);
}

} // namespace

std::unique_ptr<Decoder> openBmp(SourceFile& file, const ReadOptions& options) {
    return std::make_unique<BmpDecoder>(file, options.paletteIndices);
}

} // namespace pixtally
