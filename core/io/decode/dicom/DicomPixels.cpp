#include "core/io/decode/dicom/DicomPixels.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Jpeg2000.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/dicom/DicomStream.h"

#include <QtEndian>

#include <dcmtk/dcmdata/dccodec.h>
#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>

namespace pixtally {
namespace {

bool isJpeg2000(E_TransferSyntax syntax) {
    return syntax == EXS_JPEG2000 || syntax == EXS_JPEG2000LosslessOnly;
}

// By the signature of JPEG and JPEG-LS, or those of JPEG 2000.
bool startsFrame(DcmElement& fragment) {
    std::array<char, 8> start{};
    if (fragment.getLength() < start.size())
        return false;
    checkDicom(fragment.getPartialValue(start.data(), 0, start.size()));
    const std::string_view bytes(start.data(), start.size());
    return bytes.starts_with("\xff\xd8\xff") || bytes.starts_with("\xff\x4f\xff\x51") || bytes.ends_with("jP  ");
}

// The library follows the offsets of an RLE frame's segments wherever they lead, so they are checked here.
int rleSegmentCount(DcmElement& fragment) {
    std::array<quint32_le, 16> header{}; // The count, and then the offsets.
    checkDicom(fragment.getPartialValue(header.data(), 0, sizeof header));
    bool sound = header[0] >= 1 && header[0] < header.size() && header[1] >= sizeof header;
    for (std::size_t i = 1; sound && i <= header[0]; ++i)
        sound = header[i] > header[i - 1] && header[i] < fragment.getLength();
    if (!sound)
        throw damaged(dicomFormat, "RLE header");
    return static_cast<int>(header[0]);
}

int cellBitsFor(int precision) {
    return precision <= 8 ? 8 : precision <= 16 ? 16 : 32;
}

// JPEG 2000 is decoded into cells of any width, the others into those that their precision asks for.
void adoptPrecision(DicomImage& image, int precision, bool keepsWiderCells) {
    const bool exceedsCells = precision > image.bitsAllocated;
    if (exceedsCells || !keepsWiderCells)
        image.bitsAllocated = cellBitsFor(precision);
    if (precision < image.lowBit + image.bitsStored || exceedsCells)
        image.lowBit = 0;
    // A cell that is narrower than the declared bits has no place for their sign.
    image.isSigned = image.isSigned && image.bitsStored <= image.bitsAllocated;
    if (exceedsCells || (precision < image.bitsStored && !image.isSigned && !keepsWiderCells))
        image.bitsStored = precision;
}

// Plane after plane, in the image's allocated bits and low byte first.
std::vector<std::uint8_t> jpeg2000Planes(const QByteArray& stream, const DicomImage& image) {
    const auto decoded =
        decodeJpeg2000(std::span(reinterpret_cast<const std::uint8_t*>(stream.constData()), stream.size()), image.size,
                       image.samplesPerPixel, dicomFormat);
    const int width = image.bitsAllocated / 8;
    std::vector<std::uint8_t> bytes(image.size.area() * image.samplesPerPixel * width);
    auto target = bytes.begin();
    for (const opj_image_comp_t& component : std::span(decoded->comps, decoded->numcomps)) {
        if (Size{static_cast<int>(component.w), static_cast<int>(component.h)} != image.size)
            throw damaged(dicomFormat);
        for (const OPJ_INT32 sample : std::span(component.data, image.size.area())) {
            for (int i = 0; i < width; ++i)
                *target++ = static_cast<std::uint8_t>(sample >> 8 * i);
        }
    }
    return bytes;
}

} // namespace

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
    checkDicom(pixels->getEncapsulatedRepresentation(syntax, parameter, sequence));
    for (DcmObject* item = sequence->nextInContainer(nullptr); item; item = sequence->nextInContainer(item))
        m_fragments.push_back(static_cast<DcmPixelItem*>(item));
    findFrameStarts();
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

DicomSamples DicomPixels::readNative(int frame) const {
    const std::uint64_t firstBit = frame * nativeFrameBits();
    const std::size_t width = m_image.bitsAllocated / 8;
    // The library swaps 16-bit words whatever the samples are, so wide ones are fetched as stored.
    const bool bigEndian = width > 1 && DcmXfer(m_data.getOriginalXfer()).getByteOrder() == EBO_BigEndian;
    std::vector<std::uint8_t> stored((firstBit % 8 + nativeFrameBits() + 7) / 8);
    checkDicom(m_image.pixels->getPartialValue(stored.data(), static_cast<Uint32>(firstBit / 8),
                                               static_cast<Uint32>(stored.size()), nullptr,
                                               bigEndian ? EBO_BigEndian : EBO_LittleEndian));
    for (std::size_t at = 0; bigEndian && at < stored.size(); at += width)
        std::reverse(stored.data() + at, stored.data() + at + width);
    if (width > 0 && stored.size() == m_image.frameBytes())
        return {std::move(stored), m_image.planar, m_image.photometric};

    DicomSamples samples{std::vector<std::uint8_t>(m_image.frameBytes()), false, m_image.photometric};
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

QByteArray DicomPixels::stream(int frame, qsizetype mostBytes) const {
    QByteArray bytes;
    for (std::size_t i = m_frameStarts[frame]; i < m_frameStarts[frame + 1] && bytes.size() < mostBytes; ++i) {
        const auto length =
            static_cast<Uint32>(std::min<qsizetype>(m_fragments[i]->getLength(), mostBytes - bytes.size()));
        bytes.resize(bytes.size() + length);
        if (length > 0)
            checkDicom(m_fragments[i]->getPartialValue(bytes.data() + bytes.size() - length, 0, length));
    }
    return bytes;
}

DicomImage DicomPixels::layoutOf(int frame) const {
    DicomImage image = m_image;
    if (m_fragments.empty())
        return image;
    if (m_data.getOriginalXfer() == EXS_RLELossless) {
        const int bits = 8 * rleSegmentCount(*m_fragments[m_frameStarts[frame]]) / image.samplesPerPixel;
        if (bits != image.bitsAllocated && bits == cellBitsFor(bits))
            adoptPrecision(image, bits, false);
        return image;
    }
    std::optional<StreamHeader> header = streamHeaderOf(stream(frame, 1 << 10));
    if (!header)
        header = streamHeaderOf(stream(frame, 1 << 24));
    if (!header)
        return image;
    if (header->components != image.samplesPerPixel || header->precision < 1 || header->precision > 32 ||
        std::max(header->width, header->height) > 0xffff)
        throw damaged(dicomFormat, "the compressed frame does not have the declared samples");
    // A JPEG stream may leave its height open.
    image.size = checkedSize(header->width, header->height != 0 ? header->height : image.size.height, dicomFormat);
    image.streamBits = header->precision;
    adoptPrecision(image, header->precision, isJpeg2000(m_data.getOriginalXfer()));
    return image;
}

DicomSamples DicomPixels::read(int frame, const DicomImage& layout) {
    requireMemory(static_cast<double>(layout.frameBytes()) * (m_fragments.empty() ? 2 : 4));
    if (m_fragments.empty())
        return readNative(frame);
    if (isJpeg2000(m_data.getOriginalXfer())) {
        const QByteArray bytes = stream(frame, std::numeric_limits<qsizetype>::max());
        // The codec undoes its own colour transforms.
        const bool transformed = layout.photometric == "YBR_RCT" || layout.photometric == "YBR_ICT";
        return {jpeg2000Planes(bytes, layout), true, transformed ? "RGB" : layout.photometric};
    }
    DicomSamples samples = decodeWithCodec(layout, frame, m_frameStarts[frame]);
    // The library's copy would otherwise stay for every frame of a stack.
    for (std::size_t i = m_frameStarts[frame]; i < m_frameStarts[frame + 1]; ++i)
        m_fragments[i]->compact();
    return samples;
}

} // namespace pixtally
