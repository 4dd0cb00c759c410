#include "core/io/decode/Exif.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/JpegBlock.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/PlaneSet.h"

#include <array>
#include <csetjmp>
#include <cstdio>

// jpeglib.h needs FILE, and jerror.h needs jpeglib.h.
#include <jpeglib.h>

// clang-format off
#include <jerror.h>
// clang-format on

namespace pixtally {
namespace {

constexpr const char* jpegFormat = "JPEG";
constexpr int jpegLsFrameMarker = 0xf7;

// One pass of libjpeg over the file's bytes.
class JpegReader {
public:
    explicit JpegReader(QByteArray bytes) : m_bytes(std::move(bytes)) {
        m_jpeg.err = jpeg_std_error(&m_errors);
        m_jpeg.client_data = this;
        m_errors.error_exit = fail;
        m_errors.emit_message = warn;
    }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;
    ~JpegReader() { jpeg_destroy_decompress(&m_jpeg); }

    Frame read(const Progress& progress);
    void readBlock(const PixelRect& rect, PixelSink& sink);
    Description describe();

private:
    // libjpeg leaves a failed step by longjmp, so a step must own nothing.
    template <typename Step>
    void guarded(const Step& step) {
        if (setjmp(m_exit))
            throwFailure();
        step();
    }

    [[noreturn]] static void fail(j_common_ptr jpeg) {
        std::longjmp(static_cast<JpegReader*>(jpeg->client_data)->m_exit, 1);
    }
    // libjpeg only warns of cut or corrupt data, and invents the pixels.
    static void warn(j_common_ptr jpeg, int level) {
        if (level < 0 && !static_cast<JpegReader*>(jpeg->client_data)->isWarningHarmless())
            fail(jpeg);
    }

    bool isWarningHarmless() const;
    [[noreturn]] void throwFailure();
    void readScans(const Progress& progress);
    void readRows(const PixelRect& rect, PixelSink& sink, const Progress& progress);
    Size readHeader();
    QByteArrayView block(QByteArrayView start) const;
    Frame frameOf(const PlaneSet& planes) const;

    QByteArray m_bytes;
    jpeg_decompress_struct m_jpeg{};
    jpeg_error_mgr m_errors{};
    std::jmp_buf m_exit{};
};

bool JpegReader::isWarningHarmless() const {
    const int code = m_errors.msg_code;
    if (code != JWRN_EXTRANEOUS_DATA)
        return code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
    // Cameras pad with zeros. Anything else left over from a scan means that decoding lost its step.
    const char* end = reinterpret_cast<const char*>(m_jpeg.src->next_input_byte);
    const auto count = std::min<std::ptrdiff_t>(m_errors.msg_parm.i[0], end - m_bytes.constData());
    const std::ptrdiff_t zeros =
        std::find_if(std::reverse_iterator(end), m_bytes.crend(), [](char byte) { return byte != 0; }) -
        std::reverse_iterator(end);
    // Zeros that begin well before the scan's end are no padding: pixels were made of them.
    return m_jpeg.input_scan_number == 0 || (zeros >= count && zeros < count + 64);
}

void JpegReader::throwFailure() {
    std::array<char, JMSG_LENGTH_MAX> message{};
    m_errors.format_message(reinterpret_cast<j_common_ptr>(&m_jpeg), message.data());
    switch (m_errors.msg_code) {
    case JERR_OUT_OF_MEMORY:
        throw std::bad_alloc();
    case JERR_UNKNOWN_MARKER:
        if (m_errors.msg_parm.i[0] == jpegLsFrameMarker)
            throw Error(ErrorCode::FormatNotRead, {"JPEG-LS"});
        throw damaged(jpegFormat, message.data());
    case JERR_BAD_PRECISION:
    case JERR_FRACT_SAMPLE_NOTIMPL:
    case JERR_EMPTY_IMAGE: // Its height follows the data.
    case JERR_NOT_COMPILED:
    case JERR_IMAGE_TOO_BIG:
    case JERR_SOF_UNSUPPORTED:
        throw unsupported(jpegFormat, message.data());
    default:
        throw damaged(jpegFormat, message.data());
    }
}

// A progressive image has no row until its last scan. Taking the scans in steps lets the user cancel.
void JpegReader::readScans(const Progress& progress) {
    for (int step = 0; !jpeg_input_complete(&m_jpeg); ++step) {
        const double left = static_cast<double>(m_jpeg.src->bytes_in_buffer) / static_cast<double>(m_bytes.size());
        if (step % 8 == 0)
            reportProgress(progress, (1 - left) / 2);
        guarded([&] { jpeg_consume_input(&m_jpeg); });
    }
    guarded([&] { jpeg_start_output(&m_jpeg, m_jpeg.input_scan_number); });
}

Size JpegReader::readHeader() {
    guarded([&] {
        jpeg_create_decompress(&m_jpeg);
        jpeg_mem_src(&m_jpeg, reinterpret_cast<const unsigned char*>(m_bytes.constData()), m_bytes.size());
        jpeg_save_markers(&m_jpeg, JPEG_APP0 + 1, 0xffff);
        jpeg_save_markers(&m_jpeg, JPEG_COM, 0xffff);
        jpeg_read_header(&m_jpeg, TRUE);
        m_jpeg.buffered_image = jpeg_has_multiple_scans(&m_jpeg);
    });
    return checkedSize(m_jpeg.image_width, m_jpeg.image_height, jpegFormat);
}

// The first application block that starts so; empty if there is none.
QByteArrayView JpegReader::block(QByteArrayView start) const {
    for (jpeg_saved_marker_ptr marker = m_jpeg.marker_list; marker; marker = marker->next) {
        const QByteArrayView bytes(marker->data, marker->data_length);
        if (marker->marker != JPEG_COM && bytes.startsWith(start))
            return bytes;
    }
    return {};
}

Frame JpegReader::frameOf(const PlaneSet& planes) const {
    Frame frame = planes.frame(m_jpeg.out_color_space == JCS_CMYK  ? ColorModel::Cmyk
                               : m_jpeg.out_color_space == JCS_RGB ? ColorModel::Rgb
                                                                   : ColorModel::Gray);
    frame.orientation = exifOrientation(block("Exif"));
    frame.isLossy = true;
    if (!block("FLIR").isEmpty()) {
        frame.notices.push_back(
            {"thermal-picture",
             QT_TRANSLATE_NOOP("Notice", "The file holds a thermal camera's own data, which is not "
                                         "read. The picture's colours are measured, not temperatures.")});
    }
    return frame;
}

Description JpegReader::describe() {
    const Size size = readHeader();
    Metadata header = exifMetadata(block("Exif"));
    header.emplace_back("Progressive", m_jpeg.progressive_mode ? "yes" : "no");
    if (m_jpeg.saw_JFIF_marker) {
        header.insert(header.end(), {{"DensityUnit", std::to_string(m_jpeg.density_unit)},
                                     {"XDensity", std::to_string(m_jpeg.X_density)},
                                     {"YDensity", std::to_string(m_jpeg.Y_density)}});
    }
    for (jpeg_saved_marker_ptr marker = m_jpeg.marker_list; marker; marker = marker->next) {
        if (marker->marker == JPEG_COM)
            header.emplace_back("Comment",
                                QString::fromUtf8(QByteArrayView(marker->data, marker->data_length)).toStdString());
    }
    return descriptionOf(frameOf(PlaneSet(onePixel, SampleType::UInt8, m_jpeg.num_components)), size, header);
}

Frame JpegReader::read(const Progress& progress) {
    const Size size = readHeader();
    const int channels = m_jpeg.num_components;
    const bool buffered = m_jpeg.buffered_image != FALSE;
    PlaneSet planes(size, SampleType::UInt8, channels, 8, buffered ? planeBytes(size, SampleType::Int16, channels) : 0);
    Frame frame = frameOf(planes);
    readRows(wholeRect(size), planes, progress);
    return frame;
}

void JpegReader::readBlock(const PixelRect& rect, PixelSink& sink) {
    if (readHeader() != rect.size() || m_jpeg.num_components != sink.count())
        throw damaged(jpegFormat, "not the size or the channels of its place in the image");
    readRows(rect, sink, {});
}

void JpegReader::readRows(const PixelRect& rect, PixelSink& sink, const Progress& progress) {
    const Size size = rect.size();
    const bool buffered = m_jpeg.buffered_image != FALSE;
    const bool cmyk = m_jpeg.out_color_space == JCS_CMYK;
    guarded([&] { jpeg_start_decompress(&m_jpeg); });
    if (buffered)
        readScans(progress);
    const int rowsBefore = buffered ? size.height : 0;
    std::vector<JSAMPLE> row(size.width * sink.count());
    for (int y = 0; y < size.height; ++y) {
        reportRow(progress, rowsBefore + y, rowsBefore + size.height);
        JSAMPROW target = row.data();
        guarded([&] { jpeg_read_scanlines(&m_jpeg, &target, 1); });
        // Adobe's files store 255 - ink.
        if (cmyk && m_jpeg.saw_Adobe_marker) {
            for (JSAMPLE& sample : row)
                sample = 255 - sample;
        }
        sink.writePixels(rect.x, rect.y + y, size.width, row.data());
    }
    guarded([&] {
        if (buffered)
            jpeg_finish_output(&m_jpeg);
        jpeg_finish_decompress(&m_jpeg);
    });
}

class JpegDecoder : public Decoder {
public:
    explicit JpegDecoder(SourceFile& file) : m_file(file) {}

    const char* formatName() const override { return jpegFormat; }
    Frame readFrame(int, const Progress& progress) override {
        return JpegReader(m_file.bytes(0, m_file.size())).read(progress);
    }
    Description describe() override { return JpegReader(m_file.bytes(0, m_file.size())).describe(); }

private:
    SourceFile& m_file;
};

} // namespace

void decodeJpegBlock(QByteArray stream, const PixelRect& rect, PixelSink& sink) {
    JpegReader(std::move(stream)).readBlock(rect, sink);
}

std::unique_ptr<Decoder> openJpeg(SourceFile& file, const ReadOptions&) {
    return std::make_unique<JpegDecoder>(file);
}

} // namespace pixtally
