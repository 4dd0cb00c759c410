#include "core/io/exchange/AtomicFile.h"
#include "core/labels/Parts.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"
#include "tests/exchange/Files.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace pixtally;
using namespace pixtally::test;

// What "pixtally objects" prints, for answers worked out by hand.
class TestObjectCommand : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeFileAtomically("spots.csv",
                            "0,0,0,0,0,0,0,9\n0,4,6,0,0,0,0,0\n0,2,8,0,0,5,5,5\n0,0,0,0,0,5,1,5\n1,1,1,1,0,5,5,5\n");
        writeFileAtomically(
            "cells.csv",
            "0,0,0,0,0,0,0,0\n0,70000,70000,0,0,0,0,0\n0,0,0,0,0,0,0,0\n0,0,0,0,0,0,0,0\n3,0,0,0,0,0,3,3\n");
        writeFileAtomically("halves.csv", "0,1.5\n1,1\n");
        writeFileAtomically("small.csv", "0,1\n1,1\n");
        writeFileAtomically("none.csv", "0,0\n0,0\n");
        writeStack("frames.tif", {4, 2}, 3, [](int x, int, int frame) { return 10 * frame + x; });
        writeStack("moving.tif", {4, 2}, 3,
                   [](int x, int, int frame) { return x == frame && frame != 1 ? 5 + frame : 0; });
    }

    void tables_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QByteArray>("rows");
        const auto row = [](const char* command, const QByteArray& columns, const QByteArray& rows) {
            QTest::newRow(command) << command << columns << rows;
        };
        row("objects spots.csv --threshold 2:inf", "region,object,pixels,x,y,edge,Y_sum,Y_median",
            "all,1,1,7.5,0.5,1,9,9 all,2,4,2,2,0,20,5 all,3,8,6.5,3.5,1,40,5");
        row("objects spots.csv --threshold 2:inf --fill-holes --pixels 2:inf", "object,pixels,Y_min", "1,4,2 2,9,1");
        row("objects spots.csv --threshold 2:inf --rect 0,0,2,5 --name a --rect 2,0,6,2 --name b",
            "region,object,pixels", "a,1,2 b,1,1 b,2,1");
        row("objects spots.csv --threshold 2:inf --keep 'c0_mean < 9' --column 'twice = 2 * Y_sum'", "object,twice",
            "2,40 3,80");
        row("objects spots.csv --threshold 2:inf --drop 1,2 --drop 7,0,1", "object", "1 3");
        row("objects spots.csv --threshold 2:inf --nodata 8 --fill-holes --add count,excluded,max_x,max_y "
            "--percentiles 100 --keep 'object == 2'",
            "pixels,Y_count,Y_excluded,Y_max_x,Y_max_y,Y_p100", "3,3,0,2,1,6");
        row("objects spots.csv --rect 1,1,2,2 --nodata 8 --add count,excluded",
            "object,pixels,Y_count,Y_excluded,Y_mean", "1,4,3,1,4");
        row("objects spots.csv --rect 1,1,2,2 --rect 50,50,1,1", "region,object,pixels,x,Y_mean",
            "rect,1,4,2,5 rect (2),2,0,,");
        row("objects spots.csv --rect 5,2,3,1 --pixel-size 2,3um", "area,area_unit,x,minor,angle,perimeter,circularity",
            "18,µm²,6.5,0,0,,");
        row("objects spots.csv --rect 5,2,1,3 --pixel-size 2um", "area,width,height,angle", "12,1,3,90");
        row("objects spots.csv --rect 6,3,1,1 --ring 0:1", "Y_ring_median,Y_ring_stddev,Y_net", "5,0,-4");
        row("objects spots.csv --rect 1,1,2,2 --bayer RGGB --add weighted_x",
            "R_sum,G1_sum,G2_sum,B_sum,B_weighted_x,R_weighted_x", "8,2,6,4,1.5,2.5");
        row("objects spots.csv --labels cells.csv", "object,pixels,left,width,Y_sum", "3,3,0,8,11 70000,2,1,2,10");
        row("objects spots.csv --labels cells.csv --rect 4,4,1,1 --rect 0,0,8,5", "region,object,pixels",
            "rect,3,3 rect (2),3,3 rect (2),70000,2");
        row("objects spots.csv --threshold 2:inf --summary --pixel-size 0.5mm --pixels 2:inf",
            "count,region_area,count_per_area,mean_area,mean_Y_sum", "2,10,0.2,1.5,30");
        row("objects spots.csv --threshold 100:inf --summary", "count,mean_area", "0,");
        row("objects small.csv --labels none.csv", "object", "");
        row("objects frames.tif --labels moving.tif --frame all", "frame,object,Y_mean", "0,5,0 2,7,22");
        row("objects frames.tif --threshold otsu --frame all --add threshold", "frame,pixels,threshold",
            "0,4,1 1,4,11 2,4,21");
        row("objects frames.tif --threshold 12:21 --frame all --save-labels out.tif >/dev/null && pixtally objects "
            "frames.tif --frame all --labels out.tif",
            "frame,left,pixels", "1,2,4 2,0,4");
        row("stats frames.tif --labels moving.tif --frame all", "frame,region,mean", "0,5,0 2,7,22");
        row("stats frames.tif --labels moving.tif --pool", "region,count,mean", "5,2,0 7,2,22");
    }

    void tables() {
        QFETCH(QString, command);
        QFETCH(QByteArray, columns);
        const Outcome outcome = shell("pixtally " + command);
        QVERIFY2(outcome.status == 0, outcome.err);
        QTEST(columnsOf(outcome.out, columns), "rows");
    }

    void columnsAreInTheirOrder() {
        QCOMPARE(
            shell("pixtally objects small.csv --threshold 5:5 --ring 1:2 --percentiles 5 --add mad --column 'a = 1'")
                .out,
            "file,frame,region,object,pixels,area,area_unit,x,y,left,top,width,height,perimeter,major,minor,angle,"
            "circularity,edge,"
            "Y_mean,Y_stddev,Y_min,Y_max,Y_sum,Y_median,Y_ring_median,Y_ring_stddev,Y_net,Y_p5,Y_mad,a\r\n");
    }

    void refusals_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* command, int status, const QByteArray& message) {
            QTest::newRow(command) << command << status << message;
        };
        row("objects small.csv --labels halves.csv", 1,
            "\"halves.csv\": This is not a label image: it has the value 1.5 at x 1, y 0");
        row("objects spots.csv --labels small.csv", 1, "is 2 x 2 pixels, but the image is 8 x 5");
        row("objects small.csv --labels moving.tif", 1, "has 3 frames, but the image has 1");
        row("objects spots.csv --labels cells.csv --threshold 1:2", 2, "not from both");
        row("objects spots.csv --ring 3:2", 2, "IN below OUT");
        row("objects spots.csv --split 0", 2, "above 0");
        row("objects spots.csv --pool", 2, "does not apply");
        row("objects spots.csv --keep 'aera > 1'", 2, "area");
        row("objects spots.csv --keep 'GFP_mean > 1'", 1, "Y_mean");
        row("objects spots.csv --threshold 2:inf --require 'pixels > 1'", 3, "object 1: The requirement");
        row("objects spots.csv --threshold 2:inf --column 'n = 2 * pixels' --require 'n > 2'", 3, "Here n = 2.");
        row("objects frames.tif --save-labels ./frames.tif", 2, "is an input");
        row("objects spots.csv small.csv --save-labels one.tif", 2, "{stem}");
        row("stats spots.csv --add weighted_x", 2, "pixtally objects");
        row("stats spots.csv --grow 2", 2, "pixtally objects");
    }

    void refusals() {
        QFETCH(QString, command);
        QFETCH(QByteArray, message);
        const Outcome outcome = shell("pixtally " + command);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(message), outcome.err);
    }

    void eachImageHasItsCompanions() {
        QVERIFY(QDir().mkdir("wells"));
        for (const int well : {1, 2, 3}) {
            writeStack(QString("wells/w.%1.tif").arg(well), {4, 2}, 1, [=](int, int, int) { return well; });
            if (well != 2)
                writeStack(QString("wells/w.%1_m.tif").arg(well), {4, 2}, 1,
                           [=](int x, int, int) { return x < well ? 10 * well : 0; });
        }
        const QString pattern = "'{dir}/{stem}_m.tif'";
        for (int run = 0; run < 2; ++run) {
            const Outcome objects =
                shell("pixtally objects wells --labels " + pattern + " --save-labels '{dir}/{stem}_o.png'");
            QCOMPARE(columnsOf(objects.out, "file,object,Y_sum"), "wells/w.1.tif,10,2 wells/w.3.tif,30,18");
            QVERIFY2(objects.status == 1 && objects.err.count("pixtally:") == 1 && objects.err.contains("w.2_m.tif"),
                     objects.err);
        }
        QCOMPARE(labelsIn("wells/w.3_o.png").at(0).name, "30");
        QVERIFY(QFile::remove("wells/w.1_o.png") && QFile::remove("wells/w.3_o.png"));
        QCOMPARE(columnsOf(shell("pixtally stats wells --labels " + pattern).out, "region,sum"), "10,2 30,18");
        QCOMPARE(columnsOf(shell("pixtally stats wells --mask " + pattern).out, "region,sum"), "w.1_m,2 w.3_m,18");
        QCOMPARE(columnsOf(shell("pixtally stats wells --define 'v = m' --input m=" + pattern).out, "sum"), "20 180");
    }

    void aFileWithOtherChannelsIsNamed() {
        QImage color(2, 2, QImage::Format_RGB32);
        color.fill(Qt::red);
        QVERIFY(color.save("color.png"));
        const Outcome outcome = shell("pixtally objects small.csv color.png spots.csv");
        QCOMPARE(columnsOf(outcome.out, "file"), "small.csv spots.csv");
        QVERIFY2(outcome.status == 1 && outcome.err.contains("\"color.png\": It has the channels R, G, B"),
                 outcome.err);
    }

    void manyLabelsKeepTheirOrderInJson() {
        const Size size{300, 250};
        std::vector<std::int64_t> numbers(size.area());
        std::iota(numbers.begin(), numbers.end(), 1);
        LabelCutter cutter(size);
        for (int place = 0; place < size.area(); ++place)
            cutter.add(place, std::array{Span{place / size.width, place % size.width, place % size.width + 1}});
        LabelWriter("many.tif", 1, false).addPage({size, numbers.size(), cutter.finish()}, numbers);
        for (const char* command : {"objects", "stats"}) {
            const QJsonArray rows =
                QJsonDocument::fromJson(
                    shell(QString("pixtally %1 many.tif --labels many.tif --format json").arg(command)).out)["rows"]
                    .toArray();
            QCOMPARE(rows.size(), size.area());
            for (int row = 0; row < rows.size(); row += 997)
                QCOMPARE(rows[row][command[0] == 'o' ? "Y_mean" : "mean"].toInt(), row + 1);
        }
    }

    void tooManySpecksAreRefusedEarly() {
        const Size size{maxImageSide, 1024};
        MaskBits specks{};
        for (std::size_t word = 0; word < specks.size(); ++word)
            specks[word] = word / maskWordsPerRow % 2 == 0 ? 0x5555555555555555U : 0;
        std::atomic<int> tiles = 0;
        const auto bits = [&](std::span<const int>) {
            return [&](int) {
                ++tiles;
                return specks;
            };
        };
        const std::vector<int> all = tilesIn(TileGrid(size), wholeRect(size));
        QCOMPARE(errorOf([&] { connectedParts(size, all, bits, Connectivity::Corners); }), ErrorCode::TooManyObjects);
        QVERIFY(tiles < 1000);
        tiles = 0;
        QCOMPARE(errorOf([&] { connectedParts(size, all, bits, Connectivity::Corners, [](double) { return false; }); }),
                 ErrorCode::Cancelled);
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestObjectCommand, QCoreApplication)
#include "TestObjectCommand.moc"
