#include "app/channels/ChannelPreview.h"

#include "app/display/ComputedChannel.h"

namespace pixtally {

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
    m_tasks.runOnEngine(
        Lane::Preview, m_task, [this, image = m_document.image(), computed = wanted.computed](const EngineTurn& turn) {
            const std::vector<DisplayChannel> channels = computedChannelsOf(
                turn.engine, image->measured, image->smallerLevels, computed.processing, computed.channels, turn.pause);
            return [this, channels] { setChannels(channels); };
        });
}

} // namespace pixtally
