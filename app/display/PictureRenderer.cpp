#include "app/display/PictureRenderer.h"

#include <cmath>
#include <cstring>

namespace pixtally {
namespace {

constexpr QRgb unreadColor = 0xff303030;

// The samples of one resolution that the screen's columns and rows show.
struct Lookup {
    const Resolution* resolution;
    std::vector<int> columns;
    std::vector<int> rows;
};

// Where the screen pixels from begin on that show the same tile end.
int endOfTile(const std::vector<int>& samples, int begin, int limit) {
    const int next = (samples[begin] / tileSide + 1) * tileSide;
    return static_cast<int>(std::lower_bound(samples.begin() + begin, samples.begin() + limit, next) - samples.begin());
}

template <typename Sample>
using RealFor = std::conditional_t<sizeof(Sample) <= 2, float, double>;

template <typename Real, typename Sample>
void lookUpRow(const Sample* samples, std::span<const int> columns, const Picture::Layer& layer, QRgb* colors) {
    const auto low = static_cast<Real>(layer.contrast.low);
    const auto gain = static_cast<Real>(Picture::levelCount / (layer.contrast.high - layer.contrast.low));
    const QRgb* palette = layer.colors.data();
    for (const unsigned column : columns) {
        const Real level = (static_cast<Real>(samples[column % tileSide]) - low) * gain;
        *colors++ = palette[static_cast<int>(
            std::min(std::max(Real{0}, level), Real{Picture::levelCount - 1}))]; // NaN gives 0.
    }
}

// NaN if there is none.
template <typename Sample>
RealFor<Sample> meanOfPresent(const Sample* corner, Size box) {
    RealFor<Sample> sum = 0;
    RealFor<Sample> count = 0;
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            const auto value = static_cast<RealFor<Sample>>(corner[y * tileSide + x]);
            sum += std::isnan(value) ? 0 : value;
            count += std::isnan(value) ? 0 : 1;
        }
    }
    return sum / count;
}

// The means of the squares around the samples in a row of a tile. Squares move so as to stay within the used samples.
template <typename Sample>
std::array<RealFor<Sample>, tileSide> meansOfSquares(const Sample* tile, int row, int side, Size used) {
    using Real = RealFor<Sample>;
    const Size box{std::min(side, used.width), std::min(side, used.height)};
    const int lead = (side - 1) / 2;
    const int top = std::clamp(row - lead, 0, used.height - box.height);
    std::array<Real, tileSide> sums{};
    for (int y = top; y < top + box.height; ++y) {
        for (int x = 0; x < tileSide; ++x)
            sums[x] += static_cast<Real>(tile[y * tileSide + x]);
    }
    std::array<Real, tileSide> means{};
    const int last = used.width - box.width;
    const Real share = Real{1} / static_cast<Real>(box.area());
    for (int offset = 0; offset < box.width; ++offset) {
        for (int x = 0; x <= last; ++x)
            means[x] += share * sums[x + offset];
    }
    if constexpr (!std::is_integral_v<Sample>) { // A missing sample must not blacken its neighbours.
        for (int x = 0; x <= last; ++x) {
            if (std::isnan(means[x]))
                means[x] = meanOfPresent(tile + top * tileSide + x, box);
        }
    }
    std::fill(means.begin() + last + 1, means.end(), means[last]);
    std::shift_right(means.begin(), means.end(), lead); // The first ones keep their own.
    return means;
}

void addLight(uchar* target, const uchar* light, std::size_t bytes) {
    for (std::size_t i = 0; i < bytes; ++i)
        target[i] += std::min<uchar>(light[i], ~target[i]);
}

// Draws one layer into an image. The first one covers it, and later ones add their light.
class LayerPainter {
public:
    LayerPainter(QImage& image, const Picture::Layer& layer, const Sampling& sampling, bool isFirst);

    void draw(PixelRect area, std::size_t choice = 0);
    // In the pixels of the image that is drawn.
    const std::vector<PixelRect>& missing() const { return m_missing; }

private:
    const Lookup& lookup(std::size_t choice);
    QRgb* line(PixelRect area, int y) const { return reinterpret_cast<QRgb*>(m_image.scanLine(y)) + area.x; }
    void drawTile(PixelRect area, const Lookup& from, const std::byte* samples);
    void noteMissing(PixelRect area, const Lookup& from, const Resolution::Tile& tile);

    QImage& m_image;
    const Picture::Layer& m_layer;
    const Sampling& m_sampling;
    bool m_isFirst;
    std::vector<Lookup> m_choices; // The best resolution, and those that stand in for it. Filled in when needed.
    std::vector<QRgb> m_light;
    std::vector<PixelRect> m_missing;
};

LayerPainter::LayerPainter(QImage& image, const Picture::Layer& layer, const Sampling& sampling, bool isFirst)
    : m_image(image), m_layer(layer), m_sampling(sampling), m_isFirst(isFirst), m_light(sampling.columns.size()) {
    const std::vector<ResolutionPtr>& all = layer.channel.resolutions;
    const std::size_t best = layer.channel.resolutionFor(sampling.scale);
    for (std::size_t index = best; index < all.size(); ++index)
        m_choices.push_back({all[index].get()});
    if (best > 0)
        m_choices.insert(m_choices.begin() + 1, {all[best - 1].get()});
}

const Lookup& LayerPainter::lookup(std::size_t choice) {
    Lookup& found = m_choices[choice];
    if (found.columns.empty()) {
        for (const int x : m_sampling.columns)
            found.columns.push_back(found.resolution->columnOf(x));
        for (const int y : m_sampling.rows)
            found.rows.push_back(found.resolution->rowOf(y));
    }
    return found;
}

void LayerPainter::drawTile(PixelRect area, const Lookup& from, const std::byte* samples) {
    const std::span<const int> columns = std::span(from.columns).subspan(area.x, area.width);
    const std::size_t bytes = area.width * sizeof(QRgb);
    // Where samples would be skipped they are averaged, over an even side, so that a mosaic shows no false pattern.
    const double pixelsToSample = m_sampling.scale * from.resolution->stepX;
    const int side = m_sampling.scale >= 1 || pixelsToSample >= 1 ? 1 : pixelsToSample >= 0.5 ? 2 : 4;
    const Size all = from.resolution->size;
    const Size used{std::min(all.width - columns.front() / tileSide * tileSide, tileSide),
                    std::min(all.height - from.rows[area.y] / tileSide * tileSide, tileSide)};
    visitSampleType(from.resolution->type, [&]<typename Sample>(Sample) {
        const auto* tile = reinterpret_cast<const Sample*>(samples);
        for (int y = area.y; y < area.bottom(); ++y) {
            const int row = from.rows[y] % tileSide;
            if (side > 1)
                lookUpRow<RealFor<Sample>>(meansOfSquares(tile, row, side, used).data(), columns, m_layer,
                                           m_light.data());
            else if (y == area.y || from.rows[y] != from.rows[y - 1])
                lookUpRow<RealFor<Sample>>(tile + row * tileSide, columns, m_layer, m_light.data());
            if (m_isFirst)
                std::memcpy(line(area, y), m_light.data(), bytes);
            else
                addLight(reinterpret_cast<uchar*>(line(area, y)), reinterpret_cast<const uchar*>(m_light.data()),
                         bytes);
        }
    });
}

void LayerPainter::noteMissing(PixelRect area, const Lookup& from, const Resolution::Tile& tile) {
    const auto onScreen = [](const std::vector<int>& samples, int first, int inTile) {
        return static_cast<int>(std::ranges::lower_bound(samples, samples[first] / tileSide * tileSide + inTile) -
                                samples.begin());
    };
    for (const PixelRect& gap : tile.missing) {
        const int x = onScreen(from.columns, area.x, gap.x);
        const int y = onScreen(from.rows, area.y, gap.y);
        m_missing.push_back(overlap(area, {x, y, onScreen(from.columns, area.x, gap.right()) - x,
                                           onScreen(from.rows, area.y, gap.bottom()) - y}));
    }
}

void LayerPainter::draw(PixelRect area, std::size_t choice) {
    if (choice == m_choices.size()) {
        for (int y = area.y; m_isFirst && y < area.bottom(); ++y)
            std::fill_n(line(area, y), area.width, unreadColor);
        return;
    }
    const Lookup& from = lookup(choice);
    for (PixelRect cell = area; cell.y < area.bottom(); cell.y += cell.height) {
        cell.height = endOfTile(from.rows, cell.y, area.bottom()) - cell.y;
        for (cell.x = area.x; cell.x < area.right(); cell.x += cell.width) {
            cell.width = endOfTile(from.columns, cell.x, area.right()) - cell.x;
            const Resolution::Place place(from.columns[cell.x] / tileSide, from.rows[cell.y] / tileSide);
            const std::byte* samples = from.resolution->samplesAt(place);
            if (samples == nullptr) {
                draw(cell, choice + 1);
                continue;
            }
            drawTile(cell, from, samples);
            if (!from.resolution->whole)
                noteMissing(cell, from, from.resolution->tiles.at(place));
        }
    }
}

void hatch(QImage& image, PixelRect area, const Sampling& sampling) {
    // The stripes stick to the picture, so that parts which are drawn apart fit together.
    const auto onScreen = [&](int pixel) { return static_cast<int>(pixel * sampling.scale); };
    const int phase = onScreen(sampling.columns.front()) + onScreen(sampling.rows.front());
    for (int y = area.y; y < area.bottom(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = area.x; x < area.right(); ++x)
            line[x] = (phase + x + y) % 12 < 3 ? 0xffd0508c : 0xff3a2030;
    }
}

} // namespace

QImage renderPicture(const Picture& picture, const Sampling& sampling) {
    const Size size{static_cast<int>(sampling.columns.size()), static_cast<int>(sampling.rows.size())};
    QImage image(size.width, size.height, QImage::Format_RGB32);
    std::vector<PixelRect> missing;
    for (const Picture::Layer& layer : picture.layers) {
        LayerPainter painter(image, layer, sampling, &layer == picture.layers.data());
        painter.draw(wholeRect(size));
        missing.insert(missing.end(), painter.missing().begin(), painter.missing().end());
    }
    if (picture.inks)
        image.invertPixels();
    for (const PixelRect& area : missing)
        hatch(image, area, sampling);
    return image;
}

} // namespace pixtally
