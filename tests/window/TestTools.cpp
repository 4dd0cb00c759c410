#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>

using namespace pixtally;
using namespace pixtally::test;

namespace {

constexpr Size imageSize{400, 300};

// A bright square with a gradient, and a second one that it does not touch.
double squares(int x, int y, int) {
    const bool inside = y >= 100 && y < 150 && ((x >= 100 && x < 150) || (x >= 160 && x < 170));
    return inside ? 1000 + x : 10;
}

Mask box(double x, double y, double width, double height) {
    return rasterise(RectangleShape{{x, y, width, height}}, imageSize);
}

} // namespace

// Every test runs at each zoom, and the whole suite again at a device pixel ratio of 2.
class TestTools : public QObject {
    Q_OBJECT

    std::unique_ptr<Rig> m_rig;

    Geometry geometry() const { return m_rig->document().regions().current()->geometry; }
    int regionCount() const { return m_rig->document().regions().count(); }

private slots:
    void initTestCase_data() {
        QTest::addColumn<double>("zoom");
        for (const double zoom : {0.37, 1.0, 2.5, 16.0})
            QTest::addRow("zoom %g", zoom) << zoom;
    }
    void initTestCase() {
        m_rig = std::make_unique<Rig>();
        QVERIFY(m_rig->openNew(imageSize, SampleType::UInt16, squares));
        QCOMPARE(m_rig->canvas().devicePixelRatioF(), qEnvironmentVariable("QT_SCALE_FACTOR", "1").toDouble());
        QCOMPARE(m_rig->work().tools.kind(), ToolKind::Brush);
    }
    void init() {
        QFETCH_GLOBAL(double, zoom);
        m_rig->document().reset(m_rig->document().image(), {}, {});
        m_rig->canvas().setZoom(zoom);
        m_rig->canvas().centreOn({120.3, 110.6});
    }
    void cleanupTestCase() { m_rig.reset(); }

    // Independent of the transform that the other tests use: the pixel painted is the pixel seen under the pointer.
    void theBrushPaintsWhatIsUnderThePointer() {
        m_rig->trigger("brush");
        m_rig->type("brushSize", "1");
        m_rig->canvas().centreOn({103.3, 104.6});
        const QImage seen = m_rig->canvas().grab().toImage();
        const double ratio = m_rig->canvas().devicePixelRatioF();
        int corner = 0; // The first bright device pixel on the way into the square.
        const QPoint start =
            (m_rig->canvas().viewport().imageToWidget().map(QPointF(100, 101.5)) * ratio).toPoint() - QPoint(9, -3);
        while (corner < 20 && qGray(seen.pixel(start + QPoint(corner, 0))) < 128)
            ++corner;
        for (const int step : {corner - 1, corner}) {
            const QPointF at = (QPointF(start) + QPointF(step + 0.5, 0.5)) / ratio;
            m_rig->trigger("clear");
            m_rig->click(m_rig->canvas().viewport().toImage(at));
            QVERIFY(m_rig->settle());
            QCOMPARE(m_rig->figures().count, 1U);
            QCOMPARE(m_rig->figures().mean > 1000, step == corner);
        }
    }

    void brushAndEraser() {
        m_rig->trigger("brush");
        m_rig->type("brushSize", "1");
        m_rig->drag({{5.5, 20.5}, {394.5, 20.5}, {394.5, 290.5}}); // Two events, and no gap.
        QCOMPARE(m_rig->currentMask().count(), 390 + 270);
        m_rig->type("brushSize", "10");
        m_rig->click({200, 200});
        QCOMPARE(m_rig->currentMask().count(), 660 + 80);
        m_rig->click({200, 200}, Qt::AltModifier);
        m_rig->trigger("eraser");
        m_rig->drag({{100, 0}, {100, 50}});
        QCOMPARE(m_rig->currentMask().count(), 650);
        QCOMPARE(regionCount(), 1);

        for (const int count : {660, 740, 660}) {
            m_rig->trigger("undo");
            QCOMPARE(m_rig->currentMask().count(), count);
        }
        m_rig->trigger("undo");
        QCOMPARE(regionCount(), 0);
        m_rig->trigger("redo");
        QCOMPARE(m_rig->currentMask().count(), 660);
        m_rig->trigger("largerBrush");
        QCOMPARE(m_rig->work().view.values().brushSize, 12);
    }

    void rectangleWithShiftAndAlt() {
        m_rig->trigger("rectangle");
        m_rig->drag({{149.5, 149.5}, {130, 130}, {100.5, 100.5}});
        QVERIFY(geometry() == Geometry(RectangleShape{{100, 100, 50, 50}}));
        m_rig->drag({{140.5, 100.5}, {300, 300}, {169.5, 149.5}}, Qt::ShiftModifier);
        m_rig->drag({{90.5, 90.5}, {109.5, 200.5}}, Qt::AltModifier);
        QVERIFY(geometry() == Geometry(box(110, 100, 60, 50)));
        m_rig->drag({{160.5, 90.5}, {200.5, 200.5}}, Qt::ControlModifier);
        QVERIFY(geometry() == Geometry(box(110, 100, 50, 50)));
        m_rig->drag({{10.5, 10.5}, {-40, 39.5}});
        QCOMPARE(regionCount(), 2);
        QVERIFY(geometry() == Geometry(RectangleShape{{0, 10, 11, 30}}));
    }

    void ellipseHandlesKeysAndCoordinates() {
        m_rig->trigger("ellipse");
        m_rig->drag({{100.5, 100.5}, {199.5, 199.5}});
        QCOMPARE(m_rig->currentMask().count(), 7860);
        m_rig->drag({{200, 200}, {260, 180}}); // A corner.
        m_rig->drag({{180, 140}, {160, 150}}); // The inside.
        QVERIFY(geometry() == Geometry(EllipseShape{{80, 110, 160, 80}}));
        QTest::keyClick(&m_rig->canvas(), Qt::Key_Right);
        QTest::keyClick(&m_rig->canvas(), Qt::Key_Up, Qt::ShiftModifier);
        QTest::keyClick(&m_rig->canvas(), Qt::Key_Down, Qt::AltModifier);
        m_rig->type("shapeWidth", "12.5");
        QVERIFY(geometry() == Geometry(EllipseShape{{81, 100, 12.5, 81}}));
        QVERIFY(m_rig->settle());
        QCOMPARE(static_cast<std::int64_t>(m_rig->figures().count), m_rig->currentMask().count());

        const std::int64_t before = m_rig->currentMask().count();
        m_rig->trigger("brush");
        m_rig->type("brushSize", "5");
        m_rig->click({300.5, 200.5});
        QVERIFY(std::holds_alternative<Mask>(geometry()));
        QCOMPARE(m_rig->currentMask().count(), before + 21);
    }

    void polygon() {
        m_rig->trigger("polygon");
        for (const QPointF corner : {QPointF(100, 100), {140, 100}, {300, 250}, {20, 250}})
            m_rig->click(corner);
        m_rig->trigger("undo");
        QTest::keyClick(&m_rig->canvas(), Qt::Key_Backspace);
        m_rig->click({100, 140});
        m_rig->mouse(QEvent::MouseButtonDblClick, {100, 140});
        m_rig->mouse(QEvent::MouseButtonRelease, {100, 140});
        QCOMPARE(m_rig->currentMask().count(), 40 * 41 / 2);
        m_rig->drag({{140, 100}, {180, 90}});
        QVERIFY(geometry() == Geometry(PolygonShape{{{{100, 100}, {180, 90}, {100, 140}}}}));
        m_rig->type("shapeCorners", "0 0; 4 0; 0 4");
        QCOMPARE(m_rig->currentMask().count(), 10);

        for (const QPointF corner : {QPointF(200, 200), {260, 200}, {260, 260}})
            m_rig->click(corner);
        QCOMPARE(regionCount(), 2);
        QTest::keyClick(&m_rig->canvas(), Qt::Key_Escape);
        QCOMPARE(regionCount(), 1);
        for (int step = 0; step < 3; ++step)
            m_rig->trigger("undo");
        QCOMPARE(regionCount(), 0);
    }

    void lasso() {
        m_rig->trigger("lasso");
        m_rig->drag({{100, 100}, {150, 100}, {150, 130}, {120, 130}, {120, 150}, {100, 150}});
        QCOMPARE(m_rig->currentMask().count(), 50 * 30 + 20 * 20);
        QVERIFY(std::holds_alternative<Shape>(geometry()));
    }

    void wand() {
        m_rig->trigger("wand");
        m_rig->type("wandTolerance", "4");
        m_rig->click({120.5, 120.5});
        QVERIFY(m_rig->settle());
        QVERIFY(geometry() == Geometry(box(116, 100, 9, 50)));
        m_rig->type("wandTolerance", "500");
        m_rig->click({120.5, 120.5});
        m_rig->click({165.5, 120.5}, Qt::ShiftModifier);
        QVERIFY(m_rig->settle());
        QCOMPARE(regionCount(), 2);
        QCOMPARE(m_rig->figures(1).count, 60U * 50U);
    }

    void selectMovesAPaintedRegion() {
        RegionEdits(m_rig->document())
            .import("Add", {{.geometry = box(100, 100, 30, 30)}, {.geometry = box(200, 200, 30, 30)}});
        m_rig->trigger("select");
        m_rig->drag({{110, 110}, {150, 90}});
        QVERIFY(geometry() == Geometry(box(140, 80, 30, 30)));
        m_rig->click({210, 210}, Qt::ShiftModifier);
        QCOMPARE(m_rig->document().selection().size(), 2U);
    }

    void wheelAndPanKeepThePointUnderThePointer() {
        QFETCH_GLOBAL(double, zoom);
        Canvas& canvas = m_rig->canvas();
        const QPointF pointer = canvas.viewport().imageToWidget().map(QPointF(125, 105));
        QWheelEvent wheel(pointer, canvas.mapToGlobal(pointer), {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&canvas, &wheel);
        QCOMPARE(canvas.viewport().zoom(), 2 * zoom);
        QVERIFY(QLineF(canvas.viewport().imageToWidget().map(QPointF(125, 105)), pointer).length() < 1.5);

        m_rig->trigger("pan");
        const QPointF before = canvas.viewport().imageToWidget().map(QPointF());
        m_rig->mouse(QEvent::MouseButtonPress, {125, 105});
        m_rig->mouse(QEvent::MouseMove, {125 + 20 / zoom, 105});
        m_rig->mouse(QEvent::MouseButtonRelease, {125, 105});
        QCOMPARE(canvas.viewport().imageToWidget().map(QPointF()) - before, QPointF(40, 0));
        QCOMPARE(regionCount(), 0);
    }
};

PIXTALLY_SUITE(TestTools, QApplication)
#include "TestTools.moc"
