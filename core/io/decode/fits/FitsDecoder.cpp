#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/fits/FitsAxes.h"
#include "core/io/decode/fits/FitsPixels.h"
#include "core/io/decode/fits/FitsScale.h"
#include "core/io/decode/fits/SkyTransform.h"

namespace pixtally {
namespace {

// The image that holds a frame, and the frame's plane in it. The image is null past the last frame.
std::pair<const FitsImage*, int> locate(const std::vector<FitsImage>& images, int frame) {
    for (const FitsImage& image : images) {
        if (frame < image.planeCount)
            return {&image, frame};
        frame -= image.planeCount;
    }
    return {nullptr, 0};
}

// Every plane of every image is a frame.
class FitsDecoder : public Decoder {
public:
    FitsDecoder(SourceFile& file, Residence residence);

    const char* formatName() const override { return fitsFormat; }
    std::vector<StackAxis> axes() const override;
    Frame readFrame(int index, const Progress& progress) override;
    Description describe() override;
    Metadata metadataOf(int frame) override;
    FrameCoordinates coordinatesOf(int frame) override;
    std::shared_ptr<const SkyTransform> skyOf(int frame) override;
    std::vector<FramePart> parts() const override;
    FormerFrame formerFrame(int index) override;

private:
    // The world coordinates of one unit.
    struct World {
        int unit = 0;
        FitsHeader header;
        std::unique_ptr<FitsAxes> planes;
        std::shared_ptr<const SkyTransform> sky;
    };

    World& worldOf(const FitsImage& image);
    Frame frameWithoutChannels(const FitsImage& image, const FitsHeader& header) const;
    Frame frameOf(const FitsImage& image, const std::vector<PlanePtr>& planes);

    Residence m_residence;
    std::shared_ptr<FitsFile> m_fits;
    std::vector<FitsImage> m_arrays; // Version 1.0 made frames of them all.
    std::vector<FitsImage> m_images;
    int m_lastUnit = 0;
    Frame m_lastUnitFrame; // Without channels. It spares reading the header again for each plane of a cube.
    std::string m_lastValueUnit;
    World m_world; // Of the unit that was last asked for.
};

FitsDecoder::FitsDecoder(SourceFile& file, Residence residence)
    : m_residence(residence), m_fits(std::make_shared<FitsFile>(file)), m_arrays(m_fits->images()) {
    std::ranges::copy_if(m_arrays, std::back_inserter(m_images),
                         [](const FitsImage& array) { return !array.listLength; });
    // A list, such as a spectrum, is a frame of one row where the file has nothing else.
    if (m_images.empty()) {
        for (const FitsImage& list : m_arrays)
            checkedSize(list.listLength.value_or(1), 1, fitsFormat);
        m_images = m_arrays;
    }
    if (m_images.empty())
        throw Error(ErrorCode::NoImageInFile, {fitsFormat});
}

FormerFrame FitsDecoder::formerFrame(int index) {
    const auto [array, plane] = locate(m_arrays, index);
    int before = 0;
    for (const FitsImage& image : m_images) {
        if (array && image.unit == array->unit)
            return {.frame = before + plane};
        before += image.planeCount;
    }
    return {.frame = array ? std::nullopt : std::optional(index)};
}

std::vector<StackAxis> FitsDecoder::axes() const {
    int frames = 0;
    for (const FitsImage& image : m_images)
        frames += image.planeCount;
    const std::vector<int>& lengths = m_images.front().stackLengths;
    const int slices = m_images.size() == 1 && !lengths.empty() ? lengths.front() : 1;
    return {{StackAxis::Kind::Slice, slices}, {StackAxis::Kind::Frame, frames / slices}};
}

Frame FitsDecoder::frameWithoutChannels(const FitsImage& image, const FitsHeader& header) const {
    Frame frame;
    frame.orientation = header.text("ROWORDER") == u"TOP-DOWN" ? Orientation::Normal : Orientation::FlipVertical;
    frame.pixelSize = fitsPixelSize(header, image.size, frame.notices);
    frame.bayer = bayerPatternOf(header, image.size.height);
    if (m_arrays.size() > m_images.size()) {
        frame.notices.push_back({"not-an-image",
                                 QT_TRANSLATE_NOOP("Notice", "Arrays with only one axis are no images, and are not "
                                                             "counted as frames. The file has %1."),
                                 {std::to_string(m_arrays.size() - m_images.size())}});
    }
    const auto mask = std::ranges::find_if(m_images, [&](const FitsImage& other) {
        return (other.name == "MASK" || other.name == "BPM") && other.size == image.size && other.unit > image.unit;
    });
    if (mask != m_images.end()) {
        frame.notices.push_back({"mask-extension",
                                 QT_TRANSLATE_NOOP("Notice", "The extension %1 may mark bad pixels. It is a frame of "
                                                             "its own, and those pixels are measured."),
                                 {mask->name},
                                 {"--exclude"}});
    }
    return frame;
}

Frame FitsDecoder::frameOf(const FitsImage& image, const std::vector<PlanePtr>& planes) {
    if (m_lastUnit != image.unit) {
        const FitsHeader header = m_fits->header(image.unit);
        m_lastUnitFrame = frameWithoutChannels(image, header);
        m_lastValueUnit = header.text("BUNIT").toStdString();
    }
    m_lastUnit = image.unit;
    Frame frame = m_lastUnitFrame;
    frame.channels = makeFrame(planes).channels;
    frame.channels.front().unit = m_lastValueUnit;
    if (image.blank) {
        const double nodata = rescaledInteger(image, *image.blank);
        if (!isInteger(frame.type()) || rangeOf(frame.type()).holds({nodata, nodata}))
            frame.nodata = nodata;
    }
    return frame;
}

Frame FitsDecoder::readFrame(int index, const Progress& progress) {
    const auto [image, plane] = locate(m_images, index);
    const BlockedImage blocks = blocksOfPlane(m_fits, *image, plane, typeOfPlane(*m_fits, *image, plane, progress));
    return frameOf(*image, readPlanes(blocks, m_residence, 1, progress));
}

std::vector<FramePart> FitsDecoder::parts() const {
    std::vector<FramePart> all;
    all.reserve(m_images.size());
    for (const FitsImage& image : m_images)
        all.push_back({image.name.empty() && image.unit == 1 ? "PRIMARY" : image.name, image.planeCount});
    return all;
}

Metadata FitsDecoder::metadataOf(int frame) {
    const FitsImage& image = *locate(m_images, frame).first;
    Metadata cards = m_fits->header(image.unit).cards;
    // The primary header speaks for the whole file, in what the image's own does not say.
    return image.unit > 1 ? withInherited(std::move(cards), m_fits->header(1).cards) : cards;
}

FitsDecoder::World& FitsDecoder::worldOf(const FitsImage& image) {
    if (m_world.unit != image.unit) {
        FitsHeader header = m_fits->header(image.unit);
        auto planes = std::make_unique<FitsAxes>(header, image.stackLengths);
        m_world = {image.unit, std::move(header), std::move(planes)};
    }
    return m_world;
}

FrameCoordinates FitsDecoder::coordinatesOf(int frame) {
    const auto [image, plane] = locate(m_images, frame);
    return worldOf(*image).planes->at(plane);
}

std::shared_ptr<const SkyTransform> FitsDecoder::skyOf(int frame) {
    World& world = worldOf(*locate(m_images, frame).first);
    if (!world.sky)
        world.sky = SkyTransform::of(world.header);
    return world.sky;
}

Description FitsDecoder::describe() {
    const FitsImage& image = m_images.front();
    return descriptionOf(frameOf(image, {std::make_shared<const Plane>(onePixel, typeOfPlane(*m_fits, image, 0, {}))}),
                         image.size, metadataOf(0));
}

} // namespace

std::unique_ptr<Decoder> openFits(SourceFile& file, const ReadOptions& options) {
    return std::make_unique<FitsDecoder>(file,
                                         options.prefersOnDemand ? Residence::OnDemand : Residence::InMemoryIfItFits);
}

} // namespace pixtally
