#include "app/display/RegionLabels.h"
#include "app/tools/ShapeHandles.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>

using namespace pixtally;
using namespace pixtally::test;

// Annuli and turned shapes, and the files of ImageJ, QuPath and DS9.
class TestExchange : public QObject {
    Q_OBJECT

    bool isShape(const Shape& shape) const { return m_rig->document().currentShape() == shape; }

    std::unique_ptr<Rig> m_rig;

private slots:
    void init() {
        m_rig = std::make_unique<Rig>();
        QVERIFY(m_rig->openNew({200, 150}, SampleType::UInt16, [](int x, int y, int) { return x + 200 * y; }));
    }
    void cleanup() { m_rig.reset(); }

    void anAnnulusIsDrawnFromItsCentre() {
        m_rig->trigger("annulus");
        m_rig->drag({{80.3, 70.6}, {110.4, 70.5}});
        QVERIFY(isShape(EllipseShape{{50.5, 40.5, 60, 60}, {0, 40, 40}}));
        m_rig->drag({{100.5, 70.5}, {90.4, 70.5}});
        m_rig->drag({{80.5, 40.5}, {80.5, 30.4}});
        QVERIFY(isShape(EllipseShape{{40.5, 30.5, 80, 80}, {0, 20, 20}}));
        m_rig->trigger("undo");
        QVERIFY(isShape(EllipseShape{{50.5, 40.5, 60, 60}, {0, 20, 20}}));
    }

    void anAnnulusGoesAroundTheRegionJustDrawn() {
        m_rig->trigger("ellipse");
        m_rig->drag({{70.5, 60.5}, {90.5, 80.5}});
        m_rig->trigger("annulus");
        m_rig->drag({{80.3, 70.6}, {110.4, 70.5}});
        QVERIFY(isShape(EllipseShape{{50.5, 40.5, 60, 60}, {0, 40, 40}}));
        QVERIFY(m_rig->document().placed().front().shape() == Shape(EllipseShape{{70, 60, 21, 21}}));
    }

    void aNameStandsOverThePaintedPatchAtTheTop() {
        m_rig->type("brushSize", "20");
        m_rig->click({30, 40});
        m_rig->click({170, 120});
        const std::vector<RegionLabel> labels =
            placeLabels(m_rig->document().placed(), nullptr, {}, {0, 0, 200, 150}, m_rig->window().fontMetrics());
        QCOMPARE_LT(std::abs(labels.at(0).rect.center().x() - 30), 10);
    }

    void aShapeIsTurnedByItsHandleOrByNumbers() {
        m_rig->trigger("rectangle");
        m_rig->drag({{60.5, 60.5}, {119.5, 79.5}});
        m_rig->drag({handlesOf(*m_rig->document().currentShape()).back().at, {150, 70}});
        QVERIFY(isShape(RectangleShape{{60, 60, 60, 20}, {90}}));
        m_rig->drag({{90, 100}, {90, 120}}); // The far end stays.
        QVERIFY(m_rig->currentMask() == Mask::rectangle({200, 150}, {80, 40, 20, 80}));
        m_rig->type("shapeAngle", "-30");
        m_rig->type("shapeHoleWidth", "40");
        m_rig->type("shapeX", "55");
        QVERIFY(isShape(RectangleShape{{55, 70, 80, 20}, {-30, 40, 10}}));
    }

    void regionsGoOutAndComeBack() {
        m_rig->trigger("addAnnulus");
        m_rig->trigger("addRectangle");
        m_rig->type("shapeAngle", "20");
        m_rig->trigger("invert");
        const std::vector<PlacedRegion> before = m_rig->document().placed();
        const Along line{.kind = Along::Kind::Line, .from = {3.5, 4.5}, .to = {90.25, 70.5}, .width = 5};
        m_rig->document().changeSettings([&](Settings& settings) { settings.profile = line; });
        const QStringList names{"a.reg", "a.geojson", "a.zip"};
        for (const QString& name : names) {
            m_rig->answerFileDialog(m_rig->path(name));
            m_rig->trigger("exportRegions");
            QVERIFY(m_rig->settle());
        }
        for (const QString& name : names) {
            m_rig->document().reset(m_rig->document().image(), {}, {});
            m_rig->answerFileDialog(m_rig->path(name));
            m_rig->trigger("importRois");
            QVERIFY(m_rig->settle());
            QVERIFY(
                std::ranges::equal(m_rig->document().placed(), before, {}, &PlacedRegion::mask, &PlacedRegion::mask));
            QCOMPARE(m_rig->document().settings().profile == line, name == "a.zip");
        }
    }

    void aShapeWithACutBecomesPainted() {
        writeFileAtomically(m_rig->path("cut.reg"), "box(5,5,3,3) # text={cut}\nbox(50,5,3,3)\n-box(5,5,1,1)");
        m_rig->work().regionJobs.import(RegionFileKind::Rois, m_rig->path("cut.reg"));
        QVERIFY(m_rig->settle());
        QCOMPARE(std::get<Mask>(m_rig->document().regions().items().at(0)->geometry).count(), 8);
        QVERIFY(isShape(RectangleShape{{48, 3, 3, 3}}));
    }
};

PIXTALLY_SUITE(TestExchange, QApplication)
#include "TestExchange.moc"
