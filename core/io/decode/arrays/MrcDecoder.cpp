#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Record.h"
#include "core/io/decode/Signatures.h"
#include "core/io/decode/Units.h"
#include "core/io/decode/arrays/StridedStack.h"

namespace pixtally {
namespace {

constexpr const char* mrcFormat = "MRC";
constexpr std::uint64_t mrcHeaderBytes = 1024;

// The header's numbers have four bytes each. These are their places.
enum MrcWord : std::uint8_t {
    MrcLengths = 0,
    MrcMode = 3,
    MrcSampling = 7,
    MrcCell = 10,
    MrcAxisOrder = 16,
    MrcSpaceGroup = 22,
    MrcExtendedBytes = 23,
    MrcImodStamp = 38,
    MrcImodFlags = 39,
    MrcLabelCount = 55,
};

int mrcWord(const Record& header, std::uint64_t place) {
    return header.at<qint32>(4 * place);
}

bool hasMrcAxisOrder(const Record& header) {
    const std::array order{mrcWord(header, MrcAxisOrder), mrcWord(header, MrcAxisOrder + 1),
                           mrcWord(header, MrcAxisOrder + 2)};
    return std::ranges::is_permutation(order, std::array{1, 2, 3});
}

// The machine stamp is often missing or wrong, while small numbers make sense in one byte order only.
bool isBigEndianMrc(const Record& header) {
    for (const int place : {MrcMode, MrcAxisOrder}) {
        if (const int value = mrcWord(header, place); value != 0)
            return (value & 0xffff) == 0;
    }
    return header.at<quint8>(212) == 0x11;
}

void readMrcMode(const Record& header, StatedImage& image, Strides& strides) {
    const int mode = mrcWord(header, MrcMode);
    const bool isImods = mrcWord(header, MrcImodStamp) == 1146047817;
    if (mode == 0) {
        image.type = isImods && (mrcWord(header, MrcImodFlags) & 1) == 0 ? SampleType::UInt8 : SampleType::Int8;
    } else if (mode == 1 || mode == 6) {
        image.type = mode == 1 ? SampleType::Int16 : SampleType::UInt16;
    } else if (mode == 2 || mode == 12) {
        image.type = mode == 2 ? SampleType::Float32 : SampleType::Float16;
    } else if (mode == 16) {
        image.isRgb = true;
        image.channelNames.resize(3);
        strides.channels = {0, 1, 2};
    } else if (mode == 101) {
        image.significantBits = 4;
        strides.packing = Packing::Nibbles;
    } else {
        throw unsupported(mrcFormat, mode == 3 || mode == 4 ? "complex numbers" : "mode " + std::to_string(mode));
    }
}

// Of the columns, rows or sections, in ångström. 0 if it is not known.
double mrcSpacing(const Record& header, int storedAxis) {
    const int axis = hasMrcAxisOrder(header) ? mrcWord(header, MrcAxisOrder + storedAxis) - 1 : storedAxis;
    const int steps = mrcWord(header, MrcSampling + axis);
    const double length = header.at<float>(std::uint64_t{4} * (MrcCell + axis));
    return steps > 0 ? QByteArray::number(length / steps, 'g', 7).toDouble() : 0;
}

Metadata mrcMetadata(const Record& header) {
    Metadata metadata;
    const auto add = [&](std::uint64_t place, const char* keys, bool areFloats) {
        for (const QByteArray& key : QByteArray(keys).split(' ')) {
            const QByteArray value = areFloats ? QByteArray::number(header.at<float>(4 * place), 'g', 7)
                                               : QByteArray::number(mrcWord(header, place));
            metadata.emplace_back(key.toStdString(), value.toStdString());
            ++place;
        }
    };
    add(MrcLengths, "NX NY NZ MODE NXSTART NYSTART NZSTART MX MY MZ", false);
    add(MrcCell, "CELLA_X CELLA_Y CELLA_Z CELLB_ALPHA CELLB_BETA CELLB_GAMMA", true);
    add(MrcAxisOrder, "MAPC MAPR MAPS", false);
    add(MrcAxisOrder + 3, "DMIN DMAX DMEAN", true);
    add(MrcSpaceGroup, "ISPG NSYMBT", false);
    add(49, "ORIGIN_X ORIGIN_Y ORIGIN_Z", true);
    add(54, "RMS", true);
    for (int i = 0; i < std::min(mrcWord(header, MrcLabelCount), 10); ++i)
        metadata.emplace_back("LABEL" + std::to_string(i + 1), header.text(224 + 80 * i, 80));
    return metadata;
}

// Space group 0 is a series of pictures, and those from 401 on are series of volumes.
StridedAxes mrcAxes(const Record& header, std::uint64_t frameBytes) {
    const int group = mrcWord(header, MrcSpaceGroup);
    const int sections = mrcWord(header, MrcLengths + 2);
    const int ofVolume = mrcWord(header, MrcSampling + 2);
    if (group >= 401 && ofVolume > 0 && sections % ofVolume == 0) {
        return {{StackAxis::Kind::Slice, ofVolume, frameBytes},
                {StackAxis::Kind::Frame, sections / ofVolume, frameBytes * ofVolume}};
    }
    return {{group == 0 ? StackAxis::Kind::Frame : StackAxis::Kind::Slice, sections, frameBytes}};
}

} // namespace

bool isMrc(std::string_view head) {
    if (hasAt(head, 208, "MAP \x44") || hasAt(head, 208, "MAP \x11"))
        return true;
    // Older files have no signature. DeltaVision's files begin as those do.
    if (head.size() < mrcHeaderBytes || unreadFormatOf(head))
        return false;
    Record header(QByteArray(head.data(), mrcHeaderBytes), mrcFormat);
    header.setBigEndian(isBigEndianMrc(header));
    return hasMrcAxisOrder(header) && static_cast<unsigned>(mrcWord(header, MrcMode)) <= 101;
}

std::unique_ptr<Decoder> openMrc(SourceFile& file, const ReadOptions& options) {
    Record header(file, 0, mrcHeaderBytes, mrcFormat);
    Strides strides{.isBigEndian = isBigEndianMrc(header)};
    header.setBigEndian(strides.isBigEndian);
    StridedStack stack{
        .image = {.format = mrcFormat,
                  .size = checkedSize(mrcWord(header, MrcLengths), mrcWord(header, MrcLengths + 1), mrcFormat),
                  .metadata = mrcMetadata(header)}};
    StatedImage& image = stack.image;
    readMrcMode(header, image, strides);
    image.pixelSize = pixelSizeFrom(mrcSpacing(header, 0), "Å", mrcSpacing(header, 1), "Å", image.notices);
    strides.start = mrcHeaderBytes + static_cast<std::uint32_t>(mrcWord(header, MrcExtendedBytes));
    strides.x = sampleBytes(image.type) * image.channelCount();
    strides.y = packedBytes(image.size.width, image.type, strides.packing) * image.channelCount();
    stack.layOut(strides, mrcAxes(header, strides.y * image.size.height), file.size());
    if (mrcWord(header, MrcSpaceGroup) != 0) {
        const StackCoordinates coordinates{.positions = AxisValues::even(mrcSpacing(header, 2)), .positionUnit = "Å"};
        stack.coordinatesOf = [coordinates, axes = image.axes](int frame) { return coordinates.at(frame, axes); };
    }
    return openStridedStack(file, std::move(stack), options);
}

} // namespace pixtally
