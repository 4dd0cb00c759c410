#include "core/io/decode/Exif.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/Signatures.h"
#include "core/io/decode/StatedImage.h"
#include "core/io/decode/camera/SensorFacts.h"

#include <libraw.h>

#include <bit>

namespace pixtally {
namespace {

// Null for a file that LibRaw does not know.
std::unique_ptr<LibRaw> identified(SourceFile& file, int shot) {
    auto raw = std::make_unique<LibRaw>(LIBRAW_OPIONS_NO_MEMERR_CALLBACK | LIBRAW_OPIONS_NO_DATAERR_CALLBACK);
#if LIBRAW_COMPILE_CHECK_VERSION_NOTLESS(0, 21)
    raw->imgdata.rawparams.shot_select = shot;
#else
    raw->imgdata.params.shot_select = shot;
#endif
    return raw->open_file(file.nativePath().constData()) == LIBRAW_SUCCESS ? std::move(raw) : nullptr;
}

void unpack(LibRaw& raw, const Progress& progress) {
    const libraw_image_sizes_t& sizes = raw.imgdata.sizes;
    const bool isMosaic = raw.imgdata.idata.filters != 0 || raw.imgdata.idata.colors == 1;
    requireMemory((isMosaic ? 4.0 : 16.0) * sizes.raw_width * sizes.raw_height);
    if (raw.is_fuji_rotated() != 0)
        throw unsupported(cameraRawFormat, "a Super CCD sensor, whose pixels lie diagonally");
    const int result = raw.unpack();
    reportProgress(progress, 0.9);
    if (result == LIBRAW_UNSUFFICIENT_MEMORY)
        throw std::bad_alloc();
    if (result == LIBRAW_FILE_UNSUPPORTED || result == LIBRAW_TOO_BIG)
        throw unsupported(cameraRawFormat, libraw_strerror(result));
    if (result != LIBRAW_SUCCESS || raw.error_count() > 0)
        throw damaged(cameraRawFormat,
                      result != LIBRAW_SUCCESS && result != LIBRAW_IO_ERROR ? libraw_strerror(result) : "");
}

// Files that hold whole colours have three or four samples for each pixel.
PlaneSet sensorPlanes(const libraw_data_t& data) {
    const libraw_rawdata_t& raw = data.rawdata;
    const int stride = raw.raw_image ? 1 : raw.color3_image ? 3 : 4;
    const ushort* samples = raw.raw_image      ? raw.raw_image
                            : raw.color3_image ? raw.color3_image[0]
                            : raw.color4_image ? raw.color4_image[0]
                                               : nullptr;
    const Size size = checkedSize(data.sizes.raw_width, data.sizes.raw_height, cameraRawFormat);
    const std::size_t pitch = data.sizes.raw_pitch / 2;
    if (!samples || pitch < std::size_t{1} * size.width * stride)
        throw unsupported(cameraRawFormat, "its kind of samples");
    const int count = std::clamp(data.idata.colors, 1, stride);
    unsigned used = std::min(data.color.maximum, 0xffffU);
    for (int y = 0; y < size.height; ++y) {
        for (int i = 0; i < size.width * stride; ++i)
            used |= samples[y * pitch + i];
    }
    PlaneSet planes(size, SampleType::UInt16, count, std::max(static_cast<int>(std::bit_width(used)), 8));
    for (int y = 0; y < size.height; ++y)
        planes.writePixels(0, y, size.width, samples + y * pitch, stride);
    return planes;
}

PlanePtr visibleOnly(Size size, PixelRect visible) {
    PlaneSet mask(size, SampleType::UInt8, 1);
    const std::vector<std::uint8_t> ones(visible.width, 1);
    for (int y = visible.y; y < visible.bottom(); ++y)
        mask.writePixels(visible.x, y, visible.width, ones.data());
    return mask.planes().front();
}

class CameraRawDecoder : public Decoder {
public:
    CameraRawDecoder(SourceFile& file, LibRaw& raw, bool withMargins)
        : m_file(file), m_size{raw.imgdata.sizes.raw_width, raw.imgdata.sizes.raw_height},
          m_shots(static_cast<int>(std::clamp(raw.imgdata.idata.raw_count, 1U, 64U))), m_withMargins(withMargins) {}

    const char* formatName() const override { return cameraRawFormat; }
    std::vector<StackAxis> axes() const override { return {{StackAxis::Kind::Frame, m_shots}}; }
    Frame readFrame(int index, const Progress& progress) override;
    // LibRaw measures some cameras' black levels in their margins, so these two need the pixels.
    Description describe() override {
        const Frame frame = readFrame(0, {});
        return descriptionOf(frame, frame.size(), m_metadata);
    }
    Metadata metadataOf(int frame) override {
        if (frame != m_frameOfMetadata)
            readFrame(frame, {});
        return m_metadata;
    }
    FormerFrame formerFrame(int index) override;

private:
    SourceFile& m_file;
    Size m_size;
    int m_shots;
    bool m_withMargins;
    Metadata m_metadata;
    int m_frameOfMetadata = -1;
};

Frame CameraRawDecoder::readFrame(int index, const Progress& progress) {
    const std::unique_ptr<LibRaw> raw = identified(m_file, index);
    if (!raw)
        throw damaged(cameraRawFormat);
    unpack(*raw, progress);
    const PlaneSet planes = sensorPlanes(raw->imgdata);
    Frame frame = planes.frame(planes.count() == 3 ? ColorModel::Rgb : ColorModel::Gray);
    const Sensor sensor = sensorOf(*raw);
    frame.sensor = sensor;
    if (sensor.white > 0)
        frame.saturation = sensor.white;
    if (planes.count() == 1 && raw->imgdata.idata.filters != 0) {
        frame.bayer = bayerPatternOf(*raw);
        if (!frame.bayer)
            frame.notices.push_back(noBayerPatternNotice());
    }
    if (!m_withMargins && sensor.visible != wholeRect(frame.size()))
        frame.validity = visibleOnly(frame.size(), sensor.visible);
    constexpr std::array<std::uint16_t, 8> exifOfFlip{1, 2, 4, 3, 5, 8, 6, 7};
    frame.orientation = orientationFromTag(exifOfFlip[raw->imgdata.sizes.flip & 7]);
    m_metadata = cameraMetadata(*raw, sensor);
    m_frameOfMetadata = index;
    return frame;
}

// Version 1.0 read these as TIFF files, and so got either the whole sensor or a preview.
FormerFrame CameraRawDecoder::formerFrame(int index) {
    try {
        const std::unique_ptr<Decoder> tiff = openTiff(m_file, {});
        if (index < frameCountOf(tiff->axes()) && tiff->readFrame(index, {}).size() == m_size)
            return {.frame = 0, .hadMargins = true};
    } catch (const Error&) {
        return {};
    }
    return {};
}

} // namespace

std::unique_ptr<Decoder> openCameraRaw(SourceFile& file, const ReadOptions& options) {
    const std::unique_ptr<LibRaw> raw = identified(file, 0);
    // LibRaw would round floats, and takes some ordinary TIFF files for the raws of an unknown maker.
    if (raw && raw->is_floating_point() == 0 &&
        (raw->imgdata.idata.dng_version != 0 || raw->imgdata.idata.maker_index != LIBRAW_CAMERAMAKER_Unknown))
        return std::make_unique<CameraRawDecoder>(file, *raw, options.margins);
    if (hasTiffSignature(file.bytes(0, 4).toStdString()))
        return openTiff(file, options);
    throw unknownCameraRaw();
}

Error unknownCameraRaw() {
    return unsupported(cameraRawFormat, std::string("LibRaw ") + LibRaw::version() +
                                            " does not know it, or it is damaged; a conversion to DNG may open");
}

} // namespace pixtally
