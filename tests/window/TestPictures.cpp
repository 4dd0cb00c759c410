#include "app/picture/PictureDialog.h"
#include "app/picture/PictureExport.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <numeric>

using namespace pixtally;
using namespace pixtally::test;

// Exported pictures, and what is drawn over the image in the window.
class TestPictures : public QObject {
    Q_OBJECT

    static bool openSlope(const Rig& rig, int frames = 1) {
        return rig.openNew(
            {600, 400}, SampleType::UInt16, [](int x, int y, int frame) { return (x + y) / (frame + 1); }, frames);
    }

    static void setPixelSize(const Rig& rig) {
        rig.document().changeSettings([](Settings& settings) {
            settings.pixelSize = {PixelSizeChoice::Source::Value, {0.5, 0.5, "µm"}};
        });
    }

    static void addFormula(const Rig& rig) {
        rig.document().changeSettings([](Settings& settings) {
            settings.processing.definitions = {Definition::parse("v = x * y", FormulaUse::Channel)};
        });
    }

private slots:
    void theCommandDrawsWhatTheWindowExported() {
        const Rig rig;
        QVERIFY(openSlope(rig));
        setPixelSize(rig);
        addFormula(rig);
        rig.trigger("addEllipse");
        rig.work().view.change([](ViewValues& view) {
            view.looks = {{"Y", {.shown = true, .color = 0xff00ff}}, {"v", {.color = 0x00ff00}}};
            view.stretch = Stretch::Asinh;
        });
        QVERIFY(rig.settle());
        QString size;
        rig.onNextDialog([&](QWidget* dialog) {
            dialog->findChild<QComboBox*>("pictureSizing")->setCurrentIndex(2);
            dialog->findChild<QDoubleSpinBox*>("pictureWidth")->setValue(76.2);
            dialog->findChild<QCheckBox*>("pictureColorBar")->click();
            dialog->findChild<QLineEdit*>("pictureTitle")->setText("Two channels");
            size = dialog->findChild<QLabel*>("pictureSize")->text();
            rig.answerFileDialog(rig.path("window.png"));
            auto* length = dialog->findChild<QLineEdit*>("pictureBarLength");
            QTest::keyClicks(length, "30 um");
            QTest::keyClick(length, Qt::Key_Return);
            return true;
        });
        rig.trigger("exportPicture");
        rig.work().saver.save(rig.path("p.pixtally"));
        QVERIFY(rig.settle());
        QCOMPARE(size, "900 × 600 pixels, 76.2 × 50.8 mm, and more height for title and colour bars");
        const QImage exported(rig.path("window.png"));
        QCOMPARE(exported.width(), 900);
        QCOMPARE_GT(exported.height(), 700);
        const QString command = "pixtally render --project " + rig.path("p.pixtally") + " -o ";
        outputOf(command + rig.path("command.png") + " && " + command + rig.path("command.svg"));
        QCOMPARE(QImage(rig.path("command.png")), exported);
        QVERIFY(contentsOf(rig.path("command.svg")).contains(">30 µm<"));
    }

    void theCopiedViewIsThatOnScreen() {
        const Rig rig;
        QVERIFY(openSlope(rig, 2));
        rig.trigger("nextFrame"); // It keeps the contrast of the first.
        rig.canvas().setZoom(4);
        rig.canvas().centreOn({400, 100});
        QVERIFY(rig.settle());
        rig.trigger("copyView");
        QVERIFY(rig.settle());
        const QImage copied = QApplication::clipboard()->image();
        const PixelRect visible = rig.work().scene.visible();
        QCOMPARE(copied.size(), QSize(4 * visible.width, 4 * visible.height));
        const QPoint onScreen = rig.canvas().viewport().imageToWidget().map(QPointF(400.5, 100.5)).toPoint();
        QCOMPARE(copied.pixel(4 * (400 - visible.x), 4 * (100 - visible.y)),
                 rig.canvas().grab().toImage().pixel(onScreen));
    }

    void aPictureThatIsTooLargeIsRefused() {
        const Rig rig;
        QVERIFY(openSlope(rig));
        rig.work().view.change([](ViewValues& view) { view.illustration.scale = 200; });
        const PictureDialog dialog(rig.work(), nullptr);
        QVERIFY(dialog.findChild<QLabel*>("pictureSize")->text().contains("120000 x 80000"));
        QVERIFY(!dialog.findChild<QPushButton*>("pictureExport")->isEnabled());
        PictureExport::of(rig.work(), false).start(rig.work(), rig.path("huge.png"));
        QVERIFY(rig.settle());
        QVERIFY(rig.banner().message().contains("120000 x 80000") && !QFile::exists(rig.path("huge.png")));
    }

    void theScaleBarFollowsTheZoom() {
        const Rig rig;
        QVERIFY(openSlope(rig));
        QVERIFY(!rig.canvas().scaleBar());
        setPixelSize(rig);
        for (const double zoom : {0.5, 8.0}) {
            rig.canvas().setZoom(zoom);
            const ScaleBar bar = rig.canvas().scaleBar().value_or(ScaleBar());
            QVERIFY(bar.label.endsWith(" µm"));
            QCOMPARE(bar.bar.width(), bar.label.section(u' ', 0, 0).toDouble() / 0.5 * zoom);
            QCOMPARE(rig.canvas().grab().toImage().pixelColor(bar.bar.center().toPoint()), Qt::white);
        }
        rig.trigger("showScaleBar");
        QVERIFY(!rig.canvas().scaleBar());
    }

    void outlinesShowOnWhiteAndTheTintGoes() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, [](int x, int y, int) { return x + y > 0 ? 255 : 0; }));
        rig.document().edit({}, [](RegionList& list) {
            list.addAll({{.name = "white", .geometry = RectangleShape{{10, 10, 20, 20}}, .color = 0xffffff},
                         {.name = "red", .geometry = RectangleShape{{2, 34, 4, 4}}, .color = 0xff0000}});
        });
        Sampling all{1, std::vector<int>(40), std::vector<int>(40), {40, 40}};
        std::iota(all.columns.begin(), all.columns.end(), 0);
        all.rows = all.columns;
        QVERIFY(rig.work().scene.render(all).pixelColor(3, 35) != Qt::white);
        rig.trigger("tintRegions");
        const QImage seen = rig.work().scene.render(all);
        QCOMPARE(seen.pixelColor(3, 35), Qt::white);
        for (const QPoint outside : {QPoint(9, 20), QPoint(30, 20), QPoint(20, 9), QPoint(20, 30)})
            QCOMPARE_LT(qGray(seen.pixel(outside)), 110);
        QCOMPARE(seen.pixelColor(8, 20), Qt::white);
        QVERIFY(!viewValuesFrom(toJson(rig.work().view.values())).tintRegions);
    }

    void chartsAreSizedInMillimetres() {
        const Rig rig;
        QVERIFY(openSlope(rig));
        rig.onNextDialog([&](QWidget* dialog) {
            dialog->findChild<QDoubleSpinBox*>("chartWidthMm")->setValue(127);
            dialog->findChild<QDoubleSpinBox*>("chartHeightMm")->setValue(63.5);
            dialog->findChild<QSpinBox*>("chartDpi")->setValue(600);
            dialog->findChild<QLineEdit*>("chartTitle")->setText("Nuclei");
            dialog->findChild<QLineEdit*>("chartYTitle")->setText("Pixels");
            rig.answerFileDialog(rig.path("chart.svg"));
            return true;
        });
        rig.trigger("exportHistogram");
        rig.answerFileDialog(rig.path("again.png"));
        rig.trigger("exportHistogram");
        QVERIFY(rig.settle());
        const QByteArray svg = contentsOf(rig.path("chart.svg"));
        QVERIFY(svg.contains(R"(width="127mm" height="63.5mm")"));
        QVERIFY(svg.contains(">Nuclei</text>") && svg.contains(">Pixels</text>"));
        QCOMPARE(QImage(rig.path("again.png")).size(), QSize(3000, 1500));
    }

    void panelsThatDoNotApplyStayAway() {
        const QTemporaryDir home;
        {
            const Rig rig(home.path());
            QVERIFY(openSlope(rig, 2));
            QVERIFY(rig.child<QDockWidget>("pairDock").isHidden());
            QVERIFY(rig.child<QWidget>("frameBar").isVisible());
            QVERIFY(openSlope(rig));
            QVERIFY(rig.child<QWidget>("frameBar").isHidden());
            QVERIFY(rig.window().close());
        }
        const Rig rig(home.path());
        QVERIFY(openSlope(rig));
        QVERIFY(rig.child<QDockWidget>("pairDock").isHidden());
        addFormula(rig);
        QVERIFY(rig.settle());
        QVERIFY(!rig.child<QDockWidget>("pairDock").isHidden());
        QVERIFY(!rig.child<QDockWidget>("histogramDock").visibleRegion().isEmpty());
    }

    void theThresholdHasItsOwnCommand() {
        const Rig rig;
        QVERIFY(openSlope(rig));
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        rig.trigger("threshold");
        QVERIFY(rig.child<QWidget>("threshold").isAncestorOf(QApplication::focusWidget()));
    }
};

PIXTALLY_SUITE(TestPictures, QApplication)
#include "TestPictures.moc"
