#include "app/display/PictureRenderer.h"

#include <cmath>
#include <cstring>

namespace pixtally {
namespace {

// In a tiled plane, a sample's offset is the sum of one term for its column and one for its row.
struct Source {
    const Plane* plane = nullptr;
    std::vector<std::size_t> columnOffsets;
    std::vector<std::size_t> rowOffsets;
};

Source sourceIn(const Plane& plane, const Sampling& sampling, int divisor, int originX, int originY) {
    Source source{&plane};
    for (const int column : sampling.columns) {
        const std::size_t x = std::clamp(column / divisor - originX, 0, plane.size().width - 1);
        source.columnOffsets.push_back(x / tileSide * tilePixels + x % tileSide);
    }
    for (const int row : sampling.rows) {
        const std::size_t y = std::clamp(row / divisor - originY, 0, plane.size().height - 1);
        source.rowOffsets.push_back(y / tileSide * plane.grid().columns() * tilePixels + y % tileSide * tileSide);
    }
    return source;
}

Source sourceOf(const DisplayChannel& channel, const Sampling& sampling) {
    const Pyramid& pyramid = channel.pyramid;
    const auto inDetail = [&](int x, int y) {
        return channel.valueAt(std::min(x, channel.info.size.width * channel.cell - 1),
                               std::min(y, channel.info.size.height * channel.cell - 1));
    };
    const bool covered = inDetail(sampling.columns.front(), sampling.rows.front()) &&
                         inDetail(sampling.columns.back(), sampling.rows.back());
    if (pyramid.levels.empty() || (covered && needsDetail(channel, sampling.scale)))
        return sourceIn(*channel.detail, sampling, channel.cell, channel.detailX, channel.detailY);
    const int wantedShift = static_cast<int>(std::lround(-std::log2(sampling.scale * channel.cell)));
    const int level = std::clamp(wantedShift - pyramid.firstShift, 0, static_cast<int>(pyramid.levels.size()) - 1);
    return sourceIn(*pyramid.levels[level], sampling, channel.cell << (pyramid.firstShift + level), 0, 0);
}

template <typename Sample>
void lookUpRow(const Source& source, int row, const Picture::Layer& layer, QRgb* colors) {
    using Real = std::conditional_t<sizeof(Sample) <= 2, float, double>;
    const Sample* samples = reinterpret_cast<const Sample*>(source.plane->tile(0)) + source.rowOffsets[row];
    const auto low = static_cast<Real>(layer.contrast.low);
    const auto gain = static_cast<Real>(256 / (layer.contrast.high - layer.contrast.low));
    const std::size_t* offsets = source.columnOffsets.data();
    for (std::size_t i = 0, count = source.columnOffsets.size(); i < count; ++i) {
        const Real level = (static_cast<Real>(samples[offsets[i]]) - low) * gain;
        colors[i] = layer.palette[static_cast<int>(std::min(std::max(Real{0}, level), Real{255}))]; // NaN gives 0.
    }
}

void addLight(uchar* target, const uchar* light, std::size_t bytes) {
    for (std::size_t i = 0; i < bytes; ++i)
        target[i] += std::min<uchar>(light[i], ~target[i]);
}

} // namespace

bool needsDetail(const DisplayChannel& channel, double scale) {
    return scale * channel.cell > 0.36;
}

QImage renderPicture(const Picture& picture, const Sampling& sampling) {
    const std::size_t width = sampling.columns.size();
    QImage image(static_cast<int>(width), static_cast<int>(sampling.rows.size()), QImage::Format_RGB32);
    std::vector<Source> sources;
    sources.reserve(picture.layers.size());
    for (const Picture::Layer& layer : picture.layers)
        sources.push_back(sourceOf(layer.channel, sampling));

    std::vector<QRgb> light(width);
    for (int row = 0; row < image.height(); ++row) {
        uchar* line = image.scanLine(row);
        if (row > 0 && sampling.rows[row] == sampling.rows[row - 1]) {
            std::memcpy(line, image.constScanLine(row - 1), width * sizeof(QRgb));
            continue;
        }
        for (std::size_t i = 0; i < sources.size(); ++i) {
            QRgb* colors = i == 0 ? reinterpret_cast<QRgb*>(line) : light.data();
            visitSampleType(sources[i].plane->type(),
                            [&](auto zero) { lookUpRow<decltype(zero)>(sources[i], row, picture.layers[i], colors); });
            if (i > 0)
                addLight(line, reinterpret_cast<const uchar*>(colors), width * sizeof(QRgb));
        }
    }
    if (picture.inks)
        image.invertPixels();
    return image;
}

} // namespace pixtally
