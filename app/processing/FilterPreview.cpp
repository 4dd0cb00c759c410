#include "app/processing/FilterPreview.h"

#include "app/display/PictureRenderer.h"

#include <cstring>
#include <numeric>

namespace pixtally {
namespace {

constexpr std::size_t mostChannels = 8;
constexpr std::int64_t mostSamples = 16 << 20; // In the pyramids' first levels together.
constexpr int tilesPerStep = 8;

// Reads a few tiles at a time, so that a stroke never waits long.
void readInSteps(const EngineTurn& turn, const FramePtr& frame, const Processing& processing,
                 const ChannelInfo& channel, std::span<const int> tiles, const TileSink& sink) {
    for (std::size_t first = 0; first < tiles.size(); first += tilesPerStep) {
        reportProgress(turn.pause, static_cast<double>(first) / static_cast<double>(tiles.size()));
        turn.engine.readTiles(frame, processing, channel.name,
                              tiles.subspan(first, std::min<std::size_t>(tilesPerStep, tiles.size() - first)), sink);
    }
}

// Fills in the channel's detail with the whole tiles that hold the wanted image pixels.
void readDetail(const EngineTurn& turn, const FramePtr& frame, const Processing& processing, DisplayChannel& channel,
                PixelRect wanted) {
    const TileGrid grid(channel.info.size);
    const auto tileHolding = [&](int x, int y) {
        return grid.tileRect(grid.tileAt(std::clamp(x / channel.cell, 0, grid.size().width - 1),
                                         std::clamp(y / channel.cell, 0, grid.size().height - 1)));
    };
    const PixelRect first = tileHolding(wanted.x, wanted.y);
    const PixelRect last = tileHolding(wanted.x + wanted.width, wanted.y + wanted.height);
    std::vector<int> tiles;
    for (int y = first.y; y <= last.y; y += tileSide) {
        for (int x = first.x; x <= last.x; x += tileSide)
            tiles.push_back(grid.tileAt(x, y));
    }
    const auto detail =
        std::make_shared<Plane>(Size{last.x + last.width - first.x, last.y + last.height - first.y}, channel.info.type);
    readInSteps(turn, frame, processing, channel.info, tiles, [&](int tile, const std::byte* samples) {
        const PixelRect rect = grid.tileRect(tile);
        std::memcpy(detail->tile(detail->grid().tileAt(rect.x - first.x, rect.y - first.y)), samples,
                    detail->tileBytes());
    });
    channel.detail = detail;
    channel.detailX = first.x;
    channel.detailY = first.y;
}

DisplayChannel previewOf(const EngineTurn& turn, const FramePtr& frame, const Processing& processing,
                         const ChannelInfo& info, std::int64_t sampleBudget) {
    DisplayChannel channel{.info = info, .cell = info.kind == ChannelInfo::Kind::Bayer ? 2 : 1};
    if (info.size.area() <= sampleBudget / 2) {
        readDetail(turn, frame, processing, channel, {0, 0, frame->size().width, frame->size().height});
        channel.pyramid = buildPyramid(*channel.detail, std::nullopt, turn.pause);
        channel.automatic = automaticContrast(*channel.detail, std::nullopt);
        return channel;
    }
    int shift = 2;
    while (shift < 8 && info.size.area() >> (2 * shift) > sampleBudget)
        ++shift;
    PyramidBuilder builder(info.size, info.type, std::nullopt, shift);
    std::vector<int> tiles(TileGrid(info.size).tileCount());
    std::iota(tiles.begin(), tiles.end(), 0);
    readInSteps(turn, frame, processing, info, tiles,
                [&](int tile, const std::byte* samples) { builder.addTile(tile, samples); });
    channel.pyramid = builder.finish();
    channel.automatic = automaticContrast(*channel.pyramid.levels[0], std::nullopt);
    return channel;
}

} // namespace

FilterPreview::FilterPreview(Document& document, Tasks& tasks, Scene& scene)
    : m_document(document), m_tasks(tasks), m_scene(scene) {
    connect(&scene, &Scene::viewMoved, this, &FilterPreview::setView);
    connect(&document, &Document::imageChanged, this, &FilterPreview::refresh);
    connect(&document, &Document::settingsChanged, this, &FilterPreview::refresh);
}

void FilterPreview::setView(PixelRect visible, double scale) {
    m_visible = visible;
    m_scale = scale;
    fetchDetail();
}

void FilterPreview::setChannels(std::vector<DisplayChannel> channels) {
    m_channels = std::move(channels);
    m_scene.setFilteredChannels(m_channels);
    fetchDetail();
}

void FilterPreview::refresh() {
    Wanted wanted;
    if (const Settings settings = m_document.effectiveSettings(); m_document.image() && settings.processing.filter) {
        const FramePtr& frame = m_document.image()->frame;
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

void FilterPreview::fetchDetail() {
    if (isRunning(m_task) || m_channels.empty() || m_visible.width <= 0 || m_visible.height <= 0)
        return;
    const DisplayChannel& any = m_channels[0];
    const int right = std::min(m_visible.x + m_visible.width, any.info.size.width * any.cell) - 1;
    const int bottom = std::min(m_visible.y + m_visible.height, any.info.size.height * any.cell) - 1;
    if (!needsDetail(any, m_scale) ||
        (any.valueAt(std::min(m_visible.x, right), std::min(m_visible.y, bottom)) && any.valueAt(right, bottom)))
        return;
    constexpr int margin = tileSide / 2;
    const PixelRect area{m_visible.x - margin, m_visible.y - margin, m_visible.width + 2 * margin,
                         m_visible.height + 2 * margin};
    m_task = m_tasks.runOnEngine(Lane::Preview, makeTask(),
                                 [this, wanted = m_wanted, old = m_channels, area](const EngineTurn& turn) {
                                     std::vector<DisplayChannel> channels = old;
                                     for (DisplayChannel& channel : channels)
                                         readDetail(turn, wanted.frame, wanted.processing, channel, area);
                                     return [this, channels] { setChannels(channels); };
                                 });
}

} // namespace pixtally
