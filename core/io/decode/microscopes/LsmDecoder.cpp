#include "core/io/decode/Formats.h"
#include "core/io/decode/ImageList.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/Record.h"
#include "core/io/decode/Units.h"
#include "core/io/decode/arrays/StridedStack.h"
#include "core/io/decode/microscopes/LsmPages.h"
#include "core/io/decode/tiff/TiffCoordinates.h"
#include "core/io/decode/tiff/TiffInstrument.h"
#include "core/io/decode/tiff/TiffStack.h"

namespace pixtally {
namespace {

// Places in the record of the first directory. Older microscopes end it early.
enum LsmField : std::uint16_t {
    LsmWidth = 8,
    LsmHeight = 12,
    LsmSlices = 16,
    LsmChannels = 20,
    LsmTimes = 24,
    LsmDataType = 28,
    LsmVoxel = 40,
    LsmScanType = 88,
    LsmChannelTable = 108,
    LsmInterval = 112,
    LsmPositions = 264,
    LsmTiles = 268,
};

std::int64_t lsmField(const Record& info, LsmField field) {
    const std::uint64_t size = std::min<std::uint64_t>(info.size(), info.at<quint32>(4));
    return field + 4U <= size ? info.at<quint32>(field) : 0;
}

// The table starts with its size, its two counts, and the places of its colours and of its names.
void readLsmChannels(SourceFile& file, std::uint64_t offset, StatedImage& image) {
    const Record head(file, offset, 20, lsmFormat);
    const Record table(file, offset, std::min(head.at<quint32>(0), 1U << 20), lsmFormat);
    const std::uint64_t count = image.channelNames.size();
    for (std::uint64_t i = 0; head.at<quint32>(4) >= count && i < count; ++i)
        image.channelColors.emplace_back(qbswap(table.at<quint32>(head.at<quint32>(12) + 4 * i)) >> 8);
    std::uint64_t at = head.at<quint32>(16);
    for (std::uint64_t i = 0; i < std::min<std::uint64_t>(count, head.at<quint32>(8)) && at + 4 < table.size(); ++i) {
        const std::uint64_t length = std::min<std::uint64_t>(table.at<quint32>(at), table.size() - at - 4);
        image.channelNames[i] = table.text(at + 4, length);
        at += 4 + length;
    }
}

Metadata lsmMetadata(const Record& info) {
    Metadata metadata;
    for (const auto& [key, field] : {std::pair{"DimensionX", LsmWidth},
                                     {"DimensionY", LsmHeight},
                                     {"DimensionZ", LsmSlices},
                                     {"DimensionChannels", LsmChannels},
                                     {"DimensionTime", LsmTimes},
                                     {"DimensionP", LsmPositions},
                                     {"DimensionM", LsmTiles},
                                     {"DataType", LsmDataType}})
        metadata.emplace_back(key, std::to_string(lsmField(info, field)));
    metadata.emplace_back("ScanType", std::to_string(info.at<quint16>(LsmScanType)));
    std::uint64_t at = LsmVoxel;
    for (const char* key : {"VoxelSizeX", "VoxelSizeY", "VoxelSizeZ", "OriginX", "OriginY", "OriginZ"})
        metadata.emplace_back(key, shortestText(info.at<double>(std::exchange(at, at + 8))));
    metadata.emplace_back("TimeInterval", shortestText(info.at<double>(LsmInterval)));
    return metadata;
}

// The pages run through slices, times, positions and tiles. Empty if the record does not describe them so.
StridedAxes lsmAxes(const Record& info, Size size, std::size_t pageCount) {
    const auto lengthOf = [&](LsmField field) { return std::max<std::int64_t>(lsmField(info, field), 1); };
    const std::int64_t slices = lengthOf(LsmSlices);
    const std::int64_t times = lengthOf(LsmTimes);
    const int scan = info.at<quint16>(LsmScanType);
    const bool timesComeFirst = (scan == 3 || scan == 5 || scan == 7 || scan == 9) && slices > 1 && times > 1;
    double frames = 1;
    for (const LsmField field : {LsmSlices, LsmTimes, LsmPositions, LsmTiles})
        frames *= static_cast<double>(lengthOf(field));
    if (frames != static_cast<double>(pageCount) || lsmField(info, LsmHeight) != size.height || timesComeFirst)
        return {};
    return {{StackAxis::Kind::Slice, slices, 1},
            {StackAxis::Kind::Time, times, static_cast<std::uint64_t>(slices)},
            {StackAxis::Kind::Frame, lengthOf(LsmPositions) * lengthOf(LsmTiles),
             static_cast<std::uint64_t>(slices * times)}};
}

// The microscope visits all positions before it goes on in time.
std::vector<int> orderOfWriting(StridedAxes axes, int pageCount) {
    if (axes.size() == 3)
        std::swap(axes[1], axes[2]);
    std::vector<int> order(pageCount);
    for (int i = 0; i < pageCount; ++i)
        order[i] = static_cast<int>(distanceOfFrame(axes, i));
    return order;
}

// Version 1.0 took the detectors for colours, and made colours of a single one's display table.
std::vector<std::vector<std::string>> formerLsmNames(const TiffEntries& first, int count) {
    if (first.number(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_PALETTE)
        return {{"Y", "R", "G", "B", "luma", "mean"}};
    const bool wasRgb = first.number(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_RGB && count >= 3;
    const std::vector standIns(count, std::make_shared<const Plane>(onePixel, SampleType::UInt8));
    std::vector<std::vector<std::string>> names;
    const Frame frame = makeFrame(standIns, wasRgb ? ColorModel::Rgb : ColorModel::Gray,
                                  wasRgb && count == 4 ? std::optional(3) : std::nullopt);
    std::ranges::transform(frame.channels, std::back_inserter(names),
                           [](const Channel& channel) { return std::vector{channel.name}; });
    return names;
}

} // namespace

// A TIFF that another program wrote may have kept the record.
bool isLsm(const TiffEntries& first) {
    const QByteArray info = first.bytes(lsmInfoTag);
    const std::uint64_t channels = std::max<std::uint64_t>(first.offsetIn(TIFFTAG_SAMPLESPERPIXEL), 1);
    return info.size() >= LsmInterval + 8 &&
           (info.startsWith(QByteArrayView("LI\0\3", 4)) || info.startsWith(QByteArrayView("LI\0\4", 4))) &&
           first.count(TIFFTAG_STRIPOFFSETS) == channels &&
           first.bytes(TIFFTAG_STRIPOFFSETS).size() == 4 * static_cast<qsizetype>(channels) &&
           (channels == 1 || first.number(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE);
}

std::unique_ptr<Decoder> openLsm(SourceFile& file, const ReadOptions& options) {
    const TiffEntries first(file);
    const Record info(first.bytes(lsmInfoTag), lsmFormat);
    const auto tag = [&](int id) { return static_cast<std::int64_t>(first.offsetIn(id)); };
    const int channels = checkedChannelCount(std::max<std::int64_t>(tag(TIFFTAG_SAMPLESPERPIXEL), 1), lsmFormat);
    const TiffInstrument instrument = readInstrument(first);
    StridedStack stack{.image = {.format = lsmFormat,
                                 .size = checkedSize(tag(TIFFTAG_IMAGEWIDTH), tag(TIFFTAG_IMAGELENGTH), lsmFormat),
                                 .type = lsmSampleType(file, first, channels),
                                 .significantBits = instrument.significantBits,
                                 .channelNames = std::vector<std::string>(channels),
                                 .metadata = lsmMetadata(info)},
                       .formerChannelNames = formerLsmNames(first, channels)};
    StatedImage& image = stack.image;
    if (const std::int64_t table = lsmField(info, LsmChannelTable))
        readLsmChannels(file, table, image);
    if (instrument.scale && lsmField(info, LsmHeight) == image.size.height)
        image.pixelSize = instrument.scale->pixelSize;

    std::vector<LsmPage> pages = readLsmPages(file, image);
    const auto pageCount = static_cast<int>(pages.size());
    StridedAxes axes = lsmAxes(info, image.size, pages.size());
    if (axes.empty()) {
        axes = {{StackAxis::Kind::Frame, pageCount, 1}};
        image.notices.push_back(staleDescriptionNotice(pages.size()));
    } else {
        const auto ofPosition = static_cast<int>(axes.back().stride);
        stack.coordinatesOf = [ofPosition, all = instrumentCoordinates(file, first, ofPosition)](int frame) {
            return all.at(frame % ofPosition, {});
        };
    }
    image.axes = stackAxesOf(axes, lsmFormat);
    if (file.size() > UINT32_MAX)
        unwrapLsmOffsets(pages, orderOfWriting(axes, pageCount));
    for (const LsmPage& page : pages) {
        const std::uint64_t least =
            page.compression == COMPRESSION_NONE ? image.size.area() * sampleBytes(image.type) : 1;
        if (!file.holds(std::ranges::max(page.strips), least))
            throw damaged(lsmFormat, "the samples are not all in the file");
    }
    stack.stridesOf = [&file, image, pages = std::move(pages)](int frame) {
        return lsmStrides(file, image, pages[frame]);
    };
    return openStridedStack(file, std::move(stack), options);
}

} // namespace pixtally
