#include "app/processing/FilterPreview.h"

#include "app/display/Contrast.h"

#include <cstring>

namespace pixtally {
namespace {

constexpr std::size_t mostChannels = 8;
constexpr std::int64_t mostSamples = 16 << 20; // In the pyramids' first levels together.

DisplayChannel previewOf(const EngineTurn& turn, const FramePtr& frame, const Processing& processing,
                         const ChannelInfo& info, std::int64_t sampleBudget) {
    DisplayChannel channel{.info = info, .processing = processing};
    const auto read = [&](std::span<const int> tiles, const TileWalk& walk) {
        turn.engine.readTiles(frame, processing, info.name, tiles, walk);
    };
    const auto readAll = [&](const TileSink& sink) {
        read(tilesIn(TileGrid(info.size), wholeRect(info.size)), {sink, turn.pause});
    };
    ContrastFinder finder;
    if (!frame->isInMemory()) {
        for (int shift = 0; shift <= 2; ++shift)
            channel.addOnDemand(frame, info.size, shift);
        finder.addSomeTiles(info.size, info.type, read, turn.pause);
    } else if (info.size.area() <= sampleBudget / 2) {
        const auto whole = std::make_shared<Plane>(info.size, info.type);
        readAll(
            [&](int tile, const std::byte* samples) { std::memcpy(whole->tile(tile), samples, whole->tileBytes()); });
        channel.addWhole(*frame, whole);
        channel.addPyramid(*frame, buildPyramid(*whole, std::nullopt, turn.pause));
        finder.addPlane(*whole);
    } else {
        int shift = 2;
        while (shift < largestShift && info.size.area() >> (2 * shift) > sampleBudget)
            ++shift;
        PyramidBuilder builder(info.size, info.type, std::nullopt, shift);
        readAll([&](int tile, const std::byte* samples) { builder.addTile(tile, samples); });
        const Pyramid pyramid = builder.finish();
        channel.addOnDemand(frame, info.size, 0);
        channel.addPyramid(*frame, pyramid);
        finder.addPlane(*pyramid.levels.front());
    }
    channel.automatic = finder.contrast();
    return channel;
}

} // namespace

FilterPreview::FilterPreview(Document& document, Tasks& tasks, Scene& scene)
    : m_document(document), m_tasks(tasks), m_scene(scene) {
    connect(&document, &Document::imageChanged, this, &FilterPreview::refresh);
    connect(&document, &Document::settingsChanged, this, &FilterPreview::refresh);
}

void FilterPreview::setChannels(std::vector<DisplayChannel> channels) {
    m_channels = std::move(channels);
    m_scene.setFilteredChannels(m_channels);
}

void FilterPreview::refresh() {
    Wanted wanted;
    if (const Settings settings = m_document.effectiveSettings(); m_document.image() && settings.processing.filter) {
        const FramePtr& frame = m_document.image()->measured;
        wanted = {frame, settings.processing, measuredChannels(*frame, settings)};
        std::erase_if(wanted.channels, [](const ChannelInfo& channel) { return channel.size.area() == 0; });
        wanted.channels.resize(std::min(wanted.channels.size(), mostChannels));
    }
    if (wanted == m_wanted)
        return;
    cancel(m_task);
    if (wanted.channels != m_wanted.channels)
        setChannels({});
    m_wanted = wanted;
    if (wanted.channels.empty())
        return;
    m_task = makeTask(tr("Filtering"));
    m_task->failed = [](const Error&) {}; // Measuring reports it.
    m_tasks.runOnEngine(Lane::Preview, m_task, [this, wanted](const EngineTurn& turn) {
        std::vector<DisplayChannel> channels;
        channels.reserve(wanted.channels.size());
        for (const ChannelInfo& info : wanted.channels)
            channels.push_back(
                previewOf(turn, wanted.frame, wanted.processing, info, mostSamples / std::ssize(wanted.channels)));
        return [this, channels] { setChannels(channels); };
    });
}

} // namespace pixtally
