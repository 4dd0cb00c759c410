#pragma once

#include <QRandomGenerator>
#include <QRect>

#include <cmath>
#include <numbers>
#include <vector>

// What the samples are painted with.
namespace pixtally {

inline constexpr double fullTurn = 2 * std::numbers::pi;

// The light on each pixel, before any noise.
template <typename Value>
class LightField {
public:
    explicit LightField(QSize size) : m_size(size), m_light(static_cast<std::size_t>(size.width()) * size.height()) {}

    Value& at(int x, int y) { return m_light[y * m_size.width() + x]; }

    // Adds light(offset from the centre) to the pixels within reach. Whole coordinates are the centres of pixels.
    template <typename Light>
    void add(QPointF centre, double reach, Light light) {
        const QRect area =
            QRectF(centre - QPointF(reach, reach), QSizeF(reach, reach) * 2).toRect() & QRect(QPoint(), m_size);
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                at(x, y) += light(QPointF(x, y) - centre);
        }
    }

private:
    QSize m_size;
    std::vector<Value> m_light;
};

// 1 inside the unit distance and 0 outside, with a soft edge.
float softDisc(double distance, double softness);
// 1 at the centre, and 1/e at that distance.
float softSpot(QPointF offset, double size);
// Nearly normal, with a standard deviation of 1. Unlike the standard library's, it is the same on every system.
double unitNoise(QRandomGenerator& random);
// Adds points in the area until there are so many, each at least a distance from all others. They must fit loosely.
void scatter(std::vector<QPointF>& points, std::size_t count, const QRectF& area, double distance,
             QRandomGenerator& random);

} // namespace pixtally
