#include "core/image/TileWalk.h"
#include "core/io/decode/Limits.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/MaskPixels.h"

#include <cmath>
#include <map>
#include <utility>

namespace pixtally {
namespace {

// Pixels of one label, side by side, in a tile's own coordinates.
struct Run {
    std::int64_t label;
    Span span;
};

using TileRow = std::array<double, tileSide>;

void readTileRow(SampleType type, const std::byte* tile, int y, TileRow& row) {
    visitSampleType(type, [&](auto zero) {
        const auto* samples = reinterpret_cast<const decltype(zero)*>(tile) + y * tileSide;
        for (int x = 0; x < tileSide; ++x)
            row[x] = static_cast<double>(samples[x]);
    });
}

// Zero, NaN, nodata and invalid pixels are the background and make no run.
std::vector<Run> runsOf(const Frame& frame, PixelRect rect, const std::byte* samples, const MaskTile& valid) {
    std::vector<Run> runs;
    TileRow row{};
    for (int y = 0; y < rect.height; ++y) {
        readTileRow(frame.type(), samples, y, row);
        for (int x = 0; valid.count < tilePixels && x < tileSide; ++x)
            row[x] = valid.test(x, y) ? row[x] : 0;
        for (int begin = 0, end = 1; begin < rect.width; begin = end++) {
            const double value = row[begin];
            while (end < rect.width && row[end] == value)
                ++end;
            if (value == 0 || std::isnan(value) || frame.nodata == value)
                continue;
            if (value != std::trunc(value) || std::abs(value) > 0x1p53)
                throw Error(ErrorCode::NotALabelImage);
            runs.push_back({static_cast<std::int64_t>(value), {y, begin, end}});
        }
    }
    return runs;
}

void forRunsOfEachTile(const Frame& frame, const Progress& progress,
                       const std::function<void(int tile, const std::vector<Run>&)>& take) {
    const Mask valid = frame.validity ? nonZeroPixels(*frame.validity, progress) : Mask::full(frame.size());
    const auto addTile = [&](int tile, const std::byte* samples) {
        if (valid.tile(tile) != nullptr)
            take(tile, runsOf(frame, valid.grid().tileRect(tile), samples, *valid.tile(tile)));
    };
    forEachTile(*frame.channels.front().plane, {addTile, progress});
}

// A photograph taken for a label image has thousands of labels in every tile, and would fill any memory.
void checkLabelsFit(const Frame& frame, const Progress& progress) {
    std::map<std::int64_t, int> lastTiles;
    double bytes = 0;
    forRunsOfEachTile(frame, progress, [&](int tile, const std::vector<Run>& runs) {
        for (const Run& run : runs) {
            if (std::exchange(lastTiles.try_emplace(run.label, -1).first->second, tile) != tile)
                bytes += sizeof(MaskTile);
        }
        if (lastTiles.size() > maxLabelCount)
            throw Error(ErrorCode::TooManyLabels, {std::to_string(maxLabelCount)});
    });
    if (lastTiles.empty())
        throw Error(ErrorCode::NotALabelImage, {}, "every pixel is 0");
    requireMemory(bytes);
}

std::map<std::int64_t, Mask> masksByLabel(const Frame& frame, const Progress& progress) {
    std::map<std::int64_t, Mask> masks;
    forRunsOfEachTile(frame, progress, [&](int tile, const std::vector<Run>& runs) {
        std::map<std::int64_t, MaskBits> parts;
        for (const Run& run : runs)
            setBits(parts[run.label], run.span.y, run.span.begin, run.span.end);
        for (const auto& [label, bits] : parts)
            masks.try_emplace(label, frame.size()).first->second.setTile(tile, bits);
    });
    return masks;
}

Notices doubtsAbout(const Frame& frame, const std::map<std::int64_t, Mask>& masks, const std::string& file) {
    Notices notices;
    if (frame.isLossy) {
        notices.push_back({.cause = "labels-lossy",
                           .text = QT_TRANSLATE_NOOP("Notice", "The label image has lossy compression, such as JPEG's, "
                                                               "which makes up labels at every edge. Use a PNG or "
                                                               "TIFF file."),
                           .file = file});
    }
    const auto isShownBlack = [&](const auto& entry) { return isBlack(frame.palette[entry.first]); };
    if (!frame.palette.empty() && !frame.minIsWhite && !isBlack(frame.palette.front()) &&
        std::ranges::any_of(masks, isShownBlack)) {
        notices.push_back({.cause = "labels-palette",
                           .text = QT_TRANSLATE_NOOP("Notice", "The first colour of the palette was taken for the "
                                                               "background, so the black pixels are a label."),
                           .file = file});
    }
    return notices;
}

} // namespace

LabelSet readLabelImage(const QString& path, const Progress& progress) try {
    const auto third = [&](int index) -> Progress {
        return [&progress, index](double done) { return !progress || progress((index + done) / 3); };
    };
    ImageFile file(path, {.paletteIndices = true});
    if (file.frameCount() != 1)
        throw Error(ErrorCode::NotALabelImage, {}, std::to_string(file.frameCount()) + " frames");
    const FramePtr frame = file.readFrame(0, third(0));
    if (frame->channels.size() != (frame->alphaChannel == 1 ? 2U : 1U))
        throw Error(ErrorCode::NotALabelImage, {}, "several channels");
    checkLabelsFit(*frame, third(1));
    std::map<std::int64_t, Mask> masks = masksByLabel(*frame, third(2));
    RegionOrigin origin = originIn(file, *frame);
    LabelSet labels{.notices = doubtsAbout(*frame, masks, origin.file)};
    for (auto& [label, mask] : masks) {
        origin.label = label;
        labels.regions.push_back({.name = std::to_string(label), .geometry = std::move(mask), .origin = origin});
    }
    return labels;
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
