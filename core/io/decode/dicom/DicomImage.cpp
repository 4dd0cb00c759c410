#include "core/io/decode/dicom/DicomImage.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>

#include <cmath>

namespace pixtally {
namespace {

int integer(DcmItem& item, const DcmTagKey& tag, int fallback, unsigned position = 0) {
    long value = 0;
    return item.findAndGetLongInt(tag, value, position).good() ? static_cast<int>(value) : fallback;
}

// Nothing for a value that is missing or empty, NaN for one that is no number.
std::optional<double> decimal(DcmItem& item, const DcmTagKey& tag, unsigned position = 0) {
    OFString text;
    if (item.findAndGetOFString(tag, text, position).bad() || text.empty())
        return {};
    bool isNumber = false;
    const double value = QByteArray(text.c_str()).toDouble(&isNumber);
    return isNumber ? value : std::nan("");
}

// The item with a functional group's attributes: the frame's own, the shared one, or else the data set.
DcmItem& functionalGroup(DcmDataset& data, int frame, const DcmTagKey& group) {
    DcmItem* groups = nullptr;
    DcmItem* item = nullptr;
    if (data.findAndGetSequenceItem(DCM_PerFrameFunctionalGroupsSequence, groups, frame).good() &&
        groups->findAndGetSequenceItem(group, item).good())
        return *item;
    if (data.findAndGetSequenceItem(DCM_SharedFunctionalGroupsSequence, groups).good() &&
        groups->findAndGetSequenceItem(group, item).good())
        return *item;
    return data;
}

void readPalette(DcmDataset& data, DicomImage& image) {
    const int declared = integer(data, DCM_RedPaletteColorLookupTableDescriptor, 0) & 0xffff;
    const std::size_t length = declared == 0 ? 65536 : declared;
    std::vector<Palette::Color> colors(length);
    std::size_t channel = 0;
    for (const DcmTagKey& tag : {DCM_RedPaletteColorLookupTableData, DCM_GreenPaletteColorLookupTableData,
                                 DCM_BluePaletteColorLookupTableData}) {
        const Uint16* words = nullptr;
        unsigned long count = 0;
        if (data.findAndGetUint16Array(tag, words, &count).bad() || !words)
            throw unsupported(dicomFormat, "segmented palette");
        if (2 * count < length)
            throw damaged(dicomFormat, "short palette");
        // Entries of 8 bits come two to a word, or one in its low byte.
        const bool wide = integer(data, DCM_RedPaletteColorLookupTableDescriptor, 16, 2) > 8 &&
                          *std::max_element(words, words + count) > 255;
        for (std::size_t i = 0; i < length; ++i) {
            const int entry = count < length ? words[i / 2] >> (i % 2 * 8) : words[i] >> (wide ? 8 : 0);
            colors[i][channel] = static_cast<std::uint8_t>(entry);
        }
        ++channel;
    }
    image.firstPaletteValue = integer(data, DCM_RedPaletteColorLookupTableDescriptor, 0, 1);
    image.paletteLength = static_cast<int>(length);
    image.palette.emplace(std::move(colors), length > 256 ? 16 : 8, dicomFormat);
}

} // namespace

DicomImage describeDicom(DcmDataset& data) {
    DicomImage image;
    image.isFloat = data.findAndGetElement(DCM_FloatPixelData, image.pixels).good() ||
                    data.findAndGetElement(DCM_DoubleFloatPixelData, image.pixels).good();
    if (!image.isFloat && data.findAndGetElement(DCM_PixelData, image.pixels).bad()) {
        if (data.tagExists(DCM_Rows))
            throw damaged(dicomFormat, "no pixel data");
        throw Error(ErrorCode::NoImageInFile, {dicomFormat});
    }
    image.size = checkedSize(integer(data, DCM_Columns, 0), integer(data, DCM_Rows, 0), dicomFormat);
    image.frameCount = std::max(1, integer(data, DCM_NumberOfFrames, 1));
    image.samplesPerPixel = integer(data, DCM_SamplesPerPixel, 1);
    image.planar = integer(data, DCM_PlanarConfiguration, 0) == 1;
    image.bitsAllocated = integer(data, DCM_BitsAllocated, 0);
    image.bitsStored = image.isFloat ? image.bitsAllocated : integer(data, DCM_BitsStored, image.bitsAllocated);
    image.isSigned = integer(data, DCM_PixelRepresentation, 0) == 1;
    OFString photometric;
    data.findAndGetOFString(DCM_PhotometricInterpretation, photometric);
    image.photometric = photometric.c_str();

    const int bits = image.bitsAllocated;
    if (image.isFloat ? bits != 32 && bits != 64 : bits != 1 && bits != 8 && bits != 16 && bits != 32)
        throw unsupported(dicomFormat, "BitsAllocated " + std::to_string(bits));
    if (image.samplesPerPixel < 1 || image.samplesPerPixel > 4 || image.bitsStored < 1 || image.bitsStored > bits)
        throw damaged(dicomFormat, "SamplesPerPixel, BitsStored");
    image.lowBit = std::clamp(integer(data, DCM_HighBit, 0), image.bitsStored - 1, bits - 1) + 1 - image.bitsStored;
    requireMemory(planeBytes(image.size, SampleType::UInt8, image.samplesPerPixel * std::ceil(bits / 8.0)));
    if (image.photometric == "PALETTE COLOR" && image.samplesPerPixel == 1 && !image.isFloat)
        readPalette(data, image);
    return image;
}

Rescale dicomRescale(DcmDataset& data, int frame) {
    DcmItem& item = functionalGroup(data, frame, DCM_PixelValueTransformationSequence);
    const Rescale rescale{decimal(item, DCM_RescaleSlope).value_or(1), decimal(item, DCM_RescaleIntercept).value_or(0)};
    if (!std::isnormal(rescale.slope) || !std::isfinite(rescale.offset))
        throw damaged(dicomFormat, "RescaleSlope, RescaleIntercept");
    return rescale;
}

std::optional<PixelSize> dicomPixelSize(DcmDataset& data, int frame) {
    DcmItem& item = functionalGroup(data, frame, DCM_PixelMeasuresSequence);
    for (const DcmTagKey& tag : {DCM_PixelSpacing, DCM_ImagerPixelSpacing}) {
        // The spacing of the rows comes first.
        const PixelSize size{decimal(item, tag, 1).value_or(0), decimal(item, tag, 0).value_or(0), "mm"};
        if (size.width > 0 && size.height > 0 && std::isfinite(size.width * size.height))
            return size;
    }
    return {};
}

} // namespace pixtally
