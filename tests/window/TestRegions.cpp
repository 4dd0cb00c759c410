#include "app/histogram/HistogramFeature.h"
#include "app/histogram/HistogramPanel.h"
#include "app/statistics/StatisticsPanel.h"
#include "core/io/exchange/TiffWriter.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QClipboard>
#include <QListView>
#include <QRandomGenerator>
#include <QTextDocumentFragment>

using namespace pixtally;
using namespace pixtally::test;

namespace {

Region rectangle(const char* name, double x, double y, double width, double height) {
    return {.name = name, .geometry = RectangleShape{{x, y, width, height}}};
}

double columnRamp(int x, int, int) {
    return x;
}

void selectEvery(Document& document) {
    RegionIds ids;
    for (const RegionPtr& region : document.regions().items())
        ids.insert(region->id);
    document.select(document.regions().items().back()->id, ids);
}

void dragInChart(HistogramView& chart, double fromValue, double toValue, double y) {
    const auto at = [&](double value) { return QPoint(qRound(chart.plot().xOfValue(value)), qRound(y)); };
    QTest::mousePress(chart.viewport(), Qt::LeftButton, {}, at(fromValue));
    QTest::mouseMove(chart.viewport(), at(toValue));
    QTest::mouseRelease(chart.viewport(), Qt::LeftButton, {}, at(toValue));
}

} // namespace

class TestRegions : public QObject {
    Q_OBJECT

private slots:
    void everyCommandCanBeUndone_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<int>("regions");
        QTest::addColumn<int>("count"); // Of the current region afterwards.
        QTest::newRow("union") << "union" << 3 << 175;
        QTest::newRow("intersection") << "intersection" << 3 << 25;
        QTest::newRow("difference") << "difference" << 3 << 75;
        QTest::newRow("duplicate") << "duplicate" << 4 << 100;
        QTest::newRow("add") << "addRegion" << 3 << 0;
        QTest::newRow("select all") << "selectAll" << 2 << 1600;
        QTest::newRow("invert") << "invert" << 2 << 1500;
        QTest::newRow("clear") << "clear" << 2 << 0;
        QTest::newRow("hide") << "hide" << 2 << 100;
        QTest::newRow("background") << "background" << 2 << 100;
        QTest::newRow("grow by 3") << "grow" << 2 << 100 + 4 * 30 + 4 * 4;
        QTest::newRow("shrink by 3") << "shrink" << 2 << 16;
        QTest::newRow("delete") << "deleteRegion" << 0 << 0;
    }
    void everyCommandCanBeUndone() {
        QFETCH(QString, action);
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, columnRamp));
        RegionEdits(rig.document()).import("Add", {rectangle("a", 10, 10, 10, 10), rectangle("b", 15, 15, 10, 10)});
        selectEvery(rig.document());
        const RegionList before = rig.document().regions();
        rig.onNextDialog([](QWidget* dialog) { return QMetaObject::invokeMethod(dialog, "accept"); });
        rig.trigger(action);
        QVERIFY(rig.settle());
        const RegionList after = rig.document().regions();
        QTEST(after.count(), "regions");
        QTEST(after.count() > 0 ? static_cast<int>(rig.currentMask().count()) : 0, "count");
        QVERIFY(!after.isCopyOf(before));
        rig.trigger("undo");
        QVERIFY(rig.document().regions().isCopyOf(before));
        rig.trigger("redo");
        QVERIFY(rig.document().regions().isCopyOf(after));
    }

    void historyStaysWithinItsBudget() {
        constexpr std::size_t budget = 1 << 20;
        History history(budget);
        RegionList list;
        const RegionId id = list.add({.geometry = Mask({2048, 2048})});
        QRandomGenerator random(5);
        std::vector<RegionList> states{list};
        for (int step = 0; step < 100; ++step) {
            Mask mask = std::get<Mask>(list.current()->geometry);
            mask.combine(rasteriseStroke({0, random.bounded(2048.0)}, {2048, random.bounded(2048.0)}, 3, mask.size()),
                         MaskOp::Add);
            list.setGeometry(id, mask);
            history.record("Paint", 0, states.back(), list);
            states.push_back(list);
            QVERIFY(history.bytes() <= budget);
        }
        while (history.canUndo()) {
            states.pop_back();
            list = history.undo(list);
            QVERIFY(list.isCopyOf(states.back()));
        }
        QVERIFY(states.size() > 50 && states.size() < 98);
    }

    void aCircleOnACheckerboard() {
        const Rig rig;
        QVERIFY(rig.openNew({8, 8}, SampleType::Float32, [](int x, int y, int) { return (x + y) % 2 * 2 - 1; }));
        rig.trigger("ellipse");
        rig.drag({{2.5, 2.5}, {5.5, 5.5}});
        rig.type("binCount", "2");
        HistogramFeature::exportHistogram(rig.work(), rig.path("out.csv"), {});
        QVERIFY(rig.settle());
        QStringList counts;
        for (const Row& row : rowsOf(contentsOf(rig.path("out.csv"))))
            counts.append(row["bin_start"] + u':' + row["count"]);
        QCOMPARE(counts, QStringList({"-1:6", "0:6"}));
    }

    void theTableComparesWithTheBackgroundAndSorts() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 4}, SampleType::UInt8, columnRamp));
        RegionEdits(rig.document()).import("Add", {rectangle("cell", 30, 0, 1, 4), rectangle("sky", 9, 0, 2, 4)});
        rig.trigger("background");
        const Row cell = rig.exportedStatistics().value(0);
        QCOMPARE(cell["corrected_mean"], "20.5");
        QCOMPARE(cell["snr"], "41");

        auto& table = rig.child<StatisticsPanel>();
        const int mean = LabelColumnCount + 1;
        QTRY_COMPARE(table.model()->headerData(mean + 2, Qt::Horizontal).toString(), "Contrast/noise");
        QCOMPARE(table.currentIndex().siblingAtColumn(RegionColumn).data().toString(), "sky");
        table.sortByColumn(mean, Qt::AscendingOrder);
        QCOMPARE(table.model()->index(0, RegionColumn).data().toString(), "sky");
        QCOMPARE(table.model()->index(0, mean).data().toString(), "9.5");
    }

    void theTableGivesAreasInTheFilesUnit() {
        const Rig rig;
        TiffWriter writer(rig.path("scaled.tif"), {}, 1);
        writer.addPage(
            {.size = {40, 40}, .pixelSize = PixelSize{0.5, 0.25, "µm"}, .fill = [](PixelRect, std::byte*) {}}, {});
        writer.commit();
        QVERIFY(rig.open(rig.path("scaled.tif")));
        RegionEdits(rig.document()).import("Add", {rectangle("cell", 3, 3, 10, 6)});
        const QAbstractItemModel& table = *rig.child<StatisticsPanel>().model();
        const auto cellUnder = [&](const QString& title) {
            for (int column = 0; column < table.columnCount(); ++column) {
                if (table.headerData(column, Qt::Horizontal) == title)
                    return table.index(0, column).data().toString();
            }
            return QString();
        };
        QCOMPARE(rig.exportedStatistics().value(0)["area"], "7.5");
        QTRY_COMPARE(cellUnder("Area (µm²)"), "7.5");
    }

    void deletingMovesOnToTheNextRegion() {
        RegionList list;
        list.addAll(std::vector(5, rectangle("cell", 0, 0, 1, 1)));
        const std::vector<RegionPtr> all = list.items();
        list.setCurrent(all[1]->id);
        list.setBackground(all[2]->id);
        list.remove({all[1]->id, all[2]->id});
        QCOMPARE(list.current()->name, "cell (4)");
        QVERIFY(!list.background() && list.find(all[1]->id) == nullptr);
        list.remove({all[3]->id, all[4]->id});
        QCOMPARE(list.current()->name, "cell");
        QCOMPARE(list.find(list.add(*all[0]))->name, "cell (2)");
    }

    void editingOneOfManyMeasuresOnlyThatOne() {
        const Rig rig;
        QVERIFY(rig.openNew({1000, 800}, SampleType::UInt16, columnRamp));
        std::vector<Region> regions;
        for (int row = 0; row < 20; ++row) {
            for (int column = 0; column < 25; ++column)
                regions.push_back(rectangle("cell", column * 40, row * 40, 30, 30));
        }
        RegionEdits(rig.document()).import("Add", regions);
        QVERIFY(rig.settle());
        const std::vector<RegionResult> before = rig.work().measurer.measured()->measurement.result.regions;
        rig.click({500, 395});
        QVERIFY(rig.settle());
        const std::vector<RegionResult> after = rig.work().measurer.measured()->measurement.result.regions;
        QCOMPARE(after.size(), 500U);
        QVERIFY(std::equal(before.begin(), before.end() - 1, after.begin()));
        QVERIFY(rig.figures(499).count > 900);
        const std::vector<HistogramSeries>& series = rig.child<HistogramPanel>().chart().plot().histogram().series;
        QCOMPARE(series.size(), 2U);
        QCOMPARE(series[0].label, "499 others");
        QCOMPARE(series[1].label, "cell (500)");
    }

    void namesStayText() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 4}, SampleType::UInt8, columnRamp));
        RegionEdits(rig.document()).import("Add", {rectangle("a", 0, 0, 9, 4), rectangle("b", 9, 0, 9, 4)});
        QAbstractItemModel& list = *rig.child<QWidget>("regionsDock").findChild<QListView*>()->model();
        QVERIFY(list.setData(list.index(0, 0), "=1+1") && list.setData(list.index(1, 0), "<b>x</b>"));
        QCOMPARE(rig.exportedStatistics().value(0)["region"], "'=1+1");
        rig.trigger("copy");
        HistogramFeature::exportHistogram(rig.work(), rig.path("chart.svg"), {{800, 500}});
        QVERIFY(rig.settle());
        QCOMPARE(rowsOf(QApplication::clipboard()->text().toUtf8(), '\t').value(0)["region"], "'=1+1");

        const auto shown = [](const QString& tip) { return QTextDocumentFragment::fromHtml(tip).toPlainText(); };
        QVERIFY(contentsOf(rig.path("chart.svg")).contains("&lt;b&gt;x&lt;/b&gt;"));
        QVERIFY(shown(rig.child<HistogramPanel>().chart().toolTipFor(3)).contains("<b>x</b>"));
        QCOMPARE(shown(list.index(1, 0).data(Qt::ToolTipRole).toString()), "<b>x</b>");
        const QAbstractItemModel& table = *rig.child<StatisticsPanel>().model();
        QTRY_COMPARE(shown(table.index(1, RegionColumn).data(Qt::ToolTipRole).toString()), "<b>x</b>");
    }

    void barsLightUpPixelsAndBecomeARegion() {
        const Rig rig;
        QVERIFY(rig.openNew({256, 10}, SampleType::UInt8, columnRamp));
        rig.type("binCount", "8");
        QVERIFY(rig.settle());
        const auto colorAt = [&](QPointF pixel) {
            return rig.canvas().grab().toImage().pixelColor(
                rig.canvas().viewport().imageToWidget().map(pixel).toPoint());
        };
        const QColor unlit = colorAt({80, 5});
        HistogramView& chart = rig.child<HistogramPanel>().chart();
        dragInChart(chart, 110, 70, chart.plot().area().center().y());
        QVERIFY(rig.settle());
        QCOMPARE(rig.child<TextLine>("pickSummary").text(), "640 px, 25 %");
        QVERIFY(colorAt({80, 5}) != unlit);
        QCOMPARE(colorAt({140, 5}).saturation(), 0);

        rig.trigger("pickToRegion");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().min, 64.0);
        QCOMPARE(rig.figures().max, 127.0);
        QCOMPARE(rig.figures().count, 640U);
    }

    void otsuSeparatesTwoPopulations() {
        const Rig rig;
        QVERIFY(rig.openNew({100, 10}, SampleType::Float32,
                            [](int x, int y, int) { return (x < 30 ? 9.0 : 2.0) + y / 10.0; }));
        rig.trigger("otsu");
        rig.trigger("pickToRegion");
        QVERIFY(rig.settle());
        QCOMPARE(rig.currentMask().bounds(), (PixelRect{0, 0, 30, 10}));
        QCOMPARE(rig.figures().count, 300U);
    }

    void otsuLooksAtAllVisibleRegions() {
        const Rig rig;
        QVERIFY(rig.openNew({200, 4}, SampleType::UInt8, columnRamp));
        RegionEdits(rig.document()).import("Add", {rectangle("cell", 180, 0, 20, 4), rectangle("sky", 0, 0, 20, 4)});
        QVERIFY(rig.settle());
        rig.trigger("otsu");
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().highlighter.found()->marks.levels[0].bounds(), (PixelRect{180, 0, 20, 4}));
    }

    void aThresholdStaysOpenAtTheTopAndIsNamed() {
        const Rig rig;
        QVERIFY(rig.openNew(
            {10, 1}, SampleType::UInt16, [](int x, int, int frame) { return x < 5 ? 10 : 300 + 900 * frame; }, 2));
        const auto& note = rig.child<TextLine>("processingNote");
        QVERIFY(!note.isVisible());
        rig.trigger("otsu");
        rig.trigger("pickToThreshold");
        rig.work().loader.showFrame(1);
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 5U);
        QCOMPARE(rig.figures().mean, 1200.0);
        QVERIFY(note.isVisible());

        rig.trigger("resetProcessing");
        QVERIFY(!note.isVisible());
        rig.type("threshold", "10");
        HistogramFeature::exportHistogram(rig.work(), rig.path("chart.svg"), {{800, 500}});
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 10U);
        QCOMPARE(note.text(), "With threshold ≥ 10");
        QVERIFY(contentsOf(rig.path("chart.svg")).contains("threshold ≥ 10"));
    }

    void theEdgeStopsAPaintedRegion() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, columnRamp));
        RegionEdits edits(rig.document());
        edits.create("Add", rasterise(RectangleShape{{5, 5, 10, 10}}, {40, 40}));
        edits.nudge(-20, 99, 0);
        QCOMPARE(rig.currentMask().bounds(), (PixelRect{0, 30, 10, 10}));
    }

    void selectAllInTheListSelectsRegions() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 4}, SampleType::UInt8, columnRamp));
        RegionEdits(rig.document()).import("Add", {rectangle("a", 0, 0, 9, 4), rectangle("b", 9, 0, 9, 4)});
        auto* list = rig.child<QWidget>("regionsDock").findChild<QListView*>();
        list->setFocus();
        QTest::keyClick(list, Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(rig.document().selection().size(), 2U);
        QCOMPARE(rig.currentMask().count(), 36);
    }

    void displayChoicesChangeNoNumber() {
        const Rig rig;
        QVERIFY(rig.openNew({256, 10}, SampleType::UInt8, columnRamp));
        const QList<Row> before = rig.exportedStatistics();
        const QImage picture = rig.canvas().grab().toImage();
        HistogramView& chart = rig.child<HistogramPanel>().chart();
        dragInChart(chart, 255, 100, chart.plot().area().bottom() + 5);
        QVERIFY(std::abs(rig.work().view.values().contrast.value_or(ValueRange()).high - 100) < 1);
        for (const char* id : {"colorMap2", "logarithmic", "normalised", "cumulative"})
            rig.trigger(id);
        QVERIFY(rig.canvas().grab().toImage() != picture);
        QCOMPARE(rig.exportedStatistics(), before);
    }

    void hoveringAPixelMarksItsBin() {
        const Rig rig;
        QVERIFY(rig.openNew({256, 10}, SampleType::UInt8, columnRamp));
        rig.type("binCount", "4");
        QVERIFY(rig.settle());
        HistogramView& chart = rig.child<HistogramPanel>().chart();
        const QImage plain = chart.grab().toImage();
        rig.mouse(QEvent::MouseMove, {200.5, 5}, {}, false);
        const QImage marked = chart.grab().toImage();
        for (const int value : {20, 80, 150, 230}) {
            const QPoint at(qRound(chart.plot().xOfValue(value)), qRound(chart.plot().area().center().y()));
            QCOMPARE(marked.pixel(at) != plain.pixel(at), value == 230);
        }
    }

    void oneSaturatedPixelShowsWhenZoomedOut() {
        const Rig rig;
        QVERIFY(rig.openNew({4000, 3000}, SampleType::UInt8, [](int x, int y, int) {
            return x == 1777 && y == 1333 ? 255 : y < 10 ? 7 : 90;
        }));
        rig.document().changeSettings([](Settings& settings) {
            settings.processing.nodata = {Nodata::Source::Value, 7};
        });
        rig.trigger("showWarnings");
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().warnings.found()->saturatedCount, 1);
        QCOMPARE(rig.work().warnings.found()->excludedCount, 40000);
        const QImage seen = rig.canvas().grab().toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(seen.constBits());
        QVERIFY(std::any_of(pixels, pixels + seen.sizeInBytes() / 4,
                            [](QRgb each) { return qRed(each) > 200 && qGreen(each) < 80; }));
    }

    void labelImagesGoOutAndComeBack() {
        const Rig rig;
        QVERIFY(rig.openNew({40, 40}, SampleType::UInt8, columnRamp));
        RegionEdits(rig.document()).import("Add", {rectangle("a", 0, 0, 10, 10), rectangle("b", 20, 5, 3, 4)});
        rig.work().regionJobs.exportLabels(rig.path("labels.tif"));
        QVERIFY(rig.settle());
        rig.work().objectFinder.importLabels(rig.path("labels.tif"));
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().regions().count(), 2);
        rig.trigger("gateToRegions");
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().regions().count(), 4);
        QVERIFY(rig.document().placed()[2].mask == rig.document().placed()[0].mask);
        QVERIFY(rig.document().placed()[3].mask == rig.document().placed()[1].mask);
    }
};

PIXTALLY_SUITE(TestRegions, QApplication)
#include "TestRegions.moc"
