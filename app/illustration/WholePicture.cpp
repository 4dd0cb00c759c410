#include "app/illustration/WholePicture.h"

#include "app/display/PictureRenderer.h"
#include "app/display/TileOrder.h"

#include <cstring>

namespace pixtally {
namespace {

// Afterwards the stored or the computed layers hold the tiles of this band, and none above it.
void readBand(const Picture& picture, bool ofComputed, const Sampling& band, Engine* engine, const Progress& progress) {
    TileOrder order;
    for (const Picture::Layer& layer : picture.layers) {
        if (layer.channel.processing.has_value() == ofComputed)
            order.channels.push_back(layer.channel);
    }
    if (order.channels.empty())
        return;
    order.resolution = order.channels.front().resolutionFor(band.scale);
    const auto resolutionOf = [&](std::size_t channel) -> Resolution& {
        return *order.channels[channel].resolutions[order.resolution];
    };
    if (resolutionOf(0).whole)
        return;
    std::vector<Resolution::Place> places = resolutionOf(0).placesOf({band.columns.front(), band.rows.front(),
                                                                      band.columns.back() + 1 - band.columns.front(),
                                                                      band.rows.back() + 1 - band.rows.front()});
    for (std::size_t channel = 0; channel < order.channels.size(); ++channel)
        std::erase_if(resolutionOf(channel).tiles,
                      [&](const auto& tile) { return tile.first.second < places[0].second; });
    std::erase_if(places, [&](Resolution::Place place) { return resolutionOf(0).tiles.contains(place); });
    if (places.empty())
        return;
    order.lots = {std::move(places)};
    const auto receive = [&](const std::vector<TileOrder::Made>& made, const std::optional<Error>& gap) {
        if (gap)
            throw Error(*gap);
        for (const TileOrder::Made& each : made)
            resolutionOf(each.channel).tiles.insert_or_assign(each.place, each.tile);
    };
    order.make(tileReaderWith(engine), receive, progress);
}

} // namespace

QImage renderWholePicture(const Picture& picture, const Sampling& sampling, Engine* engine, const Progress& progress) {
    const auto height = static_cast<int>(sampling.rows.size());
    QImage image(static_cast<int>(sampling.columns.size()), height, QImage::Format_RGB32);
    if (image.isNull())
        throw Error(ErrorCode::OutOfMemory);
    // A band is about two tiles high, in the finest resolution that is drawn.
    double step = maxImageSide;
    for (const Picture::Layer& layer : picture.layers)
        step = std::min(step, layer.channel.resolutions[layer.channel.resolutionFor(sampling.scale)]->stepY);
    const auto bandHeight = static_cast<int>(std::clamp(2 * tileSide * step * sampling.scale, 1.0, 2.0 * tileSide));

    Sampling band = sampling;
    for (int top = 0; top < height; top += bandHeight) {
        const double done = static_cast<double>(top) / height;
        reportProgress(progress, done);
        band.rows.assign(sampling.rows.begin() + top, sampling.rows.begin() + std::min(top + bandHeight, height));
        for (const bool ofComputed : {false, true})
            readBand(picture, ofComputed, band, engine, [&](double) { return !progress || progress(done); });
        const QImage drawn = renderPicture(picture, band);
        std::memcpy(image.scanLine(top), drawn.constBits(), drawn.sizeInBytes());
    }
    return image;
}

} // namespace pixtally
