#include "core/io/decode/Formats.h"
#include "core/io/decode/ImageList.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Units.h"
#include "core/io/decode/Unpacking.h"
#include "core/io/decode/microscopes/Nd2Chunks.h"
#include "core/io/decode/microscopes/Nd2Loops.h"

namespace pixtally {
namespace {

// Each frame starts with its time in milliseconds.
constexpr std::uint64_t nd2StampBytes = 8;

void readNd2Attributes(const HeaderNode& attributes, StatedImage& image, Strides& strides) {
    image.size = checkedSize(attributes["uiWidth"].whole(), attributes["uiHeight"].whole(), nd2Format);
    const std::int64_t bits = attributes["uiBpcInMemory"].whole();
    if (bits != 8 && bits != 16 && bits != 32)
        throw unsupported(nd2Format, std::to_string(bits) + " bits");
    if (attributes["eCompression"].whole() == 1)
        throw unsupported(nd2Format, "lossy compression");
    image.type = bits == 8 ? SampleType::UInt8 : bits == 16 ? SampleType::UInt16 : SampleType::Float32;
    image.significantBits = static_cast<int>(std::clamp<std::int64_t>(attributes["uiBpcSignificant"].whole(), 0, bits));
    image.channelNames.resize(checkedChannelCount(attributes["uiComp"].whole(), nd2Format));
    for (int channel = 1; channel < image.channelCount(); ++channel)
        strides.channels.push_back(channel * sampleBytes(image.type));
    strides.x = image.channelCount() * sampleBytes(image.type);
    strides.y = attributes["uiWidthBytes"].whole();
    if (strides.y < strides.x * image.size.width || strides.y > 2 * strides.x * image.size.width + 4096)
        throw damaged(nd2Format, "the length of a row");
}

// A plane is one channel, the B, G and R of a colour camera, or the bands of a spectral detector.
void readNd2Planes(const HeaderNode& list, StatedImage& image, Strides& strides) {
    const std::vector<HeaderNode>& planes = list[list["sPlaneNew"].children.empty() ? "sPlane" : "sPlaneNew"].children;
    const auto componentsOf = [](const HeaderNode& plane) {
        return static_cast<int>(std::clamp<std::int64_t>(plane["uiCompCount"].whole(), 1, 1 << 16));
    };
    std::int64_t count = 0;
    for (const HeaderNode& plane : planes)
        count += componentsOf(plane);
    if (count != image.channelCount())
        return;
    image.isRgb = planes.size() == 1 && count == 3;
    image.channelNames.clear();
    for (const HeaderNode& plane : planes) {
        const int components = componentsOf(plane);
        const std::string name = plane["sDescription"].text.toStdString();
        if (components == 3)
            std::swap(strides.channels[image.channelNames.size()], strides.channels[image.channelNames.size() + 2]);
        for (int i = 0; i < components; ++i) {
            image.channelNames.push_back(image.isRgb       ? ""
                                         : components == 1 ? name
                                         : components == 3 ? componentName(name, i)
                                                           : name + ' ' + std::to_string(i + 1));
        }
        image.channelColors.emplace_back(qbswap(static_cast<quint32>(plane["uiColor"].whole())) >> 8);
    }
}

Strides unpackedNd2Frame(SourceFile& file, Nd2Chunks::Content content, Size size, Strides strides) {
    requireMemory(static_cast<double>(strides.y) * size.height);
    const Record stream(file, content.start + nd2StampBytes, content.bytes - nd2StampBytes, nd2Format);
    auto samples = std::make_shared<std::vector<std::byte>>(strides.y * size.height);
    const std::size_t bytes =
        unpackDeflate(DeflateWrapping::Zlib, std::as_bytes(std::span(stream.bytes())), *samples, nd2Format);
    if (bytes != samples->size()) // The rows may have lost their padding.
        strides.y = strides.x * size.width;
    if (bytes != strides.y * size.height)
        throw damaged(nd2Format, "a frame is too short");
    strides.unpacked = std::move(samples);
    return strides;
}

// What all positions share.
struct Nd2File {
    explicit Nd2File(SourceFile& source);

    Strides stridesOf(std::uint64_t stored) const;
    double secondsOf(std::uint64_t stored) const {
        return Record(file, chunks.frame(stored).start, nd2StampBytes, nd2Format).at<double>(0) / 1000;
    }

    SourceFile& file;
    Nd2Chunks chunks;
    StatedImage image{.format = nd2Format};
    Strides strides;
    bool isDeflated = false;
    Nd2Loops loops;
    Metadata metadata;
};

Nd2File::Nd2File(SourceFile& source) : file(source), chunks(source) {
    const HeaderNode attributes = chunks.tree("ImageAttributes");
    const HeaderNode picture = chunks.tree("ImageMetadataSeq", "|0");
    const HeaderNode experiment = chunks.tree("ImageMetadata");
    readNd2Attributes(attributes, image, strides);
    readNd2Planes(picture["sPicturePlanes"], image, strides);
    isDeflated = attributes["eCompression"].whole(2) == 0;
    loops = readNd2Loops(experiment, chunks.frameCount());
    image.axes = stackAxesOf(loops.axes, nd2Format);
    image.notices = loops.notices;
    if (const double step = picture["dCalibration"].number(); picture["bCalibrated"].flag())
        image.pixelSize = pixelSizeFrom(step, "µm", step, "µm", image.notices);
    if (loops.positionStride == 0)
        loops.positions.front().stage = {picture["dXPos"].number(), picture["dYPos"].number(), "µm"};
    listValues(attributes, {}, metadata);
    listValues(chunks.tree("ImageTextInfo"), {}, metadata);
    listValues(picture, {}, metadata);
    listValues(experiment, "Experiment", metadata);
}

Strides Nd2File::stridesOf(std::uint64_t stored) const {
    const Nd2Chunks::Content content = chunks.frame(stored);
    if (static_cast<double>(content.bytes) < nd2StampBytes + (isDeflated ? 0 : strides.extent(image)))
        throw damaged(nd2Format, "a frame is too short");
    if (isDeflated)
        return unpackedNd2Frame(file, content, image.size, strides);
    Strides own = strides;
    own.start = content.start + nd2StampBytes;
    return own;
}

StridedStack stackOfPosition(const std::shared_ptr<const Nd2File>& nd2, std::size_t position) {
    const auto storedIndex = [nd2, position](int frame) {
        return position * nd2->loops.positionStride + distanceOfFrame(nd2->loops.axes, frame);
    };
    const auto coordinatesOf = [=](int frame) {
        FrameCoordinates coordinates =
            StackCoordinates{.positions = AxisValues::even(nd2->loops.sliceStep), .positionUnit = "µm"}.at(
                frame, nd2->image.axes);
        if (!placeAlong(StackAxis::Kind::Slice, nd2->image.axes, frame))
            coordinates.dropPosition();
        if (nd2->secondsOf(nd2->chunks.frameCount() - 1) > nd2->secondsOf(0))
            coordinates.time = nd2->secondsOf(storedIndex(frame));
        coordinates.stage = nd2->loops.positions[position].stage;
        return coordinates;
    };
    return {.image = nd2->image,
            .stridesOf = [=](int frame) { return nd2->stridesOf(storedIndex(frame)); },
            .coordinatesOf = coordinatesOf,
            .ownMetadataOf = [nd2](int) { return nd2->metadata; }};
}

} // namespace

std::unique_ptr<Decoder> openNd2(SourceFile& file, const ReadOptions& options) {
    const auto nd2 = std::make_shared<const Nd2File>(file);
    std::vector<std::string> names;
    std::ranges::transform(nd2->loops.positions, std::back_inserter(names), &Nd2Loops::Position::name);
    names = distinctImageNames(std::move(names));
    return openImageList(names, options.image, [&](std::size_t position) {
        StridedStack stack = stackOfPosition(nd2, position);
        stack.image.name = names.size() > 1 ? names[position] : "";
        return openStridedStack(file, std::move(stack), options);
    });
}

} // namespace pixtally
