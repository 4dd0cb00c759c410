#include "app/samples/SensorSample.h"

#include "app/samples/LightField.h"
#include "app/samples/SimpleFits.h"

#include <array>

namespace pixtally {
namespace {

// The share of the light that each pixel turns into electrons.
LightField<double> sensorResponse(QSize size, QRandomGenerator& random) {
    constexpr std::array ofColour{0.8, 1.0, 1.0, 0.7};
    const QPointF centre((size.width() - 1) / 2.0, (size.height() - 1) / 2.0);
    LightField<double> dust(size);
    for (const auto& [at, radius] : {std::pair{QPointF(170, 130), 26.0}, {{455, 350}, 34.0}, {{520, 110}, 15.0}}) {
        dust.add(at, 2 * radius, [radius = radius](QPointF offset) {
            const double distance = std::hypot(offset.x(), offset.y()) / radius;
            return 0.12 * softDisc(distance, 0.05) - 0.08 * softDisc(2 * distance, 0.15);
        });
    }
    LightField<double> response(size);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QPointF offset = QPointF(x, y) - centre;
            const double lens = 1 - 0.4 * QPointF::dotProduct(offset, offset) / QPointF::dotProduct(centre, centre);
            response.at(x, y) =
                ofColour[x % 2 + 2 * (y % 2)] * lens * (1 - dust.at(x, y)) * (1 + 0.01 * unitNoise(random));
        }
    }
    return response;
}

} // namespace

void writeSensorSample(const QString& path) {
    constexpr QSize size(640, 480);
    constexpr int pairs = 6;
    constexpr double gain = 2;
    constexpr double blackLevel = 256;
    constexpr double readNoise = 6; // In electrons, as are the light and the hot pixels' charge.
    QRandomGenerator random(12);
    LightField<double> response = sensorResponse(size, random);
    LightField<double> charge(size);
    std::vector<QPointF> hot;
    scatter(hot, 25, QRectF(QPointF(), size - QSize(1, 1)), 20, random);
    for (const QPointF at : hot)
        charge.at(at.toPoint().x(), at.toPoint().y()) = 1000 + random.bounded(2000);

    const FitsCards cards{{"OBJECT", "'Made-up flats and darks'"}, {"BAYERPAT", "'RGGB'"}, {"BUNIT", "'DN'"}};
    writeSimpleFits(path, size, 2 * pairs, cards, [&](int x, int y, int frame) {
        const int exposure = pairs - 1 - frame / 2;
        const double electrons = 1000 * exposure * response.at(x, y) + charge.at(x, y);
        return blackLevel + (electrons + unitNoise(random) * std::sqrt(electrons + readNoise * readNoise)) / gain;
    });
}

} // namespace pixtally
