#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <cmath>

using namespace pixtally;
using namespace pixtally::test;

// The expected values are those of scikit-image, astropy and NumPy on the same pixels.
class TestReferenceValues : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // A narrow background with a long tail of bright pixels, and its mirror image.
        const auto spotted = [](int x, int y, int) {
            const int i = 50 * y + x;
            return 100 + i * 7 % 23 + i * 13 % 31 + (i % 9 == 0 ? i * i % 701 : 0);
        };
        writeStack("spots.tif", {50, 40}, 1, spotted);
        writeStack("holes.tif", {50, 40}, 1, [&](int x, int y, int) { return 2000 - spotted(x, y, 0); });
        writeFileAtomically("stained.ppm", "P3 3 1 255  120 80 40  60 70 160  0 255 200\n");
    }

    void figures_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QList<double>>("expected");
        const auto add = [](const QString& arguments, const QByteArray& columns, const QList<double>& expected) {
            QTest::newRow(qPrintable(arguments)) << arguments << columns << expected;
        };
        const QString floats = "spots.tif --define 'v = c0 / 8'";

        // threshold_otsu and threshold_triangle.
        const QString level = " --add threshold --threshold ";
        add("spots.tif" + level + "otsu", "threshold,count", {365, 150});
        add("holes.tif" + level + "otsu-dark", "threshold,count", {1626, 150});
        add(floats + level + "otsu", "threshold,count", {46.587158203125, 150});
        add("spots.tif" + level + "triangle", "threshold,count", {153, 211});
        add("holes.tif" + level + "triangle", "threshold,count", {1847, 1789});
        add(floats + level + "triangle", "threshold,count", {19.817138671875, 210});

        // median_absolute_deviation and sigma_clipped_stats.
        const QByteArray robust = "mad,clipped_count,clipped_mean,clipped_median,clipped_stddev";
        add("spots.tif --add " + robust, robust, {9, 1790, 126.0597765363, 126, 11.1878476547});
        add("holes.tif --add " + robust, robust, {9, 1790, 1873.9402234637, 1874, 11.1878476547});
        add(floats + " --add " + robust, robust, {1.125, 1790, 15.7574720670, 15.75, 1.3984809568});

        // The optical densities times the inverse of the stains' matrix.
        add("stained.ppm --stains hdab", "mean", {1.24792033, -0.20483064, 0.57292588});
        add("stained.ppm --stains he", "mean", {1.80118378, -0.92446325, -0.05010063});
        add("stained.ppm --stains 1,2,2,4,0,3", "mean", {0.20046806, 0.98544689, 0.49488374});
    }

    void figures() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, columns);
        QFETCH(QList<double>, expected);
        const Outcome outcome = shell("pixtally stats " + arguments);
        QVERIFY2(outcome.status == 0, outcome.err);
        const QByteArrayList cells = columnsOf(outcome.out, columns).replace(' ', ',').split(',');
        QCOMPARE(cells.size(), expected.size());
        for (int i = 0; i < cells.size(); ++i) // A stain's amount is a float32.
            QVERIFY2(std::abs(cells[i].toDouble() - expected[i]) < 1e-6, cells.join(' '));
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestReferenceValues, QCoreApplication)
#include "TestReferenceValues.moc"
