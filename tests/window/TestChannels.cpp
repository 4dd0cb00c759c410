#include "app/chart/XyView.h"
#include "app/display/PictureRenderer.h"
#include "app/histogram/ChartStack.h"
#include "app/widgets/FormulaField.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QXmlStreamReader>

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

// What is drawn as text, without the title.
QString textOfSvg(const QString& path) {
    QString text;
    QXmlStreamReader reader(contentsOf(path));
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
            text += reader.readElementText();
    }
    return reader.hasError() ? QString() : text;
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

    void theEditorCompletesAndMarksMistakes() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 4}, SampleType::UInt16, fadingRamp));
        define(rig, {"signal = c0 * 2"});
        QVERIFY(rig.settle());
        const Settings before = rig.document().settings();
        const auto edit = [&](FormulaField& field, const QLabel& outcome) {
            QTest::keyClicks(&field, "sq");
            QTest::keyClick(&field, Qt::Key_Return);
            QTest::keyClicks(&field, "sig");
            QTest::keyClick(&field, Qt::Key_Return);
            QCOMPARE(field.text(), "sqrt(signal");
            QTRY_COMPARE(field.mistake(), 12);
            field.setText("c0 ** 2");
            QTRY_COMPARE(field.mistake(), 4);
            QVERIFY(outcome.text().contains("a^2"));
            field.setText("c0 + signl");
            QTRY_COMPARE(field.mistake(), 6);
            QVERIFY(outcome.text().contains("signal"));
            field.setText("c0 + signal");
            QTRY_COMPARE(rig.document().measured().size(), 2);
            QVERIFY(rig.settle() && !field.mistake());
            QCOMPARE(rig.figures(0, 1).mean, 450);
        };
        rig.onNextDialog([&](QWidget* dialog) {
            dialog->findChild<FormulaField*>()->clear();
            edit(*dialog->findChild<FormulaField*>(), *dialog->findChild<QLabel*>("formulaOutcome"));
            return QMetaObject::invokeMethod(dialog, "reject");
        });
        rig.trigger("addFormula");
        QVERIFY(rig.settle());
        QVERIFY(rig.document().settings() == before);
    }

    void aStainIsTakenFromARegion() {
        const Rig rig;
        writeFileAtomically(rig.path("stained.ppm"), "P3 3 1 255  120 80 40  60 70 160  255 255 255\n");
        QVERIFY(rig.open(rig.path("stained.ppm")));
        rig.trigger("rectangle");
        rig.drag({{0, 0}, {0.5, 0.5}, {1, 1}});
        QCOMPARE(rig.currentMask().count(), 1);
        rig.trigger("stainFromRegion2");
        QVERIFY(rig.settle());
        // -log10((120, 80, 40) / 255) has this direction, and the length 1.0039.
        const Stains stains = rig.document().settings().processing.stains.value_or(Stains());
        QCOMPARE(stains.vectors[0], Stains::hdab().vectors[0]);
        QCOMPARE(stains.vectors[1], Stains::Vector({0.3261, 0.5015, 0.8014}));
        for (const int channel : {0, 1, 2})
            QVERIFY(std::abs(rig.figures(0, channel).mean.value_or(9) - (channel == 1 ? 1.0039 : 0)) < 2e-4);
    }

    void aMovedProjectKeepsItsInputsAndLooks() {
        const Home home;
        QVERIFY(QDir().mkpath(home.path("old/darks")));
        writeTiff(home.path("old/light.tif"), {9, 4}, SampleType::UInt16, 1, fadingRamp);
        writeTiff(home.path("old/darks/dark.tif"), {9, 4}, SampleType::UInt16, 1, [](int, int, int) { return 20; });
        const ChannelLooks looks{{"Y", {.shown = true, .map = static_cast<ColorMap>(2)}},
                                 {"v", {.shown = false, .color = 0x123456, .contrast = ValueRange{-1.5, 99}}}};
        {
            const Rig rig;
            QVERIFY(rig.open(home.path("old/light.tif")));
            rig.document().changeSettings([&](Settings& settings) {
                settings.processing.inputs = {{"dark", home.path("old/darks/dark.tif").toStdString()}};
            });
            define(rig, {"v = c0 - dark"});
            rig.work().view.change([&](ViewValues& view) {
                view.looks = looks;
                view.stretch = Stretch::Asinh;
                view.contrastRule = ContrastRule::ZScale;
            });
            QVERIFY(rig.settle());
            rig.work().saver.save(home.path("old/p.pixtally"));
            QVERIFY(rig.settle());
        }
        QVERIFY(QDir().rename(home.path("old"), home.path("new")));
        const Rig rig;
        QVERIFY(rig.open(home.path("new/p.pixtally")));
        QCOMPARE(rig.figures().mean, 130);
        QVERIFY(rig.work().view.values().looks == looks);
        QCOMPARE(rig.work().view.values().stretch, Stretch::Asinh);
        QCOMPARE(rig.work().scene.contrastRule(), ContrastRule::ZScale);
        QCOMPARE(rowsOf(outputOf("pixtally stats --project " + home.path("new/p.pixtally"))).value(0)["mean"], "130");
    }

    void onlyTheRulesThatDoNotFitAreDropped() {
        const Rig rig;
        QVERIFY(rig.openNew({4, 1}, SampleType::UInt8, fadingRamp));
        rig.document().changeSettings([](Settings& settings) {
            for (const char* text : {"lost = GFP_mean", "twice = 2 * mean", "too = lost + 1"})
                settings.rows.columns.push_back(Definition::parse(text, FormulaUse::Column));
            for (const char* text : {"too > 0", "twice > 0"})
                settings.rows.requirements.push_back(Formula::parse(text, FormulaUse::Column));
        });
        const Row row = rig.exportedStatistics().value(0);
        QCOMPARE(row["twice"], "150");
        QVERIFY(!row.contains("lost") && !row.contains("too"));
        QVERIFY(rig.document().effectiveSettings().rows.requirements ==
                std::vector{Formula::parse("twice > 0", FormulaUse::Column)});
        QVERIFY(rig.banner().message().contains("GFP_mean"));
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
        emit rig.child<QWidget>("pairDock").findChild<XyView*>()->gateDrawn(QPolygonF(QRectF(0, 0, 105, 500)));
        rig.trigger("pickToRegion");
        QTRY_COMPARE_WITH_TIMEOUT(rig.document().regions().count(), 1, 60000);
        QCOMPARE(rig.currentMask().count(), 12);
    }

    void aPairIsExported() {
        const Rig rig;
        QVERIFY(rig.openNew({4, 1}, SampleType::UInt8, [](int x, int, int) { return x; }));
        define(rig, {"a = c0", "b = c0 * c0"});
        rig.document().changeSettings([](Settings& settings) {
            settings.bins.count = 2;
            settings.bins.ranges = {ValueRange{0, 4}, ValueRange{0, 10}};
        });
        const auto exported = [&](const char* action, const char* name) {
            rig.answerFileDialog(rig.path(name));
            rig.trigger(action);
            return rig.settle() ? rig.path(name) : QString();
        };
        QVERIFY(rig.settle());
        const Row figures = rowsOf(contentsOf(exported("exportPair", "pair.csv"))).value(0);
        QCOMPARE(figures["pearson"].toDouble(), 15 / std::sqrt(5.0 * 49));
        QCOMPARE(figures["slope"].toDouble(), 3.0);
        QCOMPARE(figures["intercept"].toDouble(), -1.0);

        QStringList cells;
        for (const Row& row : rowsOf(contentsOf(exported("exportJoint", "joint.csv"))))
            cells.append(row["a_start"] + u',' + row["b_start"] + u',' + row["count"]);
        QCOMPARE(cells.join(u' '), "0,0,2 2,0,1 2,5,1");
        const QString text = textOfSvg(exported("exportJoint", "joint.svg"));
        QVERIFY2(text.contains("Pearson 0.9583") && text.contains("Slope 3, intercept -1"), qPrintable(text));

        // Each cell is a quarter of the plot, and only the upper left one is empty.
        const QImage image(exported("exportJoint", "joint.png"));
        const auto isFilled = [&](int column, int row) {
            return image.pixelColor(image.width() * column / 10, image.height() * row / 10).saturation() > 50;
        };
        QVERIFY(!isFilled(3, 4) && isFilled(6, 3) && isFilled(2, 6) && isFilled(8, 7));
    }

    void aLongFormulaIsWholeInAnExportedChart() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 4}, SampleType::UInt16, fadingRamp));
        QString formula = "v = c0";
        for (int term = 1; term <= 60; ++term)
            formula += " + " + QString::number(term);
        define(rig, {formula.toStdString()});
        for (const char* name : {"chart.svg", "chart.png"}) {
            QVERIFY(rig.settle());
            rig.answerFileDialog(rig.path(name));
            rig.trigger("exportHistogram");
        }
        QVERIFY(rig.settle());
        QVERIFY(textOfSvg(rig.path("chart.svg")).contains(formula));
        QVERIFY(QImage(rig.path("chart.png")).text("Title").contains(formula));
    }
};

PIXTALLY_SUITE(TestChannels, QApplication)
#include "TestChannels.moc"
