#include "app/histogram/HistogramFeature.h"
#include "app/widgets/TextLine.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMimeData>
#include <QSlider>
#include <QSpinBox>

using namespace pixtally;
using namespace pixtally::test;

namespace {

double pattern(int x, int y, int frame) {
    return (x * 7 + y * 13 + frame * 50) % 256;
}

} // namespace

class TestMainJob : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void openPaintRebinExport() {
        const Rig rig;
        writeTiff(rig.path("in.tif"), {600, 400}, SampleType::UInt8, 1, pattern);
        rig.answerFileDialog(rig.path("in.tif"));
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        QTest::keySequence(&rig.window(), QKeySequence::Open);
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 240000U);

        rig.type("brushSize", "31");
        rig.drag({{100.5, 250.5}, {400.5, 250.5}});
        rig.type("binCount", "16");
        rig.answerFileDialog(rig.path("out.csv"));
        rig.trigger("exportHistogram");
        QVERIFY(rig.settle());

        std::array<int, 16> expected{};
        for (int y = 0; y < 400; ++y) {
            for (int x = 0; x < 600; ++x) {
                if (std::hypot(x - std::clamp(x, 100, 400), y - 250) < 15.5)
                    ++expected[static_cast<int>(pattern(x, y, 0)) / 16];
            }
        }
        const QList<Row> rows = rowsOf(contentsOf(rig.path("out.csv")));
        QCOMPARE(rows.size(), 16);
        for (int bin = 0; bin < 16; ++bin) {
            QCOMPARE(rows[bin]["bin_start"].toInt(), bin * 16);
            QCOMPARE(rows[bin]["count"].toInt(), expected[bin]);
        }
    }

    void anExportShowsTheMaskAsItWasAtThatMoment() {
        const Rig rig;
        QVERIFY(rig.openNew({4, 1}, SampleType::UInt8, [](int x, int, int) { return std::array{1, 2, 101, 102}[x]; }));
        rig.trigger("rectangle");
        rig.drag({{0.5, 0.5}, {1.5, 0.5}});
        rig.drag({{0.5, 0.5}, {1.5, 0.5}, {2.5, 0.5}});
        rig.work().exporter.exportTable(rig.path("moved.csv"), ReportKind::Statistics);
        rig.trigger("undo");
        QVERIFY(rig.settle());
        QCOMPARE(rowsOf(contentsOf(rig.path("moved.csv"))).value(0)["mean"], "101.5");
        QCOMPARE(rig.figures().mean, 1.5);
    }

    void theChartFollowsTheBrushDuringTheStroke() {
        const Rig rig;
        QVERIFY(rig.openNew({300, 300}, SampleType::Float32, pattern));
        rig.mouse(QEvent::MouseButtonPress, {50, 50});
        QVERIFY(rig.settle());
        const std::uint64_t dab = rig.figures().count;
        QCOMPARE(dab, static_cast<std::uint64_t>(rig.currentMask().count()));

        QLoggingCategory::setFilterRules("pixtally.latency.debug=true");
        QTest::ignoreMessage(QtDebugMsg, QRegularExpression(R"(^latency_ms=\d+\.\d+$)"));
        rig.mouse(QEvent::MouseMove, {250, 90});
        QVERIFY(rig.settle());
        QLoggingCategory::setFilterRules({});
        QVERIFY(rig.figures().count > 5 * dab);
        QVERIFY(rig.figures().median);
    }

    void chartsAreExportedAtTheChosenSize() {
        const Rig rig;
        QVERIFY(rig.openNew({64, 64}, SampleType::UInt16, pattern));
        rig.answerFileDialog(rig.path("usual.png"));
        rig.trigger("exportHistogram");
        rig.onNextDialog([&](QWidget* dialog) {
            dialog->findChild<QSpinBox*>()->setValue(900);
            rig.answerFileDialog(rig.path("narrow.PNG"));
            return true;
        });
        rig.trigger("exportHistogram");
        HistogramFeature::exportHistogram(rig.work(), rig.path("chart.svg"), {{800, 500}});
        QVERIFY(rig.settle());
        QCOMPARE(QImage(rig.path("usual.png")).size(), QSize(1600, 1000));
        QCOMPARE(QImage(rig.path("narrow.PNG")).size(), QSize(900, 1000));
        QVERIFY(contentsOf(rig.path("chart.svg")).contains("Pixel value"));
    }

    void aSavedMaskReloadsUnflipped() {
        const Rig rig;
        QVERIFY(rig.openNew({300, 280}, SampleType::UInt8, pattern));
        rig.drag({{20, 20}, {280, 60}});
        const Mask painted = rig.currentMask();
        rig.answerFileDialog(rig.path("mask.png"));
        rig.trigger("exportMask");
        QVERIFY(rig.settle());
        QCOMPARE(qGray(QImage(rig.path("mask.png")).pixel(20, 20)), 255);
        rig.answerFileDialog(rig.path("mask.png"));
        rig.trigger("importMask");
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().regions().count(), 2);
        QVERIFY(rig.currentMask() == painted);
    }

    void typedNumbersFollowTheLocaleAndExportsDoNot() {
        QLocale::setDefault(QLocale(QLocale::German));
        const Rig rig;
        QVERIFY(rig.openNew({2, 1}, SampleType::Float32, [](int x, int, int) { return 1.25 + x; }));
        rig.type("binRange", "0,5");
        QCOMPARE(rig.document().settings().bins.range.value_or(ValueRange()).low, 0.5);
        rig.type("binRange", "1.000");
        QCOMPARE(rig.document().settings().bins.range.value_or(ValueRange()).low, 0.5);
        QCOMPARE(rig.exportedStatistics().value(0)["mean"], "1.75");
        rig.trigger("copy");
        QVERIFY(rig.settle());
        QCOMPARE(rowsOf(QApplication::clipboard()->text().toUtf8(), '\t').value(0)["mean"], "1.75");
    }

    void escapeTakesBackWhatWasTyped() {
        const Rig rig;
        QVERIFY(rig.openNew({8, 8}, SampleType::UInt8, [](int x, int, int) { return x; }));
        rig.type("binCount", "4");
        QVERIFY(rig.settle());
        auto& field = rig.child<QLineEdit>("binCount");
        field.setFocus();
        QTest::keyClicks(&field, "9");
        QTest::keyClick(&field, Qt::Key_Escape);
        QVERIFY(rig.settle());
        QCOMPARE(rig.window().focusWidget(), &rig.canvas());
        QCOMPARE(field.text(), "4");
        QCOMPARE(rig.document().settings().bins.count, 4);
    }

    void badInputLeavesTheWorkAlone_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "missing.tif"
                                 << "no such file";
        QTest::newRow("empty") << "empty.tif"
                               << "empty";
        QTest::newRow("cut") << "cut.tif"
                             << "cut short";
        QTest::newRow("foreign") << "foreign.tif"
                                 << "not an image format";
        QTest::newRow("damaged project") << "foreign.pixtally"
                                         << "not a Pixtally project";
        QTest::newRow("mask of another size") << "mask.tif"
                                              << "5 x 4 pixels, but the image is 90 x 80";
        QTest::newRow("unwritable export") << "none/out.csv"
                                           << "cannot be written";
        QTest::newRow("unknown ending") << "out.xls"
                                        << ".csv, .tsv, .json, .png, .svg";
    }
    void badInputLeavesTheWorkAlone() {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        const Rig rig;
        QVERIFY(rig.openNew({90, 80}, SampleType::UInt8, pattern));
        rig.click({40, 40});
        const Mask painted = rig.currentMask();
        writeTiff(rig.path("mask.tif"), {5, 4}, SampleType::UInt8, 1, pattern);
        const QByteArray whole = contentsOf(rig.path("image.tif"));
        for (const auto& [file, bytes] : {std::pair<QString, QByteArray>{"empty.tif", ""},
                                          {"cut.tif", whole.left(whole.size() / 2)},
                                          {"foreign.tif", "%PDF-1.4\x01\x02"},
                                          {"foreign.pixtally", "hello"}}) {
            QFile out(rig.path(file));
            QVERIFY(out.open(QIODevice::WriteOnly) && out.write(bytes) == bytes.size());
        }

        if (name.contains("out."))
            HistogramFeature::exportHistogram(rig.work(), rig.path(name), {});
        else if (name == "mask.tif")
            rig.work().regionJobs.import(RegionFileKind::Mask, rig.path(name));
        else
            rig.work().opener.open({rig.path(name)});
        QVERIFY(rig.settle());
        const QString message = rig.banner().message();
        QVERIFY2(message.contains(name) && message.contains(cause), qPrintable(message));
        QCOMPARE(rig.document().image()->path, rig.path("image.tif"));
        QVERIFY(rig.currentMask() == painted);
    }

    void paintedWorkIsNotDroppedUnasked() {
        const Rig rig;
        QVERIFY(rig.openNew({90, 80}, SampleType::UInt8, pattern));
        writeTiff(rig.path("other.tif"), {90, 80}, SampleType::UInt16, 1, pattern);
        rig.click({40, 40});
        rig.type("binCount", "7");

        rig.answerMessage(QMessageBox::RejectRole);
        QVERIFY(!rig.window().close());
        rig.answerMessage(QMessageBox::RejectRole);
        QVERIFY(rig.open(rig.path("other.tif")));
        QCOMPARE(rig.document().image()->path, rig.path("image.tif"));

        rig.answerMessage(QMessageBox::ActionRole); // Keep.
        QVERIFY(rig.open(rig.path("other.tif")));
        QCOMPARE(rig.document().image()->path, rig.path("other.tif"));
        QCOMPARE(rig.document().regions().count(), 1);

        rig.answerMessage(QMessageBox::AcceptRole); // Save.
        rig.answerFileDialog(rig.path("kept"));
        QVERIFY(rig.open(rig.path("image.tif")));
        QCOMPARE(rig.document().regions().count(), 0);
        QCOMPARE(readProject(rig.path("kept.pixtally")).regions.size(), 1U);
        QCOMPARE(rig.work().measurer.measured()->measurement.result.bins[0].count, 7);
        QVERIFY(rig.window().close());
    }

    void closingWaitsForAnExport() {
        const Rig rig;
        QVERIFY(rig.openNew({90, 80}, SampleType::UInt8, pattern));
        HistogramFeature::exportHistogram(rig.work(), rig.path("last.png"), {{400, 300}});
        QVERIFY(!rig.window().close());
        QVERIFY(rig.settle());
        QVERIFY(!rig.window().isVisible());
        QCOMPARE(QImage(rig.path("last.png")).width(), 400);
    }

    void aCancelledLoadChangesNothing() {
        const Rig rig;
        QVERIFY(rig.openNew({90, 80}, SampleType::UInt8, pattern));
        writeTiff(rig.path("other.tif"), {900, 800}, SampleType::UInt16, 1, pattern);
        rig.work().opener.open({rig.path("other.tif")});
        rig.trigger("cancel");
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().size(), (Size{90, 80}));
    }

    void dropPasteAndSample() {
        const Rig rig;
        writeTiff(rig.path("dropped.tif"), {9, 8}, SampleType::UInt8, 1, pattern);
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(rig.path("dropped.tif"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&rig.window(), &enter);
        QDropEvent drop({300, 300}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&rig.window(), &drop);
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().size(), (Size{9, 8}));

        QImage image(5, 3, QImage::Format_ARGB32);
        image.fill(qRgba(200, 100, 50, 7));
        QApplication::clipboard()->setImage(image);
        rig.trigger("paste");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures(0, 1).mean, 100.0);
        QCOMPARE(rig.figures(0, 3).mean, 7.0);
        rig.mouse(QEvent::MouseMove, {4.5, 1.5}, {}, false);
        QCOMPARE(rig.child<TextLine>("pixelReadout").text().simplified(), "x 4 y 1 R = 200 G = 100 B = 50 A = 7");

        rig.trigger("openSample");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 1200000U);
    }

    void framesAndNeighboursKeepRegionsAndSettings() {
        const Rig rig;
        QDir(rig.path()).mkdir("folder");
        const auto flat = [](int base) { return [base](int, int, int frame) { return base + frame; }; };
        writeTiff(rig.path("folder/a2.tif"), {50, 50}, SampleType::UInt8, 4, flat(20));
        writeTiff(rig.path("folder/a10.tif"), {50, 50}, SampleType::UInt8, 4, flat(100));
        writeTiff(rig.path("folder/a11.tif"), {30, 30}, SampleType::UInt8, 1, flat(200));
        QVERIFY(QFile(rig.path("folder/a3.csv")).open(QIODevice::WriteOnly));
        QVERIFY(rig.open(rig.path("folder/a2.tif")));
        rig.click({25, 25});
        rig.type("binCount", "5");
        const auto painted = static_cast<std::uint64_t>(rig.currentMask().count());

        rig.child<QWidget>("frameBar").findChild<QSlider*>()->setValue(2);
        rig.trigger("nextFrame");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().mean, 23.0);
        rig.trigger("nextFile");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().mean, 103.0);
        QCOMPARE(rig.figures().count, painted);
        QCOMPARE(rig.work().measurer.measured()->measurement.result.bins[0].count, 5);

        // A painted region outlasts an image that it does not fit.
        rig.trigger("nextFile");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 900U);
        rig.trigger("previousFile");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, painted);
    }
};

PIXTALLY_SUITE(TestMainJob, QApplication)
#include "TestMainJob.moc"
