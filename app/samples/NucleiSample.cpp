#include "app/samples/NucleiSample.h"

#include "app/samples/LightField.h"
#include "core/io/exchange/TiffWriter.h"

#include <QLineF>
#include <QVector3D>

#include <cstring>

namespace pixtally {
namespace {

// The three values of a pixel are DAPI, GFP and mCherry.
using Dyes = LightField<QVector3D>;

void addCytoplasm(Dyes& dyes, QRandomGenerator& random, QPointF centre, double tilt, float gfp) {
    const double radius = 42 + random.bounded(12.0);
    const double phase = random.bounded(fullTurn);
    dyes.add(centre, 1.65 * radius, [&](QPointF offset) {
        const double angle = std::atan2(offset.y(), offset.x());
        const double outline = radius * (1 + 0.26 * std::cos(2 * (angle - tilt)) + 0.09 * std::sin(3 * angle + phase) +
                                         0.05 * std::sin(5 * angle - phase));
        const double distance = std::sqrt(QPointF::dotProduct(offset, offset)) / outline;
        const double fibres = std::sin(19 * angle + 3 * std::sin(4 * distance + phase)) * std::sin(7 * angle + phase);
        const auto glow = static_cast<float>(1 - 0.55 * distance + 0.16 * fibres * distance);
        return softDisc(distance, 0.04) * glow * QVector3D(0, gfp, 90);
    });
    for (int granule = random.bounded(14, 30); granule > 0; --granule) {
        const double distance = 23 + random.bounded(0.3 * radius);
        const QPointF at = centre + QLineF::fromPolar(distance, random.bounded(360.0)).p2();
        const double size = 1.5 + random.bounded(1.3);
        const auto brightness = static_cast<float>(900 + random.bounded(1500));
        dyes.add(at, 3 * size, [&](QPointF offset) { return softSpot(offset, size) * QVector3D(0, 0, brightness); });
    }
}

// It takes the place of the cytoplasm.
void addNucleus(Dyes& dyes, QRandomGenerator& random, QPointF centre, double tilt, float gfp) {
    const double radius = 16 + random.bounded(2.5);
    const double phase = random.bounded(fullTurn);
    const double dapi = 2000 + random.bounded(600);
    dyes.add(centre, 1.7 * radius, [&](QPointF offset) {
        const double outline = radius * (1 + 0.11 * std::cos(2 * (std::atan2(offset.y(), offset.x()) - tilt)));
        const double grain =
            std::sin(offset.x() / 2.1 + 2 * std::sin(offset.y() / 3.7)) * std::sin(offset.y() / 2.5 + phase);
        const QPoint pixel = (centre + offset).toPoint();
        const QVector3D own(static_cast<float>(dapi * (1 + 0.13 * grain)), gfp, 0);
        return softDisc(std::hypot(offset.x(), offset.y()) / outline, 0.045) * (own - dyes.at(pixel.x(), pixel.y()));
    });
}

Dyes stainedCells(QSize size, QRandomGenerator& random) {
    constexpr std::size_t pairs = 10;
    constexpr std::size_t singles = 40;
    const QRectF area = QRectF(QPointF(), size).adjusted(50, 50, -50, -50);
    std::vector<QPointF> sites;
    scatter(sites, pairs + singles, area, 108, random);

    std::vector<std::pair<QPointF, double>> cells; // With the direction of their long axis.
    for (std::size_t site = 0; site < sites.size(); ++site) {
        const double tilt = random.bounded(fullTurn);
        const QPointF aside = site < pairs ? 14 * QPointF(-std::sin(tilt), std::cos(tilt)) : QPointF();
        cells.emplace_back(sites[site] + aside, tilt);
        if (site < pairs)
            cells.emplace_back(sites[site] - aside, tilt);
    }
    Dyes dyes(size);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const int gfp = (i % 3 == 0 ? 600 : 1100) + random.bounded(400);
        addCytoplasm(dyes, random, cells[i].first, cells[i].second, static_cast<float>(gfp));
    }
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const int gfp = i % 3 == 0 ? 1500 + random.bounded(500) : 150 + random.bounded(250);
        addNucleus(dyes, random, cells[i].first, cells[i].second, static_cast<float>(gfp));
    }
    return dyes;
}

} // namespace

void writeNucleiSample(const QString& path) {
    constexpr Size size{1200, 900};
    constexpr int channels = 3;
    constexpr double darkLevel = 100;
    QRandomGenerator random(11);
    Dyes dyes = stainedCells({size.width, size.height}, random);
    std::vector<std::uint16_t> samples;
    for (int pixel = 0; pixel < size.width * size.height; ++pixel) {
        for (int channel = 0; channel < channels; ++channel) {
            const double light = dyes.at(pixel % size.width, pixel / size.width)[channel];
            samples.push_back(std::lround(darkLevel + light + unitNoise(random) * std::sqrt(36 + light)));
        }
    }
    const auto fill = [&](PixelRect area, std::byte* pixels) {
        const std::size_t rowBytes = sizeof(std::uint16_t) * channels * area.width;
        for (int row = 0; row < area.height; ++row) {
            const std::size_t first = static_cast<std::size_t>(area.y + row) * size.width + area.x;
            std::memcpy(pixels + row * rowBytes, &samples[first * channels], rowBytes);
        }
    };
    const Raster raster{.size = size,
                        .type = SampleType::UInt16,
                        .channels = channels,
                        .pixelSize = PixelSize{0.325, 0.325, "µm"},
                        .channelNames = {"DAPI", "GFP", "mCherry"},
                        .fill = fill};
    TiffWriter tiff(path, raster, 1);
    tiff.addPage(raster, {});
    tiff.commit();
}

} // namespace pixtally
