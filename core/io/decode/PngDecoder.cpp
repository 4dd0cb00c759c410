#include "core/io/decode/Exif.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/PngChunks.h"
#include "core/io/decode/SignificantBits.h"
#include "core/io/decode/Values.h"

#include <QtEndian>

namespace pixtally {
namespace {

// The number of frames that an animated PNG declares, else 0. Not every build of libpng knows that chunk.
std::uint32_t animationLength(SourceFile& file) {
    for (std::uint64_t offset = 8;;) {
        // A chunk is its length, its kind, its data and a checksum.
        const QByteArray chunk = file.bytes(offset, 12);
        if (chunk.size() < 12 || chunk.mid(4, 4) == "IDAT")
            return 0;
        if (chunk.mid(4, 4) == "acTL")
            return qFromBigEndian<quint32>(chunk.constData() + 8);
        offset += 12 + std::uint64_t{qFromBigEndian<quint32>(chunk.constData())};
    }
}

// The standard scales fewer bits up to the full depth, but cameras often store them as they are.
void settleSignificantBits(Frame& frame, int storedBits, int usedBits) {
    const int declared = frame.bitDepth();
    const int spare = storedBits - declared;
    const bool isShifted = usedBits != 0 && usedBits % (1 << spare) == 0;
    if (!isShifted && usedBits >> declared == 0)
        return;
    widenDepth(frame, storedBits);
    if (isShifted)
        frame.saturation = (1 << storedBits) - (1 << spare);
    frame.notices.push_back({"significant-bits",
                             QT_TRANSLATE_NOOP("Notice", "The samples were scaled from %1 significant bits up to %2 "
                                                         "bits. They are measured as they are stored."),
                             {std::to_string(declared), std::to_string(storedBits)},
                             {"--saturation"}});
}

// The bits that are set in any sample of a row, alpha aside.
template <typename Sample>
int bitsUsedIn(const std::uint8_t* row, int width, int channels) {
    int used = 0;
    for (int i = 0; i < width * channels; ++i) {
        if (channels % 2 != 0 || i % channels != channels - 1)
            used |= qFromUnaligned<Sample>(row + i * sizeof(Sample));
    }
    return used;
}

void addAlphaForKey(Frame& frame, const std::vector<double>& key) {
    if (key.size() != frame.channels.size())
        return;
    const Size size = frame.size();
    const double opaque = topValue(frame.type(), frame.bitDepth());
    PlaneSet alpha(size, frame.type(), 1, frame.bitDepth());
    std::vector<double> row(size.width);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const auto hasSample = [&](const Channel& channel, double sample) {
                return channel.plane->value(x, y) == sample;
            };
            row[x] = std::ranges::equal(frame.channels, key, hasSample) ? 0 : opaque;
        }
        writeValues(alpha[0], y, row);
    }
    frame.alphaChannel = static_cast<int>(frame.channels.size());
    frame.channels.push_back({"A", alpha.frame().channels.front().plane});
}

// One pass of libpng over the file.
class PngReader {
public:
    PngReader(SourceFile& file, bool keepsIndices)
        : m_file(file), m_keepsIndices(keepsIndices),
          m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, ignore)),
          m_info(png_create_info_struct(m_png)) {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }

    // Only one of these three may be called.
    Frame read(const Progress& progress);
    Description describe();
    Metadata metadata() {
        readHeader();
        return chunks().metadata();
    }
    std::optional<Calibration> calibration();

private:
    // libpng leaves a failed step by longjmp, so a step must own nothing.
    template <typename Step>
    void guarded(const Step& step) {
        if (setjmp(png_jmpbuf(m_png)))
            throw damaged(pngFormat, m_message);
        step();
    }

    [[noreturn]] static void fail(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_message = message;
        png_longjmp(png, 1);
    }
    static void ignore(png_structp, png_const_charp) {}
    static void fetch(png_structp png, png_bytep target, std::size_t count) {
        auto& reader = *static_cast<PngReader*>(png_get_io_ptr(png));
        if (reader.m_file.read(reader.m_position, target, count) != count)
            png_error(png, "");
        reader.m_position += count;
    }

    Size readHeader();
    PlaneSet makePlanes(Size size, double workingBytes) const;
    Frame frameOf(const PlaneSet& planes) const;
    Frame readPixels(Size size, const Progress& progress);
    PngChunks chunks() const { return {m_png, m_info}; }

    SourceFile& m_file;
    bool m_keepsIndices;
    std::uint64_t m_position = 0;
    std::string m_message;
    png_structp m_png;
    png_infop m_info;
    // These are known with the header.
    int m_depth = 8;
    int m_significantDepth = 8;
    int m_channels = 1;
    std::optional<Palette> m_palette;
};

Size PngReader::readHeader() {
    if (!m_info)
        throw std::bad_alloc();
    try {
        guarded([&] {
            png_set_read_fn(m_png, this, fetch);
            png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_compression_buffer_size(m_png, 1 << 16);
            png_read_info(m_png, m_info);
        });
    } catch (const Error&) {
        // An absurd size says more than the damage that follows from it.
        if (png_get_image_width(m_png, m_info) > 0) {
            const Size size =
                checkedSize(png_get_image_width(m_png, m_info), png_get_image_height(m_png, m_info), pngFormat);
            requireMemory(static_cast<double>(png_get_rowbytes(m_png, m_info)) * size.height);
        }
        throw;
    }
    m_depth = png_get_bit_depth(m_png, m_info);
    m_channels = png_get_channels(m_png, m_info);
    m_palette = chunks().palette(m_keepsIndices);
    m_significantDepth =
        m_palette ? m_depth : significantDepth(SampleType::UInt16, m_depth, chunks().significantBits());
    return checkedSize(png_get_image_width(m_png, m_info), png_get_image_height(m_png, m_info), pngFormat);
}

PlaneSet PngReader::makePlanes(Size size, double workingBytes) const {
    if (m_palette)
        return m_palette->makePlanes(size, workingBytes);
    return {size, m_depth > 8 ? SampleType::UInt16 : SampleType::UInt8, m_channels, m_significantDepth, workingBytes};
}

Frame PngReader::frameOf(const PlaneSet& planes) const {
    Frame frame = m_palette ? m_palette->frame(planes.planes()) : planes.pictureFrame();
    if (m_keepsIndices)
        addAlphaForKey(frame, chunks().colorKey());
    frame.orientation = exifOrientation(chunks().exif());
    frame.pixelSize = chunks().pixelSize(frame.notices);
    if (const std::uint32_t length = animationLength(m_file); length > 1) {
        frame.notices.push_back({"animation",
                                 QT_TRANSLATE_NOOP("Notice", "This is an animation of %1 frames, and only its default "
                                                             "picture is read."),
                                 {std::to_string(length)}});
    }
    return frame;
}

Description PngReader::describe() {
    const Size size = readHeader();
    const bool needsPixels = m_significantDepth < m_depth || (m_palette && m_palette->hasAnnotations());
    const Frame frame = needsPixels ? readPixels(size, {}) : frameOf(makePlanes(onePixel, 0));
    return descriptionOf(frame, size, chunks().metadata());
}

std::optional<Calibration> PngReader::calibration() {
    readHeader();
    // With a palette, it starts from the colours.
    if (m_palette)
        return m_palette->isRamp() ? std::nullopt : chunks().calibration(3, 8);
    return chunks().calibration(m_channels, m_depth);
}

Frame PngReader::read(const Progress& progress) {
    return readPixels(readHeader(), progress);
}

Frame PngReader::readPixels(Size size, const Progress& progress) {
    int passes = 1;
    guarded([&] {
        png_set_packing(m_png);
        if (std::endian::native == std::endian::little)
            png_set_swap(m_png);
        passes = png_set_interlace_handling(m_png);
        png_read_update_info(m_png, m_info);
    });

    // Each pass of an interlaced image adds to all rows, so it must keep them.
    const std::size_t rowBytes = png_get_rowbytes(m_png, m_info);
    const std::size_t rowsKept = passes > 1 ? size.height : 1;
    PlaneSet planes = makePlanes(size, static_cast<double>(rowBytes * rowsKept));
    int usedBits = 0;
    const auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(rowBytes * rowsKept);
    for (int pass = 0; pass < passes; ++pass) {
        for (int y = 0; y < size.height; ++y) {
            reportRow(progress, pass * size.height + y, passes * size.height);
            std::uint8_t* row = rows.get() + y % rowsKept * rowBytes;
            guarded([&] { png_read_row(m_png, row, nullptr); });
            if (pass + 1 < passes)
                continue;
            if (m_significantDepth < m_depth)
                usedBits |= (m_depth > 8 ? bitsUsedIn<quint16> : bitsUsedIn<quint8>)(row, size.width, m_channels);
            if (m_palette)
                m_palette->writeRow(planes, 0, y, std::span<const std::uint8_t>(row, size.width));
            else
                planes.writePixels(0, y, size.width, row);
        }
    }
    guarded([&] { png_read_end(m_png, m_info); });

    Frame frame = frameOf(planes);
    if (m_significantDepth < m_depth) {
        settleSignificantBits(frame, m_depth, usedBits);
        // Alpha may still use them all.
        checkSignificantBits(frame, m_depth);
    }
    return frame;
}

class PngDecoder : public Decoder {
public:
    PngDecoder(SourceFile& file, bool keepsIndices) : m_file(file), m_keepsIndices(keepsIndices) {
        if (file.bytes(12, 4) == "CgBI")
            throw unsupported(pngFormat, "Apple's CgBI");
    }

    const char* formatName() const override { return pngFormat; }
    Frame readFrame(int, const Progress& progress) override { return PngReader(m_file, m_keepsIndices).read(progress); }
    Description describe() override { return PngReader(m_file, m_keepsIndices).describe(); }
    Metadata metadataOf(int) override { return PngReader(m_file, m_keepsIndices).metadata(); }
    std::optional<Calibration> calibration(int) override { return PngReader(m_file, m_keepsIndices).calibration(); }

private:
    SourceFile& m_file;
    bool m_keepsIndices;
};

} // namespace

std::unique_ptr<Decoder> openPng(SourceFile& file, const ReadOptions& options) {
    return std::make_unique<PngDecoder>(file, options.paletteIndices);
}

} // namespace pixtally
