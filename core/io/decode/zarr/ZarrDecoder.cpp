#include "core/io/decode/Formats.h"
#include "core/io/decode/ImageList.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/zarr/ZarrAttributes.h"

#include <QJsonArray>

namespace pixtally {
namespace {

constexpr qsizetype mostLevels = 64;

// One image of a store.
class ZarrDecoder : public Decoder {
public:
    ZarrDecoder(ZarrStore store, ZarrImage image, Notices notices, bool prefersOnDemand);

    const char* formatName() const override { return m_image.node.isArray ? zarrFormat : "OME-Zarr"; }
    std::vector<StackAxis> axes() const override { return m_levels.front()->axes.stack; }
    Frame readFrame(int index, const Progress& progress) override { return readLevel(index, 0, progress); }
    int levelCount(int /*frame*/) override;
    Frame readLevel(int index, int level, const Progress& progress) override;
    std::vector<FramePart> parts() const override { return {{m_image.name, frameCountOf(axes())}}; }
    Description describe() override;
    FrameCoordinates coordinatesOf(int frame) override { return m_coordinates.at(frame, axes()); }
    std::optional<Calibration> calibration(int /*frame*/) override { return zarrCalibration(m_levels.front()->array); }

private:
    std::optional<ZarrNode> nodeOfLevel(qsizetype level) const;
    Frame frameOf(const std::vector<PlanePtr>& planes) const;

    ZarrStore m_store;
    ZarrImage m_image;
    Notices m_notices;
    StackCoordinates m_coordinates;
    bool m_prefersOnDemand;
    std::vector<std::shared_ptr<const ZarrLevel>> m_levels; // Only the first until the others are asked for.
    bool m_hasAllLevels = false;
};

ZarrDecoder::ZarrDecoder(ZarrStore store, ZarrImage image, Notices notices, bool prefersOnDemand)
    : m_store(std::move(store)), m_image(std::move(image)), m_notices(std::move(notices)),
      m_prefersOnDemand(prefersOnDemand) {
    const std::optional<ZarrNode> node = m_image.node.isArray ? m_image.node : nodeOfLevel(0);
    if (!node)
        throw damaged(zarrFormat, "the image's array is not there").inFile(m_image.node.file.toStdString());
    ZarrArray array = readZarrArray(*node);
    ZarrAxes axes = zarrAxes(array.shape, zarrAxisNames(m_image, array));
    m_coordinates = zarrCoordinates(m_image, axes);
    m_levels.push_back(std::make_shared<const ZarrLevel>(m_store, std::move(array), std::move(axes)));
}

std::optional<ZarrNode> ZarrDecoder::nodeOfLevel(qsizetype level) const {
    const QJsonValue dataset = m_image.multiscale().value("datasets")[level];
    if (dataset.isUndefined() || level >= mostLevels)
        return {};
    const std::optional<ZarrNode> node = m_store.node(keyBelow(m_image.node, dataset["path"].toString()));
    return node && node->isArray ? node : std::nullopt;
}

// The levels end before the first that is not there, or that is no smaller copy of the one before.
int ZarrDecoder::levelCount(int /*frame*/) {
    while (!m_hasAllLevels) {
        const ZarrLevel& last = *m_levels.back();
        const std::optional<ZarrNode> node = nodeOfLevel(std::ssize(m_levels));
        std::optional<ZarrArray> array = node ? std::optional(readZarrArray(*node)) : std::nullopt;
        m_hasAllLevels = !array || array->type != last.array.type ||
                         !std::ranges::equal(array->shape, last.array.shape, std::less_equal()) ||
                         (last.axes.channel && array->shape[*last.axes.channel] != last.channelCount);
        if (!m_hasAllLevels)
            m_levels.push_back(std::make_shared<const ZarrLevel>(m_store, std::move(*array), last.axes));
    }
    return static_cast<int>(m_levels.size());
}

Frame ZarrDecoder::frameOf(const std::vector<PlanePtr>& planes) const {
    Frame frame = zarrFrameOf(m_image, *m_levels.front(), planes);
    frame.notices.insert(frame.notices.end(), m_notices.begin(), m_notices.end());
    return frame;
}

Frame ZarrDecoder::readLevel(int index, int level, const Progress& progress) {
    const ZarrLevel& full = *m_levels.front();
    const ZarrLevel& own = *m_levels[level];
    m_store.checkUnchanged(own.array.node.file);
    ZarrIndex position = full.axes.positionOf(index);
    bool mergesFrames = false;
    bool repeats = false;
    for (const std::size_t d : full.axes.frames) {
        if (own.array.shape[d] == full.array.shape[d])
            continue;
        const double declared = zarrReduction(m_image, level, d);
        const double step = declared > 1
                                ? declared
                                : static_cast<double>(full.array.shape[d]) / static_cast<double>(own.array.shape[d]);
        const auto sliceOf = [&](std::int64_t slice) {
            return std::min(static_cast<std::int64_t>((static_cast<double>(slice) + 0.5) / step),
                            own.array.shape[d] - 1);
        };
        mergesFrames = true;
        repeats = repeats || (position[d] > 0 && sliceOf(position[d] - 1) == sliceOf(position[d]));
        position[d] = sliceOf(position[d]);
    }
    const Residence residence = level > 0 || m_prefersOnDemand ? Residence::OnDemand : Residence::InMemoryIfItFits;
    Frame frame = frameOf(readPlanes(zarrFrame(m_levels[level], position), residence, own.channelCount, progress));
    if (level > 0)
        frame.fullSize = full.size;
    frame.repeatsEarlierFrame = repeats;
    if (mergesFrames) {
        frame.notices.push_back(
            {.cause = "level-merges-frames",
             .text = QT_TRANSLATE_NOOP("Notice",
                                       "Level %1 has fewer slices than the image, so neighbouring frames share one."),
             .arguments = {std::to_string(level)}});
    }
    return frame;
}

Description ZarrDecoder::describe() {
    const ZarrLevel& full = *m_levels.front();
    return descriptionOf(frameOf(PlaneSet(onePixel, full.array.type, full.channelCount).planes()), full.size,
                         zarrMetadata(m_image, full.array));
}

} // namespace

std::unique_ptr<Decoder> openZarr(const QString& folder, const ReadOptions& options) {
    const ZarrStore store(folder);
    Notices notices;
    const std::vector<ZarrImage> images = findZarrImages(store, notices);
    std::vector<std::string> names;
    names.reserve(images.size());
    for (const ZarrImage& image : images)
        names.push_back(image.name);
    return openImageList(std::move(names), options.image, [&](std::size_t image) {
        return std::make_unique<ZarrDecoder>(store, images[image], notices, options.prefersOnDemand);
    });
}

} // namespace pixtally
