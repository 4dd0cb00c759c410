#include "app/histogram/ChartStack.h"
#include "app/histogram/UnevenBinsNote.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QToolButton>

using namespace pixtally;
using namespace pixtally::test;

namespace {

const HistogramData& firstChart(const Rig& rig) {
    return rig.child<ChartStack>().charts().front()->plot().histogram();
}

} // namespace

class TestChartRanges : public QObject {
    Q_OBJECT

private slots:
    void unevenBinsAreOfferedEvenOnes() {
        const Rig rig;
        QVERIFY(rig.openNew({100, 1}, SampleType::UInt16, [](int x, int, int) { return x; }));
        const auto& note = rig.child<UnevenBinsNote>();
        QVERIFY(note.isHidden());
        rig.document().changeSettings([](Settings& settings) {
            settings.bins.count = 10;
            settings.bins.range = {0, 27};
        });
        QVERIFY(rig.settle());
        QVERIFY(!note.isHidden());
        QCOMPARE(rig.child<QToolButton>("evenBins").text(), "Use 10 bins, 0 – 30");
        rig.child<QToolButton>("evenBins").click();
        QVERIFY(rig.settle());
        QCOMPARE(firstChart(rig).bins, Bins({{0, 30}, 10}));
        QVERIFY(note.isHidden());
    }

    void floatsHaveNoUnevenBins() {
        const Rig rig;
        QVERIFY(rig.openNew({100, 1}, SampleType::Float32, [](int x, int, int) { return x / 3.0; }));
        rig.document().changeSettings([](Settings& settings) {
            settings.bins.count = 10;
            settings.bins.range = {0, 27};
        });
        QVERIFY(rig.settle());
        QVERIFY(rig.child<UnevenBinsNote>().isHidden());
    }

    void trimLeavesOutAHotAndADeadPixel() {
        const Rig rig;
        QVERIFY(rig.openNew({100, 50}, SampleType::UInt16,
                            [](int x, int y, int) { return y == 0 && x < 2 ? 60000 * x : 500 + x; }));
        rig.trigger("trimOutliers");
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().settings().bins.range, ValueRange({500, 599}));
        QCOMPARE(rig.figures().below, 1);
        QCOMPARE(rig.figures().above, 1);
    }

    void aZoomedChartGetsFinerBins() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 1}, SampleType::Float32, [](int x, int, int) { return x; }));
        HistogramPlot& plot = rig.child<ChartStack>().charts().front()->plot();
        plot.setZoom({0.25, 0.5});
        rig.trigger("finerBins");
        QVERIFY(rig.settle());
        QCOMPARE(firstChart(rig).bins, Bins({{2, 4}, 256}));
        QCOMPARE(plot.zoom(), ValueRange({0, 1}));
    }
};

PIXTALLY_SUITE(TestChartRanges, QApplication)
#include "TestChartRanges.moc"
