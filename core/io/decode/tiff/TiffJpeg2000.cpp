#include "core/io/decode/tiff/TiffJpeg2000.h"

#include "core/io/decode/Jpeg2000.h"
#include "core/io/decode/tiff/TiffStreams.h"

#include <cmath>
#include <cstring>

namespace pixtally {
namespace {

constexpr int aperioYCbCr = 33003; // Bio-Formats uses this number for plain samples.
constexpr int aperioRgb = 33005;

// A component that has fewer samples than the block has pixels repeats them.
template <typename Sample>
void interleave(const opj_image_comp_t& component, Size needed, std::size_t pixelBytes, std::size_t rowBytes,
                std::uint8_t* target) {
    if ((needed.width - 1) / component.dx >= component.w || (needed.height - 1) / component.dy >= component.h ||
        component.prec > 8 * sizeof(Sample))
        throw overlongStream();
    for (int y = 0; y < needed.height; ++y, target += rowBytes) {
        const OPJ_INT32* row = component.data + std::size_t{y / component.dy} * component.w;
        for (int x = 0; x < needed.width; ++x) {
            const auto sample = static_cast<Sample>(row[x / component.dx]);
            std::memcpy(target + x * pixelBytes, &sample, sizeof sample);
        }
    }
}

void convertToRgb(std::span<std::uint8_t> pixels) {
    const auto byteOf = [](float value) { return static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.F, 255.F)); };
    for (std::size_t at = 0; at < pixels.size(); at += 3) {
        const float luma = pixels[at];
        const auto blue = static_cast<float>(pixels[at + 1] - 128);
        const auto red = static_cast<float>(pixels[at + 2] - 128);
        pixels[at] = byteOf(luma + 1.402F * red);
        pixels[at + 1] = byteOf(luma - 0.34414F * blue - 0.71414F * red);
        pixels[at + 2] = byteOf(luma + 1.772F * blue);
    }
}

} // namespace

bool isJpeg2000(const TiffPage& page) {
    return (page.compression >= aperioYCbCr && page.compression <= aperioRgb) || page.compression == COMPRESSION_JP2000;
}

void prepareJpeg2000(const TiffHandle& tiff, TiffPage& page) {
    const bool isAperio = TiffEntries(tiff.file()).text(TIFFTAG_IMAGEDESCRIPTION).startsWith("Aperio ");
    page.holdsYCbCr = page.compression == aperioYCbCr && (isAperio || page.photometric == PHOTOMETRIC_YCBCR);
    if (page.photometric == PHOTOMETRIC_YCBCR)
        page.photometric = PHOTOMETRIC_RGB;
    // The segment on the coding style ends with the wavelet, of which number 1 is the reversible one.
    const QByteArray start = tiff.file().bytes(tiff.extent(0).offset, 1024);
    const qsizetype style = start.indexOf("\xff\x52");
    page.isLossy = isAperio || style < 0 || start.mid(style + 13, 1) != "\1";
}

void decodeJpeg2000Block(std::span<const std::uint8_t> stored, const TiffPage& page, Size needed,
                         std::span<std::uint8_t> rows) {
    if (page.bits != 8 && page.bits != 16)
        throw unsupported(tiffFormat, "JPEG 2000 with BitsPerSample " + std::to_string(page.bits));
    const int count = page.blockSamplesPerPixel();
    const std::size_t bytes = page.bits / 8;
    const Size largest{page.block.width,
                       page.block.height + static_cast<int>(std::min<std::int64_t>(page.paddingRows(page.block.height),
                                                                                   page.block.height))};
    const Owned<opj_image_t> image = decodeJpeg2000(stored, largest, count, tiffFormat);
    for (int c = 0; c < count; ++c) {
        (bytes == 1 ? interleave<std::uint8_t> : interleave<std::uint16_t>)(image->comps[c], needed, count * bytes,
                                                                            page.blockRowBytes(), &rows[c * bytes]);
    }
    if (count != 3 || !(page.holdsYCbCr || image->color_space == OPJ_CLRSPC_SYCC || image->comps[1].dx > 1))
        return;
    if (bytes != 1)
        throw unsupported(tiffFormat, "JPEG 2000 in YCbCr of more than 8 bits");
    for (int y = 0; y < needed.height; ++y)
        convertToRgb(rows.subspan(y * page.blockRowBytes(), std::size_t{3} * needed.width));
}

} // namespace pixtally
