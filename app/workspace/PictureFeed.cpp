#include "app/workspace/PictureFeed.h"

#include "app/text/ErrorText.h"

namespace pixtally {
namespace {

using Places = std::vector<Resolution::Place>;

std::vector<DisplayChannel> channelsOf(const Picture& picture) {
    std::vector<DisplayChannel> channels;
    channels.reserve(picture.layers.size());
    for (const Picture::Layer& layer : picture.layers)
        channels.push_back(layer.channel);
    return channels;
}

bool areSame(const std::vector<DisplayChannel>& some, const std::vector<DisplayChannel>& others) {
    return std::ranges::equal(some, others, {}, &DisplayChannel::resolutions, &DisplayChannel::resolutions);
}

bool isOverview(const DisplayChannel& channel, std::size_t resolution) {
    return !channel.processing && resolution + 1 == channel.resolutions.size();
}

// Those that any of the channels lacks.
Places lacking(const std::vector<DisplayChannel>& channels, std::size_t resolution, PixelRect area) {
    Places places = channels.front().resolutions[resolution]->placesOf(area);
    std::erase_if(places, [&](Resolution::Place place) {
        return std::ranges::all_of(channels, [&](const DisplayChannel& channel) {
            return channel.resolutions[resolution]->whole || channel.resolutions[resolution]->tiles.contains(place);
        });
    });
    return places;
}

} // namespace

PictureFeed::PictureFeed(Scene& scene, Tasks& tasks, Messages& messages)
    : m_scene(scene), m_tasks(tasks), m_messages(messages) {
    connect(&scene, &Scene::pictureChanged, this, &PictureFeed::onPictureChanged);
    connect(&scene, &Scene::viewMoved, this, &PictureFeed::readView);
    connect(&scene, &Scene::pointerMoved, this, [this](std::optional<QPoint> pixel) {
        m_pointer = pixel;
        if (!m_viewTask)
            readView();
    });
}

void PictureFeed::onPictureChanged() {
    m_hasFailed = false;
    readOverview();
    readView();
}

void PictureFeed::readOverview() {
    std::vector<DisplayChannel> channels = channelsOf(m_scene.storedPicture());
    if (areSame(channels, m_overviewOf))
        return;
    // Unfinished tiles must not pass for finished ones when their channel is shown again.
    for (const DisplayChannel& channel : isRunning(m_overviewTask) ? m_overviewOf : std::vector<DisplayChannel>())
        channel.resolutions.back()->tiles.clear();
    cancel(m_overviewTask);
    m_overviewOf = channels;
    const std::size_t coarsest = channels.front().resolutions.size() - 1;
    const Places inView = lacking(channels, coarsest, m_scene.visible());
    Places others = lacking(channels, coarsest, {0, 0, maxImageSide, maxImageSide});
    if (others.empty())
        return;
    std::erase_if(others, [&](Resolution::Place place) { return std::ranges::count(inView, place) > 0; });
    m_overviewTask = makeTask(tr("Reading the overview"));
    start(m_overviewTask, {std::move(channels), coarsest, {inView, others}, true});
}

TileOrder PictureFeed::lackingTiles(bool ofComputed) const {
    TileOrder order{channelsOf(m_scene.picture())};
    std::erase_if(order.channels,
                  [&](const DisplayChannel& each) { return each.processing.has_value() != ofComputed; });
    if (order.channels.empty())
        return order;
    const DisplayChannel& first = order.channels.front();
    order.resolution = first.resolutionFor(m_scene.scale());
    const int margin = static_cast<int>(first.resolutions[order.resolution]->stepX * tileSide / 2);
    std::vector<std::pair<std::size_t, PixelRect>> wishes{{order.resolution, m_scene.visible()}};
    if (m_pointer)
        wishes.emplace_back(0, PixelRect{m_pointer->x(), m_pointer->y(), 1, 1});
    wishes.emplace_back(order.resolution, m_scene.visible().grownBy(margin, margin));
    for (const auto& [resolution, area] : wishes) {
        if (Places places = lacking(order.channels, resolution, area);
            !places.empty() && !isOverview(first, resolution))
            return {std::move(order.channels), resolution, {std::move(places)}};
    }
    return order;
}

void PictureFeed::readView() {
    if (m_hasFailed || m_scene.picture().layers.empty() || m_scene.visible().isEmpty())
        return;
    TileOrder order = lackingTiles(false);
    if (order.lots.empty())
        order = lackingTiles(true);
    if (m_viewTask) {
        // An order goes on while it is of some use, or nothing would ever arrive during a drag.
        const bool isOfUse = areSame(order.channels, m_viewOrder.channels) &&
                             order.resolution == m_viewOrder.resolution && !order.lots.empty() &&
                             std::ranges::find_first_of(order.lots[0], m_viewOrder.lots[0]) != order.lots[0].end();
        if (!isOfUse)
            cancel(m_viewTask);
        return;
    }
    if (order.lots.empty())
        return;
    m_viewOrder = order;
    m_viewTask = makeTask();
    m_viewTask->ended = [this] {
        m_viewTask.reset();
        m_viewOrder = {};
        readView();
    };
    start(m_viewTask, order);
}

void PictureFeed::start(const TaskPtr& task, const TileOrder& order) {
    const bool isComputed = order.channels.front().processing.has_value();
    task->failed = [this, isComputed](const Error& error) {
        m_hasFailed = true;
        if (!isComputed) // Else measuring reports it.
            m_messages.showProblem(errorText(error));
    };
    const auto shared = std::make_shared<const TileOrder>(order);
    const TileOrder::Receiver receive = [this, task, shared](std::vector<TileOrder::Made> made,
                                                             const std::optional<Error>& gap) {
        m_tasks.deliver(task, [this, shared, gap, tiles = std::move(made)] {
            accept(*shared, tiles);
            if (gap && std::exchange(m_damagedFile, gap->file()) != gap->file())
                m_messages.showProblem(errorText(*gap));
        });
    };
    if (isComputed) {
        m_tasks.runOnEngine(Lane::Preview, task, [shared, receive](const EngineTurn& turn) {
            shared->make(tileReaderWith(&turn.engine), receive, turn.pause);
            return Continuation();
        });
        return;
    }
    m_tasks.runInOrder(m_tasks.pictureQueue(), task, [shared, receive](const Progress& progress) {
        shared->make(tileReaderWith(nullptr), receive, progress);
        return Continuation();
    });
}

void PictureFeed::accept(const TileOrder& order, const std::vector<TileOrder::Made>& made) {
    QRectF area;
    for (const auto& [channel, place, tile] : made) {
        const ResolutionPtr& resolution = order.channels[channel].resolutions[order.resolution];
        if (resolution->tiles.insert_or_assign(place, tile).second && !order.isOverview)
            m_held.push_back({resolution, place});
        const QSizeF size(tileSide * resolution->stepX, tileSide * resolution->stepY);
        area |= QRectF(QPointF(place.first * size.width(), place.second * size.height()), size);
    }
    dropOldTiles();
    emit m_scene.changed(area.toAlignedRect());
    emit m_scene.samplesArrived();
}

// Keeps what a few views hold, so that going back is quick.
void PictureFeed::dropOldTiles() {
    const std::vector<Picture::Layer>& layers = m_scene.picture().layers;
    const Resolution& shown =
        *layers.front().channel.resolutions[layers.front().channel.resolutionFor(m_scene.scale())];
    const int margin = static_cast<int>(shown.stepX * tileSide);
    const std::size_t most =
        (2 * shown.placesOf(m_scene.visible().grownBy(margin, margin)).size() + 32) * layers.size();
    for (; m_held.size() > most; m_held.pop_front()) {
        if (const ResolutionPtr resolution = m_held.front().resolution.lock())
            resolution->tiles.erase(m_held.front().place);
    }
}

} // namespace pixtally
