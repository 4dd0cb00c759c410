#include "core/io/decode/dicom/DicomAttributes.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Units.h"

#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcelem.h>
#include <dcmtk/dcmdata/dcspchrs.h>
#include <dcmtk/dcmdata/dcuid.h>

#include <cmath>

namespace pixtally {
namespace {

DcmItem& functionalGroup(DcmDataset& data, int frame, const DcmTagKey& group) {
    DcmItem* ofFrame = nullptr;
    data.findAndGetSequenceItem(DCM_PerFrameFunctionalGroupsSequence, ofFrame, frame);
    return dicomGroup(data, ofFrame, group);
}

std::string wordIn(DcmItem& item, const DcmTagKey& tag) {
    OFString text;
    item.findAndGetOFString(tag, text);
    return QString::fromLatin1(text.c_str()).toStdString();
}

// Such an attribute is signed as the pixels are, whichever type the file gives it.
int asStoredValue(int value, const DicomImage& image) {
    return image.isSigned ? static_cast<std::int16_t>(value) : static_cast<std::uint16_t>(value);
}

std::optional<Calibration> modalityTable(DcmDataset& data, const DicomImage& image) {
    DcmItem* item = nullptr;
    const Uint16* entries = nullptr;
    unsigned long count = 0;
    if (data.findAndGetSequenceItem(DCM_ModalityLUTSequence, item).bad() ||
        item->findAndGetUint16Array(DCM_LUTData, entries, &count).bad() || !entries || count == 0)
        return {};
    std::vector<Uint16> table(entries, entries + count);
    // Entries of 8 bits may come two to a word.
    if (const std::size_t length = dicomInteger(*item, DCM_LUTDescriptor, 0) & 0xffff;
        length > count && (length + 1) / 2 == count) {
        table.resize(length);
        for (std::size_t i = 0; i < length; ++i)
            table[i] = entries[i / 2] >> (i % 2 * 8) & 0xff;
    }
    const double first = asStoredValue(dicomInteger(*item, DCM_LUTDescriptor, 0, 1), image);
    return Calibration{"ModalityLUTSequence", {[table = std::move(table), first](double stored) -> double {
                           const double last = static_cast<double>(table.size()) - 1;
                           return table[static_cast<std::size_t>(std::clamp(stored - first, 0.0, last))];
                       }}};
}

// Null if there is none.
DcmItem* realWorldItem(DcmDataset& data, int frame) {
    DcmItem* item = &functionalGroup(data, frame, DCM_RealWorldValueMappingSequence);
    return item != &data || data.findAndGetSequenceItem(DCM_RealWorldValueMappingSequence, item).good() ? item
                                                                                                        : nullptr;
}

// The mapping starts from the stored values, as the rescale does, and often only repeats that.
std::optional<Calibration> realWorldMapping(DcmDataset& data, int frame, Rescale rescale) {
    DcmItem* item = realWorldItem(data, frame);
    Rescale mapping;
    if (!item || item->findAndGetFloat64(DCM_RealWorldValueSlope, mapping.slope).bad())
        return {};
    item->findAndGetFloat64(DCM_RealWorldValueIntercept, mapping.offset);
    const auto agree = [](double a, double b) { return std::abs(a - b) <= 1e-5 * std::abs(b); };
    if (!std::isnormal(mapping.slope) || !std::isfinite(mapping.offset) ||
        (agree(mapping.slope, rescale.slope) && agree(mapping.offset, rescale.offset)))
        return {};
    return Calibration{"RealWorldValueSlope " + shortestText(mapping.slope),
                       {[=](double value) { return mapping((value - rescale.offset) / rescale.slope); }}};
}

void doubtSpacing(DcmDataset& data, const DcmTagKey& tag, const PixelSize& size, Notices& notices) {
    const double magnification = dicomDecimal(data, DCM_EstimatedRadiographicMagnificationFactor).value_or(1);
    OFString kind;
    data.findAndGetOFString(DCM_SOPClassUID, kind);
    const bool isSecondaryCapture =
        QByteArray(kind.c_str()).append('.').startsWith(UID_SecondaryCaptureImageStorage ".");
    if (tag == DCM_ImagerPixelSpacing && magnification > 1) {
        addNotice(notices, pixelSizeNotice("detector-size",
                                           QT_TRANSLATE_NOOP("Notice", "The pixel size is the detector's. The subject "
                                                                       "appears about %1 times as large as it is."),
                                           {shortestText(magnification)}));
    } else if (size.width == 1 && size.height == 1 && isSecondaryCapture) {
        addNotice(notices,
                  pixelSizeNotice("placeholder-size",
                                  QT_TRANSLATE_NOOP("Notice", "This is a converted picture, and its pixel size "
                                                              "of 1 mm may only mean that none was known."),
                                  {}));
    }
}

} // namespace

int dicomInteger(DcmItem& item, const DcmTagKey& tag, int fallback, unsigned position) {
    long value = 0;
    return item.findAndGetLongInt(tag, value, position).good() ? static_cast<int>(value) : fallback;
}

std::optional<double> dicomDecimal(DcmItem& item, const DcmTagKey& tag, unsigned position) {
    OFString text;
    if (item.findAndGetOFString(tag, text, position).bad() || text.empty())
        return {};
    bool isNumber = false;
    const double value = QByteArray(text.c_str()).toDouble(&isNumber);
    return isNumber ? value : std::nan("");
}

DcmItem& dicomGroup(DcmDataset& data, DcmItem* ofFrame, const DcmTagKey& group) {
    DcmItem* item = nullptr;
    if (ofFrame && ofFrame->findAndGetSequenceItem(group, item).good())
        return *item;
    DcmItem* shared = nullptr;
    if (data.findAndGetSequenceItem(DCM_SharedFunctionalGroupsSequence, shared).good() &&
        shared->findAndGetSequenceItem(group, item).good())
        return *item;
    return data;
}

std::string dicomValueUnit(DcmDataset& data, const DicomImage& image, int frame) {
    if (image.samplesPerPixel != 1 || image.palette)
        return {};
    if (data.tagExists(DCM_DoseUnits))
        return wordIn(data, DCM_DoseUnits);
    const auto stated = [](const std::string& unit) {
        return unit == "US" || unit == "NONE" || unit == "1" ? "" : unit;
    };
    DcmItem* item = nullptr;
    if (dicomCalibration(data, image, frame)) {
        if (data.findAndGetSequenceItem(DCM_ModalityLUTSequence, item).good())
            return stated(wordIn(*item, DCM_ModalityLUTType));
        DcmItem* mapping = realWorldItem(data, frame);
        const bool hasUnit = mapping && mapping->findAndGetSequenceItem(DCM_MeasurementUnitsCodeSequence, item).good();
        return hasUnit ? stated(wordIn(*item, DCM_CodeValue)) : "";
    }
    if (data.tagExistsWithValue(DCM_Units))
        return stated(wordIn(data, DCM_Units));
    item = &functionalGroup(data, frame, DCM_PixelValueTransformationSequence);
    // A CT image has to state its type only if that is not Hounsfield units.
    if (!item->tagExists(DCM_RescaleType) && item->tagExists(DCM_RescaleIntercept) &&
        wordIn(data, DCM_Modality) == "CT")
        return "HU";
    return stated(wordIn(*item, DCM_RescaleType));
}

Rescale dicomRescale(DcmDataset& data, int frame) {
    DcmItem& item = functionalGroup(data, frame, DCM_PixelValueTransformationSequence);
    const Rescale rescale{dicomDecimal(item, DCM_RescaleSlope).value_or(1),
                          dicomDecimal(item, DCM_RescaleIntercept).value_or(0)};
    if (!std::isnormal(rescale.slope) || !std::isfinite(rescale.offset))
        throw damaged(dicomFormat, "RescaleSlope, RescaleIntercept");
    return rescale;
}

std::optional<Calibration> dicomCalibration(DcmDataset& data, const DicomImage& image, int frame) {
    if (image.samplesPerPixel != 1 || image.palette)
        return {};
    if (const double dose = dicomDecimal(data, DCM_DoseGridScaling).value_or(1); std::isnormal(dose) && dose != 1)
        return Calibration{"DoseGridScaling " + shortestText(dose), {Rescale{dose, 0}}};
    const Rescale rescale = dicomRescale(data, frame);
    std::optional<Calibration> table =
        rescale.isIdentity() && !image.isFloat ? modalityTable(data, image) : std::nullopt;
    return table ? table : realWorldMapping(data, frame, rescale);
}

std::optional<PixelSize> dicomPixelSize(DcmDataset& data, int frame, Notices& notices) {
    DcmItem& item = functionalGroup(data, frame, DCM_PixelMeasuresSequence);
    for (const DcmTagKey& tag : {DCM_PixelSpacing, DCM_ImagerPixelSpacing, DCM_ImagePlanePixelSpacing}) {
        // The spacing of the rows comes first.
        if (std::optional<PixelSize> size = pixelSizeFrom(dicomDecimal(item, tag, 1).value_or(0), "mm",
                                                          dicomDecimal(item, tag, 0).value_or(0), "mm", notices)) {
            doubtSpacing(data, tag, *size, notices);
            return size;
        }
    }
    DcmItem* region = nullptr;
    constexpr int centimetres = 3;
    if (data.findAndGetSequenceItem(DCM_SequenceOfUltrasoundRegions, region).good() &&
        dicomInteger(*region, DCM_PhysicalUnitsXDirection, 0) == centimetres) {
        addNotice(notices, pixelSizeNotice("regional-size",
                                           QT_TRANSLATE_NOOP("Notice", "The pixel width of %1 cm holds only within an "
                                                                       "ultrasound region, so it is not used."),
                                           {shortestText(dicomDecimal(*region, DCM_PhysicalDeltaX).value_or(0))}));
    }
    return {};
}

std::optional<Extremes> dicomPadding(DcmDataset& data, const DicomImage& image) {
    Extremes padding;
    for (const DcmTagKey& tag : {DCM_PixelPaddingValue, DCM_PixelPaddingRangeLimit}) {
        if (long value = 0; data.findAndGetLongInt(tag, value).good())
            padding.include(asStoredValue(static_cast<int>(value), image));
    }
    for (const DcmTagKey& tag : {DCM_FloatPixelPaddingValue, DCM_FloatPixelPaddingRangeLimit}) {
        if (Float32 value = 0; data.findAndGetFloat32(tag, value).good())
            padding.include(value);
    }
    for (const DcmTagKey& tag : {DCM_DoubleFloatPixelPaddingValue, DCM_DoubleFloatPixelPaddingRangeLimit}) {
        if (Float64 value = 0; data.findAndGetFloat64(tag, value).good())
            padding.include(value);
    }
    return padding.lowest <= padding.highest && image.samplesPerPixel == 1 ? std::optional(padding) : std::nullopt;
}

Metadata dicomMetadata(DcmDataset& data) {
    constexpr Uint32 longestValue = 4096;
    DcmSpecificCharacterSet characters;
    characters.selectCharacterSet(data);
    Metadata metadata{{"TransferSyntax", DcmXfer(data.getOriginalXfer()).getXferName()}};
    for (DcmObject* object = data.nextInContainer(nullptr); object; object = data.nextInContainer(object)) {
        const DcmVR type(object->getVR());
        const bool isBinary = type.usesExtendedLengthEncoding() && !type.isaString();
        OFString stored;
        if (isBinary || !object->isLeaf() || object->getLengthField() > longestValue ||
            static_cast<DcmElement*>(object)->getOFStringArray(stored).bad())
            continue;
        OFString text;
        if (characters.convertString(stored, text).bad())
            text = stored;
        DcmTag tag = object->getTag();
        const bool hasKeyword = !tag.isPrivate() && std::string_view(tag.getTagName()) != DcmTag_ERROR_TagName;
        metadata.emplace_back(hasKeyword ? tag.getTagName() : tag.toString().c_str(),
                              QString::fromUtf8(text.c_str()).toStdString());
    }
    return metadata;
}

} // namespace pixtally
