#include "app/canvas/Warnings.h"

#include "core/mask/Resample.h"

namespace pixtally {
namespace {

constexpr OverlayStyle saturatedStyle{0xff2d1a, 256, 256};
constexpr OverlayStyle excludedStyle{0x2a6bff, 256, 256};

Warnings::Found findWarnings(const FramePtr& frame, const Settings& settings, PixelRect area, const EngineTurn& turn) {
    const Mask all = Mask::rectangle(frame->size(), area);
    const auto skipGap = [](const Error&) {};
    Mask saturated(frame->size());
    Mask excluded(frame->size());
    for (const ChannelInfo& channel : measuredChannels(*frame, settings)) {
        const bool isAlpha = channel.kind == ChannelInfo::Kind::Stored && channel.index == frame->alphaChannel;
        const std::optional<double> level = settings.saturation ? settings.saturation : channel.saturation;
        if (!isAlpha && level) { // Opaque is not clipped.
            const ValueRange top{*level, std::numeric_limits<double>::infinity()};
            saturated.combine(
                turn.engine.select(frame, settings.processing, channel.name, top, all, turn.pause, skipGap),
                MaskOp::Add);
        }
        excluded.combine(turn.engine.selectExcluded(frame, settings.processing, channel.name, all, turn.pause, skipGap),
                         MaskOp::Add);
        reportProgress(turn.pause, 0);
    }
    return {makeMarks(saturated, saturatedStyle), makeMarks(excluded, excludedStyle), saturated.count(),
            excluded.count(), area};
}

} // namespace

Warnings::Warnings(Document& document, ViewOptions& view, Tasks& tasks, Scene& scene)
    : m_document(document), m_view(view), m_tasks(tasks), m_scene(scene) {
    connect(&scene, &Scene::viewMoved, this, &Warnings::refresh);
    connect(&document, &Document::imageChanged, this, &Warnings::refresh);
    connect(&document, &Document::settingsChanged, this, &Warnings::refresh);
    connect(&view, &ViewOptions::changed, this, &Warnings::refresh);
    for (const PixelMarks Found::*marks : {&Found::saturated, &Found::excluded}) {
        connect(this, &Warnings::changed, &scene, [this, &scene, marks, layer = scene.addMarkLayer()] {
            scene.setMarks(layer, {m_found, m_found ? &(*m_found.*marks) : nullptr});
        });
    }
}

PixelRect Warnings::areaToSearch() const {
    constexpr int mostTiles = 1024;
    const Frame& frame = *m_document.image()->measured;
    if (frame.isInMemory() || TileGrid(frame.size()).tileCount() <= mostTiles)
        return wholeRect(frame.size());
    const PixelRect visible = resampled(m_scene.visible(), m_document.size(), frame.size());
    return TileGrid(visible.size()).tileCount() <= mostTiles ? visible : PixelRect();
}

void Warnings::refresh() {
    Question question;
    if (m_document.image() && m_view.values().showWarnings) {
        const Settings all = m_document.effectiveSettings();
        question = {m_document.image()->measured,
                    {.processing = all.processing, .channels = all.channels, .saturation = all.saturation},
                    areaToSearch()};
    }
    if (std::exchange(m_question, question) == question)
        return;
    cancel(m_task);
    m_found.reset();
    emit changed();
    if (!question.frame)
        return;
    m_task =
        m_tasks.runOnEngine(Lane::Preview, makeTask(tr("Finding pixels")), [this, question](const EngineTurn& turn) {
            return [this, found = std::make_shared<const Found>(
                              findWarnings(question.frame, question.settings, question.area, turn))] {
                m_found = found;
                emit changed();
            };
        });
}

} // namespace pixtally
