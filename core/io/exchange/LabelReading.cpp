#include "core/image/TileWalk.h"
#include "core/io/decode/Units.h"
#include "core/io/exchange/LabelFiles.h"
#include "core/io/exchange/MaskPixels.h"
#include "core/io/settings/Spelling.h"
#include "core/labels/Remaking.h"

#include <cmath>

namespace pixtally {
namespace {

// Gives the labels of one tile places from 0, in the order in which they come.
class LabelPlaces {
public:
    // The label of the run that last began in a column is usually the one that is wanted.
    ObjectIndex of(std::int64_t label, int column) {
        ObjectIndex& above = m_lastIn[column];
        if (above < labels.size() && labels[above] == label)
            return above;
        const auto [entry, isNew] = m_places.try_emplace(label, labels.size());
        if (isNew)
            labels.push_back(label);
        return above = entry->second;
    }

    std::vector<std::int64_t> labels;

private:
    std::array<ObjectIndex, tileSide> m_lastIn{};
    std::unordered_map<std::int64_t, ObjectIndex> m_places;
};

// Zero, NaN, nodata and invalid pixels are the background. The tile's objects are places in labels.
template <typename Sample>
LabelTile labelTileOf(const Frame& frame, const Mask& valid, int tile, const Sample* samples,
                      std::vector<std::int64_t>& labels) {
    using Number = std::conditional_t<std::is_same_v<Sample, Half>, float, Sample>;
    const PixelRect rect = valid.grid().tileRect(tile);
    const MaskTile* validTile = valid.tile(tile);
    LabelPlaces places;
    std::vector<std::uint64_t> runs;
    std::array<Number, tileSide> row;
    for (int y = 0; y < rect.height && validTile != nullptr; ++y) {
        for (int x = 0; x < tileSide; ++x)
            row[x] = static_cast<Number>(samples[y * tileSide + x]);
        for (int x = 0; frame.validity && x < tileSide; ++x)
            row[x] = validTile->test(x, y) ? row[x] : 0;
        for (int begin = 0, end = 1; begin < rect.width; begin = end++) {
            while (end < rect.width && row[end] == row[begin])
                ++end;
            const auto value = static_cast<double>(row[begin]);
            if (value == 0 || std::isnan(value) || frame.nodata == value)
                continue;
            if (std::is_floating_point_v<Number> && (value != std::trunc(value) || std::abs(value) > 0x1p53)) {
                throw Error(ErrorCode::LabelsNotWhole, {spellNumbers({value}).toStdString(),
                                                        std::to_string(rect.x + begin), std::to_string(rect.y + y)});
            }
            runs.push_back(LabelTile::packedRun(places.of(static_cast<std::int64_t>(value), begin), y, begin, end));
        }
    }
    labels = std::move(places.labels);
    return LabelTile::ofRunsInRowOrder(tile, runs, labels.size());
}

// labels gets those of each tile.
std::vector<LabelTile> labelTilesOf(const Frame& frame, std::vector<std::vector<std::int64_t>>& labels,
                                    const Progress& progress) {
    constexpr std::size_t tilesInLot = 128;
    const Plane& plane = *frame.channels.front().plane;
    const Mask valid =
        frame.validity ? nonZeroPixels(*frame.validity, shareOf(progress, 0, 0)) : Mask::full(frame.size());
    const std::vector<int> tiles =
        inBands(tilesIn(plane.grid(), wholeRect(plane.size())), plane.grid(), plane.bandColumns());
    labels.resize(tiles.size());
    std::vector<std::byte> read;
    return makeTiles(tiles, plane.isInMemory() ? tiles.size() : tilesInLot, progress, [&](std::span<const int> lot) {
        read.clear();
        const auto keep = [&](int, const std::byte* samples) {
            read.insert(read.end(), samples, samples + plane.tileBytes());
        };
        if (!plane.isInMemory())
            forEachTile(plane, lot, {keep});
        return [&, lot](std::size_t place) {
            const std::byte* samples = plane.isInMemory() ? plane.tile(lot[place]) : &read[place * plane.tileBytes()];
            return visitSampleType(plane.type(), [&]<typename Sample>(Sample) {
                return labelTileOf(frame, valid, lot[place], reinterpret_cast<const Sample*>(samples),
                                   labels[lot[place]]);
            });
        };
    });
}

Notices doubtsAbout(const Frame& frame, const std::vector<std::int64_t>& numbers, const std::string& file) {
    Notices notices;
    if (frame.isLossy) {
        notices.push_back({.cause = "labels-lossy",
                           .text = QT_TRANSLATE_NOOP("Notice", "The label image has lossy compression, such as JPEG's, "
                                                               "which makes up labels at every edge. Use a PNG or "
                                                               "TIFF file."),
                           .file = file});
    }
    const auto isShownBlack = [&](std::int64_t label) { return isBlack(frame.palette[label]); };
    if (!frame.palette.empty() && !frame.minIsWhite && !isBlack(frame.palette.front()) &&
        std::ranges::any_of(numbers, isShownBlack)) {
        notices.push_back({.cause = "labels-palette",
                           .text = QT_TRANSLATE_NOOP("Notice", "The first colour of the palette was taken for the "
                                                               "background, so the black pixels are a label."),
                           .file = file});
    }
    return notices;
}

LabelFrame decodeLabels(ImageFile& file, int index, const Progress& progress) {
    FramePtr frame = file.readFrame(index, shareOf(progress, 0, 0.5));
    if (frame->channels.size() != (frame->alphaChannel == 1 ? 2U : 1U))
        throw Error(ErrorCode::NotALabelImage, {}, "several channels");
    std::vector<std::vector<std::int64_t>> labelsOfTile;
    std::vector<LabelTile> tiles = labelTilesOf(*frame, labelsOfTile, shareOf(progress, 0.5, 1));
    const auto numbers = std::make_shared<std::vector<std::int64_t>>();
    for (const std::vector<std::int64_t>& labels : labelsOfTile)
        numbers->insert(numbers->end(), labels.begin(), labels.end());
    std::ranges::stable_sort(*numbers); // Most programs number by rows, which merging suits.
    numbers->erase(std::unique(numbers->begin(), numbers->end()), numbers->end());
    std::erase_if(tiles, [](const LabelTile& tile) { return tile.parts.empty(); });
    forEachIndex(tiles.size(), 16, {}, [&](std::size_t place) {
        for (Part& part : tiles[place].parts)
            part.object =
                std::ranges::lower_bound(*numbers, labelsOfTile[tiles[place].index][part.object]) - numbers->begin();
    });
    const RegionOrigin origin = originIn(file, *frame);
    const Notices notices = doubtsAbout(*frame, *numbers, origin.file);
    const Size size = std::exchange(frame, nullptr)->size();
    return {std::make_shared<const LabelPlane>(size, numbers->size(), std::move(tiles)), numbers, origin, notices};
}

} // namespace

LabelFrame LabelReader::read(int frame, int imageFrameCount, const Progress& progress) {
    // The number of frames may as well be the image's fault, so the caller names that file.
    if (m_frameCount != 1 && m_frameCount != imageFrameCount)
        throw Error(ErrorCode::MaskFrameMismatch, {std::to_string(m_frameCount), std::to_string(imageFrameCount)},
                    path().toStdString());
    const std::lock_guard lock(m_mutex);
    try {
        if (const int wanted = m_frameCount == 1 ? 0 : frame; m_lastFrame != wanted) {
            m_last = decodeLabels(m_file, wanted, progress);
            m_lastFrame = wanted;
        }
    } catch (const Error& error) {
        throw error.inFile(path().toStdString());
    }
    return m_last;
}

} // namespace pixtally
