#include "tests/Suite.h"
#include "tests/cli/Shell.h"
#include "tests/decode/fixtures/HugeSlide.h"
#include "tests/decode/fixtures/TiffWriter.h"
#include "tests/decode/fixtures/ZarrWriter.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace pixtally;
using namespace pixtally::test;

// --memory, --level, --image and --stack.
class TestLargeInputs : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        writeStack("a.tif", {1100, 700}, 2, [](int x, int y, int frame) { return (x * 7 + y * y + frame) % 4001; });
        writeStack("mask.tif", {1100, 700}, 1,
                   [](int x, int y, int) { return x / 90 % 3 == y / 70 % 3 ? 1 + x / 600 : 0; });
        writeHugeSlide("slide.tif", 120832, SlideKind::Deflate16);
        const auto reduced = [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE); };
        Samples samples(16, 0);
        samples.insert(samples.end(), {1, 2, 3, 4});
        m_folder.write(tiffBytes({{.size = {4, 4}}, {.size = {2, 2}, .moreTags = reduced}}, samples), "levels.tif");
        const TiffSpec holed{.size = {48, 16},
                             .tileSide = 16,
                             .compression = COMPRESSION_LZW,
                             .description = "Aperio Image",
                             .skippedBlock = 1};
        m_folder.write(tiffBytes({holed}, Samples(holed.sampleCount(), 5)), "holed.tif");
        writeZarrGroup(m_folder, "stores/s.zarr", 3);
        writeZarrArray(m_folder, "stores/s.zarr/left", {3, {1, 1}}, {8});
        writeZarrArray(m_folder, "stores/s.zarr/right", {3, {1, 1}}, {9});
        writeZarrGroup(m_folder, "binned.zarr", 2, R"({"multiscales": [{"axes": ["z", "y", "x"], "datasets": [
            {"path": "0", "coordinateTransformations": [{"scale": [1, 1, 1]}]},
            {"path": "1", "coordinateTransformations": [{"scale": [2, 1, 1]}]}]}]})");
        writeZarrArray(m_folder, "binned.zarr/0", {2, {5, 1, 1}, {1, 1, 1}}, {0, 2, 4, 6, 8});
        writeZarrArray(m_folder, "binned.zarr/1", {2, {3, 1, 1}, {1, 1, 1}}, {1, 5, 8});
        QVERIFY(QDir().mkdir("series"));
        for (const int number : {10, 9, 1})
            writeStack(QString("series/t%1.tif").arg(number), {1, 1}, 1, [=](int, int, int) { return number; });
    }
    void cleanupTestCase() { QDir::setCurrent("/"); }

    void memoryChangesNoOutput_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"stats a.tif --frame all --labels mask.tif --percentiles 5,95",
                                    "histogram a.tif --pool --mask mask.tif --filter sobel-x --bins 40",
                                    "stats a.tif --bayer RGGB --threshold=100:3000 --ellipse 10,10,900,600"})
            QTest::newRow(command) << QString("pixtally ") + command;
    }
    void memoryChangesNoOutput() {
        QFETCH(QString, command);
        const Outcome tiny = shell(command + " --memory 1M");
        QCOMPARE(tiny.err, "");
        QVERIFY(tiny.out.count('\n') > 2);
        QCOMPARE(tiny.out, shell(command).out);
    }

    void whatDoesNotFitIsFilteredIntoTiles() {
        const QString filter = "pixtally filter a.tif --frame all --filter box:5 --border valid ";
        QCOMPARE(shell(filter + "-o whole.tif && " + filter + "--memory 1M -o tiled.tif").err, "");
        QVERIFY(contentsOf("whole.tif").startsWith("II*") && contentsOf("tiled.tif").startsWith("II+"));
        QVERIFY(shell("pixtally info tiled.tif").out.contains("TileWidth"));
        QCOMPARE(firstDifference(readWhole("tiled.tif").samples, readWhole("whole.tif").samples), QString());
    }

    void aRectangleOnASlideReadsOnlyItsTiles() {
        qint64 sum = 0;
        for (int i = 0; i < 100 * 100; ++i)
            sum += hugeSlideSample(120832, 100'050 + i % 100, 90'100 + i / 100);
        const Outcome outcome = shell("pixtally stats slide.tif --rect 100050,90100,100,100 --memory 8M");
        QCOMPARE(columnsOf(outcome.out, "count,sum"), "10000," + QByteArray::number(sum));
    }

    void figures_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QByteArray>("cells");
        const auto row = [](const char* command, const char* columns, const char* cells) {
            QTest::newRow(command) << QString("pixtally stats ") + command << QByteArray(columns) << QByteArray(cells);
        };
        row("levels.tif --level 1 --area", "count,sum,area", "4,10,16");
        row("levels.tif --level 1 --rect 2,0,2,4 --area --pixel-size 3mm", "count,sum,area", "2,6,72");
        row("stores/s.zarr --frame all", "frame,sum", "0,8 1,9");
        row("stores/s.zarr --image right", "frame,sum", "0,9");
        row("stores", "file,sum", "stores/s.zarr,8");
        row("series --stack --frame all", "file,frame,sum", "series,0,1 series,1,9 series,2,10");
        row("series/t10.tif series/t9.tif --stack --pool", "count,sum", "2,19");
        row("holed.tif --rect 0,0,16,16 --rect 32,0,9,9", "count,mean", "256,5 81,5");
    }
    void figures() {
        QFETCH(QString, command);
        QFETCH(QByteArray, columns);
        const Outcome outcome = shell(command);
        QCOMPARE(outcome.err, "");
        QTEST(columnsOf(outcome.out, columns), "cells");
    }

    void aMissingTileFailsItsRegionAlone() {
        const Outcome outcome =
            shell("pixtally stats holed.tif --rect 0,0,17,1 --name bad --rect 32,0,9,9 --name good");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(columnsOf(outcome.out, "region,mean"), "good,5");
        QVERIFY2(outcome.err.contains("holed.tif") && outcome.err.contains("\"bad\"") && outcome.err.contains("16"),
                 outcome.err);
    }

    void aLevelWithFewerSlicesFollowsItsScale() {
        QCOMPARE(columnsOf(shell("pixtally stats binned.zarr --level 1 --frame all").out, "sum"), "1 1 5 5 8");
        QCOMPARE(columnsOf(shell("pixtally stats binned.zarr --level 1 --pool").out, "count,sum"), "3,14");
    }

    void nothingIsWrittenIntoAStore() {
        QCOMPARE(shell("pixtally stats stores/s.zarr -o stores/s.zarr/left/zarr.json").status, 2);
    }

    void wrongChoicesAreNamed() {
        QVERIFY(shell("pixtally stats stores/s.zarr --image top").err.contains("left, right"));
        QVERIFY(shell("pixtally stats levels.tif --level 2").err.contains("no level 2"));
        QCOMPARE(shell("pixtally stats a.tif --memory much").status, 2);
        const QJsonDocument info = QJsonDocument::fromJson(shell("pixtally info stores/s.zarr").out);
        QCOMPARE(info["images"], QJsonValue(QJsonArray{"left", "right"}));
    }

private:
    ScratchFolder m_folder;
};

PIXTALLY_SUITE(TestLargeInputs, QCoreApplication)
#include "TestLargeInputs.moc"
