#include "core/mask/Morphology.h"
#include "core/mask/Shape.h"
#include "core/mask/Turn.h"
#include "tests/Suite.h"

#include <QRandomGenerator>

#include <cmath>

using namespace pixtally;

namespace {

using Rule = std::function<bool(int x, int y)>;

// The first pixel at which the mask breaks the rule, or nothing.
QString firstFault(const Mask& mask, const Rule& rule) {
    std::int64_t count = 0;
    for (int y = 0; y < mask.size().height; ++y) {
        for (int x = 0; x < mask.size().width; ++x) {
            const bool wanted = rule(x, y);
            count += wanted ? 1 : 0;
            if (mask.contains(x, y) != wanted)
                return QStringLiteral("pixel %1, %2").arg(x).arg(y);
        }
    }
    return mask.count() == count ? QString() : QStringLiteral("the count");
}

Point randomPoint(QRandomGenerator& random, Size size) {
    return {random.bounded(size.width + 60.0) - 30, random.bounded(size.height + 60.0) - 30};
}

Mask randomMask(QRandomGenerator& random, Size size) {
    Mask mask(size);
    for (int i = 0; i < 14; ++i) {
        const double diameter = i == 0 ? 380 : 1 + random.bounded(24.0);
        mask.combine(rasteriseStroke(randomPoint(random, size), randomPoint(random, size), diameter, size),
                     i % 2 == 1 ? MaskOp::Subtract : MaskOp::Add);
    }
    return mask;
}

constexpr Size seamedSize{530, 301};

} // namespace

class TestMask : public QObject {
    Q_OBJECT

private slots:
    void turnsAsExifSays() {
        QRandomGenerator random(8);
        const Mask mask = randomMask(random, seamedSize);
        // No centre lies on these outlines, where the side would matter.
        const Shape shape = EllipseShape{{20.2, 30.1, 300, 100}};
        const Shape polygon = PolygonShape{{{{1.13741, 2.31977}, {400.70913, 90.15533}, {70.37129, 250.98811}}}};
        for (int tag = 1; tag <= 8; ++tag) {
            const Turn turn = Turn::toSeen(static_cast<Orientation>(tag));
            const Mask seen = turned(mask, turn);
            const auto isSet = [&](int x, int y) {
                // Where the stored pixel is, by the side on which EXIF puts row 0 and column 0.
                const int fromRight = seen.size().width - 1 - x;
                const int fromBottom = seen.size().height - 1 - y;
                const std::array column{x, fromRight, fromRight, x, y, y, fromBottom, fromBottom};
                const std::array row{y, y, fromBottom, fromBottom, x, fromRight, fromRight, x};
                return mask.contains(column[tag - 1], row[tag - 1]);
            };
            QCOMPARE(firstFault(seen, isSet), "");
            QVERIFY(turned(seen, turn.inverse()) == mask);
            for (const Shape& each : {shape, polygon})
                QVERIFY(rasterise(turned(each, turn, seamedSize), seen.size()) ==
                        turned(rasterise(each, seamedSize), turn));
            for (const Orientation next : {Orientation::FlipVertical, Orientation::Rotate90})
                QVERIFY(turned(mask, turn.followedBy(Turn::toSeen(next))) == turned(seen, Turn::toSeen(next)));
        }
    }

    void shapeCounts_data() {
        QTest::addColumn<Shape>("shape");
        QTest::addColumn<int>("count");
        const auto circle = [](double diameter) { return Shape(EllipseShape{{3, 2, diameter, diameter}}); };
        QTest::newRow("circle of 4") << circle(4) << 12;
        QTest::newRow("circle of 5") << circle(5) << 21;
        QTest::newRow("circle of 10") << circle(10) << 80;
        QTest::newRow("circle of 100") << circle(100) << 7860;
        QTest::newRow("triangle") << Shape(PolygonShape{{{{0, 0}, {4, 0}, {0, 4}}}}) << 10;
        QTest::newRow("self-crossing") << Shape(PolygonShape{
                                              {{{0, 0}, {4, 0}, {4, 4}, {1, 4}, {1, 1}, {3, 1}, {3, 3}, {0, 3}}}})
                                       << 11;
        QTest::newRow("a ring inside is a hole")
            << Shape(PolygonShape{{{{0, 0}, {5, 0}, {5, 5}, {0, 5}}, {{1, 1}, {3, 1}, {3, 3}, {1, 3}}}}) << 21;
        QTest::newRow("clipped to the frame") << Shape(RectangleShape{{-5, 195, 7, 100}}) << 10;
        QTest::newRow("far larger than the frame") << Shape(RectangleShape{{-1e300, -1e300, 3e300, 3e300}}) << 40000;
        QTest::newRow("outside") << Shape(EllipseShape{{300, 0, 9, 9}}) << 0;
        QTest::newRow("no width") << Shape(EllipseShape{{3, 3, 0, 9}}) << 0;
    }
    void shapeCounts() {
        QFETCH(Shape, shape);
        QTEST(static_cast<int>(rasterise(shape, {200, 200}).count()), "count");
    }

    void centresOnRightAndBottomEdgesAreInside() {
        const Mask rectangle = rasterise(RectangleShape{{0.5, 0.5, 2, 1}}, {5, 5});
        QCOMPARE(firstFault(rectangle, [](int x, int y) { return y == 1 && (x == 1 || x == 2); }), "");
        const Mask circle = rasterise(EllipseShape{{0.5, 0.5, 2, 2}}, {5, 5});
        QCOMPARE(firstFault(circle, [](int x, int y) { return x >= 1 && y >= 1 && x + y <= 3; }), "");
    }

    void shapesFollowThePixelCentreRule() {
        QRandomGenerator random(1);
        for (int round = 0; round < 6; ++round) {
            std::vector<Point> ring(7);
            std::ranges::generate(ring, [&] { return randomPoint(random, seamedSize); });
            const auto inPolygon = [&](int x, int y) {
                bool inside = false;
                for (std::size_t i = 0; i < ring.size(); ++i) {
                    const Point a = ring[i];
                    const Point b = ring[(i + 1) % ring.size()];
                    if ((a.y > y + 0.5) != (b.y > y + 0.5) &&
                        x + 0.5 < std::lerp(a.x, b.x, (y + 0.5 - a.y) / (b.y - a.y)))
                        inside = !inside;
                }
                return inside;
            };
            QCOMPARE(firstFault(rasterise(PolygonShape{{ring}}, seamedSize), inPolygon), "");

            const Box box = boundsOf(PolygonShape{{ring}});
            const auto inEllipse = [&](int x, int y) {
                return std::hypot((x + 0.5 - box.x) / box.width - 0.5, (y + 0.5 - box.y) / box.height - 0.5) < 0.5;
            };
            QCOMPARE(firstFault(rasterise(EllipseShape{box}, seamedSize), inEllipse), "");

            const double diameter = 1 + random.bounded(90.0);
            const auto inStroke = [&](int x, int y) {
                const Point to{ring[1].x - ring[0].x, ring[1].y - ring[0].y};
                const Point at{x + 0.5 - ring[0].x, y + 0.5 - ring[0].y};
                const double along = std::clamp((at.x * to.x + at.y * to.y) / (to.x * to.x + to.y * to.y), 0.0, 1.0);
                return std::hypot(at.x - along * to.x, at.y - along * to.y) < diameter / 2;
            };
            QCOMPARE(firstFault(rasteriseStroke(ring[0], ring[1], diameter, seamedSize), inStroke), "");
        }
    }

    void setOperations() {
        QRandomGenerator random(2);
        for (int round = 0; round < 4; ++round) {
            const Mask a = randomMask(random, seamedSize);
            const Mask b = round == 0 ? Mask::full(seamedSize) : randomMask(random, seamedSize);
            const auto with = [&](MaskOp op) {
                Mask result = a;
                result.combine(b, op);
                return result;
            };
            QCOMPARE(firstFault(with(MaskOp::Add), [&](int x, int y) { return a.contains(x, y) || b.contains(x, y); }),
                     "");
            QCOMPARE(
                firstFault(with(MaskOp::Subtract), [&](int x, int y) { return a.contains(x, y) && !b.contains(x, y); }),
                "");
            QCOMPARE(
                firstFault(with(MaskOp::Intersect), [&](int x, int y) { return a.contains(x, y) && b.contains(x, y); }),
                "");
            QCOMPARE(firstFault(a.inverted(), [&](int x, int y) { return !a.contains(x, y); }), "");
            QCOMPARE(firstFault(translated(a, 37, -90), [&](int x, int y) { return a.contains(x - 37, y + 90); }), "");
            QCOMPARE(firstFault(halved(a),
                                [&](int x, int y) {
                                    return a.contains(2 * x, 2 * y) || a.contains(2 * x + 1, 2 * y) ||
                                           a.contains(2 * x, 2 * y + 1) || a.contains(2 * x + 1, 2 * y + 1);
                                }),
                     "");
        }
    }

    void aDabChangesOnlyItsTiles() {
        const Mask before = rasterise(RectangleShape{{0, 0, 2048, 1000}}, {2048, 2048});
        Mask after = before;
        after.combine(rasteriseStroke({300, 1500}, {300, 1500}, 10, after.size()), MaskOp::Add);
        QCOMPARE(after.tilesDifferentFrom(before), std::vector{5 * 8 + 1});
        QCOMPARE(before.tile(0), Mask::fullTile());
        QCOMPARE(after.bounds(), (PixelRect{0, 0, 2048, 1505}));
        QVERIFY(after.bytesNotSharedWith(before) < 2 * sizeof(MaskTile));

        Mask again = after;
        again.combine(rasteriseStroke({300, 1500}, {300, 900}, 4, after.size()), MaskOp::Intersect);
        again.combine(after, MaskOp::Add);
        QVERIFY(again == after);
        QVERIFY(again != before);
    }

    void growsAndShrinksByEuclideanDistance() {
        QRandomGenerator random(3);
        for (const int distance : {1, 2, 5}) {
            const Mask mask = randomMask(random, seamedSize);
            const auto anyNear = [&](int x, int y, bool state) {
                for (int dy = -distance; dy <= distance; ++dy) {
                    for (int dx = -distance; dx <= distance; ++dx) {
                        if (dx * dx + dy * dy <= distance * distance && seamedSize.contains(x + dx, y + dy) &&
                            mask.contains(x + dx, y + dy) == state)
                            return true;
                    }
                }
                return false;
            };
            QCOMPARE(firstFault(grown(mask, distance), [&](int x, int y) { return anyNear(x, y, true); }), "");
            QCOMPARE(firstFault(shrunk(mask, distance), [&](int x, int y) { return !anyNear(x, y, false); }), "");
        }
        const Mask far = grown(rasterise(RectangleShape{{10, 20, 1, 1}}, {900, 700}), 600);
        QCOMPARE(firstFault(far, [](int x, int y) { return (x - 10) * (x - 10) + (y - 20) * (y - 20) <= 600 * 600; }),
                 "");
    }

    void connectedPartMatchesAPlainFlood() {
        QRandomGenerator random(4);
        for (int round = 0; round < 8; ++round) {
            const Mask mask = randomMask(random, seamedSize);
            const std::pair seed(random.bounded(seamedSize.width), random.bounded(seamedSize.height));
            std::vector<bool> reached(seamedSize.area());
            for (std::vector open{seed}; !open.empty();) {
                const auto [x, y] = open.back();
                open.pop_back();
                if (!mask.contains(x, y) || reached[y * seamedSize.width + x])
                    continue;
                reached[y * seamedSize.width + x] = true;
                for (int i = 0; i < 9; ++i)
                    open.emplace_back(x + i % 3 - 1, y + i / 3 - 1);
            }
            QCOMPARE(firstFault(connectedPart(mask, seed.first, seed.second),
                                [&](int x, int y) { return reached[y * seamedSize.width + x]; }),
                     "");
        }
    }
};

PIXTALLY_SUITE(TestMask, QCoreApplication)
#include "TestMask.moc"
