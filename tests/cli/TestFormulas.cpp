#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"
#include "tests/decode/fixtures/FitsWriter.h"

using namespace pixtally;
using namespace pixtally::test;

// Formulas, columns and pairs, on images small enough to work out by hand.
class TestFormulas : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // The frames are 1 2 3 4, then 2 4 6 8, then 9 18 27 36.
        writeStack("s.tif", {4, 1}, 3, [](int x, int, int frame) { return (x + 1) * std::array{1, 2, 9}[frame]; });
        writeStack("dark.tif", {4, 1}, 1, [](int x, int, int) { return x % 2; });
        writeStack("wide.tif", {5, 1}, 1, [](int, int, int) { return 1; });
        writeStack("two.tif", {8, 1}, 1, [](int x, int, int) { return x < 6 ? 10 + x % 2 : 200; });
        const auto extension = [](const QByteArray& name, const QByteArray& data) {
            return fitsUnit(
                "XTENSION='IMAGE' BITPIX=8 NAXIS=2 NAXIS1=2 NAXIS2=1 PCOUNT=0 GCOUNT=1 EXTNAME='" + name + "'", data);
        };
        writeFileAtomically("e.fits", fitsUnit("SIMPLE=T BITPIX=8 NAXIS=0 EXTEND=T") + extension("SCI", "\12\24") +
                                          extension("DQ", "\1\4") + extension("SCI", "\36\50") +
                                          extension("DQ", "\4\1"));
        writeStack("large.tif", {700, 600}, 5, [](int x, int y, int frame) { return (x * 7 + y * y * frame) % 4001; });
    }

    void figures_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QByteArray>("expected");
        const auto add = [](const char* arguments, const char* columns, const char* expected) {
            QTest::newRow(arguments) << QString(arguments) << QByteArray(columns) << QByteArray(expected);
        };
        add("stats s.tif --define 'v = -2^2 + c0 % -3'", "channel,min,max", "v,-6,-4");
        add("stats s.tif --define 'v = c0[+1] - c0' --frame all", "frame,sum", "0,10 1,70");
        add("stats s.tif --define 'v = c0[+1]' --channel c0 --frame all", "frame,sum", "0,10 1,20");
        add("stats s.tif --define 'v = c0 - c0[2]'", "min", "-32");
        add("stats s.tif --input d=dark.tif --define 'v = c0 / d'", "count,excluded,sum", "2,2,6");
        add("stats s.tif --input d=dark.tif --exclude d", "count,excluded,sum", "2,2,4");
        add("stats s.tif --define 'v = max_over(c0, z)' --frame all", "frame,sum", "0,90");
        add("stats s.tif --define 'v = median_over(c0, frames)'", "sum", "20");
        add("stats s.tif --define 'v = mean_over(c0 * 2, frames)'", "sum", "80");
        add("stats s.tif --define 'v = sum_over(if(c0 > 8, nan, c0), frames)'", "sum", "30");
        add("stats dark.tif --input s=s.tif --define 'v = min_over(s, frames) - c0'", "sum", "8");
        add("stats s.tif --define 'a = c0 * 2' --define 'b = a + x' --channel b --pool", "count,sum", "12,258");
        add("stats s.tif --define 'v = bit(c0, 1)'", "sum", "2");
        add("stats e.fits --pool --define 'v = c0[SCI]' --exclude 'bit(c0[DQ], 2)'", "count,excluded,sum", "2,2,50");
        add("stats s.tif --add variance,mad,max_x", "variance,mad,max_x", "1.25,1,3");
        add("stats s.tif --frame all --column 'half = sum / 2' --keep 'half > 5'", "frame,half", "1,10 2,45");
        add("stats two.tif --threshold otsu --add threshold,fraction", "count,threshold,fraction", "2,11,0.25");
        add("stats two.tif --threshold otsu-dark", "count", "6");
        add("pair s.tif --define 'n = c0[+1]' --channel c0 --channel n --pair-thresholds 1,4",
            "count,pearson,slope,intercept,manders_a,manders_b", "4,1,2,0,0.7,0.9");
        add("pair s.tif --define 'n = c0[+1]' --channel c0 --channel n --joint --bins 2 --range 0:6,0:10",
            "a_start,b_start,count", "0,0,2 3,5,2");
    }

    void figures() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, columns);
        const Outcome outcome = shell("pixtally " + arguments);
        QVERIFY2(outcome.status == 0, outcome.err);
        QTEST(columnsOf(outcome.out, columns), "expected");
    }

    void aBrokenRequirementLeavesTheTableWhole() {
        const Outcome outcome = shell("pixtally stats s.tif --frame all --require 'max < 10'");
        QCOMPARE(outcome.status, 3);
        QCOMPARE(columnsOf(outcome.out, "max"), "4 8 36");
        QCOMPARE(outcome.err.count("max < 10"), 1);
        QVERIFY2(outcome.err.endsWith("Here max = 36.\n"), outcome.err);
    }

    void aBrokenRequirementGivesEachValueOnce() {
        const Outcome outcome = shell("pixtally stats s.tif --define 'a = c0' --define 'b = c0 / 2' --keep 'max < 3' "
                                      "--require 'mean > a_mean or mean > mode'");
        QVERIFY2(outcome.err.endsWith("Here mean = 1.25, a_mean = 2.5, mode = nan.\n"), outcome.err);
    }

    void mistakes_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("named");
        QTest::newRow("long") << "--define 'v = c0" + QString(" + 1").repeated(1100) + "'" << 2 << QByteArray("4000");
        QTest::newRow("deep") << "--define 'v = " + QString(99, '(') + "1" + QString(99, ')') + "'" << 2
                              << QByteArray("64");
        QTest::newRow("cycle") << "--define 'a = later' --define 'later = a'" << 2 << QByteArray("later");
        QTest::newRow("size") << "--input w=wide.tif --define 'v = c0 - w'" << 1 << QByteArray("s.tif");
        QTest::newRow("frame") << "--define 'v = c0[7]'" << 1 << QByteArray("s.tif");
        QTest::newRow("power") << "--define 'v = c0 ** 2'" << 2 << QByteArray("a^2");
        QTest::newRow("name") << "--define 'v = green'" << 1 << QByteArray("green");
    }

    void mistakes() {
        QFETCH(QString, options);
        QFETCH(QByteArray, named);
        const Outcome outcome = shell("pixtally stats s.tif " + options);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(named), outcome.err);
        QCOMPARE(columnsOf(outcome.out, "count"), "");
    }

    void littleMemoryChangesNoFigure() {
        const QString command =
            "pixtally stats large.tif --add mad --define 'v = c0[+1] - median_over(c0, frames) + erode(c0, 3)'";
        const Outcome ample = shell(command);
        QCOMPARE(columnsOf(ample.out, "count"), "420000");
        QCOMPARE(shell(command + " --memory 1M").out, ample.out);
    }

    void aWrittenFormulaHasTheSameFigures() {
        QCOMPARE(shell("pixtally filter s.tif --define 'v = c0 - c0[2]' -o v.tif").status, 0);
        QCOMPARE(columnsOf(shell("pixtally stats v.tif").out, "min,sum"), "-32,-80");
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestFormulas, QCoreApplication)
#include "TestFormulas.moc"
