#include "app/batch/BatchPanel.h"
#include "app/plots/PlotPanel.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QTableWidget>

using namespace pixtally;
using namespace pixtally::test;

// Filters, sensors, stacks and batches, through the window.
class TestSeries : public QObject {
    Q_OBJECT

private slots:
    void typedWeightsAreShownMeasuredAndSaved() {
        const Rig rig;
        QVERIFY(rig.openNew({20, 10}, SampleType::UInt8, [](int x, int y, int) { return x + 20 * y; }));
        QString refusal;
        rig.onNextDialog([&](QWidget* dialog) {
            auto* grid = dialog->findChild<QTableWidget*>();
            QPushButton* ok = dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
            grid->item(1, 1)->setText("0");
            grid->item(1, 2)->setText("two");
            ok->click();
            for (const QLabel* label : dialog->findChildren<QLabel*>())
                refusal += label->text();
            grid->item(1, 2)->setText("2");
            ok->click();
            return true;
        });
        rig.trigger("editWeights");
        QVERIFY(refusal.contains("\"two\" in row 2, column 3"));
        rig.type("brushSize", "1");
        rig.click({5.5, 3.5});
        rig.answerFileDialog(rig.path("filtered.tif"));
        rig.trigger("exportFiltered");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().mean, 2 * 66.0);
        QCOMPARE(ImageFile(rig.path("filtered.tif")).readFrame(0)->channels[0].plane->value(5, 3), 2 * 66.0);
        QCOMPARE(rig.work().scene.shownAt(5, 3).at(0).value, 2 * 66.0);
        rig.trigger("showFiltered");
        QCOMPARE(rig.work().scene.shownAt(5, 3).at(0).value, 65.0);
    }

    void weightsCanBePasted() {
        const Rig rig;
        QVERIFY(rig.openNew({20, 10}, SampleType::UInt8, [](int, int, int) { return 2; }));
        QGuiApplication::clipboard()->setText("1 2\t3  4 0.5\r\n");
        rig.onNextDialog([](QWidget* dialog) {
            emit dialog->findChild<QShortcut*>()->activated();
            dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
            return true;
        });
        rig.trigger("editWeights");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().mean, 21.0);
    }

    void aLargeFilteredImageGetsItsDetailAroundTheView() {
        const Rig rig;
        QVERIFY(rig.openNew({4000, 3000}, SampleType::UInt8, [](int x, int, int) { return x % 200; }));
        rig.trigger("filter4"); // Sobel X.
        QVERIFY(rig.settle());
        const auto fullTiles = [&] { return rig.work().preview.channels().at(0).resolutions.front()->tiles.size(); };
        QCOMPARE(fullTiles(), 0U);
        rig.canvas().setZoom(1);
        rig.canvas().centreOn({3100, 2500});
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().scene.shownAt(3100, 2500).at(0).value, 8.0);
        QVERIFY(fullTiles() * tilePixels < 3'000'000);
    }

    void bayerSplitsUnderTheSameRegion() {
        const Rig rig;
        QVERIFY(
            rig.openNew({20, 20}, SampleType::UInt16, [](int x, int y, int) { return 100 + x % 2 + 10 * (y % 2); }));
        rig.trigger("rectangle");
        rig.drag({{2.5, 2.5}, {7.5, 5.5}});
        const QList<QComboBox*> choices = rig.window().findChildren<QComboBox*>();
        QTest::keyClicks(*std::ranges::find(choices, QStringLiteral("Bayer"), &QWidget::accessibleName), "GR");
        QStringList found;
        for (const Row& row : rig.exportedStatistics())
            found.append(row["channel"] + u' ' + row["count"] + u' ' + row["mean"]);
        QCOMPARE(found, QStringList({"R 6 101", "G1 6 100", "G2 6 111", "B 6 110"}));
    }

    void theProfileFindsTheSharpestSlice() {
        const Rig rig;
        QVERIFY(rig.openNew(
            {32, 32}, SampleType::UInt16,
            [](int x, int y, int frame) {
                return 500 + frame * 20 + ((x + y) % 2 == 0 ? 1 : -1) * (100 - 9 * std::abs(frame - 7));
            },
            12));
        rig.trigger("filter3"); // Laplacian.
        rig.trigger("plotFrames");
        QVERIFY(rig.settle());
        CurveView& chart = rig.child<CurveView>("plotChart");
        QCOMPARE(chart.plot().data().curves.at(0).points.size(), 12);
        QCOMPARE(chart.plot().data().curves.at(0).points.at(7), QPointF(7, 800));
        rig.child<QPushButton>("plotHighest").click();
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().image()->frameIndex, 7);
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, QPoint(qRound(chart.plot().pointOf({3, 0}).x()), 50));
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().image()->frameIndex, 3);

        rig.trigger("addRectangle");
        rig.trigger("addEllipse");
        for (const char* name : {"profile.csv", "profile.png"}) {
            rig.answerFileDialog(rig.path(name));
            rig.trigger("exportPlot");
        }
        QVERIFY(rig.settle());
        QCOMPARE(rowsOf(contentsOf(rig.path("profile.csv"))).size(), 24);
        QCOMPARE(QImage(rig.path("profile.png")).size(), QSize(1600, 1000));
        QCOMPARE(chart.plot().data().curves.size(), 2U);
    }

    void anArtefactAtTheEndDoesNotHideThePeak() {
        const std::vector<double> values{90, 5, 7, 6, std::nan(""), 8, 20, 9, 30};
        QCOMPARE(highestPoint(values, false), 0);
        QCOMPARE(highestPoint(values, true), 6);
        QVERIFY(!highestPoint({1, 2, 3}, true));
    }

    void poolingAndAMaskStack() {
        const Rig rig;
        QVERIFY(rig.openNew(
            {10, 10}, SampleType::UInt8, [](int, int, int frame) { return 10 * frame; }, 3));
        writeTiff(rig.path("masks.tif"), {10, 10}, SampleType::UInt8, 3,
                  [](int, int y, int frame) { return y <= frame ? 255 : 0; });
        rig.work().regionJobs.import(RegionFileKind::Mask, rig.path("masks.tif"));
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 10U);
        rig.trigger("deleteRegion");
        rig.work().loader.showFrame(2);
        QVERIFY(rig.settle());
        rig.trigger("undo");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 30U);
        rig.trigger("pool");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 60U);
        QCOMPARE(rig.figures().sum, 800.0);
        QCOMPARE(rig.banner().message(), "");
        rig.click({5, 8});
        QVERIFY(rig.banner().message().contains("Undo brings back the mask stack"));
    }

    void aBatchUsesRegionsThatDoNotFitTheImageOnShow() {
        const Rig rig;
        QVERIFY(rig.openNew({30, 30}, SampleType::UInt8, [](int, int, int) { return 1; }));
        rig.type("brushSize", "1");
        rig.click({5.5, 5.5});
        writeTiff(rig.path("other.tif"), {9, 9}, SampleType::UInt8, 1, [](int, int, int) { return 1; });
        rig.work().opener.openKeepingRegions(rig.path("other.tif"), 0);
        QVERIFY(rig.settle());
        rig.work().batch.measureFiles({rig.path("image.tif"), rig.path("other.tif")});
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().batch.series().measurements.at(0).result.regions.at(0)->front().statistics.count, 1U);
        QCOMPARE(rig.work().batch.series().problems.size(), 1);
    }

    void aBatchKeepsOrderAndSkipsBadFiles() {
        const Rig rig;
        QDir(rig.path()).mkdir("plate");
        for (int i = 1; i <= 12; ++i)
            writeTiff(rig.path(QStringLiteral("plate/w%1.tif").arg(i)), {30, 30}, SampleType::UInt16, 1,
                      [i](int, int, int) { return i; });
        QVERIFY(QFile::resize(rig.path("plate/w5.tif"), 40));
        writeFileAtomically(rig.path("plate/notes.txt"), "Fixed on Monday.\n");
        QVERIFY(rig.open(rig.path("plate/w1.tif")));
        rig.trigger("addRectangle");
        rig.answerFileDialog(rig.path("plate"));
        rig.trigger("measureFolder");
        QVERIFY(rig.settle());
        QCOMPARE(rig.child<BatchPanel>().table().model()->rowCount(), 11);
        QCOMPARE(rig.work().batch.series().problems.size(), 1);
        QVERIFY(rig.work().batch.series().problems.value(0).contains("w5.tif"));
        QCOMPARE(rig.work().batch.series().imageCount(), 12);

        rig.answerFileDialog(rig.path("batch.csv"));
        rig.trigger("exportBatch");
        QVERIFY(rig.settle());
        QStringList sums;
        for (const Row& row : rowsOf(contentsOf(rig.path("batch.csv"))))
            sums.append(row["sum"]);
        QCOMPARE(sums.join(u' '), "100 200 300 400 600 700 800 900 1000 1100 1200");

        FigureTable& table = rig.child<BatchPanel>().table();
        const auto firstCount = [&] { return table.model()->index(0, LabelColumnCount); };
        rig.trigger("selectAll");
        QVERIFY(firstCount().data(Qt::ForegroundRole).isValid());
        rig.trigger("measureAgain");
        QTest::keyClick(&table, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(rig.settle());
        QVERIFY(!firstCount().data(Qt::ForegroundRole).isValid());
        QCOMPARE(rowsOf(QGuiApplication::clipboard()->text().toUtf8(), '\t').value(10)["sum"], "10800");

        rig.work().batch.measureFiles(QStringList(5000, rig.path("plate/w1.tif")));
        rig.trigger("stopBatch");
        QVERIFY(rig.settle());
        QCOMPARE(rig.child<BatchPanel>().table().model()->rowCount(), 0);
    }
};

PIXTALLY_SUITE(TestSeries, QApplication)
#include "TestSeries.moc"
