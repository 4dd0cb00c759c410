#include "core/io/exchange/Project.h"
#include "core/io/exchange/TiffWriter.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace pixtally;
using namespace pixtally::test;

// What the real program prints for good input.
class TestCommands : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeFileAtomically("four.csv", "1,2\n3,4\n");
        writeFileAtomically("signed.csv", "-2,-1\n0,3\n");
        writeFileAtomically("top.csv", "254,255\n254,255\n");
        writeFileAtomically("odd.csv", "1,2,3\ninf,nan,nan\n");
        writeFileAtomically("wide.csv", "16777216,16777217\n16777216,16777217\n");
        writeFileAtomically("labels.csv", "0,7\n3,7\n");
        writeFileAtomically("grid.txt", "3 1 1 4 8 2 1 3\n4 2 1 1 2 1 2 3\n4 4 4 4 3 2 2 2\n9 8 3 8 9 0 0 0\n"
                                        "9 3 3 9 0 0 0 0\n0 9 0 8 0 0 0 0\n3 0 8 8 9 4 4 4\n5 9 8 1 8 1 1 1\n");
        writeStack("ramp.tif", {600, 530}, 1, [](int x, int y, int) { return x + 100 * y; });
        writeStack("row.tif", {3, 1}, 1, [](int x, int, int) { return 1000 + x; });
        writeStack("stack.tif", {2, 1}, 3, [](int x, int, int frame) { return 10 * frame + x; });
        writeStack("masks.tif", {2, 1}, 3, [](int x, int, int frame) { return x == frame; });
        writeProject("p.pixtally", {.imagePath = "stack.tif",
                                    .imageSize = {2, 1},
                                    .frame = 2,
                                    .regions = {{4, "painted", Mask::firstPixels({2, 1}, 1)}},
                                    .background = 4,
                                    .reportArea = true,
                                    .settings = {.percentiles = {50}}});
    }

    void figures_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* command, const char* columns, const char* expected) {
            QTest::newRow(command) << QString(command) << QByteArray(columns) << QByteArray(expected);
        };
        row("stats four.csv --percentiles 25,100", "file,frame,region,channel,median,p25,p100",
            "four.csv,0,all,Y,2.5,1.75,4");
        row("stats row.tif --bins 1", "mean,stddev_sample", "1001,1");
        row("stats odd.csv", "count,excluded,mean,mode", "3,3,2,");
        row("stats wide.csv", "stddev,sum", "0.5,67108866");
        row("stats signed.csv --range -1:2 --bins 3 --nodata -2", "count,excluded,below,above", "3,1,0,1");
        row("stats four.csv --saturation 3", "saturated", "2");
        row("stats four.csv --rect 9,9,1,1", "count,min,mean,sum,median,below", "0,,,,,");
        row("stats ramp.tif --ellipse 0,0,100,100 --polygon 0,0,4,0,0,4 --ellipse 0,0,4,4 --rect -1,-1,3,3",
            "region,count", "ellipse,7860 polygon,10 ellipse (2),12 rect,4");
        row("stats four.csv --threshold=2:3", "count,sum", "2,5");
        row("stats four.csv --labels labels.csv --mask labels.csv", "region,sum", "3,3 7,6 labels,9");
        row("stats four.csv --bayer BGGR", "channel,sum", "R,4 G1,3 G2,2 B,1");
        row("stats four.csv --rect 0,0,2,1 --name sky --rect 0,1,2,1 --name =1+1 --background sky --area",
            "region,corrected_mean,snr,area,area_unit", "sky,0,0,2,pixels '=1+1,2,4,2,pixels");
        row("stats four.csv --area --pixel-size 0.5um", "area,area_unit", "1,µm²");
        row("stats stack.tif --pool --area --pixel-size 0.5,3mm", "area,area_unit", "9,mm²");
        row("stats signed.csv", "min,mean", "-2,0");
        row("stats stack.tif --frame all", "frame,mean", "0,0.5 1,10.5 2,20.5");
        row("stats stack.tif four.csv --pool", "frame,count,median", "all,6,10.5 all,4,2.5");
        row("stats stack.tif --frame all --mask masks.tif", "count,sum", "1,0 1,11 0,");
        row("stats --project p.pixtally", "frame,region,p50,corrected_mean,area", "2,painted,20,0,1");
        row("stats --project p.pixtally --frame 1 --rect 1,0,1,1 --percentiles 9", "region,p9,p50", "rect,11,?");
        row("stats grid.txt --filter '1,1,1;1,0,1;1,1,1' --border valid", "count,min,max", "36,0,48");
        row("histogram row.tif", "bin_start,bin_end,count", "1000,1001,1 1001,1002,1 1002,1003,1");
        row("histogram top.csv --bins 2 --range=0:255", "bin_start,bin_end,count", "0,127.5,0 127.5,255,4");
    }
    void figures() {
        QFETCH(QString, command);
        QFETCH(QByteArray, columns);
        const Outcome outcome = shell("pixtally " + command);
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 0);
        QTEST(columnsOf(outcome.out, columns), "expected");
    }

    void header() {
        const QByteArray header = "file,frame,region,channel,count,excluded,min,max,mean,stddev,stddev_sample,sum,"
                                  "median,mode,skewness,kurtosis,saturated,below,above\r\n";
        QCOMPARE(shell("pixtally stats four.csv").out, header + shell("pixtally stats four.csv --no-header").out);
    }

    void countsOfAnRgbList() {
        writeFileAtomically("input", "6\n0 254 255\n0 255 1\n");
        const QByteArray zeros = QByteArray(" 0").repeated(253);
        QCOMPARE(shell("pixtally histogram input --format counts").out,
                 "2" + zeros + " 0 0\n0" + zeros + " 1 1\n0 1" + zeros + " 1\n");
    }

    void filterWritesTheWorkedExample() {
        QCOMPARE(shell("pixtally filter grid.txt --filter '1,1,1;1,0,1;1,1,1' --border valid -o out.tif").status, 0);
        const FramePtr frame = ImageFile("out.tif").readFrame(0);
        QVERIFY(frame->size() == (Size{6, 6}) && frame->type() == SampleType::Float32);
        const std::array<double, 36> expected{22, 21, 27, 25, 22, 16, 35, 31, 31, 27, 19, 10, 39, 43, 35, 26, 16, 6,
                                              41, 48, 31, 34, 9,  0,  26, 48, 37, 38, 17, 12, 42, 43, 42, 30, 23, 11};
        for (int i = 0; i < 36; ++i)
            QCOMPARE(frame->channels[0].plane->value(i % 6, i / 6), expected[i]);
    }

    void filterCrossesTileSeamsAndFrames() {
        QCOMPARE(
            shell("pixtally filter ramp.tif --filter '0,0,0,0,2;0,0,0,0,0;0,0,0,0,0' --border valid -o out.tif").err,
            "");
        const PlanePtr plane = ImageFile("out.tif").readFrame(0)->channels[0].plane;
        QVERIFY(plane->size() == (Size{596, 528}));
        for (int y = 0; y < 528; ++y) {
            for (int x = 0; x < 596; ++x)
                QCOMPARE(plane->value(x, y), 2.0 * (x + 4 + 100 * y));
        }
        const Outcome pages =
            shell("pixtally filter stack.tif --frame all --filter 2 -o out.tif && pixtally stats out.tif --frame all");
        QCOMPARE(columnsOf(pages.out, "sum"), "2 42 82");
    }

    void filterKeepsPixelSizeAndChannelNames() {
        TiffWriter writer("mosaic.tif", {}, 1);
        for (int page = 0; page < 2; ++page)
            writer.addPage(
                {.size = {8, 6}, .pixelSize = PixelSize{0.25, 1.25, "µm"}, .fill = [](PixelRect, std::byte*) {}}, {});
        writer.commit();
        QCOMPARE(shell("pixtally filter mosaic.tif --frame all --bayer GRBG --filter box:3 -o out.tif").err, "");
        const FramePtr frame = ImageFile("out.tif").readFrame(1);
        QCOMPARE(frame->pixelSize.value_or(PixelSize()).unit, "µm");
        QCOMPARE(columnsOf(shell("pixtally stats out.tif --frame 1 --area").out, "channel,count,area"),
                 "R,12,15 G1,12,15 G2,12,15 B,12,15");
        QCOMPARE(columnsOf(shell("pixtally stats mosaic.tif --area --pixel-size none").out, "area,area_unit"),
                 "48,pixels");
    }

    void filterWritesAHyperstack() {
        QCOMPARE(shell("pixtally filter stack.tif --frame all --filter 2 --imagej -o out.tif").err, "");
        QVERIFY(contentsOf("out.tif").contains("ImageJ="));
        QCOMPARE(columnsOf(shell("pixtally stats out.tif --frame all").out, "sum"), "2 42 82");
    }

    void namesThatAreNotUtf8OpenAndPrint() {
        const Outcome outcome =
            shell(R"(m=$(printf '\265'); mkdir $m && cp four.csv $m/$m.csv && cp labels.csv $m.csv &&
            pixtally stats $m $m/$m.csv --mask $m.csv -o $m.out --format csv; cat $m.out; pixtally info $m.tif)");
        const QByteArray row = "\ufffd{B5}/\ufffd{B5}.csv,\ufffd{B5},9";
        QCOMPARE(columnsOf(outcome.out, "file,region,sum"), row + ' ' + row);
        QVERIFY2(outcome.err.startsWith("pixtally: \"\ufffd{B5}.tif\": There is no such file"), outcome.err);
    }

    void jsonHasFiguresAndSettings() {
        QCOMPARE(shell("pixtally histogram four.csv top.csv --bins 2 --range=1:4 -o out.json").out, "");
        const QJsonDocument json = QJsonDocument::fromJson(contentsOf("out.json"));
        QCOMPARE(json["version"].toString(), PIXTALLY_VERSION);
        QCOMPARE(json["settings"]["bins"].toInt(), 2);
        QCOMPARE(json["rows"][0]["edges"].toArray(), QJsonArray({1, 2.5, 4}));
        QCOMPARE(json["rows"][1]["counts"].toArray(), QJsonArray({0, 0}));
        const QJsonValue row = QJsonDocument::fromJson(shell("pixtally stats odd.csv --format json").out)["rows"][0];
        QVERIFY(row["mean"] == 2 && row["mode"].isNull());
        QVERIFY(json["background"].isNull());
        const Outcome against = shell("pixtally stats four.csv --rect 0,0,1,1 --background rect --format json");
        QCOMPARE(QJsonDocument::fromJson(against.out)["background"].toString(), "rect");
    }

    void drawsWithoutADisplay() {
        QCOMPARE(shell("pixtally histogram ramp.tif -o out.png && pixtally histogram ramp.tif -o out.svg").status, 0);
        QCOMPARE(QImage("out.png").size(), QSize(1600, 1000));
        QVERIFY(contentsOf("out.svg").contains("<svg"));
    }

    void germanLocaleGivesTheSameBytes() {
        // Qt follows the variable alone; the C library also needs the locale, which is made here if it can be.
        shell("mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8");
        const QString command = "pixtally stats ramp.tif --percentiles 0.5 --filter gaussian:0.5 --range=0.5:9000.5";
        const QByteArray german = shell("LOCPATH=locales LC_ALL=de_DE.UTF-8 " + command).out;
        QVERIFY(german.contains(",p0.5"));
        QCOMPARE(german, shell(command).out);
    }

    void describesItself() {
        QCOMPARE(shell("pixtally --version").out, "pixtally " PIXTALLY_VERSION "\n");
        QVERIFY(shell("pixtally stats --help").out.contains("--percentiles"));
        QVERIFY(shell("pixtally devices").out.startsWith("0\t"));
        const QRegularExpression line(R"(^decode_ms=[\d.]+ upload_ms=[\d.]+ kernels_ms=[\d.]+ total_ms=[\d.]+\n$)");
        QVERIFY(line.match(shell("pixtally stats four.csv --timings --device cpu").err).hasMatch());
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestCommands, QCoreApplication)
#include "TestCommands.moc"
