#include "core/io/decode/tiff/TiffPage.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/tiff/TiffJpeg2000.h"
#include "core/io/decode/tiff/TiffStreams.h"

namespace pixtally {
namespace {

Error unsupportedTag(const char* name, unsigned value) {
    return unsupported(tiffFormat, std::string(name) + ' ' + std::to_string(value));
}

SampleType sampleTypeFor(int sampleFormat, int bits) {
    if (sampleFormat == SAMPLEFORMAT_COMPLEXINT || sampleFormat == SAMPLEFORMAT_COMPLEXIEEEFP)
        throw unsupportedTag("SampleFormat", sampleFormat);
    if (sampleFormat == SAMPLEFORMAT_IEEEFP) {
        if (bits == 16 || bits == 32 || bits == 64)
            return bits == 16 ? SampleType::Float16 : bits == 32 ? SampleType::Float32 : SampleType::Float64;
    } else if (bits == 64) {
        return SampleType::Int32;
    } else if (bits >= 1 && bits <= 32) {
        if (sampleFormat == SAMPLEFORMAT_INT)
            return bits <= 8 ? SampleType::Int8 : bits <= 16 ? SampleType::Int16 : SampleType::Int32;
        return bits <= 8 ? SampleType::UInt8 : bits <= 16 ? SampleType::UInt16 : SampleType::UInt32;
    }
    throw unsupportedTag("BitsPerSample", bits);
}

// The depth of a JPEG stream counts, whatever the tags say.
void adoptJpegDepth(TiffHandle& tiff, const TiffPage& page) {
    if (tiff.tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) == 8 || page.photometric == PHOTOMETRIC_PALETTE)
        return;
    if (const std::optional<JpegHeader> header = firstJpegHeader(tiff); header && header->bits == 8) {
        TIFFSetField(tiff.get(), TIFFTAG_BITSPERSAMPLE, 8);
        TIFFSetField(tiff.get(), TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
        // Setting this makes libtiff work out the sizes of rows and tiles again.
        TIFFSetField(tiff.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RAW);
    }
}

bool hasLossyCodec(const TiffHandle& tiff, const TiffPage& page) {
    if (page.compression == COMPRESSION_WEBP)
        return !tiff.file().bytes(TIFFGetStrileOffset(tiff.get(), 0), 64).contains("VP8L");
    return page.compression == COMPRESSION_JPEG || page.compression == COMPRESSION_OJPEG;
}

void prepareCodec(TiffHandle& tiff, TiffPage& page) {
    if (isJpeg2000(page)) {
        prepareJpeg2000(tiff, page);
        return;
    }
    if (!TIFFIsCODECConfigured(page.compression))
        return; // Such a page can still be described.
    page.isLossy = hasLossyCodec(tiff, page);
    if (page.compression == COMPRESSION_JPEG)
        adoptJpegDepth(tiff, page);
    // This changes the sample tags, so it comes before those are read.
    if (page.compression == COMPRESSION_SGILOG || page.compression == COMPRESSION_SGILOG24)
        TIFFSetField(tiff.get(), TIFFTAG_SGILOGDATAFMT, SGILOGDATAFMT_FLOAT);
    if (page.photometric != PHOTOMETRIC_YCBCR)
        return;
    if (page.compression == COMPRESSION_JPEG && !page.planar) {
        TIFFSetField(tiff.get(), TIFFTAG_JPEGCOLORMODE, JPEGCOLORMODE_RGB);
        page.photometric = PHOTOMETRIC_RGB;
        return;
    }
    std::uint16_t across = 1;
    std::uint16_t down = 1;
    TIFFGetFieldDefaulted(tiff.get(), TIFFTAG_YCBCRSUBSAMPLING, &across, &down);
    page.viaRgba = page.samplesPerPixel == 3 && (across * down > 1 || page.compression == COMPRESSION_OJPEG);
    if (page.viaRgba)
        page.photometric = PHOTOMETRIC_RGB;
}

std::optional<Palette> readPalette(const TiffHandle& tiff, const TiffPage& page) {
    std::array<std::uint16_t*, 3> tables{};
    if (page.photometric != PHOTOMETRIC_PALETTE ||
        !TIFFGetField(tiff.get(), TIFFTAG_COLORMAP, &tables[0], &tables[1], &tables[2]))
        return {};
    if (page.type != SampleType::UInt8 && page.type != SampleType::UInt16)
        return {};
    if (page.samplesPerPixel != 1)
        throw unsupportedTag("palette with SamplesPerPixel", page.samplesPerPixel);
    std::vector<Palette::Color> colors(std::size_t{1} << page.bits);
    // Some writers put 8-bit colours into the 16-bit map.
    const bool wide = std::any_of(tables.begin(), tables.end(), [&](const std::uint16_t* table) {
        return *std::max_element(table, table + colors.size()) > 255;
    });
    for (std::size_t i = 0; i < colors.size(); ++i) {
        for (std::size_t c = 0; c < tables.size(); ++c)
            colors[i][c] = static_cast<std::uint8_t>(tables[c][i] >> (wide ? 8 : 0));
    }
    return Palette(std::move(colors), page.bits, tiffFormat);
}

} // namespace

TiffPage preparePage(TiffHandle& tiff) {
    TiffPage page;
    page.directory = tiff.directory();
    page.size = checkedSize(tiff.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH), tiff.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH),
                            tiffFormat);
    if (const auto depth = tiff.tag<std::uint32_t>(TIFFTAG_IMAGEDEPTH, 1); depth > 1)
        throw unsupportedTag("ImageDepth", depth);
    page.samplesPerPixel = tiff.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL, 1);
    page.planar = page.samplesPerPixel > 1 && tiff.tag<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    page.compression = tiff.tag<std::uint16_t>(TIFFTAG_COMPRESSION, COMPRESSION_NONE);
    page.photometric = tiff.tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    // Its L is unsigned and its a and b are signed, which no one sample type can say.
    if (page.photometric == PHOTOMETRIC_CIELAB)
        throw unsupported(tiffFormat, "CIE L*a*b*");
    prepareCodec(tiff, page);

    const int sampleFormat = tiff.tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
    page.bits = tiff.tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE, 1);
    page.type = sampleTypeFor(sampleFormat, page.bits);
    page.isSigned = sampleFormat == SAMPLEFORMAT_INT;
    page.wideIntegers = page.bits == 64 && isInteger(page.type);
    if (page.viaRgba && page.type != SampleType::UInt8)
        throw unsupportedTag("subsampled YCbCr with BitsPerSample", page.bits);
    page.palette = readPalette(tiff, page);
    page.isInverted = page.palette ? page.palette->isDescendingRamp() : page.photometric == PHOTOMETRIC_MINISWHITE;

    page.reversedBits = tiff.tag<std::uint16_t>(TIFFTAG_FILLORDER) == FILLORDER_LSB2MSB;
    page.byteSwapped = TIFFIsByteSwapped(tiff.get()) != 0;
    if (page.compression == COMPRESSION_LZW || page.isDeflated())
        page.predictor = tiff.tag<std::uint16_t>(TIFFTAG_PREDICTOR, PREDICTOR_NONE);
    page.tiled = TIFFIsTiled(tiff.get()) != 0;
    if (!page.tiled)
        TIFFGetField(tiff.get(), TIFFTAG_ROWSPERSTRIP, &page.rowsPerStrip);
    // The largest number stands for a single strip.
    if (page.rowsPerStrip == 0xffffffff)
        page.rowsPerStrip = 0;
    page.block =
        page.tiled
            ? checkedSize(tiff.tag<std::uint32_t>(TIFFTAG_TILEWIDTH), tiff.tag<std::uint32_t>(TIFFTAG_TILELENGTH),
                          tiffFormat)
            : checkedSize(page.size.width,
                          std::min<std::int64_t>(tiff.tag<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), page.size.height),
                          tiffFormat);
    return page;
}

} // namespace pixtally
