#include "app/chart/XyView.h"
#include "app/display/PictureRenderer.h"
#include "app/histogram/ChartStack.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QClipboard>

using namespace pixtally;
using namespace pixtally::test;

namespace {

double fadingRamp(int x, int /*y*/, int frame) {
    return (x + 1) * (30 - 10 * frame);
}

void define(const Rig& rig, const std::vector<std::string>& texts) {
    rig.document().changeSettings([&](Settings& settings) {
        for (const std::string& text : texts)
            settings.processing.definitions.push_back(Definition::parse(text, FormulaUse::Channel));
    });
}

} // namespace

class TestChannels : public QObject {
    Q_OBJECT

private slots:
    void aPresetIsShownMeasuredSavedAndCopied() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 4}, SampleType::UInt16, fadingRamp, 3));
        rig.onNextDialog([](QWidget* dialog) { return QMetaObject::invokeMethod(dialog, "accept"); });
        rig.trigger("addDifference");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().mean, 50);
        QCOMPARE(rig.work().scene.picture().layers.front().channel.info.name, "difference");
        QCOMPARE(rig.work().scene.measuredAt(2, 0), std::vector{30.0});
        rig.trigger("copyCommand");
        QCOMPARE(rowsOf(outputOf(QGuiApplication::clipboard()->text())).at(0)["mean"], "50");

        rig.work().loader.showFrame(2); // It has no next frame.
        QVERIFY(rig.settle());
        QCOMPARE(std::ranges::count(rig.document().notices(), "formula-dropped", &Notice::cause), 1);
        rig.work().saver.save(rig.path("p.pixtally"));
        QVERIFY(rig.settle());
        rig.trigger("resetProcessing");
        rig.work().opener.open({rig.path("p.pixtally")});
        QVERIFY(rig.settle());
        rig.work().loader.showFrame(1);
        QVERIFY(rig.settle());
        QCOMPARE(rig.exportedStatistics().at(0)["channel"], "difference");
    }

    void aMistakeChangesNothing() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 4}, SampleType::UInt16, fadingRamp));
        const Settings before = rig.document().settings();
        for (const char* text : {"v = c0[5]", "v = green", "v = v"}) {
            Settings wrong = before;
            wrong.processing.definitions = {Definition::parse(text, FormulaUse::Channel)};
            std::optional<Error> told;
            rig.work().loader.changeFormulas(wrong, [&](const std::optional<Error>& mistake) { told = mistake; });
            QVERIFY(rig.settle() && told);
            QVERIFY(rig.document().settings() == before);
        }
    }

    void eachChannelHasItsOwnBins() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 4}, SampleType::UInt16, fadingRamp));
        define(rig, {"bright = c0 * 200.5", "dim = c0 / 100"});
        QVERIFY(rig.settle());
        const ChartStack& stack = rig.child<ChartStack>();
        QCOMPARE(stack.charts().size(), 2);
        QCOMPARE(stack.histogramOf(stack.charts()[0]).bins.range.high, 270 * 200.5);
        QVERIFY(stack.histogramOf(stack.charts()[1]).bins.range.high < 3);
        rig.trigger("binsPerChannel");
        QVERIFY(rig.settle());
        QCOMPARE(stack.charts().size(), 1);
    }

    void contrastIsHeldAcrossFrames() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 4}, SampleType::UInt16, fadingRamp, 3));
        rig.work().loader.showFrame(2);
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().scene.picture().layers.front().contrast.high, 270);
        rig.trigger("automaticContrast");
        QCOMPARE(rig.work().scene.picture().layers.front().contrast.high, 90);
    }

    void aLineDoesNotVanishWhenZoomedOut() {
        const Rig rig;
        QVERIFY(rig.openNew({8, 8}, SampleType::UInt8, [](int x, int, int) { return x == 3 ? 200 : 0; }));
        const QImage image = renderPicture(rig.work().scene.picture(), {0.75, {0, 2, 4}, {0}, {8, 8}});
        QVERIFY(qGray(image.pixel(1, 0)) > 100);

        QImage overlay(3, 1, QImage::Format_RGB32);
        overlay.fill(Qt::black);
        paintThinParts(overlay, {0.25, {2, 6, 10}, {2}, {12, 4}}, Mask::rectangle({12, 4}, {4, 0, 1, 4}), 0xff0000);
        QCOMPARE(overlay.pixel(1, 0), qRgb(255, 0, 0));
    }

    void aGateOnThePairBecomesARegion() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 4}, SampleType::UInt16, fadingRamp, 3));
        define(rig, {"a = c0", "b = c0[+1]"});
        rig.trigger("showPair");
        QVERIFY(rig.settle());
        QTRY_VERIFY_WITH_TIMEOUT(rig.work().pairMeasurer.measured(), 60000);
        QCOMPARE(rig.work().pairMeasurer.measured()->measurement.result.pairs.front()->sums.pearson().value_or(0), 1.0);
        emit rig.child<XyView>().gateDrawn(QPolygonF(QRectF(0, 0, 105, 500)));
        rig.trigger("pickToRegion");
        QTRY_COMPARE_WITH_TIMEOUT(rig.document().regions().count(), 1, 60000);
        QCOMPARE(rig.currentMask().count(), 12);
    }
};

PIXTALLY_SUITE(TestChannels, QApplication)
#include "TestChannels.moc"
