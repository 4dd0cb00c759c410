#include "app/histogram/HistogramPanel.h"
#include "app/plots/PlotPanel.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPlainTextEdit>
#include <QTest>

#include <random>

using namespace pixtally;
using namespace pixtally::test;

namespace {

const XyData& plotOf(const Rig& rig) {
    static const XyData unsettled;
    return rig.settle() ? rig.child<CurveView>("plotChart").plot().data() : unsettled;
}

double fitted(const Rig& rig, std::size_t parameter) {
    return rig.settle()
               ? rig.work().plotter.plotted()->points.series().at(0).fit.value().parameters().at(parameter).value
               : NAN;
}

void chooseText(const Rig& rig, const char* box, const QString& start) {
    auto& choice = rig.child<QComboBox>(box);
    choice.setCurrentIndex(choice.findText(start, Qt::MatchStartsWith));
    emit choice.activated(choice.currentIndex());
}

// The points that the window copies, and those that its command prints.
std::pair<QList<Row>, QList<Row>> pointsBothWays(const Rig& rig) {
    rig.work().saver.save(rig.path("work.pixtally"));
    rig.trigger("copyPoints");
    if (!rig.settle())
        return {};
    const QList<Row> copied = rowsOf(QApplication::clipboard()->text().toUtf8(), '\t');
    rig.trigger("copyPlotCommand");
    return {copied, rowsOf(outputOf(QApplication::clipboard()->text().replace("--output plot.png", "--points")))};
}

} // namespace

class TestPlots : public QObject {
    Q_OBJECT

private slots:
    void aLineIsARulerAndGivesAWidth() {
        const Rig rig;
        QVERIFY(rig.openNew({120, 60}, SampleType::Float32,
                            [](int x, int, int) { return 5 + 90 * std::exp(-std::pow((x - 60) / 4.0, 2) / 2); }));
        rig.trigger("addRectangle"); // It does not cut the line.
        rig.trigger("plotWidth");
        QCOMPARE(rig.work().tools.kind(), ToolKind::Line);
        rig.drag({{10.4, 20.6}, {60, 25}, {90.2, 23}}, Qt::ShiftModifier);
        QCOMPARE(plotOf(rig).curves.at(0).points.size(), 81);
        QCOMPARE_LT(std::abs(fitted(rig, 3) - 4), 1e-5);
        QCOMPARE(rig.work().scene.guide().label, "80 px");

        rig.onNextDialog([](QWidget* dialog) {
            auto* question = qobject_cast<QInputDialog*>(dialog);
            if (question != nullptr) {
                question->setTextValue("20 um");
                question->accept();
            }
            return question != nullptr;
        });
        rig.trigger("setScale");
        rig.drag({{90.5, 20.5}, {110.5, 20.5}});
        rig.type("lineWidth", "5");
        QCOMPARE(plotOf(rig).x.title, "Position (µm)");
        QCOMPARE(rig.work().scene.guide().label, "25 µm (100 px)");
        QVERIFY(rig.child<QPlainTextEdit>("plotFits").toPlainText().startsWith("fwhm 2.3548"));
        auto& chart = rig.child<CurveView>("plotChart");
        QTest::mouseMove(chart.viewport(), chart.plot().pointOf({12.5, 95}).toPoint());
        QCOMPARE(rig.work().scene.guide().mark.boundingRect(), QRectF(60.5, 18, 0, 5));

        const auto [copied, printed] = pointsBothWays(rig);
        QCOMPARE(copied.size(), 101);
        QCOMPARE(copied, printed);
        const Settings saved = rig.document().settings();
        QVERIFY(rig.open(rig.path("work.pixtally")));
        QVERIFY(rig.document().settings() == saved);
        QCOMPARE(rowsOf(outputOf("pixtally profile --project " + rig.path("work.pixtally"))).size(), 101);
    }

    void aProfileFollowsThePaintedRegion() {
        const Rig rig;
        QVERIFY(rig.openNew({700, 600}, SampleType::UInt16, [](int x, int y, int) { return x * y % 1013; }));
        rig.trigger("showPlot");
        QVERIFY(rig.settle());
        for (const char* source : {"Along x", "By radius"}) {
            chooseText(rig, "plotSource", source);
            for (const char* tool : {"brush", "eraser", "brush"}) {
                rig.trigger(tool);
                const double shift = 60.0 * static_cast<double>(rig.document().revision() % 7);
                rig.drag({{100 + shift, 100}, {400, 300}, {600 - shift, 500}});
                const QPolygonF live = plotOf(rig).curves.at(0).points;
                const auto [copied, printed] = pointsBothWays(rig);
                QCOMPARE(copied, printed);
                QCOMPARE(live.size(), printed.size());
                for (qsizetype point = 0; point < live.size(); ++point)
                    QCOMPARE(live[point].y(), printed[point]["y"].toDouble());
            }
        }
    }

    void aTimeCourseIsOverItsFirstFrames() {
        const Rig rig;
        QVERIFY(rig.openNew(
            {8, 8}, SampleType::Float32,
            [](int, int, int frame) { return frame < 5 ? 200 : 200 + 100 * std::exp((5 - frame) / 6.0); }, 30));
        rig.trigger("plotTimeCourse");
        QCOMPARE(plotOf(rig).curves.at(0).points.at(5), QPointF(5, 1.5));
        QCOMPARE(plotOf(rig).y.title, "Mean, F/F0");
        chooseText(rig, "plotFit", "Exponential");
        rig.type("fitRange", "5");
        QCOMPARE_LT(std::abs(fitted(rig, 2) - 6), 1e-4);
        QVERIFY(rig.child<CurveView>("plotResiduals").isVisible());
        rig.answerFileDialog(rig.path("course.json"));
        rig.trigger("exportPlot");
        QVERIFY(rig.settle());
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf(rig.path("course.json")));
        QCOMPARE(json["rows"].toArray().size(), 30);
        QCOMPARE(json["fits"][0]["parameters"]["tau"].toDouble(), fitted(rig, 2));
        rig.type("fitRange", "28");
        QVERIFY(rig.settle());
        QCOMPARE(rig.child<QPlainTextEdit>("plotFits").toPlainText(), "The fit needs at least 4 points, and has 2.");
    }

    void pairsOfFlatsGiveTheGain() {
        const Rig rig;
        std::mt19937 random(15);
        // Two electrons a count, and a fixed pattern that is far stronger than the noise.
        const auto flat = [&](int x, int, int frame) {
            const int pair = frame / 2;
            return 100 + std::poisson_distribution((500 + 3000.0 * pair) * (1 + 0.02 * (x % 5)))(random) / 2.0;
        };
        QVERIFY(rig.openNew({200, 200}, SampleType::UInt16, flat, 12));
        rig.trigger("plotGain");
        QCOMPARE(plotOf(rig).curves.at(0).points.size(), 6);
        QCOMPARE_LT(std::abs(1 / fitted(rig, 1) - 2), 0.04);
        const auto [copied, printed] = pointsBothWays(rig);
        QCOMPARE(copied, printed);
        // Its rule empties the table of an odd frame, so it is named, and can be reset.
        QVERIFY(rig.child<QWidget>("processingNote").toolTip().contains("rows"));
        const Definition own = Definition::parse("cv = stddev / mean", FormulaUse::Column);
        rig.document().changeSettings([&](Settings& settings) { settings.rows.columns.push_back(own); });
        rig.trigger("resetProcessing");
        QVERIFY(rig.settle());
        QVERIFY(rig.document().settings().rows == RowRules{.columns = {own}});
        QVERIFY(rig.document().notices().empty());
    }

    void theGainOfASplitMosaicIsThatOfOneColour() {
        const Rig rig;
        rig.trigger("openSensor");
        QVERIFY(rig.settle());
        rig.child<QCheckBox>("sensorPattern").click();
        rig.document().setMeasuredChannels({"B"});
        rig.work().loader.showFrame(11); // The preset's formulas do not suit the last frame.
        QVERIFY(rig.settle());
        rig.trigger("plotGain");
        QCOMPARE_LT(std::abs(1 / fitted(rig, 1) - 2), 0.04);
        QCOMPARE(rig.figures().count, 320U * 240);
        QCOMPARE_LT(std::abs(rig.figures().mean.value() - 1769), 2);

        rig.work().loader.showFrame(11);
        QVERIFY(rig.settle());
        rig.trigger("addRectangle");
        QCOMPARE_LT(std::abs(1 / fitted(rig, 1) - 2), 0.1);
    }

    void aPlottedStackIsLetGoWithItsFile() {
        const Rig rig;
        QVERIFY(rig.openNew(
            {20, 20}, SampleType::UInt8, [](int, int, int frame) { return frame; }, 3));
        rig.trigger("plotFrames");
        QCOMPARE(plotOf(rig).curves.at(0).points.size(), 3);
        const std::weak_ptr<const OpenImage> plotted = rig.document().image();
        rig.trigger("resetLayout");
        writeTiff(rig.path("other.tif"), {9, 9}, SampleType::UInt8, 1, [](int, int, int) { return 1; });
        QVERIFY(rig.open(rig.path("other.tif")));
        QTRY_VERIFY(plotted.expired());
    }

    void anyTableCanBePlotted() {
        const Rig rig;
        QVERIFY(rig.openNew({60, 20}, SampleType::UInt8,
                            [](int x, int y, int) { return x % 20 < 2 + x / 20 && y == 5 ? 100 + x / 20 : 0; }));
        rig.trigger("findObjects");
        rig.trigger("showPlot");
        QVERIFY(rig.settle());
        chooseText(rig, "plotSource", "The objects");
        QCOMPARE(plotOf(rig).curves.at(0).points, QPolygonF({QPointF(2, 100), QPointF(3, 101), QPointF(4, 102)}));
        rig.work().batch.measureFiles({rig.document().image()->path});
        QVERIFY(rig.settle());
        chooseText(rig, "plotSource", "The measured files");
        QVERIFY(rig.settle());
        chooseText(rig, "plotY", "Per area");
        QCOMPARE(plotOf(rig).curves.at(0).points, QPolygonF({QPointF(0, 3.0 / 1200)}));
        QVERIFY(!rig.work().batch.isOutdated());
    }

    void pinnedHistogramsAndCurvesMeetTheNextImage() {
        const Rig rig;
        QVERIFY(rig.openNew({100, 10}, SampleType::Float32, [](int x, int, int) { return x; }));
        rig.trigger("pinHistogram");
        rig.trigger("plotSpectrum");
        QVERIFY(rig.settle());
        rig.trigger("pinCurves");
        QVERIFY(rig.openNew({100, 20}, SampleType::Float32, [](int x, int, int) { return 300 + x; }));
        QCOMPARE(plotOf(rig).curves.at(0).points.at(7), QPointF(7.5, 307));
        QCOMPARE(plotOf(rig).curves.at(1).points.at(7), QPointF(7.5, 7));

        rig.trigger("bins");
        rig.type("binCount", "4");
        const auto counts = [&](int series, int bin) {
            return rig.settle()
                       ? rig.child<HistogramPanel>().chart().plot().histogram().series.at(series).result().histogram.at(
                             bin)
                       : 0;
        };
        QCOMPARE(counts(0, 3), 2000U);
        QCOMPARE(counts(1, 0), 1000U);
        QCOMPARE(rig.document().settings().bins.range, (ValueRange{0, 399}));

        rig.work().saver.save(rig.path("work.pixtally"));
        QVERIFY(rig.settle());
        rig.trigger("unpinHistograms");
        rig.trigger("unpinCurves");
        QVERIFY(!rig.work().view.values().pins);
        QVERIFY(rig.open(rig.path("work.pixtally")));
        QCOMPARE(counts(1, 0), 1000U);
        rig.trigger("showPlot");
        QCOMPARE(plotOf(rig).curves.at(1).points.at(7), QPointF(7.5, 7));
    }
};

PIXTALLY_SUITE(TestPlots, QApplication)
#include "TestPlots.moc"
