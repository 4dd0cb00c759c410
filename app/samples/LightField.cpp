#include "app/samples/LightField.h"

#include <QLineF>

#include <algorithm>

namespace pixtally {

float softDisc(double distance, double softness) {
    return static_cast<float>(1 / (1 + std::exp((distance - 1) / softness)));
}

float softSpot(QPointF offset, double size) {
    return static_cast<float>(std::exp(-QPointF::dotProduct(offset, offset) / (size * size)));
}

double unitNoise(QRandomGenerator& random) {
    constexpr int parts = 8;
    std::uint64_t bits = random.generate64();
    int sum = 0;
    for (int part = 0; part < parts; ++part, bits >>= 8)
        sum += static_cast<int>(bits & 0xff);
    return (sum - parts * 127.5) / std::sqrt(parts * (256 * 256 - 1) / 12.0);
}

void scatter(std::vector<QPointF>& points, std::size_t count, const QRectF& area, double distance,
             QRandomGenerator& random) {
    while (points.size() < count) {
        const QPointF point{area.left() + random.bounded(area.width()), area.top() + random.bounded(area.height())};
        if (std::ranges::none_of(points, [&](QPointF other) { return QLineF(point, other).length() < distance; }))
            points.push_back(point);
    }
}

} // namespace pixtally
