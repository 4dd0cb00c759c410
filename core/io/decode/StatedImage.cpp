#include "core/io/decode/StatedImage.h"

#include "core/io/decode/Metadata.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/SignificantBits.h"

namespace pixtally {
namespace {

int bitsOfType(SampleType type) {
    return 8 * static_cast<int>(sampleBytes(type));
}

Frame statedFrame(const StatedImage& image, const std::vector<PlanePtr>& planes) {
    Frame frame = makeFrame(planes, image.isRgb ? ColorModel::Rgb : ColorModel::Gray,
                            image.isRgb && planes.size() == 4 ? std::optional(3) : std::nullopt);
    nameChannels(frame, image.channelNames);
    colorChannels(frame, image.channelColors);
    frame.pixelSize = image.pixelSize;
    frame.bayer = image.bayer;
    frame.notices = image.notices;
    return frame;
}

} // namespace

int StatedImage::bitDepth() const {
    return significantDepth(type, bitsOfType(type), significantBits);
}

Frame StatedImage::frameOf(const std::vector<PlanePtr>& planes) const {
    Frame frame = statedFrame(*this, planes);
    checkSignificantBits(frame, bitsOfType(frame.type()));
    return frame;
}

Description StatedImage::description() const {
    const auto standIn = std::make_shared<const Plane>(onePixel, type, bitDepth());
    return descriptionOf(statedFrame(*this, std::vector(channelNames.size(), standIn)), size, metadata);
}

void checkFrameCount(const std::vector<std::int64_t>& lengths, const char* format) {
    double frames = 1;
    for (const std::int64_t length : lengths) {
        if (length < 1)
            throw damaged(format, "an axis of length " + std::to_string(length));
        frames *= static_cast<double>(length);
    }
    if (frames > INT32_MAX)
        throw unsupported(format, "too many frames");
}

int checkedChannelCount(std::int64_t count, const char* format) {
    if (count < 1)
        throw damaged(format, "no channels");
    if (count > 4096)
        throw unsupported(format, "more than 4096 channels");
    return static_cast<int>(count);
}

std::string componentName(const std::string& channel, int component) {
    return channel + ' ' + "RGBA"[component];
}

Notice noBayerPatternNotice() {
    return {.cause = "mosaic-pattern",
            .text = QT_TRANSLATE_NOOP("Notice", "The sensor's colour mosaic is no Bayer pattern, so a Bayer "
                                                "split would mix its colours.")};
}

} // namespace pixtally
