#include "core/io/decode/Formats.h"
#include "core/io/decode/dicom/DicomAttributes.h"
#include "core/io/decode/dicom/DicomCoordinates.h"
#include "core/io/decode/dicom/StoredRows.h"

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcelem.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcmetinf.h>

namespace pixtally {
namespace {

Frame paletteFrame(const DicomImage& image, const Palette& palette, StoredRows& rows, const Progress& progress) {
    PlaneSet planes = palette.makePlanes(image.size);
    std::vector<std::uint16_t> indices(image.size.width);
    for (int y = 0; y < image.size.height; ++y) {
        reportRow(progress, y, image.size.height);
        const std::span<const double> values = rows.row(0, y);
        // Values beyond the table take its first or last colour.
        std::transform(values.begin(), values.end(), indices.begin(), [&](double value) {
            return static_cast<std::uint16_t>(
                std::clamp(value - image.firstPaletteValue, 0.0, image.paletteLength - 1.0));
        });
        if (image.paletteLength > 256)
            palette.writeRow(planes, 0, y, indices);
        else
            palette.writeRow(planes, 0, y, std::vector<std::uint8_t>(indices.begin(), indices.end()));
    }
    return palette.frame(planes.planes());
}

// actualRange gives the rescaled values' extremes, and is seldom called.
PlaneSet planesFor(const DicomImage& image, Size size, Rescale rescale, const std::function<Extremes()>& actualRange) {
    const SampleType type =
        !image.isFloat ? rescaledType({image.bitsStored, image.isSigned, image.frameCount > 1}, rescale, actualRange)
        : image.bitsAllocated == 32 && rescale.isIdentity() ? SampleType::Float32
                                                            : SampleType::Float64;
    return {size, type, image.samplesPerPixel, rescale.isIdentity() ? image.bitsStored : 0};
}

Extremes rescaledRange(const DicomImage& image, Rescale rescale, StoredRows& rows) {
    Extremes range;
    for (int y = 0; y < image.size.height; ++y) {
        for (const double stored : rows.row(0, y))
            range.include(rescale(stored));
    }
    return range;
}

Frame frameOfValues(const PlaneSet& planes, const std::string& photometric) {
    const bool hasColor = planes.count() == 3;
    Frame frame = planes.frame(hasColor && photometric == "RGB" ? ColorModel::Rgb : ColorModel::Gray);
    if (hasColor && photometric.starts_with("YBR"))
        nameChannels(frame, {"Y", "Cb", "Cr"});
    frame.minIsWhite = photometric == "MONOCHROME1";
    return frame;
}

Notice paddingNotice(Extremes padding, Rescale rescale) {
    const std::string first = shortestText(rescale(padding.lowest));
    if (padding.lowest == padding.highest) {
        return {"padding",
                QT_TRANSLATE_NOOP("Notice", "The header says that pixels of value %1 are padding. They are measured."),
                {first},
                {"--nodata " + first, "--nodata"}};
    }
    return {"padding",
            QT_TRANSLATE_NOOP("Notice", "The header says that pixels from %1 to %2 are padding. They are measured."),
            {first, shortestText(rescale(padding.highest))},
            {"--threshold"}};
}

Frame valueFrame(const DicomImage& image, Rescale rescale, std::optional<Extremes> padding, StoredRows& rows,
                 const Progress& progress) {
    PlaneSet planes = planesFor(image, image.size, rescale, [&] { return rescaledRange(image, rescale, rows); });
    Frame frame = frameOfValues(planes, rows.photometric());
    for (int y = 0; y < image.size.height; ++y) {
        reportRow(progress, y, image.size.height);
        for (int channel = 0; channel < planes.count(); ++channel) {
            const std::span<double> values = rows.row(channel, y);
            if (padding && std::ranges::any_of(values, [range = *padding](double value) {
                    return range.holds({value, value});
                })) {
                frame.notices.push_back(paddingNotice(*padding, rescale));
                padding.reset();
            }
            std::transform(values.begin(), values.end(), values.begin(), rescale);
            writeValues(planes[channel], y, values);
        }
    }
    return frame;
}

// A compressed stream holds nothing but samples, so its depth wins. In plain data the bits could be anything.
Notice settleStrayBits(DicomImage& image) {
    const std::string declared = std::to_string(image.bitsStored);
    if (image.streamBits <= image.bitsStored || image.lowBit > 0) {
        return {"unused-bits",
                QT_TRANSLATE_NOOP("Notice", "The header declares %1 stored bits, but some pixels have higher bits set. "
                                            "Those bits are left out."),
                {declared}};
    }
    image.bitsStored = image.streamBits;
    return {"significant-bits",
            QT_TRANSLATE_NOOP("Notice", "The header declares %1 stored bits, but the compressed samples exceed them. "
                                        "All their %2 bits are measured."),
            {declared, std::to_string(image.streamBits)}};
}

DcmDataset& load(DcmFileFormat& parsed, SourceFile& file) {
    // Long values, the pixels among them, stay in the file until they are asked for.
    const OFCondition loaded = parsed.loadFile(file.nativePath().constData());
    DcmDataset& data = *parsed.getDataset();
    // The library guesses at a transfer syntax that it does not know, which works only for plain pixels.
    OFString syntax;
    parsed.getMetaInfo()->findAndGetOFString(DCM_TransferSyntaxUID, syntax);
    DcmElement* pixels = nullptr;
    const bool isPlain = loaded.good() && data.findAndGetElement(DCM_PixelData, pixels).good() &&
                         pixels->getLengthField() != DCM_UndefinedLength;
    if (!isPlain && !syntax.empty() && DcmXfer(syntax.c_str()).getXfer() == EXS_Unknown)
        throw unsupported(dicomFormat, "transfer syntax " + QString::fromLatin1(syntax.c_str()).toStdString());
    // Without the preamble, the first bytes were only a hint.
    if (file.bytes(128, 4) != "DICM" && !data.tagExists(DCM_Rows) && !data.tagExists(DCM_SOPClassUID))
        throw Error(ErrorCode::UnknownFormat);
    checkDicom(loaded);
    return data;
}

// DCMTK rather than GDCM, whose Debian build keeps its assertions and takes four times as long to load.
class DicomDecoder : public Decoder {
public:
    DicomDecoder(SourceFile& file, bool keepsIndices)
        : m_data(load(m_parsed, file)), m_image(describeDicom(m_data)), m_pixels(m_data, m_image) {
        if (keepsIndices && m_image.palette)
            m_image.palette->keepIndices();
    }

    const char* formatName() const override { return dicomFormat; }
    std::vector<StackAxis> axes() const override { return {{StackAxis::Kind::Frame, m_image.frameCount}}; }
    Frame readFrame(int index, const Progress& progress) override;
    Description describe() override;
    Metadata metadataOf(int /*frame*/) override { return dicomMetadata(m_data); }
    FrameCoordinates coordinatesOf(int frame) override {
        if (!m_coordinates)
            m_coordinates = dicomCoordinates(m_data, m_image.frameCount);
        return m_coordinates->at(frame, axes());
    }
    std::optional<Calibration> calibration(int frame) override { return dicomCalibration(m_data, m_image, frame); }

private:
    // The standard rescales gray images only.
    Rescale rescaleOf(int frame) { return m_image.samplesPerPixel == 1 ? dicomRescale(m_data, frame) : Rescale(); }
    void annotate(Frame& frame, int index, Size size);

    DcmFileFormat m_parsed;
    DcmDataset& m_data;
    DicomImage m_image;
    DicomPixels m_pixels;
    std::optional<StackCoordinates> m_coordinates;
};

void DicomDecoder::annotate(Frame& frame, int index, Size size) {
    frame.pixelSize = dicomPixelSize(m_data, index, frame.notices);
    frame.channels.front().unit = dicomValueUnit(m_data, m_image, index);
    frame.isLossy = DcmXfer(m_data.getOriginalXfer()).isLossy();
    if (size != m_image.size) {
        frame.notices.push_back(
            {"stream-size",
             QT_TRANSLATE_NOOP("Notice", "The header declares %1 x %2 pixels, but the compressed picture has %3 x %4. "
                                         "That picture is measured."),
             {std::to_string(m_image.size.width), std::to_string(m_image.size.height), std::to_string(size.width),
              std::to_string(size.height)}});
    }
}

Frame DicomDecoder::readFrame(int index, const Progress& progress) {
    DicomImage image = m_pixels.layoutOf(index);
    StoredRows rows(image, m_pixels.read(index, image));
    std::optional<Notice> strayBits;
    if (!image.hasOverlayBits && rows.hasStrayBits())
        strayBits = settleStrayBits(image);
    Frame frame = image.palette ? paletteFrame(image, *image.palette, rows, progress)
                                : valueFrame(image, rescaleOf(index), dicomPadding(m_data, image), rows, progress);
    if (strayBits)
        frame.notices.push_back(*strayBits);
    annotate(frame, index, image.size);
    return frame;
}

Description DicomDecoder::describe() {
    const DicomImage image = m_pixels.layoutOf(0);
    // Only a codec knows which colours it gives, and only the pixels show what a palette's are.
    if (image.palette || (image.streamBits > 0 && image.samplesPerPixel > 1))
        return descriptionOf(readFrame(0, {}), image.size, dicomMetadata(m_data));
    const Rescale rescale = rescaleOf(0);
    const PlaneSet planes = planesFor(image, onePixel, rescale, [&] {
        StoredRows rows(image, m_pixels.read(0, image));
        return rescaledRange(image, rescale, rows);
    });
    Frame standIn = frameOfValues(planes, image.photometric);
    annotate(standIn, 0, image.size);
    return descriptionOf(standIn, image.size, dicomMetadata(m_data));
}

} // namespace

std::unique_ptr<Decoder> openDicom(SourceFile& file, const ReadOptions& options) {
    prepareDicomLibrary();
    return std::make_unique<DicomDecoder>(file, options.paletteIndices);
}

} // namespace pixtally
