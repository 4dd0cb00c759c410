#include "core/io/decode/QImageFrame.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Palette.h"

#include <QImage>

namespace pixtally {
namespace {

constexpr const char* format = "QImage";

QImage converted(const QImage& image, QImage::Format target) {
    QImage result = image.convertToFormat(target);
    if (result.isNull())
        throw std::bad_alloc();
    return result;
}

Frame indexedFrame(const QImage& image, Size size) {
    std::vector<Palette::Color> colors;
    for (const QRgb color : image.colorTable()) {
        colors.push_back({static_cast<std::uint8_t>(qRed(color)), static_cast<std::uint8_t>(qGreen(color)),
                          static_cast<std::uint8_t>(qBlue(color))});
    }
    const Palette palette(std::move(colors), image.depth(), format);
    const QImage indices = converted(image, QImage::Format_Indexed8);
    PlaneSet planes = palette.makePlanes(size);
    for (int y = 0; y < size.height; ++y)
        palette.writeRow(planes, 0, y, std::span<const std::uint8_t>(indices.constScanLine(y), size.width));
    return palette.frame(planes);
}

// A format whose samples lie in memory in channel order.
struct PlainFormat {
    QImage::Format format;
    SampleType type;
    int samplesPerPixel = 4;
};

PlainFormat plainFormat(const QImage& image) {
    if (image.format() == QImage::Format_Grayscale8)
        return {image.format(), SampleType::UInt8, 1};
    if (image.format() == QImage::Format_Grayscale16)
        return {image.format(), SampleType::UInt16, 1};
    const QPixelFormat pixel = image.pixelFormat();
    if (pixel.typeInterpretation() == QPixelFormat::FloatingPoint) {
        return image.depth() == 64 ? PlainFormat{QImage::Format_RGBA16FPx4, SampleType::Float16}
                                   : PlainFormat{QImage::Format_RGBA32FPx4, SampleType::Float32};
    }
    return pixel.redSize() > 8 ? PlainFormat{QImage::Format_RGBA64, SampleType::UInt16}
                               : PlainFormat{QImage::Format_RGBA8888, SampleType::UInt8};
}

Frame directFrame(const QImage& image, Size size) {
    const PlainFormat plain = plainFormat(image);
    const QImage samples = converted(image, plain.format);
    PlaneSet planes(size, plain.type, plain.samplesPerPixel == 1 ? 1 : image.hasAlphaChannel() ? 4 : 3);
    for (int y = 0; y < size.height; ++y)
        planes.writePixels(0, y, size.width, samples.constScanLine(y), plain.samplesPerPixel);
    return planes.pictureFrame();
}

} // namespace

FramePtr frameFromQImage(const QImage& image) {
    if (image.isNull())
        throw Error(ErrorCode::UnknownFormat);
    const Size size = checkedSize(image.width(), image.height(), format);
    try {
        return std::make_shared<Frame>(image.colorCount() > 0 ? indexedFrame(image, size) : directFrame(image, size));
    } catch (const std::bad_alloc&) {
        throw Error(ErrorCode::OutOfMemory);
    }
}

} // namespace pixtally
