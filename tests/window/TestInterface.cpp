#include "app/files/RecoveryOffer.h"
#include "app/files/StartPage.h"
#include "app/histogram/HistogramPanel.h"
#include "app/text/Language.h"
#include "app/workspace/Preferences.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QGraphicsLineItem>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QTextBrowser>

#include <filesystem>

using namespace pixtally;
using namespace pixtally::test;

namespace {

double ramp(int x, int y, int) {
    return x + y;
}

QList<QAction*> entriesOf(const QWidget& menu) {
    QList<QAction*> entries;
    for (QAction* action : menu.actions()) {
        if (const QMenu* submenu = QMenu::menuInAction(action))
            entries += entriesOf(*submenu);
        else if (!action->isSeparator())
            entries.append(action);
    }
    return entries;
}

} // namespace

class TestInterface : public QObject {
    Q_OBJECT

private slots:
    void everyActionIsInAMenuWithItsOwnShortcut() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp, 2));
        const QList<QAction*> entries = entriesOf(*rig.window().menuBar());
        for (QAction* action : rig.window().actions().findChildren<QAction*>())
            QVERIFY2(entries.contains(action), qPrintable(action->objectName()));

        QString help;
        rig.onNextDialog([&](QWidget* dialog) {
            help = dialog->findChild<QTextBrowser*>()->toPlainText();
            return dialog->close();
        });
        rig.trigger("shortcuts");
        QSet<QKeySequence> taken;
        for (const QAction* action : entries) {
            QVERIFY2(!action->toolTip().isEmpty() && action->toolTip() != action->iconText(),
                     qPrintable(action->text()));
            QVERIFY(help.contains(action->shortcut().toString(QKeySequence::NativeText)));
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
        }
    }

    void everyControlHasAnAccessibleName() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp, 2));
        int controls = 0;
        for (QWidget* widget : rig.window().findChildren<QWidget*>()) {
            const bool isQts = widget->objectName().startsWith("qt_") || widget->objectName().startsWith("Scroll") ||
                               widget->inherits("QTableCornerButton");
            if (isQts ||
                !(widget->inherits("QAbstractButton") || widget->inherits("QLineEdit") || widget->inherits("QSlider") ||
                  widget->inherits("QComboBox") || widget->inherits("QTableView")))
                continue;
            ++controls;
            QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                     widget->metaObject()->className());
        }
        QVERIFY(controls > 50);
    }

    void languages_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("fileMenu");
        QTest::addColumn<QString>("qtCancel");
        QTest::newRow("German") << "de"
                                << "&Datei"
                                << "Abbrechen";
        QTest::newRow("Chinese") << "zh_CN"
                                 << "文件(&F)"
                                 << "取消";
        QTest::newRow("English") << "en"
                                 << "&File"
                                 << "Cancel";
    }
    void languages() {
        QFETCH(QString, language);
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp, 2));
        rig.trigger("addEllipse");
        const QList<Row> before = rig.exportedStatistics();
        rig.trigger("language:" + language);
        QVERIFY(rig.settle());
        QTEST(rig.window().menuBar()->actions()[0]->text(), "fileMenu");
        QTEST(QCoreApplication::translate("QPlatformTheme", "Cancel"), "qtCancel");
        QCOMPARE(rig.exportedStatistics(), before);
        QVERIFY(rig.document().history().canUndo());

        rig.trigger("plotFrames");
        QVERIFY(rig.settle());
        QVERIFY(QRect(0, 0, 1280, 690).contains(QRect({}, rig.window().minimumSizeHint())));
        // No two entries of a menu share a mnemonic.
        for (const QMenu* menu : rig.window().menuBar()->findChildren<QMenu*>()) {
            QSet<QKeySequence> taken;
            for (const QAction* action : menu->actions()) {
                const QKeySequence key = QKeySequence::mnemonic(action->text());
                QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(action->text()));
                taken.insert(key);
            }
        }
    }

    void chartAndIconsFollowTheTheme() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp));
        for (const bool dark : {true, false}) {
            rig.trigger(dark ? "theme:dark" : "theme:light");
            QVERIFY(rig.settle());
            QCOMPARE(rig.child<HistogramPanel>().chart().grab().toImage().pixelColor(3, 3).lightness() < 128, dark);
            const QImage icon = rig.window().actions()["stopBatch"]->icon().pixmap(QSize(20, 20), 2.0).toImage();
            QCOMPARE(icon.size(), QSize(40, 40));
            QCOMPARE(icon.pixelColor(20, 20).lightness() > 128, dark);
        }
    }

    void layoutAndSettingsAreRemembered() {
        const QTemporaryDir home;
        {
            const Rig rig(home.path());
            QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp));
            rig.type("brushSize", "77");
            rig.type("binCount", "12");
            rig.trigger("logarithmic");
            rig.child<QDockWidget>("regionsDock").close();
            QVERIFY(rig.window().close());
        }
        const Rig rig(home.path());
        QCOMPARE(preferences::recentFiles.get(), QStringList{rig.path("image.tif")});
        QVERIFY(rig.open(rig.path("image.tif")));
        QCOMPARE(rig.work().view.values().brushSize, 77);
        QCOMPARE(rig.document().settings().bins.count, 12);
        QVERIFY(rig.work().view.values().chart.logarithmic);
        QVERIFY(!rig.child<QDockWidget>("regionsDock").isVisible());
        QVERIFY(rig.child<QDockWidget>("histogramDock").isVisible());
    }

    void tabsKeepTheirOrderOverARestart() {
        const QTemporaryDir home;
        const auto tabsIn = [](const Rig& rig) {
            QStringList titles;
            for (const char* first : {"imageDock", "plotDock"}) {
                for (const QDockWidget* dock : rig.window().tabifiedDockWidgets(&rig.child<QDockWidget>(first)))
                    titles.append(dock->objectName());
            }
            return titles;
        };
        QStringList before;
        {
            const Rig rig(home.path());
            QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp));
            before = tabsIn(rig);
            QVERIFY(before.indexOf("channelsDock") < before.indexOf("processingDock"));
            QVERIFY(rig.window().close());
        }
        const Rig rig(home.path());
        QVERIFY(rig.open(rig.path("image.tif")));
        QCOMPARE(tabsIn(rig), before);
    }

    void theStartPageOffersEachSample_data() {
        QTest::addColumn<QString>("button");
        QTest::addColumn<int>("pixels");
        QTest::newRow("microscope") << "Nuclei" << 1200 * 900;
        QTest::newRow("camera") << "Sensor flats" << 640 * 480;
        QTest::newRow("telescope") << "Star field" << 1024 * 768;
    }
    void theStartPageOffersEachSample() {
        QFETCH(QString, button);
        const Rig rig;
        for (QPushButton* each : rig.child<StartPage>().findChildren<QPushButton*>()) {
            if (each->text().trimmed() == button)
                each->click();
        }
        QVERIFY(rig.settle() && rig.document().image());
        QTEST(static_cast<int>(rig.figures().count), "pixels");
        QCOMPARE(rig.banner().message(), "");
    }

    void whatVersion1StoredStillOpens() {
        const QTemporaryDir home;
        std::filesystem::copy(SOURCE_DIR "/tests/release/1.0/inputs", home.path().toStdString(),
                              std::filesystem::copy_options::recursive);
        const auto backToEnglish = qScopeGuard([] { installLanguage("en"); });
        const Rig rig(home.path());
        QVERIFY(rig.settle());
        QCOMPARE(rig.window().menuBar()->actions()[0]->text(), "&Datei");
        QVERIFY(QApplication::palette().color(QPalette::Window).lightness() < 128);
        QCOMPARE(preferences::device.get(), "Example GPU 3000");
        QCOMPARE(preferences::chartSize.get(), QSize(1200, 900));
        QCOMPARE(preferences::folder.get(), "/tmp/images");
        QCOMPARE(preferences::recentFiles.get().size(), 7);
        QVERIFY(QWidget().restoreGeometry(preferences::geometry.get()));
        QCOMPARE(rig.document().settings().bins.count, 5);
        const ViewValues view{.chart = {true, true, true},
                              .colorMap = ColorMap::Heat,
                              .showWarnings = true,
                              .showFiltered = false,
                              .brushSize = 7};
        QVERIFY(rig.work().view.values() == view);

        rig.child<RecoveryOffer>().findChild<QPushButton*>()->click();
        QVERIFY(rig.settle());
        QCOMPARE(rig.banner().message(), "");
        QCOMPARE(rig.window().dockWidgetArea(&rig.child<QDockWidget>("processingDock")), Qt::BottomDockWidgetArea);
        QCOMPARE(rig.document().regions().count(), 5);
        QCOMPARE(rig.figures(0).sum, 6261.0); // As in the first entry of projects.txt there.
        QCOMPARE(rig.figures(1).sum, 79133.0);
        QCOMPARE(rig.figures(2).sum, 119750.0);
    }

    void devicesAreListedInTheMenuAndInAbout() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp));
        auto& menu = rig.child<QMenu>("deviceMenu");
        emit menu.aboutToShow();
        QCOMPARE(static_cast<std::size_t>(menu.actions().size()), listDevices().size());
        menu.actions().last()->trigger();
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().mean, 39.0);
        QString details;
        rig.onNextDialog([&](QWidget* dialog) {
            details = dialog->findChild<QPlainTextEdit*>()->toPlainText();
            return dialog->close();
        });
        rig.trigger("about");
        QVERIFY(details.contains(PIXTALLY_VERSION) &&
                details.contains("(in use): " + QString::fromStdString(listDevices().back().name)));
    }

    void twelveBitDataIsNotBlack() {
        const Rig rig;
        QVERIFY(rig.openNew({2000, 1000}, SampleType::UInt16, [](int x, int, int) { return 100 + x; }));
        const QImage seen = rig.canvas().grab().toImage();
        for (const int x : {200, 1000, 1800}) {
            const int gray = qGray(seen.pixel(rig.canvas().viewport().imageToWidget().map(QPointF(x, 500)).toPoint()));
            QVERIFY2(std::abs(gray - x * 255 / 2000) <= 3, qPrintable(QString::number(gray)));
        }
    }

    void orientationTurnsTheViewOnly_data() {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QPointF>("origin"); // Where the stored corner appears, and the stored x axis' direction.
        QTest::addColumn<QPointF>("along");
        QTest::newRow("normal") << 1 << QPointF(0, 0) << QPointF(1, 0);
        QTest::newRow("mirrored") << 2 << QPointF(1, 0) << QPointF(-1, 0);
        QTest::newRow("upside down") << 3 << QPointF(1, 1) << QPointF(-1, 0);
        QTest::newRow("FITS") << 4 << QPointF(0, 1) << QPointF(1, 0);
        QTest::newRow("transposed") << 5 << QPointF(0, 0) << QPointF(0, 1);
        QTest::newRow("turned right") << 6 << QPointF(1, 0) << QPointF(0, 1);
        QTest::newRow("transverse") << 7 << QPointF(1, 1) << QPointF(0, -1);
        QTest::newRow("turned left") << 8 << QPointF(0, 1) << QPointF(0, -1);
    }
    void orientationTurnsTheViewOnly() {
        QFETCH(int, orientation);
        QFETCH(QPointF, origin);
        QFETCH(QPointF, along);
        Viewport viewport;
        viewport.setWidget({116, 116}, 2);
        viewport.setImage({10, 10}, static_cast<Orientation>(orientation));
        QCOMPARE(viewport.imageToWidget().map(QPointF(0, 0)), QPointF(8, 8) + origin * 100);
        QCOMPARE(viewport.imageToWidget().map(QPointF(1, 0)), QPointF(8, 8) + origin * 100 + along * 10);
    }

    void columnsPast65536AreDrawnWhereTheyAre() {
        const Rig rig;
        QVERIFY(rig.openNew({200000, 3}, SampleType::UInt8, [](int x, int, int) { return x == 199001 ? 200 : x % 2; }));
        rig.canvas().setZoom(8);
        rig.canvas().centreOn({199000, 1.5});
        const QImage seen = rig.canvas().grab().toImage();
        const auto grayAt = [&](double x) {
            return qGray(seen.pixel(rig.canvas().viewport().imageToWidget().map(QPointF(x, 1.5)).toPoint()));
        };
        QCOMPARE(grayAt(199000.8), 0);
        QCOMPARE(grayAt(199001.1), 255);
        QCOMPARE(grayAt(199002.1), 0);
    }

    void aSingleSpikeAmong65536BinsIsDrawn() {
        const Rig rig;
        QVERIFY(rig.openNew({256, 257}, SampleType::UInt16,
                            [](int x, int y, int) { return y < 256 ? x + 256 * y : 50001; }));
        rig.type("binCount", "65536");
        QVERIFY(rig.settle());
        HistogramView& chart = rig.child<HistogramPanel>().chart();
        const QImage seen = chart.grab().toImage();
        const auto isColoured = [&](double value, int dx) {
            return seen.pixelColor(qRound(chart.plot().xOfValue(value)) + dx, qRound(chart.plot().area().center().y()))
                       .saturation() > 40;
        };
        QVERIFY(isColoured(50001, -1) || isColoured(50001, 0));
        QVERIFY(!isColoured(60000, 0));
        QCOMPARE(chart.plot().tallestBinAt(chart.plot().xOfValue(50001)), 50001);
    }

    void theAxesFollowAResize() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp));
        HistogramView& chart = rig.child<HistogramPanel>().chart();
        for (const int height : {900, 640}) {
            rig.window().resize(1280, height);
            QVERIFY(rig.settle());
            const QRectF area = chart.plot().area();
            QVERIFY(std::ranges::any_of(chart.scene()->items(), [&](QGraphicsItem* item) {
                const auto* line = qgraphicsitem_cast<QGraphicsLineItem*>(item);
                return line != nullptr && line->line() == QLineF(area.bottomLeft(), area.bottomRight());
            }));
        }
    }

    void fieldsDoNotSwallowShortcuts() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, ramp));
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        rig.trigger("bins");
        QKeyEvent exportKey(QEvent::ShortcutOverride, Qt::Key_E, Qt::ControlModifier);
        exportKey.ignore();
        QApplication::sendEvent(QApplication::focusWidget(), &exportKey);
        QVERIFY(!exportKey.isAccepted());
        rig.type("binCount", "9");
        QTRY_VERIFY(rig.canvas().hasFocus());
    }

    void categoriesAreNamedAtTheirPlaces() {
        const std::vector<Tick> ticks = Scale{.range = {-0.5, 1.5}, .categories = {"a", "b"}}.ticks(8);
        QVERIFY((ticks == std::vector<Tick>{{0.25, "a"}, {0.75, "b"}}));
    }

    void ticksAreRound_data() {
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        QTest::addColumn<QString>("labels");
        QTest::newRow("8 bits") << 0.0 << 256.0 << "0 50 100 150 200 250";
        QTest::newRow("around zero") << -0.31 << 0.29 << "-0.3 -0.2 -0.1 0 0.1 0.2";
        QTest::newRow("narrow and far out")
            << 1e7 << 1e7 + 1 << "10000000 10000000.2 10000000.4 10000000.6 10000000.8 10000001";
        QTest::newRow("tiny") << 1e-30 << 3.2e-30 << "1e-30 1.5e-30 2e-30 2.5e-30 3e-30";
        QTest::newRow("nearly all doubles")
            << -1.5e308 << 1.5e308 << "-1.5e+308 -1e+308 -5e+307 0 5e+307 1e+308 1.5e+308";
    }
    void ticksAreRound() {
        QFETCH(double, low);
        QFETCH(double, high);
        QStringList labels;
        for (const Tick& tick : Scale{{low, high}}.ticks(7))
            labels.append(tick.label);
        QTEST(labels.join(u' '), "labels");
    }
};

PIXTALLY_SUITE(TestInterface, QApplication)
#include "TestInterface.moc"
