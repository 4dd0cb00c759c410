#include "app/cli/CommandText.h"
#include "core/io/decode/FileNames.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/Project.h"
#include "core/io/report/Folder.h"
#include "core/jobs/Batch.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <cmath>

using namespace pixtally;
using namespace pixtally::test;

// Batches and reports as the window uses them, and the commands that repeat them.
class TestBatch : public QObject {
    Q_OBJECT

private slots:
    void keepsTheOrderAroundBadFiles() {
        QVERIFY(QDir().mkdir("many"));
        QStringList expected;
        for (int i = 0; i < 150; ++i) {
            const QString path = QString("many/%1.tif").arg(i);
            const int frames = i % 5 + 1;
            writeStack(path, {i % 7 * 90 + 1, 9}, frames, [i](int, int, int frame) { return 10 * i + frame; });
            // The first fails in the decoder, the second in the engine, among the others of its group.
            if (i % 13 == 1)
                writeFileAtomically(path, "II*");
            else if (i % 13 == 5)
                writeFileAtomically(path, "P3 1 1 255 1 2 3\n");
            for (int frame = 0; frame < frames && i % 13 != 1 && i % 13 != 5; ++frame)
                expected.append(QString::number(10 * i + frame));
            if (i % 13 == 1 || i % 13 == 5)
                expected.append(path);
        }
        QStringList seen;
        const auto measured = [&](const Measurement& each) {
            seen.append(QString::number(each.result.regions[0]->at(0).statistics.mean.value_or(-1)));
        };
        const auto skipped = [&](const Error& error) { seen.append(QString::fromStdString(error.file())); };
        Batch batch({.files = listFolder("many", false).files, .frame = {}, .settings = {.channels = {"Y"}}},
                    {measured, skipped});
        for (double last = 0; batch.step(m_engine); last = batch.fractionDone())
            QVERIFY(batch.fractionDone() >= last);
        QCOMPARE(seen, expected);
        QCOMPARE(batch.fractionDone(), 1.0);

        Batch abandoned({.files = listFolder("many", false).files, .pool = true}, {});
        QVERIFY(abandoned.step(m_engine));
    }

    void copiedCommandsGiveTheSameReport() {
        const QString image = "-it's $(touch x) `a` 细胞;*.tif";
        writeStack(image, {40, 30}, 2, [](int x, int y, int frame) { return x * y + frame; });
        writeMask("m \"1\".png", randomMask({40, 30}, 3));
        BatchJob job{.files = {image},
                     .frame = 1,
                     .regions = {{1, "--pool", RectangleShape{{-0.1, 2, 30, 1e3 / 70}}},
                                 {2, "a'b\n$HOME\\", EllipseShape{{3, 4, 20, 20}}},
                                 {3, "", PolygonShape{{{{0, 0}, {30, 1}, {5, 25}}}}},
                                 {4, "~", MaskFile{"m \"1\".png"}}},
                     .background = 1};
        Settings& settings = job.settings;
        settings.processing.nodata = {Nodata::Source::Value, 1};
        settings.processing.filter = Filter::parse("-1,0,1;-2,0,2;-1,0,1");
        settings.processing.border = Border::Nearest;
        settings.channels = {"Y"};
        settings.threshold = Threshold{{-INFINITY, 150}, "Y"};
        settings.bins = {7, ValueRange{-5, 99.5}};
        settings.percentiles = {2.5};
        settings.saturation = 100;
        settings.pixelSize = {PixelSizeChoice::Source::Value, {0.1, 1 / 3.0, "µm"}};
        settings.calibrated = false;
        QVERIFY(!cli::needsProject(job));
        for (const ReportKind kind : {ReportKind::Statistics, ReportKind::Histogram})
            QCOMPARE(shell(cli::commandText(job, kind, true)).out, reportOf(job, kind));

        job.pool = true;
        job.regions.push_back({5, "painted", randomMask({40, 30}, 6)});
        QVERIFY(cli::needsProject(job));
        writeProject("a b.pixtally", {.regions = job.regions, .background = 1, .settings = job.settings});
        QCOMPARE(shell(cli::commandText(job, ReportKind::Statistics, true, "a b.pixtally")).out,
                 reportOf(job, ReportKind::Statistics));
    }

    void copiedCommandsKeepNamesThatAreNotUtf8() {
        const QString image = fileNameFromBytes("5 \xb5m's 100%\\n.tif");
        writeStack(image, {4, 3}, 1, [](int x, int, int) { return x; });
        const BatchJob job{.files = {image}, .regions = {{1, "sky", RectangleShape{{0, 0, 2, 2}}}}, .background = 1};
        const Outcome outcome = shell(cli::commandText(job, ReportKind::Statistics, true));
        QCOMPARE(columnsOf(outcome.out, "file,sum"), "5 \ufffd{B5}m's 100%\\n.tif,2");
        QCOMPARE(outcome.out, reportOf(job, ReportKind::Statistics));
    }

private:
    QByteArray reportOf(const BatchJob& job, ReportKind kind) {
        std::vector<Measurement> all;
        Batch batch(job, {[&](Measurement each) { all.push_back(std::move(each)); }, {}});
        while (batch.step(m_engine)) {
        }
        return wholeReport({.kind = kind, .figures = {job.settings.percentiles, true, true}}, all);
    }

    Scratch m_scratch;
    Engine m_engine;
};

PIXTALLY_SUITE(TestBatch, QCoreApplication)
#include "TestBatch.moc"
