#include "core/io/decode/Exif.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/PlaneSet.h"

#include <QtEndian>

#include <webp/decode.h>
#include <webp/demux.h>

namespace pixtally {
namespace {

constexpr const char* webpFormat = "WebP";
constexpr int losslessWebp = 2;

// From the chunks themselves, as the library searches its list from the start for every frame.
AxisValues webpTimes(QByteArrayView file, int frameCount) {
    constexpr qsizetype firstChunk = 12;
    constexpr qsizetype durationOffset = 20; // In an ANMF chunk: milliseconds, in 24 bits.
    std::vector<double> steps{0};
    for (qsizetype at = firstChunk; at + durationOffset + 4 <= file.size() && std::ssize(steps) < frameCount;) {
        if (file.sliced(at).startsWith("ANMF"))
            steps.push_back((qFromLittleEndian<quint32>(file.data() + at + durationOffset) & 0xffffffU) / 1000.0);
        const qsizetype length = qFromLittleEndian<quint32>(file.data() + at + 4);
        at += 8 + length + length % 2;
    }
    return AxisValues::summed(std::move(steps), frameCount);
}

class WebpDecoder : public Decoder {
public:
    explicit WebpDecoder(SourceFile& file);

    const char* formatName() const override { return webpFormat; }
    std::vector<StackAxis> axes() const override { return {{StackAxis::Kind::Frame, m_frameCount}}; }
    Frame readFrame(int index, const Progress& progress) override;
    Description describe() override;
    FrameCoordinates coordinatesOf(int frame) override { return m_coordinates.at(frame, axes()); }

private:
    void readStill(PlaneSet& planes, const Progress& progress) const;
    void readAnimated(int index, PlaneSet& planes, const Progress& progress);
    void store(PlaneSet& planes, const std::uint8_t* rgba) const;
    PlaneSet makePlanes(Size size) const;
    Frame frameOf(const PlaneSet& planes) const;

    QByteArray m_bytes;
    WebPData m_data;
    WebPBitstreamFeatures m_features{};
    Size m_size;
    int m_frameCount = 1;
    StackCoordinates m_coordinates;
    QByteArrayView m_exif; // Into the bytes.
    bool m_isLossy = false;
    Owned<WebPAnimDecoder> m_animation{nullptr, WebPAnimDecoderDelete};
    std::uint8_t* m_canvas = nullptr; // The animation's.
    int m_drawn = 0;
};

WebpDecoder::WebpDecoder(SourceFile& file)
    : m_bytes(file.bytes(0, file.size())), m_data{reinterpret_cast<const std::uint8_t*>(m_bytes.constData()),
                                                  static_cast<std::size_t>(m_bytes.size())} {
    if (WebPGetFeatures(m_data.bytes, m_data.size, &m_features) != VP8_STATUS_OK)
        throw damaged(webpFormat);
    m_size = checkedSize(m_features.width, m_features.height, webpFormat);
    const Owned<WebPDemuxer> chunks(WebPDemux(&m_data), WebPDemuxDelete);
    if (!chunks)
        throw damaged(webpFormat);
    m_frameCount = static_cast<int>(WebPDemuxGetI(chunks.get(), WEBP_FF_FRAME_COUNT));
    m_coordinates.times = webpTimes(m_bytes, m_frameCount);
    if (WebPChunkIterator exif; WebPDemuxGetChunk(chunks.get(), "EXIF", 1, &exif)) {
        m_exif = QByteArrayView(exif.chunk.bytes, static_cast<qsizetype>(exif.chunk.size));
        WebPDemuxReleaseChunkIterator(&exif);
    }
    if (WebPIterator first; WebPDemuxGetFrame(chunks.get(), 1, &first)) {
        WebPBitstreamFeatures features{};
        WebPGetFeatures(first.fragment.bytes, first.fragment.size, &features);
        m_isLossy = features.format != losslessWebp;
        WebPDemuxReleaseIterator(&first);
    }
}

void WebpDecoder::store(PlaneSet& planes, const std::uint8_t* rgba) const {
    for (int y = 0; y < m_size.height; ++y)
        planes.writePixels(0, y, m_size.width, rgba + std::size_t{4} * y * m_size.width, 4);
}

void WebpDecoder::readStill(PlaneSet& planes, const Progress& progress) const {
    const std::size_t bytes = 4 * m_size.area();
    const auto rgba = std::make_unique_for_overwrite<std::uint8_t[]>(bytes);
    const Owned<WebPIDecoder> decoder(WebPINewRGB(MODE_RGBA, rgba.get(), bytes, 4 * m_size.width), WebPIDelete);
    if (!decoder)
        throw std::bad_alloc();
    // Fed in steps, so that the user can cancel.
    VP8StatusCode status = VP8_STATUS_SUSPENDED;
    for (std::size_t fed = 0; status == VP8_STATUS_SUSPENDED && fed < m_data.size;) {
        reportProgress(progress, static_cast<double>(fed) / static_cast<double>(m_data.size));
        fed = std::min(m_data.size, fed + (std::size_t{256} << 10));
        status = WebPIUpdate(decoder.get(), m_data.bytes, fed);
    }
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        throw std::bad_alloc();
    if (status != VP8_STATUS_OK)
        throw damaged(webpFormat);
    store(planes, rgba.get());
}

void WebpDecoder::readAnimated(int index, PlaneSet& planes, const Progress& progress) {
    if (!m_animation || m_drawn > index + 1) {
        m_animation.reset(WebPAnimDecoderNew(&m_data, nullptr));
        m_drawn = 0;
    }
    for (const int first = m_drawn; m_drawn <= index; ++m_drawn) {
        reportProgress(progress, static_cast<double>(m_drawn - first) / (index + 1 - first));
        int timestamp = 0;
        if (!m_animation || !WebPAnimDecoderGetNext(m_animation.get(), &m_canvas, &timestamp)) {
            m_animation.reset();
            throw damaged(webpFormat);
        }
    }
    store(planes, m_canvas);
}

PlaneSet WebpDecoder::makePlanes(Size size) const {
    return {size, SampleType::UInt8, m_features.has_alpha ? 4 : 3, 8, 8.0 * static_cast<double>(size.area())};
}

Frame WebpDecoder::frameOf(const PlaneSet& planes) const {
    Frame frame = planes.pictureFrame();
    frame.orientation = exifOrientation(m_exif);
    frame.isLossy = m_isLossy;
    return frame;
}

Description WebpDecoder::describe() {
    Metadata header = exifMetadata(m_exif);
    header.emplace_back("Compression", m_isLossy ? "lossy" : "lossless");
    return descriptionOf(frameOf(makePlanes(onePixel)), m_size, header);
}

Frame WebpDecoder::readFrame(int index, const Progress& progress) {
    PlaneSet planes = makePlanes(m_size);
    if (m_features.has_animation)
        readAnimated(index, planes, progress);
    else
        readStill(planes, progress);
    return frameOf(planes);
}

} // namespace

std::unique_ptr<Decoder> openWebp(SourceFile& file, const ReadOptions&) {
    return std::make_unique<WebpDecoder>(file);
}

} // namespace pixtally
