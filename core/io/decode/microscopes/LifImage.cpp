#include "core/io/decode/microscopes/LifImage.h"

#include "core/io/decode/Limits.h"
#include "core/io/decode/Metadata.h"
#include "core/io/decode/Units.h"
#include "core/io/decode/microscopes/LifChannels.h"

#include <cmath>

namespace pixtally {
namespace {

enum LifDimensionId : std::uint8_t {
    LifX = 1,
    LifY,
    LifZ,
    LifTime,
    LifEmission,
    LifExcitation = 9,
    LifTiles,
};

struct LifDimension {
    std::int64_t id = 0;
    StridedAxis axis;
    double origin = 0;
    double step = NAN;
    QString unit;

    bool isWavelength() const { return id == LifEmission || id == LifExcitation; }
    bool isInSpace() const { return id >= LifX && id <= LifZ; }
    double microns() const { return unit == u"m" ? micronsOfMetres(std::abs(step)) : NAN; }
};

// In the order in which they are stored. The first two span a frame.
std::vector<LifDimension> lifDimensions(const HeaderNode& image) {
    std::vector<LifDimension> dimensions;
    for (const HeaderNode* each : image["ImageDescription/Dimensions"].all("DimensionDescription")) {
        const HeaderNode& node = *each;
        const std::int64_t length = node["NumberOfElements"].whole();
        const std::int64_t id = node["DimID"].whole();
        if (node["BitInc"].whole() != 0)
            throw unsupported(lifFormat, "pixels that share bytes");
        if (length < 1 || node["BytesInc"].whole() < 0 || dimensions.size() > 32)
            throw damaged(lifFormat, "its dimensions");
        if (length > 1 || id == LifX) {
            dimensions.push_back({id,
                                  {.length = length, .stride = static_cast<std::uint64_t>(node["BytesInc"].whole())},
                                  node["Origin"].number(),
                                  node["Length"].number() / static_cast<double>(length - 1),
                                  node["Unit"].text});
        }
    }
    if (dimensions.empty())
        throw damaged(lifFormat, "its dimensions");
    std::ranges::stable_sort(dimensions, {}, [](const LifDimension& dimension) { return dimension.axis.stride; });
    // Tiles and wavelengths are never rows.
    if (const StridedAxis row = dimensions.front().axis; dimensions.size() == 1 || dimensions[1].id > LifTime)
        dimensions.insert(dimensions.begin() + 1, {.axis = {.stride = row.stride * row.length}});
    return dimensions;
}

// Slices come first, then times. A sweep of wavelengths takes the place of slices where there are none.
void arrangeLifAxes(std::vector<LifDimension>& dimensions) {
    auto slices = std::ranges::find_if(dimensions, &LifDimension::isInSpace);
    if (slices == dimensions.end())
        slices = std::ranges::find_if(dimensions, &LifDimension::isWavelength);
    if (slices != dimensions.end())
        slices->axis.kind = StackAxis::Kind::Slice;
    if (const auto times = std::ranges::find(dimensions, LifTime, &LifDimension::id); times != dimensions.end())
        times->axis.kind = StackAxis::Kind::Time;
    std::ranges::stable_sort(dimensions, {}, [](const LifDimension& dimension) { return rankOf(dimension.axis.kind); });
}

// In steps of 100 ns, one for each stored plane.
std::vector<std::uint64_t> lifTimeStamps(const HeaderNode& list) {
    std::vector<std::uint64_t> stamps;
    for (const HeaderNode* stamp : list.all("TimeStamp"))
        stamps.push_back(static_cast<std::uint64_t>((*stamp)["HighInteger"].whole()) << 32 |
                         static_cast<std::uint32_t>((*stamp)["LowInteger"].whole()));
    for (const QString& word : list.text.simplified().split(u' ', Qt::SkipEmptyParts))
        stamps.push_back(word.toULongLong(nullptr, 16));
    return stamps;
}

// The dimensions that make an image's frames, and their values.
struct LifFrames {
    FrameCoordinates coordinatesOf(int frame) const;
    Metadata metadataOf(int frame) const;
    std::optional<double> stampOf(int frame) const;

    std::shared_ptr<const HeaderNode> image;
    std::vector<LifDimension> dimensions;
    std::vector<std::uint64_t> stamps;
    std::vector<const HeaderNode*> tiles;
    StridedAxes axes;
    std::uint64_t bytesPerStamp = 0; // 0 unless the stamps fit the planes.
};

std::optional<double> LifFrames::stampOf(int frame) const {
    if (bytesPerStamp == 0 || stamps.back() <= stamps.front())
        return {};
    const std::uint64_t index = distanceOfFrame(axes, frame) / bytesPerStamp;
    if (index >= stamps.size())
        return {};
    return static_cast<double>(static_cast<std::int64_t>(stamps[index] - stamps.front())) / 1e7;
}

FrameCoordinates LifFrames::coordinatesOf(int frame) const {
    FrameCoordinates coordinates;
    std::int64_t rest = frame;
    std::int64_t tile = 0;
    for (const LifDimension& dimension : dimensions) {
        const std::int64_t place = std::exchange(rest, rest / dimension.axis.length) % dimension.axis.length;
        const double value = dimension.step != 0 ? dimension.origin + dimension.step * static_cast<double>(place) : NAN;
        if (dimension.axis.kind == StackAxis::Kind::Time) {
            coordinates.time = stampOf(frame).value_or(inSeconds(value, dimension.unit));
        } else if (dimension.axis.kind == StackAxis::Kind::Slice && dimension.unit == u"m") {
            coordinates.position = value * (dimension.isWavelength() ? 1e9 : 1e6);
            coordinates.positionUnit = dimension.isWavelength() ? "nm" : "µm";
            coordinates.positionName = dimension.isWavelength() ? "λ" : dimension.id == LifY ? "y" : "";
        } else if (dimension.id == LifTiles) {
            tile = place;
        }
    }
    if (tile < std::ssize(tiles)) {
        coordinates.stage = {micronsOfMetres((*tiles[tile])["PosX"].number()),
                             micronsOfMetres((*tiles[tile])["PosY"].number()), "µm"};
    }
    return coordinates;
}

Metadata LifFrames::metadataOf(int frame) const {
    Metadata metadata;
    std::int64_t rest = frame;
    for (const LifDimension& dimension : dimensions) {
        const auto place =
            static_cast<double>(std::exchange(rest, rest / dimension.axis.length) % dimension.axis.length);
        if (dimension.isWavelength() && dimension.unit == u"m") {
            metadata.emplace_back(
                dimension.id == LifEmission ? "EmissionWavelength" : "ExcitationWavelength",
                QByteArray::number(1e9 * (dimension.origin + dimension.step * place), 'g', 7).toStdString());
        }
    }
    listValues((*image)["ImageDescription"], {}, metadata);
    for (const HeaderNode* attachment : image->all("Attachment"))
        listValues(*attachment, (*attachment)["Name"].text, metadata);
    return metadata;
}

} // namespace

StridedStack lifStack(const std::shared_ptr<const HeaderNode>& image, std::uint64_t start, std::uint64_t end) {
    StridedStack stack{.image = {.format = lifFormat}};
    Strides strides{.start = start};
    readLifChannels(*image, stack.image, strides);
    const std::vector<LifDimension> all = lifDimensions(*image);
    stack.image.size = checkedSize(all[0].axis.length, all[1].axis.length, lifFormat);
    strides.x = all[0].axis.stride;
    strides.y = all[1].axis.stride;
    if (all[0].isInSpace() && all[1].isInSpace())
        stack.image.pixelSize = pixelSizeFrom(all[0].microns(), "µm", all[1].microns(), "µm", stack.image.notices);

    const auto frames = std::make_shared<LifFrames>(
        LifFrames{image, {all.begin() + 2, all.end()}, lifTimeStamps((*image)["TimeStampList"])});
    arrangeLifAxes(frames->dimensions);
    std::ranges::transform(frames->dimensions, std::back_inserter(frames->axes), &LifDimension::axis);
    stack.layOut(strides, frames->axes, end);
    for (const HeaderNode* attachment : image->all("Attachment")) {
        if ((*attachment)["Name"].text == u"TileScanInfo")
            frames->tiles = attachment->all("Tile");
    }
    if (const std::uint64_t bytesOfPlane = strides.y * stack.image.size.height;
        bytesOfPlane > 0 && !frames->stamps.empty() && (end - start) / bytesOfPlane == frames->stamps.size())
        frames->bytesPerStamp = bytesOfPlane;
    stack.coordinatesOf = std::bind_front(&LifFrames::coordinatesOf, frames);
    stack.ownMetadataOf = std::bind_front(&LifFrames::metadataOf, frames);
    return stack;
}

} // namespace pixtally
