#include "core/io/decode/dicom/DicomPixels.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/dicom/Jpeg2000.h"

#include <QtEndian>

#include <dcmtk/dcmdata/dccodec.h>
#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>
#include <dcmtk/oflog/appender.h>
#include <dcmtk/oflog/spi/logevent.h>

#include <mutex>

namespace pixtally {
namespace {

thread_local std::string codecComplaint;

// The codecs only log corrupt data, and invent the pixels.
class ComplaintCollector : public dcmtk::log4cplus::Appender {
public:
    ~ComplaintCollector() override { destructorImpl(); }
    void close() override {}

protected:
    void append(const dcmtk::log4cplus::spi::InternalLoggingEvent& event) override {
        const std::string_view message = event.getMessage().c_str();
        for (const std::string_view sign : {"Corrupt JPEG", "Premature end", "RLE decoder"}) {
            if (message.find(sign) != message.npos)
                codecComplaint = message;
        }
    }
};

void check(const OFCondition& condition) {
    if (condition == EC_MemoryExhausted)
        throw std::bad_alloc();
    if (condition.bad())
        throw damaged(dicomFormat, condition.text());
}

bool isJpeg2000(E_TransferSyntax syntax) {
    return syntax == EXS_JPEG2000 || syntax == EXS_JPEG2000LosslessOnly;
}

// By the signature of JPEG and JPEG-LS, or those of JPEG 2000.
bool startsFrame(DcmElement& fragment) {
    std::array<char, 8> start{};
    if (fragment.getLength() < start.size())
        return false;
    check(fragment.getPartialValue(start.data(), 0, start.size()));
    const std::string_view bytes(start.data(), start.size());
    return bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("\xff\x4f\xff\x51") || bytes.ends_with("jP  ");
}

// The library follows the offsets of an RLE frame's segments wherever they lead.
void checkRleHeader(DcmElement& fragment) {
    std::array<quint32_le, 16> header{}; // The count, and then the offsets.
    check(fragment.getPartialValue(header.data(), 0, sizeof header));
    bool sound = header[0] >= 1 && header[0] < header.size() && header[1] >= sizeof header;
    for (std::size_t i = 1; sound && i <= header[0]; ++i)
        sound = header[i] > header[i - 1] && header[i] < fragment.getLength();
    if (!sound)
        throw damaged(dicomFormat, "RLE header");
}

} // namespace

void prepareDicomLibrary() {
    static std::once_flag once;
    std::call_once(once, [] {
        auto root = dcmtk::log4cplus::Logger::getRoot();
        OFLog::configure(OFLogger::WARN_LOG_LEVEL);
        root.removeAllAppenders();
        root.addAppender(dcmtk::log4cplus::SharedAppenderPtr(new ComplaintCollector));
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs(EDC_photometricInterpretation, EUC_never, EPC_colorByPixel);
        DJLSDecoderRegistration::registerCodecs(EJLSUC_never, EJLSPC_colorByPixel);
    });
}

DicomPixels::DicomPixels(DcmDataset& data, const DicomImage& image) : m_data(data), m_image(image) {
    auto* pixels = dynamic_cast<DcmPixelData*>(image.pixels);
    E_TransferSyntax syntax = EXS_Unknown;
    const DcmRepresentationParameter* parameter = nullptr;
    if (pixels)
        pixels->getOriginalRepresentationKey(syntax, parameter);
    if (!pixels || !DcmXfer(syntax).isEncapsulated()) {
        if (std::uint64_t{8} * image.pixels->getLengthField() / nativeFrameBits() < 0U + image.frameCount)
            throw damaged(dicomFormat, "fewer pixels than the header declares");
        return;
    }
    if (image.bitsAllocated == 1 ||
        !(isJpeg2000(syntax) || DcmCodecList::canChangeCoding(syntax, EXS_LittleEndianExplicit)))
        throw unsupported(dicomFormat, DcmXfer(syntax).getXferName());
    DcmPixelSequence* sequence = nullptr;
    check(pixels->getEncapsulatedRepresentation(syntax, parameter, sequence));
    for (DcmObject* item = sequence->nextInContainer(nullptr); item; item = sequence->nextInContainer(item))
        m_fragments.push_back(static_cast<DcmPixelItem*>(item));
    findFrameStarts();
    // Some codecs lay out what they decode by this attribute.
    check(data.putAndInsertUint16(DCM_PlanarConfiguration, 0));
}

void DicomPixels::findFrameStarts() {
    const std::size_t frames = m_image.frameCount;
    for (std::size_t i = 1; i < m_fragments.size(); ++i) {
        if (i == 1 || m_fragments.size() == frames + 1 || (frames > 1 && startsFrame(*m_fragments[i])))
            m_frameStarts.push_back(i);
    }
    if (m_frameStarts.size() < frames)
        throw damaged(dicomFormat, "fewer frames than the header declares");
    m_frameStarts.push_back(m_fragments.size());
}

std::uint64_t DicomPixels::nativeFrameBits() const {
    const bool halfChroma = m_image.samplesPerPixel == 3 && m_image.photometric.ends_with("_422");
    return m_image.size.area() * (halfChroma ? 2 : m_image.samplesPerPixel) * m_image.bitsAllocated;
}

std::size_t DicomPixels::frameBytes() const {
    return m_image.size.area() * m_image.samplesPerPixel * ((m_image.bitsAllocated + 7) / 8);
}

DicomSamples DicomPixels::readNative(int frame) const {
    const std::uint64_t firstBit = frame * nativeFrameBits();
    const std::size_t width = m_image.bitsAllocated / 8;
    // The library swaps 16-bit words whatever the samples are, so wide ones are fetched as stored.
    const bool bigEndian = width > 1 && DcmXfer(m_data.getOriginalXfer()).getByteOrder() == EBO_BigEndian;
    std::vector<std::uint8_t> stored((firstBit % 8 + nativeFrameBits() + 7) / 8);
    check(m_image.pixels->getPartialValue(stored.data(), static_cast<Uint32>(firstBit / 8),
                                          static_cast<Uint32>(stored.size()), nullptr,
                                          bigEndian ? EBO_BigEndian : EBO_LittleEndian));
    for (std::size_t at = 0; bigEndian && at < stored.size(); at += width)
        std::reverse(stored.data() + at, stored.data() + at + width);
    if (width > 0 && stored.size() == frameBytes())
        return {std::move(stored), m_image.planar, m_image.photometric};

    DicomSamples samples{std::vector<std::uint8_t>(frameBytes()), false, m_image.photometric};
    if (width == 0 && m_image.samplesPerPixel == 1) {
        for (std::size_t i = 0, bit = firstBit % 8; i < samples.bytes.size(); ++i, ++bit)
            samples.bytes[i] = stored[bit / 8] >> bit % 8 & 1;
    } else if (width == 1 && m_image.size.width % 2 == 0) {
        // Two pixels are stored as Y Y Cb Cr.
        for (std::size_t pixel = 0; 3 * pixel < samples.bytes.size(); ++pixel) {
            const std::uint8_t* pair = &stored[pixel / 2 * 4];
            samples.bytes[3 * pixel] = pair[pixel % 2];
            std::copy_n(pair + 2, 2, &samples.bytes[3 * pixel + 1]);
        }
    } else {
        throw unsupported(dicomFormat, m_image.photometric);
    }
    return samples;
}

DicomSamples DicomPixels::readJpeg2000(int frame) const {
    std::vector<std::uint8_t> stream;
    for (std::size_t i = m_frameStarts[frame]; i < m_frameStarts[frame + 1]; ++i) {
        const Uint32 length = m_fragments[i]->getLength();
        stream.resize(stream.size() + length);
        if (length > 0)
            check(m_fragments[i]->getPartialValue(stream.data() + stream.size() - length, 0, length));
    }
    // The codec undoes its own colour transforms.
    const bool transformed = m_image.photometric == "YBR_RCT" || m_image.photometric == "YBR_ICT";
    return {decodeJpeg2000(stream, m_image), true, transformed ? "RGB" : m_image.photometric};
}

DicomSamples DicomPixels::readWithCodec(int frame) const {
    if (frameBytes() >= std::numeric_limits<Uint32>::max())
        throw unsupported(dicomFormat, "a compressed frame of 4 GiB");
    DicomSamples samples{std::vector<std::uint8_t>(frameBytes() + frameBytes() % 2)};
    auto fragment = static_cast<Uint32>(m_frameStarts[frame]);
    if (m_data.getOriginalXfer() == EXS_RLELossless)
        checkRleHeader(*m_fragments[fragment]);
    OFString photometric;
    codecComplaint.clear();
    check(m_image.pixels->getUncompressedFrame(&m_data, frame, fragment, samples.bytes.data(),
                                               static_cast<Uint32>(samples.bytes.size()), photometric));
    if (!codecComplaint.empty())
        throw damaged(dicomFormat, codecComplaint);
    // The library's copy would otherwise stay for every frame of a stack.
    for (std::size_t i = m_frameStarts[frame]; i < m_frameStarts[frame + 1]; ++i)
        m_fragments[i]->compact();
    if (std::endian::native == std::endian::big && m_image.bitsAllocated > 8)
        qbswap<2>(samples.bytes.data(), static_cast<qsizetype>(samples.bytes.size() / 2), samples.bytes.data());
    samples.photometric = photometric.c_str();
    return samples;
}

DicomSamples DicomPixels::read(int frame) {
    requireMemory(static_cast<double>(frameBytes()) * (m_fragments.empty() ? 2 : 4));
    if (m_fragments.empty())
        return readNative(frame);
    return isJpeg2000(m_data.getOriginalXfer()) ? readJpeg2000(frame) : readWithCodec(frame);
}

} // namespace pixtally
