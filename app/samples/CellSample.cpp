#include "app/samples/CellSample.h"

#include "app/samples/LightField.h"
#include "app/samples/QuickPng.h"

#include <QLineF>
#include <QVector3D>

namespace pixtally {
namespace {

void addCell(LightField<QVector3D>& field, QRandomGenerator& random, QPointF centre, double radius) {
    const double tilt = random.bounded(fullTurn);
    const double phase = random.bounded(fullTurn);
    const auto strength = static_cast<float>(0.65 + random.bounded(0.5));
    field.add(centre, 1.7 * radius, [&](QPointF offset) {
        const double angle = std::atan2(offset.y(), offset.x());
        const double distance = std::hypot(offset.x(), offset.y()) / radius;
        const double outline = 1 + 0.2 * std::cos(2 * (angle - tilt)) + 0.1 * std::sin(3 * angle + phase) +
                               0.05 * std::sin(5 * angle - phase);
        const float body = softDisc(distance / outline, 0.035);
        const float nucleus = softDisc(distance / (0.38 + 0.05 * std::cos(2 * (angle - tilt))), 0.05);
        const auto fibres = static_cast<float>(std::sin(23 * angle + 4 * std::sin(5 * distance + phase)) *
                                               std::sin(9 * angle + phase) * distance);
        const auto grain = static_cast<float>(std::sin(offset.x() / 3.1 + 2 * std::sin(offset.y() / 5.3)) *
                                              std::sin(offset.y() / 3.7 + phase));
        const float glow = 150 - 55 * static_cast<float>(distance / outline) + 20 * fibres;
        return strength *
               (body * (1 - 0.7F * nucleus) * QVector3D(24, glow, 26) + nucleus * QVector3D(22, 24, 160 + 20 * grain));
    });
    for (int granule = random.bounded(10, 34); granule > 0; --granule) {
        const QPointF at =
            centre + QLineF::fromPolar(radius * (0.45 + random.bounded(0.35)), random.bounded(360.0)).p2();
        const double size = 2 + random.bounded(2.6);
        const auto brightness = static_cast<float>(110 + random.bounded(130));
        field.add(at, 3 * size,
                  [&](QPointF offset) { return softSpot(offset, size) * QVector3D(brightness, -30, 10); });
    }
}

} // namespace

void writeCellSample(const QString& path) {
    constexpr int width = 1200;
    constexpr int height = 1000;
    QRandomGenerator random(7);
    LightField<QVector3D> field({width, height});
    std::vector<QPointF> centres;
    for (int attempt = 0; attempt < 300; ++attempt) {
        const QPointF centre{30 + random.bounded(width - 60.0), 30 + random.bounded(height - 60.0)};
        if (std::ranges::any_of(centres, [&](QPointF other) { return QLineF(centre, other).length() < 235; }))
            continue;
        centres.push_back(centre);
        addCell(field, random, centre, 68 + random.bounded(38.0));
    }

    QImage image(width, height, QImage::Format_RGB32);
    const auto withShotNoise = [&](float light) {
        const double noise = random.generateDouble() + random.generateDouble() + random.generateDouble() - 1.5;
        return std::clamp(static_cast<int>(light + 1.1 * noise * std::sqrt(std::max(light, 0.0F))), 0, 255);
    };
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const QVector3D light = field.at(x, y) + QVector3D(10, 14, 19);
            const std::array rgb{withShotNoise(light.x()), withShotNoise(light.y()), withShotNoise(light.z())};
            image.setPixel(x, y, qRgb(rgb[0], rgb[1], rgb[2]));
        }
    }
    writeQuickPng(path, image);
}

} // namespace pixtally
