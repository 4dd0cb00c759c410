#include "app/channels/ChannelPreview.h"

#include "app/display/Contrast.h"
#include "core/stats/FormulaScope.h"

#include <cstring>

namespace pixtally {
namespace {

constexpr std::int64_t mostSamples = 16 << 20; // In the pyramids' first levels together.

DisplayChannel previewOf(const EngineTurn& turn, const OpenImage& image, const Processing& processing,
                         const ChannelInfo& info, std::int64_t sampleBudget) {
    const FramePtr& frame = image.measured;
    DisplayChannel channel{.info = info, .processing = processing};
    const auto read = [&](std::span<const int> tiles, const TileWalk& walk) {
        turn.engine.readTiles(frame, processing, info.name, tiles, walk);
    };
    const auto readAll = [&](const TileSink& sink) {
        read(tilesIn(TileGrid(info.size), wholeRect(info.size)), {sink, turn.pause});
    };
    ContrastFinder finder;
    if (!frame->isInMemory()) {
        std::vector<FramePtr> levels{frame};
        std::ranges::copy_if(image.smallerLevels, std::back_inserter(levels), [&](const FramePtr& level) {
            return suitsAnyLevel(processing) && level->size().width < frame->size().width;
        });
        for (std::size_t level = 0; level < levels.size(); ++level) {
            const Size size = level == 0 ? info.size : levels[level]->size();
            const int next = level + 1 < levels.size() ? levels[level + 1]->size().width : 0;
            for (int shift = 0; shift == 0 || (shift <= 2 && size.width >> shift > 1.4 * next); ++shift)
                channel.addOnDemand(levels[level], size, shift);
        }
        finder.addSomeTiles(info.size, info.tileType, read, turn.pause);
    } else if (info.size.area() <= sampleBudget / 2) {
        const auto whole = std::make_shared<Plane>(info.size, info.tileType);
        readAll(
            [&](int tile, const std::byte* samples) { std::memcpy(whole->tile(tile), samples, whole->tileBytes()); });
        channel.addWhole(*frame, whole);
        channel.addPyramid(*frame, buildPyramid(*whole, std::nullopt, turn.pause));
        finder.addPlane(*whole);
    } else {
        int shift = 2;
        while (shift < largestShift && info.size.area() >> (2 * shift) > sampleBudget)
            ++shift;
        PyramidBuilder builder(info.size, info.tileType, std::nullopt, shift);
        readAll([&](int tile, const std::byte* samples) { builder.addTile(tile, samples); });
        const Pyramid pyramid = builder.finish();
        channel.addOnDemand(frame, info.size, 0);
        channel.addPyramid(*frame, pyramid);
        finder.addPlane(*pyramid.levels.front());
    }
    channel.zscale = finder.zscale();
    channel.automatic = finder.contrast();
    return channel;
}

} // namespace

ChannelPreview::ChannelPreview(Document& document, const ViewOptions& view, Tasks& tasks, Scene& scene)
    : m_document(document), m_tasks(tasks), m_scene(scene) {
    connect(&document, &Document::imageChanged, this, &ChannelPreview::refresh);
    connect(&document, &Document::settingsChanged, this, &ChannelPreview::refresh);
    connect(&view, &ViewOptions::changed, this, &ChannelPreview::refresh);
}

void ChannelPreview::setChannels(std::vector<DisplayChannel> channels) {
    m_channels = std::move(channels);
    m_scene.setComputedChannels(m_channels);
}

void ChannelPreview::refresh() {
    if (!m_document.image())
        return;
    const Wanted wanted{m_document.image()->measured, m_scene.wantedChannels()};
    if (wanted == m_wanted)
        return;
    cancel(m_task);
    const auto isUnwanted = [&](const DisplayChannel& channel) {
        return std::ranges::count(wanted.computed.channels, channel.info) == 0;
    };
    if (std::ranges::any_of(m_channels, isUnwanted))
        setChannels({});
    m_wanted = wanted;
    if (wanted.computed.channels.empty())
        return;
    m_task = makeTask(tr("Working out the picture"));
    m_task->failed = [](const Error&) {}; // Measuring reports it.
    m_tasks.runOnEngine(Lane::Preview, m_task,
                        [this, image = m_document.image(), computed = wanted.computed](const EngineTurn& turn) {
                            std::vector<DisplayChannel> channels;
                            channels.reserve(computed.channels.size());
                            for (const ChannelInfo& info : computed.channels)
                                channels.push_back(previewOf(turn, *image, computed.processing, info,
                                                             mostSamples / std::ssize(computed.channels)));
                            return [this, channels] { setChannels(channels); };
                        });
}

} // namespace pixtally
