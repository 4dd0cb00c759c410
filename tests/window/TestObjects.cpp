#include "app/batch/BatchPanel.h"
#include "app/chart/XyView.h"
#include "app/document/RegionEdits.h"
#include "app/histogram/HistogramPanel.h"
#include "app/objects/GatePanel.h"
#include "app/objects/ObjectPanel.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QTest>

using namespace pixtally;
using namespace pixtally::test;

namespace {

// Five squares in a row, with sides of 2, 4 ... 10 and values of 20, 40 ... 100, on a background of 1.
double fiveSquares(int x, int y, int) {
    const int number = x / 60 + 1;
    return x % 60 >= 20 && x % 60 < 20 + 2 * number && y >= 40 && y < 40 + 2 * number ? 20 * number : 1;
}

bool findFiveSquares(const Rig& rig) {
    if (!rig.openNew({300, 100}, SampleType::UInt8, fiveSquares))
        return false;
    rig.work().highlighter.setRange(ValueRange{10, HUGE_VAL});
    rig.trigger("findObjects");
    return rig.settle();
}

// The column of the table on screen, top to bottom.
QString shownCells(const TableView& view, const QString& name) {
    const auto& model = *static_cast<const TableModel*>(view.model());
    QStringList cells;
    for (int section = 0; section < model.columnCount(); ++section) {
        for (int row = 0; model.columnAt(section).spec().name == name && row < model.rowCount(); ++row)
            cells.append(model.index(row, section).data().toString());
    }
    return cells.join(u' ');
}

QString shownAreas(const Rig& rig) {
    return rig.settle() ? shownCells(rig.child<ObjectPanel>().table(), "area") : "not settled";
}

QColor colorOnCanvas(const Rig& rig, QPointF at) {
    return rig.canvas().grab().toImage().pixelColor(rig.canvas().viewport().imageToWidget().map(at).toPoint());
}

void chooseColumn(const Rig& rig, const char* box, const QString& column) {
    auto& choice = rig.child<QComboBox>(box);
    choice.setCurrentIndex(choice.findData(column));
    emit choice.activated(choice.currentIndex());
}

} // namespace

class TestObjects : public QObject {
    Q_OBJECT

private slots:
    void theyFollowThePickTheSizeAndTheBrush() {
        const Rig rig;
        QVERIFY(findFiveSquares(rig));
        QVERIFY(rig.child<QDockWidget>("objectsDock").isVisible());
        QCOMPARE(shownAreas(rig), "4 16 36 64 100");
        QCOMPARE(rig.child<TextLine>("objectCount").text(), "Objects: 5");
        QCOMPARE(rig.figures().count, 30000U); // The regions' figures are not narrowed.
        rig.work().highlighter.setRange(ValueRange{30, 90});
        QCOMPARE(shownAreas(rig), "16 36 64");
        rig.trigger("clearPick");
        rig.type("objectSize", "20");
        QCOMPARE(shownAreas(rig), "36 64");
        rig.trigger("brush");
        rig.drag({{200, 44}, {206, 44}});
        QCOMPARE(shownAreas(rig), "64");
        rig.trigger("hideObjects");
        QCOMPARE(shownAreas(rig), "");
        QVERIFY(!rig.child<QDockWidget>("objectsDock").isVisible());
    }

    void rowsAndObjectsFindEachOther() {
        const Rig rig;
        QVERIFY(findFiveSquares(rig));
        ObjectTable& table = rig.child<ObjectPanel>().table();
        table.sortByColumn(4, Qt::DescendingOrder);
        QCOMPARE(shownAreas(rig), "100 64 36 16 4");
        rig.click({82, 42});
        QCOMPARE(table.currentIndex().row(), 3);
        QCOMPARE(rig.document().regions().count(), 0);

        rig.canvas().setZoom(20);
        rig.canvas().centreOn({10, 10});
        table.selectRow(0);
        QVERIFY(rig.canvas().viewport().visiblePixels().contains(265, 45));
        QCOMPARE(rig.work().scene.spotlight(), QRectF(260, 40, 10, 10));
        rig.trigger("objectToRegion");
        QCOMPARE(shownAreas(rig), "100");
        QVERIFY(rig.currentMask() == Mask::rectangle({300, 100}, {260, 40, 10, 10}));
    }

    void aDroppedObjectComesBackWithUndo() {
        const Rig rig;
        QVERIFY(findFiveSquares(rig));
        rig.click({143, 43});
        QTest::keyClick(&rig.child<ObjectPanel>().table(), Qt::Key_Delete);
        QCOMPARE(shownAreas(rig), "4 16 64 100");
        QCOMPARE(shownCells(rig.child<ObjectPanel>().table(), "object"), "1 2 4 5");
        QCOMPARE(rig.child<TextLine>("objectCount").text(), "Objects: 4 of 5");
        rig.work().highlighter.setRange(ValueRange{30, HUGE_VAL});
        QCOMPARE(shownAreas(rig), "16 64 100");
        rig.trigger("undo");
        QCOMPARE(shownAreas(rig), "16 36 64 100");
    }

    void aLongerNameWidensItsColumn() {
        const Rig rig;
        QVERIFY(findFiveSquares(rig));
        rig.trigger("selectAll");
        rig.trigger("duplicate");
        QVERIFY(rig.settle());
        const QString name = "Treated with the drug";
        rig.document().edit("Rename", [&](RegionList& list) { list.rename(list.currentId(), name); });
        QVERIFY(rig.settle());
        const TableView& table = rig.child<ObjectPanel>().table();
        QCOMPARE_GT(table.columnWidth(ObjectRegionColumn), table.fontMetrics().horizontalAdvance(name));
    }

    void anOutlineShowsOnItsOwnColour() {
        const Rig rig;
        QImage image(40, 40, QImage::Format_RGB32);
        for (int i = 0; i < 40 * 40; ++i)
            image.setPixel(i % 40, i / 40, i % 40 / 10 == 1 ? 0xff19e6ffU : 0xff000000U);
        QVERIFY(image.save(rig.path("cyan.png")) && rig.open(rig.path("cyan.png")));
        rig.trigger("findObjects");
        QVERIFY(rig.settle());
        const QImage shown = rig.canvas().grab().toImage();
        int contrasting = 0;
        for (int x = 0; x < shown.width(); ++x)
            contrasting += shown.pixel(x, shown.height() / 2) == 0xffff40c0U ? 1 : 0;
        QCOMPARE(contrasting, 2);
    }

    void aGateLightsKeepsAndIsCopied() {
        const Rig rig;
        QVERIFY(findFiveSquares(rig));
        rig.trigger("showGate");
        QVERIFY(rig.settle());
        auto& chart = *rig.child<GatePanel>().findChild<HistogramView*>();
        const Bins bins = chart.plot().histogram().bins;
        emit chart.binsPicked(bins.binOf(10).value(), bins.binOf(69).value());
        QCOMPARE(rig.child<TextLine>("objectGateSummary").text(), "3 of 5, 60 %");
        QVERIFY(colorOnCanvas(rig, {204, 44}).blue() < 170 && colorOnCanvas(rig, {265, 45}).blue() > 200);
        const QAbstractItemModel& rows = *rig.child<ObjectPanel>().table().model();
        QVERIFY(rows.index(1, 4).data(Qt::BackgroundRole).isValid() &&
                !rows.index(0, 4).data(Qt::BackgroundRole).isValid());
        rig.trigger("keepGate");
        QCOMPARE(shownAreas(rig), "16 36 64");

        chooseColumn(rig, "gateY", "Y_mean");
        auto& scatter = *rig.child<GatePanel>().findChild<XyView*>();
        QCOMPARE(scatter.plot().data().curves.at(0).points, (QPolygonF{{{16, 40}, {36, 60}, {64, 80}}}));
        emit scatter.gateDrawn(QRectF(QPointF(-5, 50), QPointF(1000, 1000)));
        rig.trigger("keepGate");
        QCOMPARE(shownAreas(rig), "36 64");
        rig.trigger("undo");
        QCOMPARE(shownAreas(rig), "16 36 64");
        rig.trigger("redo");
        rig.trigger("keepAllObjects");
        rig.trigger("undo");
        QCOMPARE(shownAreas(rig), "36 64");
        rig.trigger("copyCommand");
        const QString command = QGuiApplication::clipboard()->text();
        QVERIFY2(command.contains("--keep 'area >= 10 and area < 70 and Y_mean >= 50'"), qPrintable(command));
        rig.answerFileDialog(rig.path("objects.csv"));
        rig.trigger("exportObjects");
        QVERIFY(rig.settle());
        QCOMPARE(rowsOf(contentsOf(rig.path("objects.csv"))).size(), 2);
        QCOMPARE(outputOf(command), contentsOf(rig.path("objects.csv")));

        rig.trigger("keepAllObjects");
        QVERIFY(rig.settle());
        chooseColumn(rig, "objectColor", "area");
        QVERIFY(colorOnCanvas(rig, {82, 42}).hue() > 180 && colorOnCanvas(rig, {265, 45}).hue() < 30);
    }

    void aProjectOpensWithTheSameTable() {
        const QTemporaryDir home;
        QByteArray table;
        const auto exported = [&](const Rig& rig) {
            rig.work().exporter.exportTable(home.filePath("t.csv"), ReportKind::Objects,
                                            rig.work().objectFinder.snapshot());
            return rig.settle() ? contentsOf(home.filePath("t.csv")) : QByteArray();
        };
        {
            const Rig rig(home.path());
            QVERIFY(findFiveSquares(rig));
            rig.type("grow", "1");
            rig.type("ring", "1");
            rig.work().objectFinder.changeSearch([](ObjectSearch& search) {
                search.added = {"weighted_x"};
                search.rows.keep = Formula::parse("Y_net > 100", FormulaUse::Column);
            });
            QVERIFY(rig.settle());
            rig.click({265, 45});
            rig.trigger("dropObject");
            QCOMPARE(shownAreas(rig), "32 60 96");
            QVERIFY(rig.document().hasUnsavedRegions());
            table = exported(rig);
            rig.work().saver.save(home.filePath("p.pixtally"));
            QVERIFY(rig.settle());
        }
        const Rig rig(home.path());
        QVERIFY(rig.open(home.filePath("p.pixtally")));
        QVERIFY(rig.child<QDockWidget>("objectsDock").isVisible());
        QCOMPARE(exported(rig), table);
        QCOMPARE(outputOf("pixtally objects --project " + home.filePath("p.pixtally")), table);
        // What was dropped in one image stays in another.
        QVERIFY(QFile::copy(rig.path("image.tif"), rig.path("other.tif")));
        QCOMPARE(
            rowsOf(outputOf("pixtally objects " + rig.path("other.tif") + " --project " + home.filePath("p.pixtally")))
                .size(),
            4);
    }

    void labelsBecomeObjectsAndGoWithEachFile() {
        const Rig rig;
        QVERIFY(QDir(rig.path()).mkdir("plate"));
        for (const int well : {1, 2}) {
            writeTiff(rig.path(QString("plate/w%1.tif").arg(well)), {40, 40}, SampleType::UInt8, 1,
                      [=](int, int, int) { return well; });
            writeTiff(rig.path(QString("plate/w%1_masks.tif").arg(well)), {40, 40}, SampleType::UInt32, 1,
                      [=](int x, int, int) { return x * well / 20 * 100000; });
        }
        writeTiff(rig.path("wrong.tif"), {4, 4}, SampleType::UInt8, 1, fiveSquares);
        QVERIFY(rig.open(rig.path("plate/w1.tif")));
        rig.work().objectFinder.importLabels(rig.path("wrong.tif"));
        QVERIFY(rig.settle() && !rig.work().objectFinder.isOn());
        QVERIFY(rig.banner().message().contains("4 x 4"));
        rig.answerFileDialog(rig.path("plate/w1_masks.tif"));
        rig.trigger("importLabels");
        QCOMPARE(shownAreas(rig), "800");
        QCOMPARE(rig.document().regions().count(), 0);
        rig.trigger("objectSummary");
        QCOMPARE(shownCells(rig.child<ObjectPanel>().table(), "count_per_area"), "0.000625");

        rig.work().batch.measureFolder(rig.path("plate"));
        QVERIFY(rig.settle());
        QCOMPARE(shownCells(rig.child<BatchPanel>().summaries(), "count"), "1 3");
        rig.work().batch.exportTable(rig.path("summary.csv"));
        QVERIFY(rig.settle());
        QCOMPARE(rowsOf(contentsOf(rig.path("summary.csv"))).value(1)["mean_Y_mean"], "2");
    }

    void cancellingLeavesNoOldTable() {
        const Rig rig;
        QVERIFY(findFiveSquares(rig));
        rig.work().highlighter.clear();
        rig.document().changeSettings([](Settings& settings) { settings.objects.grow = 5; });
        for (const TaskPtr& task : rig.work().tasks.running()) {
            if (!task->label.isEmpty())
                cancel(task);
        }
        QCOMPARE(shownAreas(rig), "");
        QCOMPARE(rig.child<QLabel>("objectFailure").text(), "Measuring was cancelled.");
        rig.trigger("findObjects");
        QCOMPARE(shownAreas(rig).count(u' '), 4);
    }

    void aSingleHotPixelShowsWhenZoomedOut() {
        const Rig rig;
        QVERIFY(rig.openNew({6000, 600}, SampleType::UInt8,
                            [](int x, int y, int) { return x == 3001 && y == 301 ? 9 : 0; }));
        rig.trigger("findObjects");
        QCOMPARE(shownAreas(rig), "1");
        const QImage seen = rig.canvas().grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(seen.constBits());
        QVERIFY(std::any_of(pixels, pixels + seen.sizeInBytes() / 4,
                            [](QRgb each) { return qRed(each) < 60 && qBlue(each) > 200; }));
    }

    void manyRegionsAreChartedAsTheSelectedAndTheRest() {
        const Rig rig;
        QVERIFY(rig.openNew({300, 100}, SampleType::UInt8, fiveSquares));
        std::vector<Region> stripes(30);
        for (std::size_t i = 0; i < stripes.size(); ++i)
            stripes[i].geometry = RectangleShape{{10.0 * static_cast<double>(i), 0, 10, 100}};
        RegionEdits(rig.document()).import("Add", stripes);
        QVERIFY(rig.settle());
        const std::vector<HistogramSeries>& series = rig.child<HistogramPanel>().chart().plot().histogram().series;
        QCOMPARE(series.size(), 2U);
        QVERIFY(series[0].color.saturation() == 0 && series[1].color.saturation() > 0);
        QCOMPARE(series[0].label, "29 others");
        QCOMPARE(std::accumulate(series[0].result().histogram.counts.begin(), series[0].result().histogram.counts.end(),
                                 std::uint64_t{0}),
                 29000U);
    }
};

PIXTALLY_SUITE(TestObjects, QApplication)
#include "TestObjects.moc"
