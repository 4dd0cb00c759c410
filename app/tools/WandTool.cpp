#include "app/tools/WandTool.h"

#include "core/mask/Morphology.h"

#include <cmath>

namespace pixtally {
namespace {

Mask similarPixels(const EngineTurn& turn, const FramePtr& frame, Settings settings, QPoint seed, double tolerance) {
    if (settings.processing.bayer) // The pixels of one Bayer channel do not touch, so the mosaic itself is used.
        settings = {.processing = {.nodata = settings.processing.nodata}};
    if (frame->colorModel == ColorModel::Rgb && settings.channels.empty())
        settings.channels.emplace_back("luma");
    const ChannelInfo channel = measuredChannels(*frame, settings).front();

    double value = 0;
    const std::array tile{TileGrid(frame->size()).tileAt(seed.x(), seed.y())};
    turn.engine.readTiles(frame, settings.processing, channel.name, tile, [&](int, const std::byte* samples) {
        value = visitSampleType(channel.type, [&](auto zero) {
            const auto* typed = reinterpret_cast<const decltype(zero)*>(samples);
            return static_cast<double>(typed[seed.y() % tileSide * tileSide + seed.x() % tileSide]);
        });
    });
    if (!std::isfinite(value))
        return Mask(frame->size());
    return turn.engine.select(frame, settings.processing, channel.name, {value - tolerance, value + tolerance},
                              Mask::full(frame->size()), turn.progress);
}

} // namespace

void WandTool::press(const ToolEvent& event) {
    const QPoint seed(std::floor(event.at.x()), std::floor(event.at.y()));
    if (!m_document.size().contains(seed.x(), seed.y()))
        return;
    const FramePtr frame = m_document.image()->frame;
    const double tolerance = m_view.values().wandTolerance.value_or(m_automaticTolerance());
    const auto apply = [this, frame, op = event.operation()](const Mask& pixels) {
        if (m_document.image()->frame != frame || pixels.isEmpty())
            return;
        if (op)
            RegionEdits(m_document).paint(tr("Wand"), pixels, *op);
        else
            RegionEdits(m_document).create(tr("Wand"), pixels);
    };
    m_tasks.runOnEngine(Lane::Quick, makeDocumentTask(tr("Wand")),
                        [=, settings = m_document.effectiveSettings()](const EngineTurn& turn) {
                            const Mask pixels = connectedPart(similarPixels(turn, frame, settings, seed, tolerance),
                                                              seed.x(), seed.y());
                            return [apply, pixels] { apply(pixels); };
                        });
}

} // namespace pixtally
