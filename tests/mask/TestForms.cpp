#include "core/mask/Outline.h"
#include "core/mask/Resample.h"
#include "core/mask/Turn.h"
#include "tests/Suite.h"

#include <QRectF>

#include <numbers>
#include <random>

using namespace pixtally;

class TestForms : public QObject {
    Q_OBJECT

    static constexpr Size size{90, 70};

    static std::vector<Shape> randomShapes() {
        std::mt19937 random(17);
        const auto upTo = [&](double most) { return most * random() / std::mt19937::max(); };
        std::vector<Shape> shapes;
        for (int i = 0; i < 120; ++i) {
            const Box box{upTo(80) - 20, upTo(60) - 20, 1 + upTo(70), 1 + upTo(50)};
            Form form{.angle = i % 5 == 0 ? 90.0 * (i % 7 - 3) : upTo(720) - 360};
            if (i % 3 == 0)
                form = {form.angle, upTo(box.width), upTo(box.height)};
            shapes.push_back(i % 2 == 0 ? Shape(EllipseShape{box, form}) : Shape(RectangleShape{box, form}));
        }
        return shapes;
    }

    static bool holds(const Shape& shape, double x, double y) {
        const Box box = boxOf(shape);
        const Form form = formOf(shape);
        const double angle = form.angle * std::numbers::pi / 180;
        x -= box.x + box.width / 2;
        y -= box.y + box.height / 2;
        const auto isWithin = [&](double width, double height) {
            const double u = 2 * (x * std::cos(angle) + y * std::sin(angle)) / width;
            const double v = 2 * (y * std::cos(angle) - x * std::sin(angle)) / height;
            return std::holds_alternative<EllipseShape>(shape) ? u * u + v * v < 1 : std::abs(u) < 1 && std::abs(v) < 1;
        };
        return isWithin(box.width, box.height) && !(form.hasHole() && isWithin(form.holeWidth, form.holeHeight));
    }

private slots:
    void pixelsAreThoseWhoseCentresAreInside() {
        for (const Shape& shape : randomShapes()) {
            const Mask mask = rasterise(shape, size);
            const Box bounds = boundsOf(shape);
            for (int i = 0; i < size.width * size.height; ++i) {
                const int x = i % size.width;
                const int y = i / size.width;
                QCOMPARE(mask.contains(x, y), holds(shape, x + 0.5, y + 0.5));
                QVERIFY(!mask.contains(x, y) ||
                        QRectF(bounds.x, bounds.y, bounds.width, bounds.height).contains(x + 0.5, y + 0.5));
            }
        }
    }

    void annuliShareNoPixelAndLeaveNone() {
        const auto ring = [](double inner, double outer) {
            return rasterise(EllipseShape{boxAround({30.5, 30.5}, 2 * outer, 2 * outer), {0, 2 * inner, 2 * inner}},
                             size);
        };
        QCOMPARE(ring(0, 5).count() + ring(5, 13).count() + ring(13, 25).count(), ring(0, 25).count());
    }

    void turningTheShapeTurnsItsPixels() {
        for (const Shape& shape : randomShapes()) {
            for (int i = 0; i < 8; ++i) {
                const Turn turn{(i & 1) != 0, (i & 2) != 0, (i & 4) != 0};
                QVERIFY(rasterise(turned(shape, turn, size), turned(size, turn)) ==
                        turned(rasterise(shape, size), turn));
            }
        }
    }

    void smallerLevelsHoldTheSameCentres() {
        for (const Size level : {Size{45, 35}, Size{45, 14}}) {
            for (const Shape& shape : randomShapes()) {
                const Mask mask = rasterise(resampled(shape, size, level), level);
                for (int i = 0; i < level.width * level.height; ++i) {
                    const int x = i % level.width;
                    const int y = i / level.width;
                    QCOMPARE(mask.contains(x, y), holds(shape, (x + 0.5) * 2, (y + 0.5) * size.height / level.height));
                }
            }
        }
    }
};

PIXTALLY_SUITE(TestForms, QCoreApplication)
#include "TestForms.moc"
