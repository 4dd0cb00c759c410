#include "core/io/decode/Exif.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Palette.h"

#include <png.h>

namespace pixtally {
namespace {

constexpr const char* pngFormat = "PNG";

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

    Frame read(const Progress& progress);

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
    std::optional<Palette> palette() const;
    Orientation orientation() const;

    SourceFile& m_file;
    bool m_keepsIndices;
    std::uint64_t m_position = 0;
    std::string m_message;
    png_structp m_png;
    png_infop m_info;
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
    return checkedSize(png_get_image_width(m_png, m_info), png_get_image_height(m_png, m_info), pngFormat);
}

std::optional<Palette> PngReader::palette() const {
    if (png_get_color_type(m_png, m_info) != PNG_COLOR_TYPE_PALETTE)
        return {};
    png_colorp entries = nullptr;
    int count = 0;
    png_get_PLTE(m_png, m_info, &entries, &count);
    std::vector<Palette::Color> colors(count);
    for (int i = 0; i < count; ++i)
        colors[i] = {entries[i].red, entries[i].green, entries[i].blue};
    Palette result(std::move(colors), png_get_bit_depth(m_png, m_info), pngFormat);
    if (m_keepsIndices)
        result.keepIndices();
    return result;
}

Orientation PngReader::orientation() const {
    png_uint_32 length = 0;
    png_bytep exif = nullptr;
    png_get_eXIf_1(m_png, m_info, &length, &exif);
    return exifOrientation(QByteArrayView(exif, length));
}

Frame PngReader::read(const Progress& progress) {
    const Size size = readHeader();
    const int depth = png_get_bit_depth(m_png, m_info);
    const std::optional<Palette> colors = palette();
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
    const auto workingBytes = static_cast<double>(rowBytes * rowsKept);
    PlaneSet planes = colors ? colors->makePlanes(size, workingBytes)
                             : PlaneSet(size, depth > 8 ? SampleType::UInt16 : SampleType::UInt8,
                                        png_get_channels(m_png, m_info), depth, workingBytes);
    const auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(rowBytes * rowsKept);
    for (int pass = 0; pass < passes; ++pass) {
        for (int y = 0; y < size.height; ++y) {
            reportRow(progress, pass * size.height + y, passes * size.height);
            std::uint8_t* row = rows.get() + y % rowsKept * rowBytes;
            guarded([&] { png_read_row(m_png, row, nullptr); });
            if (pass + 1 < passes)
                continue;
            if (colors)
                colors->writeRow(planes, 0, y, std::span<const std::uint8_t>(row, size.width));
            else
                planes.writePixels(0, y, size.width, row);
        }
    }
    guarded([&] { png_read_end(m_png, m_info); });

    Frame frame = colors ? colors->frame(planes) : planes.pictureFrame();
    frame.orientation = orientation();
    return frame;
}

class PngDecoder : public Decoder {
public:
    PngDecoder(SourceFile& file, bool keepsIndices) : m_file(file), m_keepsIndices(keepsIndices) {}

    const char* formatName() const override { return pngFormat; }
    Frame readFrame(int, const Progress& progress) override { return PngReader(m_file, m_keepsIndices).read(progress); }

private:
    SourceFile& m_file;
    bool m_keepsIndices;
};

} // namespace

std::unique_ptr<Decoder> openPng(SourceFile& file, const ReadOptions& options) {
    return std::make_unique<PngDecoder>(file, options.paletteIndices);
}

} // namespace pixtally
