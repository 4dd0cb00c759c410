#include "app/cli/CommandText.h"
#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/Project.h"
#include "core/io/exchange/RoiFile.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/exchange/Rois.h"
#include "tests/exchange/SampleRegions.h"

using namespace pixtally;
using namespace pixtally::test;

class TestRegionOptions : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeStack("stack.tif", {2, 2}, 3, [](int x, int y, int frame) { return 100 * frame + 10 * y + x; });
        writeFileAtomically("second.roi", roiBytes(1, {0, 0, 2, 1}, 2));
        QByteArray header;
        for (const char* card :
             {"SIMPLE  =                    T", "BITPIX  =                    8", "NAXIS   =                    2",
              "NAXIS1  =                    2", "NAXIS2  =                    2", "END"})
            header += QByteArray(card).leftJustified(80);
        writeFileAtomically("sky.fits", header.leftJustified(2880) + QByteArray("\1\2\3\4").leftJustified(2880, '\0'));
    }

    void measures_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QByteArray>("notice");
        const auto row = [](const char* arguments, const char* rows, const char* notice = "") {
            QTest::newRow(arguments) << arguments << QByteArray(rows) << QByteArray(notice);
        };
        row("sky.fits --roi second.roi", "0,second,3", "--region-grid seen");
        row("sky.fits --roi second.roi --region-grid stored", "0,second,3");
        row("sky.fits --roi second.roi --region-grid seen", "0,second,7");
        row("sky.fits --rect 0,0,2,1 --region-grid seen", "0,rect,3");
        row("stack.tif --roi second.roi --frame all", "0,second,1 1,second,201 2,second,401", "--own-frames");
        row("stack.tif --roi second.roi --every-frame", "0,second,1");
        row("stack.tif --roi second.roi --own-frames --frame all", "1,second,201");
        row("stack.tif --roi second.roi --own-frames", "");
        row("stack.tif --roi second.roi --rect 1,0,1,1 --own-frames --pool", "all,second,201 all,rect,303");
        row("stack.tif --roi second.roi --invert --own-frames --pool", "all,second,221");
        row("stack.tif --rect 0,0,1,1 --name out --invert --rect 1,0,1,1", "0,out,22 0,rect,1");
    }
    void measures() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, notice);
        const Outcome outcome = shell("pixtally stats " + arguments);
        QCOMPARE(outcome.status, 0);
        QTEST(columnsOf(outcome.out, "frame,region,sum"), "rows");
        QCOMPARE(outcome.err.count('\n'), notice.isEmpty() ? 0 : 1);
        QVERIFY(outcome.err.contains(notice));
    }

    void aChartTakesItsBinsFromAFrameWithRegions() {
        const Outcome outcome =
            shell("pixtally histogram stack.tif --roi second.roi --own-frames --frame all -o a.svg");
        QCOMPARE(outcome.err, "");
        QVERIFY(contentsOf("a.svg").contains("<svg"));
    }

    void anglesAndHolesAreCopiedAsCommands() {
        writeStack("places.tif", sampleSize, 1, [](int x, int y, int) { return x + sampleSize.width * y; });
        BatchJob job{.files = {"places.tif"}, .regions = sampleRegions(false)};
        std::erase_if(job.regions, [](const Region& region) { return std::holds_alternative<Mask>(region.geometry); });
        QVERIFY(!cli::needsProject(job));
        QByteArrayList counts;
        for (const PlacedRegion& placed : placedOn({sampleSize}, job.regions))
            counts.append(QByteArray::number(placed.mask.count()));
        QCOMPARE(columnsOf(shell(cli::commandText(job, ReportKind::Statistics, false)).out, "count"), counts.join(' '));
        QCOMPARE(columnsOf(shell("pixtally stats places.tif --annulus 9.5,9.5,0.5,1.5").out, "region,count"),
                 "annulus,8");
        for (const char* wrong :
             {"--annulus 1,1,3,2", "--angle 3", "--polygon 0,0,4,0,0,4 --hole 1,1", "--rect 0,0,4,4 --angle inf"})
            QCOMPARE(shell(QString("pixtally stats places.tif ") + wrong).status, 2);
    }

    void theRegionsCommandWritesWhatIsMeasured() {
        writeStack("ramp.tif", {60, 40}, 1, [](int x, int y, int) { return x * y; });
        writeStack("cells.tif", {60, 40}, 1,
                   [](int x, int y, int) { return y < 9 && (x + y) % 7 != 0 ? x / 20 * 5 : 0; });
        const QString given = "ramp.tif --labels cells.tif --annulus 20,25,4,9 --rect 40,20,15,5 --angle 30";
        const auto rowsOf = [](const QString& words) {
            return columnsOf(shell("pixtally stats " + words).out, "region,count,sum");
        };
        for (const QString file : {"set.zip", "set.geojson", "set.reg"}) {
            QCOMPARE(shell("pixtally regions " + given + " --along line:1,2,30,4,3 -o " + file).status, 0);
            QCOMPARE(rowsOf("ramp.tif --roi " + file), rowsOf(given));
        }
        QVERIFY(readRois("set.zip").line == RoiLine({{1, 2}, {30, 4}, 3}));
        QCOMPARE(shell("pixtally regions ramp.tif --roi set.reg -o set.png").status, 0);
        QCOMPARE(rowsOf("ramp.tif --labels set.png"), rowsOf(given).replace("annulus", "11").replace("rect", "12"));
        for (const char* wrong : {"-o set.zip", "--rect 0,0,2,2", "--rect 0,0,2,2 -o a.csv", "--roi set.reg -o set.reg",
                                  "--rect 0,0,2,2 -o '{dir}/{stem}.tif'"})
            QCOMPARE(shell(QString("pixtally regions ramp.tif ") + wrong).status, 2);
        QCOMPARE(shell("pixtally regions " + given + " -o '{stem}_own.reg'").status, 0);
        QCOMPARE(rowsOf("ramp.tif --roi ramp_own.reg"), rowsOf(given));
    }

    void skyRegionsFollowEachImage() {
        const QByteArray cards =
            "SIMPLE=T BITPIX=8 NAXIS=2 NAXIS1=4 NAXIS2=1 CTYPE1='RA---TAN' CTYPE2='DEC--TAN' CRVAL1=15 "
            "CRVAL2=-20 CDELT1=-0.001 CDELT2=0.001 CRPIX2=1 CRPIX1=";
        writeFileAtomically("one.fits", fitsUnit(cards + '1', "\1\2\3\4"));
        writeFileAtomically("two.fits", fitsUnit(cards + '3', "\1\2\3\4"));
        writeFileAtomically("star.reg", "fk5;circle(1:00:00,-20:00:00,1\")");
        const Outcome outcome = shell("pixtally stats one.fits stack.tif two.fits --roi star.reg");
        QCOMPARE(columnsOf(outcome.out, "file,sum"), "one.fits,1 two.fits,3");
        QVERIFY2(outcome.status == 1 && outcome.err.contains("\"stack.tif\": The regions of \"star.reg\""),
                 outcome.err);
        QCOMPARE(columnsOf(shell("pixtally stats one.fits two.fits --stack --frame all --roi star.reg").out, "sum"),
                 "1 3");
    }

    void invertNeedsOneRegion() {
        QCOMPARE(shell("pixtally stats stack.tif --invert --rect 0,0,1,1").status, 2);
        QCOMPARE(shell("pixtally stats sky.fits --labels sky.fits --invert").status, 2);
    }

    void projectsAndCopiedCommandsKeepTheChoices() {
        BatchJob job{.files = {"sky.fits"}, .regions = readRois("second.roi").regions};
        job.regions[0].id = 1;
        job.regions[0].inverted = true;
        QVERIFY(!cli::needsProject(job));
        QCOMPARE(columnsOf(shell(cli::commandText(job, ReportKind::Statistics, false)).out, "sum"), "7");

        job.settings.regionGrid = RegionGrid::Seen;
        QVERIFY(cli::needsProject(job));
        writeProject("sky.pixtally", {.regions = job.regions, .settings = job.settings});
        const QString command = cli::commandText(job, ReportKind::Statistics, false, "sky.pixtally");
        QCOMPARE(columnsOf(shell(command).out, "sum"), "3");
        QCOMPARE(columnsOf(shell(command + " --region-grid stored").out, "sum"), "7");

        writeProject("own.pixtally", {.regions = job.regions, .settings = {.ownFrames = true}});
        QCOMPARE(columnsOf(shell("pixtally stats stack.tif --project own.pixtally --frame all").out, "frame,sum"),
                 "1,221");
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestRegionOptions, QCoreApplication)
#include "TestRegionOptions.moc"
