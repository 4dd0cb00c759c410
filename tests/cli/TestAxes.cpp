#include "app/cli/CommandText.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"
#include "tests/decode/fixtures/TaggedTiff.h"

using namespace pixtally;
using namespace pixtally::test;

// Runs along one axis, and the columns that say where a frame is.
class TestAxes : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase() {
        // Three slices at two times. The one pixel is 10 t + z + 1.
        std::vector<TaggedPage> pages;
        for (const double value : {1, 2, 3, 11, 12, 13})
            pages.push_back({.samples = {value}});
        writeFileAtomically("plain.tif", taggedTiff(pages));
        pages.front().tags[TIFFTAG_IMAGEDESCRIPTION] =
            textTag("ImageJ=1.54f\nimages=6\nslices=3\nframes=2\nunit=um\nspacing=0.1\nzorigin=-1\nfinterval=2.5\n");
        writeFileAtomically("zt.tif", taggedTiff(pages));
        writeFileAtomically("film.dcm", dicomFrames(3, "FrameTime=40"));
        writeFileAtomically("paused.dcm", dicomFrames(3, R"(FrameTimeVector=0\40\900)"));
    }

    void rows_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QByteArray>("expected");
        const auto add = [](const char* arguments, const char* columns, const char* expected) {
            QTest::newRow(arguments) << "pixtally " + QString(arguments) << QByteArray(columns) << QByteArray(expected);
        };
        add("stats zt.tif --frame t=1 --add time,position", "frame,sum,time,position,position_unit",
            "3,11,2.5,0.1,µm 4,12,2.5,0.2,µm 5,13,2.5,0.3,µm");
        add("stats zt.tif --frame z=2 --add z,t,time", "frame,sum,z,t,time", "2,3,2,0,0 5,13,2,1,2.5");
        add("stats zt.tif --frame t=1,z=1", "frame,sum", "4,12");
        add("stats zt.tif --frame z=1 --pool --add z,t,time,position", "frame,sum,z,t,time,position", "all,14,1,,,0.2");
        add("stats zt.tif --frame z=1,t=0 --pool", "frame,sum", "all,2");
        add("stats zt.tif --frame t=1 --add position --column 'slope = sum / position' --keep 'position == 0.2'",
            "slope", "60");
        add("stats plain.tif --add time,position", "time,position,position_unit", ",,");
        add("histogram zt.tif --frame z=0 --bins 1", "frame,count", "0,1 3,1");
        add("pair zt.tif --frame z=1 --define 'a = c0' --define 'b = -c0'", "frame", "1 4");
        add("stats zt.tif --frame t=1 --define 'v = c0[+1] - c0'", "frame,sum", "3,1 4,1");
        add("stats zt.tif --frame all --define 'v = max_over(c0, z)' --add z,t,time,position",
            "sum,z,t,time,position,position_unit", "3,,0,0,, 13,,1,2.5,,");
        add("stats zt.tif --frame 4 --define 'v = sum_over(c0, t)' --add z,t,time,position", "sum,z,t,time,position",
            "14,1,,,0.2");
        add("stats zt.tif --frame t=1 --define 'v = max_over(c0, z)'", "frame,sum", "3,13");
        add("stats zt.tif --frame 1 --define 'v = c0 - max_over(c0, z)' --add z", "sum,z", "-1,1");
        add("stats film.dcm --frame all --define 'v = max_over(c0, t)' --add time", "frame,time", "0,");
        add("filter zt.tif --frame z=2 -o a.tif && pixtally stats a.tif --frame all", "sum", "3 13");
        add("filter zt.tif --frame all --imagej -o b.tif && pixtally stats b.tif --frame z=2 --add time,position",
            "sum,time,position,position_unit", "3,0,0.3,µm 13,2.5,0.3,µm");
        add("filter zt.tif --frame z=1 --imagej -o c.tif && pixtally stats c.tif --frame all --add t,time",
            "sum,t,time", "2,0,0 12,1,2.5");
        add("filter film.dcm --frame all --imagej -o d.tif && pixtally stats d.tif --frame 2 --add time", "time",
            "0.08");
        add("filter paused.dcm --frame all --imagej -o e.tif && pixtally stats e.tif --frame 2 --add time",
            "frame,time", "2,");
    }
    void rows() {
        QFETCH(QString, command);
        QFETCH(QByteArray, columns);
        const Outcome outcome = shell(command);
        QVERIFY2(outcome.status == 0, outcome.err);
        QTEST(columnsOf(outcome.out, columns), "expected");
    }

    void refusals_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* arguments, int status, const char* message) {
            QTest::newRow(arguments) << QString(arguments) << status << QByteArray(message);
        };
        add("stats plain.tif --frame z=0", 1, "\"plain.tif\": The image has no axis z. Its axes are: x, y, frames.");
        add("stats zt.tif --frame t=2", 1, "\"zt.tif\": There is no t=2. In this image, t runs from 0 to 1.");
        add("filter zt.tif --frame z=3 -o no.tif", 1, "\"zt.tif\": There is no z=3.");
        for (const char* wrong : {"stats zt.tif --frame c=0", "stats zt.tif --frame z=-1",
                                  "stats zt.tif --frame z=", "stats zt.tif --frame z=0,z=1"})
            add(wrong, 2, "such as z=3 or t=0");
    }
    void refusals() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, message);
        const Outcome outcome = shell("pixtally " + arguments);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(message), outcome.err);
    }

    void commandTextKeepsThePlace() {
        BatchJob job{.files = {"zt.tif"}, .frame = std::nullopt, .fixed = {{StackAxis::Kind::Slice, 1}}};
        QCOMPARE(columnsOf(shell(cli::commandText(job, ReportKind::Statistics, false)).out, "sum"), "2 12");
        job.pool = true;
        QCOMPARE(columnsOf(shell(cli::commandText(job, ReportKind::Statistics, false)).out, "sum"), "14");
    }
};

PIXTALLY_SUITE(TestAxes, QCoreApplication)
#include "TestAxes.moc"
