#include "core/mask/Shape.h"
#include "tests/Suite.h"

#include <random>

using namespace pixtally;

namespace {

constexpr Size smallFrame{20, 10};

// The pixels of the small frame whose centres, doubled to be whole numbers, pass a test.
Mask centresWhere(const std::function<bool(std::int64_t x, std::int64_t y)>& isInside) {
    std::vector<Span> pixels;
    for (int y = 0; y < smallFrame.height; ++y) {
        for (int x = 0; x < smallFrame.width; ++x) {
            if (isInside(2 * x + 1, 2 * y + 1))
                pixels.push_back({y, x, x + 1});
        }
    }
    return Mask::fromSpans(smallFrame, pixels);
}

} // namespace

// Shapes whose coordinates lie far beyond any image.
class TestOutlines : public QObject {
    Q_OBJECT

private slots:
    void farShapes_data() {
        QTest::addColumn<double>("far");
        for (const double far : {1e7, 0x1p60, 9e20, 1e155, 8e307})
            QTest::addRow("%g", far) << far;
    }
    void farShapes() {
        QFETCH(double, far);
        const auto polygon = [](std::vector<Point> ring) {
            return rasterise(PolygonShape{{std::move(ring)}}, smallFrame);
        };
        const Mask all = Mask::full(smallFrame);
        QVERIFY(polygon({{-far, 15}, {far, 15}, {0, -far}}) == all);
        // The diagonal passes through centres, which belong to the half whose right edge it is.
        QVERIFY(polygon({{-far, -far}, {far, far}, {-far, far}}) == centresWhere(std::less_equal()));
        QVERIFY(polygon({{-far, -far}, {far, far}, {far, -far}}) == centresWhere(std::greater()));
        QVERIFY(polygon({{3, 0}, {2 * far, far}, {3, far}}) ==
                centresWhere([](auto x, auto y) { return x > 6 && x - 6 < 2 * y; }));
        QVERIFY(rasterise(RectangleShape{{-far, -far, 2 * far, 2 * far}}, smallFrame) == all);
        QVERIFY(rasterise(EllipseShape{{-far, -far, 2 * far, 2 * far}}, smallFrame) == all);
        QVERIFY(rasterise(EllipseShape{{7, -far, 2 * far, 2 * far}}, smallFrame) ==
                centresWhere([](auto x, auto) { return x > 14; }));
        QVERIFY(rasterise(EllipseShape{{-far, 2, 2 * far, 5}}, smallFrame) ==
                centresWhere([](auto, auto y) { return y > 4 && y < 14; }));
        QVERIFY(rasterise(EllipseShape{{0, 0, far, far}}, smallFrame).isEmpty());
    }

    void aHugeCircleCrossesTheFrameAtItsTangent() {
        // It passes through (10, 5) with the normal (3, 4), and strays from that tangent by less than 1e-12.
        constexpr double unit = 0x1p46;
        const Mask mask = rasterise(EllipseShape{{10 - 8 * unit, 5 - 9 * unit, 10 * unit, 10 * unit}}, smallFrame);
        QVERIFY(mask == centresWhere([](auto x, auto y) { return 3 * (x - 20) + 4 * (y - 10) < 0; }));
    }

    void farEdgesAgreeWithWholeNumberArithmetic() {
        std::mt19937 random(5);
        std::uniform_int_distribution<std::int64_t> far(1LL << 50, 1LL << 51);
        for (int round = 0; round < 200; ++round) {
            // From (5 - dx, 3 - dy) to (5 + dx, 3 + dy), closed on the left.
            const std::int64_t dy = far(random);
            const std::int64_t dx = round % 2 == 0 ? far(random) : dy + round % 3 - 1;
            const Point from{static_cast<double>(5 - dx), static_cast<double>(3 - dy)};
            const Point to{static_cast<double>(5 + dx), static_cast<double>(3 + dy)};
            QVERIFY(rasterise(PolygonShape{{{from, to, {from.x, to.y}}}}, smallFrame) ==
                    centresWhere([&](auto x, auto y) { return (x - 10) * dy <= (y - 6) * dx; }));
        }
    }
};

PIXTALLY_SUITE(TestOutlines, QCoreApplication)
#include "TestOutlines.moc"
