#include "app/tools/WandTool.h"

#include "core/mask/Morphology.h"
#include "core/mask/Resample.h"

#include <cmath>

namespace pixtally {
namespace {

// Of a frame that is not in memory, the wand searches a square around the click, which doubles up to this side.
constexpr int largestSearch = 32768;

Mask similarPixels(const EngineTurn& turn, const FramePtr& frame, Settings settings, QPoint seed, double tolerance) {
    if (settings.processing.bayer) // The pixels of one Bayer channel do not touch, so the mosaic itself is used.
        settings = {.processing = {.nodata = settings.processing.nodata}};
    if (frame->colorModel == ColorModel::Rgb && settings.channels.empty() && !settings.processing.definesChannels())
        settings.channels.emplace_back("luma");
    const ChannelInfo channel = measuredChannels(*frame, settings).front();

    double value = 0;
    const std::array tile{TileGrid(frame->size()).tileAt(seed.x(), seed.y())};
    turn.engine.readTiles(
        frame, settings.processing, channel.name, tile,
        {[&](int, const std::byte* samples) { value = valueInTile(samples, channel.tileType, seed.x(), seed.y()); },
         turn.pause, [](const Error&) {}});
    if (!std::isfinite(value))
        return Mask(frame->size());

    const Size size = frame->size();
    Mask similar(size);
    PixelRect searched;
    std::vector<Error> gaps;
    for (int reach = frame->isInMemory() ? maxImageSide : tileSide; 2 * reach <= largestSearch || frame->isInMemory();
         reach *= 2) {
        const PixelRect square = PixelRect{seed.x(), seed.y(), 0, 0}.grownBy(reach, reach);
        Mask added = Mask::rectangle(size, square);
        added.combine(Mask::rectangle(size, std::exchange(searched, square)), MaskOp::Subtract);
        similar.combine(turn.engine.select(frame, settings.processing, channel.name,
                                           {value - tolerance, value + tolerance}, added, turn.pause,
                                           [&](const Error& gap) { gaps.push_back(gap); }),
                        MaskOp::Add);
        Mask part = connectedPart(similar, seed.x(), seed.y());
        for (const Error& gap : gaps) {
            if (gap.place()->contains(seed.x(), seed.y()) || part.touches(gap.place()->grownBy(1, 1)))
                throw gap;
        }
        const PixelRect needed = overlap(part.bounds().grownBy(1, 1), wholeRect(size));
        if (part.isEmpty() || overlap(needed, square) == needed)
            return part;
    }
    throw Error(ErrorCode::WandAreaTooLarge, {std::to_string(largestSearch / 2)});
}

} // namespace

void WandTool::press(const ToolEvent& event) {
    const QPoint seed(std::floor(event.at.x()), std::floor(event.at.y()));
    if (!m_document.size().contains(seed.x(), seed.y()))
        return;
    const FramePtr frame = m_document.image()->measured;
    const Size full = m_document.size();
    const QPoint onLevel(underCentre(seed.x(), frame->size().width, full.width),
                         underCentre(seed.y(), frame->size().height, full.height));
    const double tolerance = m_view.values().wandTolerance.value_or(m_automaticTolerance());
    const auto apply = [this, frame, op = event.operation()](const Mask& pixels) {
        if (m_document.image()->measured != frame || pixels.isEmpty())
            return;
        if (op)
            RegionEdits(m_document).paint(tr("Wand"), pixels, *op);
        else
            RegionEdits(m_document).create(tr("Wand"), pixels);
    };
    m_tasks.runOnEngine(Lane::Quick, makeDocumentTask(tr("Wand")),
                        [=, settings = m_document.effectiveSettings()](const EngineTurn& turn) {
                            const Mask pixels =
                                resampled(similarPixels(turn, frame, settings, onLevel, tolerance), full);
                            return [apply, pixels] { apply(pixels); };
                        });
}

} // namespace pixtally
