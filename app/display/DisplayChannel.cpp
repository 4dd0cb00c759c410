#include "app/display/DisplayChannel.h"

#include "app/display/Contrast.h"
#include "core/io/decode/ImageFile.h"

#include <set>

namespace pixtally {
namespace {

// The coarsest resolution of a frame that is not in memory is at most this large, and is kept whole.
constexpr std::int64_t overviewSamples = 4 << 20;

ResolutionPtr makeResolution(const Frame& frame, const ChannelInfo& info, int shift) {
    const Size full = frame.fullSize.value_or(frame.size());
    const double step = (info.kind == ChannelInfo::Kind::Bayer ? 2 : 1) << shift;
    return std::make_shared<Resolution>(Resolution{.stepX = step * full.width / frame.size().width,
                                                   .stepY = step * full.height / frame.size().height,
                                                   .shift = shift});
}

// Averaged resolutions fill the gaps between the stored levels, and go on after the last.
void addLevels(DisplayChannel& channel, const std::vector<FramePtr>& levels) {
    for (std::size_t level = 0; level < levels.size(); ++level) {
        const Size size = levels[level]->size();
        const auto isWanted = [&](int shift) {
            return level + 1 < levels.size() ? size.width >> shift > 1.4 * levels[level + 1]->size().width
                                             : size.area() >> 2 * (shift - 1) > overviewSamples;
        };
        for (int shift = 0; shift == 0 || (shift <= largestShift && isWanted(shift)); ++shift)
            channel.addOnDemand(levels[level], size, shift);
    }
}

} // namespace

std::size_t DisplayChannel::resolutionFor(double scale) const {
    std::size_t index = 0;
    while (index + 1 < resolutions.size() && resolutions[index + 1]->stepX * scale <= 1.42)
        ++index;
    return index;
}

std::optional<double> DisplayChannel::valueAt(int x, int y) const {
    const Resolution& finest = *resolutions.front();
    x = finest.columnOf(x);
    y = finest.rowOf(y);
    const Resolution::Place place(x / tileSide, y / tileSide);
    const std::byte* samples = finest.samplesAt(place);
    const auto holdsPixel = [&](PixelRect gap) { return gap.contains(x % tileSide, y % tileSide); };
    if (samples == nullptr || (!finest.whole && std::ranges::any_of(finest.tiles.at(place).missing, holdsPixel)))
        return std::nullopt;
    return valueInTile(samples, finest.type, x, y);
}

void DisplayChannel::addWhole(const Frame& frame, const PlanePtr& plane, int shift) {
    Resolution& added = *resolutions.emplace_back(makeResolution(frame, info, shift));
    added.size = plane->size();
    added.type = plane->type();
    added.whole = plane;
}

void DisplayChannel::addPyramid(const Frame& frame, const Pyramid& pyramid) {
    for (int level = 0; level < std::ssize(pyramid.levels); ++level)
        addWhole(frame, pyramid.levels[level], pyramid.firstShift + level);
}

void DisplayChannel::addOnDemand(const FramePtr& frame, Size size, int shift) {
    Resolution& added = *resolutions.emplace_back(makeResolution(*frame, info, shift));
    added.size = reducedSize(size, shift);
    added.type = shift > 0 ? reducedType(sourceType()) : sourceType();
    added.frame = frame;
}

std::vector<FramePtr> smallerLevelsOf(ImageFile& file, int index, const Frame& frame, const Progress& progress) {
    std::vector<FramePtr> levels;
    const int count = frame.isInMemory() ? 1 : file.levelCount(index);
    for (int level = 1; level < count; ++level) {
        try {
            const FramePtr read = file.readLevel(index, level, progress);
            if (read->type() == frame.type() && read->channels.size() == frame.channels.size())
                levels.push_back(read);
        } catch (const Error& error) {
            if (error.code() == ErrorCode::Cancelled)
                throw;
        }
    }
    return levels;
}

std::vector<DisplayChannel> displayChannelsOf(const FramePtr& frame, const std::vector<FramePtr>& smallerLevels,
                                              const Progress& progress) {
    std::vector<FramePtr> levels{frame};
    levels.insert(levels.end(), smallerLevels.begin(), smallerLevels.end());
    const std::vector<ChannelInfo> infos = availableChannels(*frame, {});
    const std::size_t count = frame->channels.size();
    // A colour photograph is shown as its maker meant it.
    const bool asStored = frame->colorModel != ColorModel::Gray && frame->type() == SampleType::UInt8;
    std::vector<DisplayChannel> channels;
    for (std::size_t i = 0; i < count; ++i) {
        const Progress part = [&](double done) { return !progress || progress((double(i) + done) / double(count)); };
        DisplayChannel& channel = channels.emplace_back(DisplayChannel{.info = infos[i]});
        ContrastFinder finder(frame->nodata);
        if (frame->isInMemory()) {
            const PlanePtr& plane = frame->channels[i].plane;
            channel.addWhole(*frame, plane);
            channel.addPyramid(*frame, buildPyramid(*plane, frame->nodata, part));
            if (!asStored)
                finder.addPlane(*plane);
        } else {
            addLevels(channel, levels);
            // The coarsest level shows the whole scene, and the finest its noise.
            for (const FramePtr& level : asStored ? std::set<FramePtr>() : std::set{levels.front(), levels.back()}) {
                const Plane& plane = *level->channels[i].plane;
                const auto read = [&](std::span<const int> tiles, const TileWalk& walk) {
                    forEachTile(plane, tiles, walk);
                };
                finder.addSomeTiles(plane.size(), plane.type(), read, part);
            }
        }
        const ValueRange all{0, asStored ? topValue(frame->type(), frame->bitDepth()) : 1};
        channel.zscale = asStored ? all : finder.zscale();
        channel.automatic = asStored ? all : finder.contrast();
    }
    return channels;
}

} // namespace pixtally
