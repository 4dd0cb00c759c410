#include "core/io/decode/Formats.h"
#include "core/io/decode/ImageList.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/czi/Coverage.h"
#include "core/io/decode/czi/CziDocument.h"

#include <set>

namespace pixtally {
namespace {

// One scene of a file.
class CziDecoder : public Decoder {
public:
    CziDecoder(SourceFile& file, std::shared_ptr<const CziDocument> document, CziScene scene, std::string name,
               bool prefersOnDemand)
        : m_file(file), m_document(std::move(document)), m_scene(std::move(scene)), m_name(std::move(name)),
          m_prefersOnDemand(prefersOnDemand) {}

    const char* formatName() const override { return cziFormat; }
    std::vector<StackAxis> axes() const override { return m_scene.axes(); }
    Frame readFrame(int index, const Progress& progress) override { return readLevel(index, 0, progress); }
    int levelCount(int frame) override { return static_cast<int>(m_scene.factorsOf(frame).size()); }
    Frame readLevel(int index, int level, const Progress& progress) override;
    std::vector<FramePart> parts() const override { return {{m_name, frameCountOf(axes())}}; }
    Description describe() override {
        StatedImage image = m_document->imageOf(m_scene, 0);
        image.metadata = metadataOf(0);
        return image.description();
    }
    Metadata metadataOf(int frame) override { return m_document->metadataOf(m_scene, frame); }
    FrameCoordinates coordinatesOf(int frame) override { return m_document->coordinatesOf(m_scene, frame); }

private:
    SourceFile& m_file;
    std::shared_ptr<const CziDocument> m_document;
    CziScene m_scene;
    std::string m_name;
    bool m_prefersOnDemand;
};

Frame CziDecoder::readLevel(int index, int level, const Progress& progress) {
    const StatedImage image = m_document->imageOf(m_scene, index);
    const int factor = m_scene.factorsOf(index)[level];
    const Size size = m_scene.sizeAt(factor);
    const Residence residence = level > 0 || m_prefersOnDemand ? Residence::OnDemand : Residence::InMemoryIfItFits;
    const std::vector<int> channels = m_scene.channelsOf(index);
    std::vector<PlanePtr> planes;
    std::vector<TileRects> scanned;
    std::vector<TileRects> stored; // A pyramid's tiles also hold a background, where nothing was scanned.
    for (int i = 0; i < std::ssize(channels); ++i) {
        std::vector<PlacedTile> tiles = m_scene.tilesOf(index, channels[i], factor);
        std::ranges::transform(tiles, std::back_inserter(stored.emplace_back()), &PlacedTile::rect);
        scanned.push_back(m_scene.scannedParts(index, channels[i], factor));
        BlockedImage mosaic = cziMosaic(m_file, size, m_scene.pixels(), std::move(tiles));
        mosaic.bitDepth = image.bitDepth();
        std::ranges::move(
            readPlanes(mosaic, residence, image.channelCount(), partOf(progress, i, static_cast<int>(channels.size()))),
            std::back_inserter(planes));
    }
    Frame frame = image.frameOf(planes);
    std::ranges::move(stored, std::back_inserter(scanned));
    frame.validity = coveredByAll(std::move(scanned), size, frame.isInMemory() ? residence : Residence::OnDemand, 1);
    if (level > 0)
        frame.fullSize = image.size;
    return frame;
}

// A scene whose channels differ in their pixel type is one image for each.
std::vector<std::string> cziImageNames(const CziDocument& document, const std::vector<CziScene>& scenes) {
    std::multiset<int> indices;
    for (const CziScene& scene : scenes)
        indices.insert(scene.index());
    std::vector<std::string> names;
    for (const CziScene& scene : scenes) {
        std::string& name = names.emplace_back(document.nameOf(scene));
        if (const char* type = scene.pixels().name; indices.count(scene.index()) > 1)
            name.append(name.empty() ? "" : " ").append(type);
    }
    return names;
}

} // namespace

std::unique_ptr<Decoder> openCzi(SourceFile& file, const ReadOptions& options) {
    CziDirectory directory = readCziDirectory(file);
    const auto document = std::make_shared<const CziDocument>(
        file, std::move(directory.metadata), std::move(directory.timeStamps),
        std::ranges::min(directory.tiles, {}, [](const CziTile& tile) {
            return std::tuple(tile.rect.size() != tile.stored, tile.scene, tile.place, tile.channel, tile.order);
        }));
    std::vector<CziScene> scenes = cziScenes(std::move(directory.tiles));
    const std::vector<std::string> names = distinctImageNames(cziImageNames(*document, scenes));
    return openImageList(names, options.image, [&](std::size_t image) {
        return std::make_unique<CziDecoder>(file, document, std::move(scenes[image]),
                                            names.size() > 1 ? names[image] : "", options.prefersOnDemand);
    });
}

} // namespace pixtally
