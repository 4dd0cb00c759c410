#include "core/io/decode/dicom/DicomImage.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/dicom/DicomAttributes.h"

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>

#include <cmath>

namespace pixtally {
namespace {

void readPalette(DcmDataset& data, DicomImage& image) {
    const int declared = dicomInteger(data, DCM_RedPaletteColorLookupTableDescriptor, 0) & 0xffff;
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
        const bool wide = dicomInteger(data, DCM_RedPaletteColorLookupTableDescriptor, 16, 2) > 8 &&
                          *std::max_element(words, words + count) > 255;
        for (std::size_t i = 0; i < length; ++i) {
            const int entry = count < length ? words[i / 2] >> (i % 2 * 8) : words[i] >> (wide ? 8 : 0);
            colors[i][channel] = static_cast<std::uint8_t>(entry);
        }
        ++channel;
    }
    image.firstPaletteValue = dicomInteger(data, DCM_RedPaletteColorLookupTableDescriptor, 0, 1);
    image.paletteLength = static_cast<int>(length);
    image.palette.emplace(std::move(colors), length > 256 ? 16 : 8, dicomFormat);
}

} // namespace

DicomImage describeDicom(DcmDataset& data) {
    DicomImage image;
    image.isFloat = data.findAndGetElement(DCM_FloatPixelData, image.pixels).good() ||
                    data.findAndGetElement(DCM_DoubleFloatPixelData, image.pixels).good();
    if (!image.isFloat && data.findAndGetElement(DCM_PixelData, image.pixels).bad()) {
        if (data.tagExists(DCM_PixelDataProviderURL))
            throw unsupported(dicomFormat, "pixels on a server");
        if (data.tagExists(DCM_Rows) && !data.tagExists(DCM_SpectroscopyData))
            throw damaged(dicomFormat, "no pixel data");
        throw Error(ErrorCode::NoImageInFile, {dicomFormat});
    }
    image.size = checkedSize(dicomInteger(data, DCM_Columns, 0), dicomInteger(data, DCM_Rows, 0), dicomFormat);
    image.frameCount = std::max(1, dicomInteger(data, DCM_NumberOfFrames, 1));
    image.samplesPerPixel = dicomInteger(data, DCM_SamplesPerPixel, 1);
    image.planar = dicomInteger(data, DCM_PlanarConfiguration, 0) == 1;
    image.bitsAllocated = dicomInteger(data, DCM_BitsAllocated, 0);
    image.bitsStored = image.isFloat ? image.bitsAllocated : dicomInteger(data, DCM_BitsStored, image.bitsAllocated);
    image.isSigned = dicomInteger(data, DCM_PixelRepresentation, 0) == 1;
    OFString photometric;
    data.findAndGetOFString(DCM_PhotometricInterpretation, photometric);
    image.photometric = photometric.c_str();

    const int bits = image.bitsAllocated;
    if (image.isFloat ? bits != 32 && bits != 64 : bits != 1 && bits != 8 && bits != 16 && bits != 32)
        throw unsupported(dicomFormat, "BitsAllocated " + std::to_string(bits));
    if (image.samplesPerPixel < 1 || image.samplesPerPixel > 4 || image.bitsStored < 1 || image.bitsStored > bits)
        throw damaged(dicomFormat, "SamplesPerPixel, BitsStored");
    image.lowBit =
        std::clamp(dicomInteger(data, DCM_HighBit, 0), image.bitsStored - 1, bits - 1) + 1 - image.bitsStored;
    // Overlays are in the even groups from 0x6000 on. One with more than a bit for each pixel lies among the samples.
    for (Uint16 group = 0x6000; group < 0x6020; group += 2) {
        if (dicomInteger(data, DcmTagKey(group, DCM_OverlayBitsAllocated.getElement()), 1) > 1)
            image.hasOverlayBits = true;
    }
    requireMemory(planeBytes(image.size, SampleType::UInt8, image.samplesPerPixel * std::ceil(bits / 8.0)));
    if (image.photometric == "PALETTE COLOR" && image.samplesPerPixel == 1 && !image.isFloat)
        readPalette(data, image);
    return image;
}

} // namespace pixtally
