#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>
#include <map>

using namespace pixtally;
using namespace pixtally::test;

namespace {

constexpr Size noiseSize{600, 530};

// Every 97th is the nodata value, 7.
int noiseAt(int x, int y, int = 0) {
    return (x * 31 + y * 17) % 97 == 0 ? 7 : static_cast<int>((x * 7919U + y * 104729U) * 2654435761U >> 17) + 10;
}

std::optional<double> interpolatedNoise(double x, double y) {
    if (x < 0.5 || y < 0.5 || x > noiseSize.width - 0.5 || y > noiseSize.height - 0.5)
        return std::nullopt;
    double sum = 0;
    for (const int corner : {0, 1, 2, 3}) {
        const int column = static_cast<int>(x - 0.5) + corner % 2;
        const int row = static_cast<int>(y - 0.5) + corner / 2;
        const double weight = (1 - std::abs(column + 0.5 - x)) * (1 - std::abs(row + 0.5 - y));
        if (weight > 0 && noiseAt(column, row) == 7)
            return std::nullopt;
        sum += weight * noiseAt(column, row);
    }
    return sum;
}

// Empty if the table has these samples at each index, and no other row.
QString differenceFrom(const std::map<int, std::vector<double>>& samples, const Outcome& outcome) {
    const QByteArrayList rows = columnsOf(outcome.out, "index,count,mean,stddev,min,max,sum").split(' ');
    if (outcome.status != 0 || rows.size() != std::ssize(samples))
        return QString("%1 rows, not %2. %3").arg(rows.size()).arg(samples.size()).arg(outcome.err);
    auto row = rows.begin();
    for (const auto& [index, values] : samples) {
        const auto count = static_cast<double>(values.size());
        std::vector<double> wanted{1.0 * index, count};
        if (const double sum = std::reduce(values.begin(), values.end()); count > 0) {
            double squares = 0;
            for (const double value : values)
                squares += std::pow(value - sum / count, 2);
            wanted.insert(wanted.end(), {sum / count, std::sqrt(squares / count), std::ranges::min(values),
                                         std::ranges::max(values), sum});
        }
        const QByteArrayList cells = (row++)->split(',');
        for (int cell = 0; cell < cells.size(); ++cell) {
            if (cell < std::ssize(wanted)
                    ? std::abs(cells[cell].toDouble() - wanted[cell]) > 1e-6 + 1e-10 * wanted[cell]
                    : !cells[cell].isEmpty())
                return QString("index %1, column %2: %3").arg(index).arg(cell).arg(cells.join(','));
        }
    }
    return {};
}

} // namespace

class TestProfiles : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void initTestCase() {
        writeFileAtomically("grid.csv", "1,2,3,4\n5,6,7,8\n9,10,11,12\n13,14,15,16\n");
        writeStack("frames.tif", {3, 1}, 2, [](int x, int, int frame) { return 10 * frame + x; });
        writeStack("noise.tif", noiseSize, 1, noiseAt);
    }

    void tables_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("columns");
        QTest::addColumn<QByteArray>("rows");
        const auto row = [](const char* options, const QByteArray& columns, const QByteArray& rows) {
            QTest::newRow(options) << options << columns << rows;
        };
        row("grid.csv --along x --rect 1,0,2,2", "index,position,unit,count,mean,stddev,min,max,sum",
            "1,1.5,pixels,2,4,2,2,6,8 2,2.5,pixels,2,5,2,3,7,10");
        row("grid.csv --along y --pixel-size 2,3mm --threshold 7:12", "index,position,unit,mean",
            "1,4.5,mm,7.5 2,7.5,mm,10.5");
        row("grid.csv --along radius:2,2 --pixel-size 2um", "index,position,count,mean",
            "0,1,4,8.5 1,3,8,8.5 2,5,4,8.5");
        row("grid.csv --along radius:2,2 --pixel-size 2,3um --keep 'index == 1'", "position,unit", "1.5,pixels");
        row("grid.csv --along line:0,1,4.2,1", "index,position,count,mean",
            "0,0,0, 1,1,1,3.5 2,2,1,4.5 3,3,1,5.5 4,4,0,");
        row("grid.csv --along line:0.5,3.5,0.5,1.5,3 --pixel-size 1,2mm", "position,count,mean",
            "0,2,13.5 2,2,9.5 4,2,5.5");
        row("grid.csv --along line:0.5,0.5,2.5,0.5 --nodata 2", "count", "1 0 1");
        row("grid.csv --along x --nodata 5 --rect 0,1,2,1", "index,count,mean", "0,0, 1,1,6");
        row("grid.csv --along x --bayer RGGB --channel B", "index,position,mean", "1,1.5,10 3,3.5,12");
        row("grid.csv --along line:0.5,0.5,2.5,0.5 --bayer RGGB --channel R", "mean", "1 2 3");
        row("grid.csv --along y --define 'd = 2 * c0' --column 'half = mean / 2'", "channel,half",
            "d,2.5 d,6.5 d,10.5 d,14.5");
        row("grid.csv --along x --filter box:3 --border valid", "index,count", "1,2 2,2");
        row("grid.csv --along y --threshold otsu", "index", "2 3");
        row("frames.tif --along x --frame all", "frame,mean", "0,0 0,1 0,2 1,10 1,11 1,12");
        row("frames.tif --along x --pool", "frame,count,mean,stddev", "all,2,5,5 all,2,6,5 all,2,7,5");
    }
    void tables() {
        QFETCH(QString, options);
        QFETCH(QByteArray, columns);
        const Outcome outcome = shell("pixtally profile " + options);
        QVERIFY2(outcome.status == 0, outcome.err);
        QTEST(columnsOf(outcome.out, columns), "rows");
    }

    void areasMatchAPlainSumAcrossSeams() {
        QRandomGenerator random(15);
        for (int round = 0; round < 6; ++round) {
            const PixelRect rect{random.bounded(200), random.bounded(200), random.bounded(100, 400),
                                 random.bounded(100, 330)};
            const QPointF centre(random.bounded(-200, 3000) / 4.0, random.bounded(-200, 2400) / 4.0);
            std::map<int, std::vector<double>> samples;
            for (int y = rect.y; y < rect.bottom(); ++y) {
                for (int x = rect.x; x < rect.right(); ++x) {
                    const auto ring = static_cast<int>(std::hypot(x + 0.5 - centre.x(), y + 0.5 - centre.y()));
                    if (std::vector<double>& own = samples[std::array{x, y, ring}[round % 3]]; noiseAt(x, y) != 7)
                        own.push_back(noiseAt(x, y));
                }
            }
            const QString along =
                QStringList{"x", "y", QString("radius:%1,%2").arg(centre.x()).arg(centre.y())}[round % 3];
            const QString command = QString("pixtally profile noise.tif --nodata 7 --along %1 --rect %2,%3,%4,%5 %6")
                                        .arg(along)
                                        .arg(rect.x)
                                        .arg(rect.y)
                                        .arg(rect.width)
                                        .arg(rect.height)
                                        .arg(round < 3 ? "" : "--memory 100K");
            QCOMPARE(differenceFrom(samples, shell(command)), QString());
        }
    }

    void linesMatchAPlainInterpolation() {
        QRandomGenerator random(16);
        for (const int width : {1, 4, 9, 700}) {
            const QLineF line(random.bounded(-100, 400) / 4.0, random.bounded(2000) / 4.0,
                              random.bounded(2300, 2600) / 4.0, random.bounded(2000) / 4.0);
            const QPointF step = (line.p2() - line.p1()) / line.length();
            std::map<int, std::vector<double>> samples;
            for (int index = 0; index <= line.length(); ++index) {
                std::vector<double>& own = samples[index];
                for (int across = 0; across < width; ++across) {
                    const QPointF at =
                        line.p1() + index * step + (across - (width - 1) / 2.0) * QPointF(-step.y(), step.x());
                    if (const std::optional<double> value = interpolatedNoise(at.x(), at.y()))
                        own.push_back(*value);
                }
            }
            const QString command = QString("pixtally profile noise.tif --nodata 7 --along line:%1,%2,%3,%4,%5")
                                        .arg(line.x1())
                                        .arg(line.y1())
                                        .arg(line.x2())
                                        .arg(line.y2())
                                        .arg(width);
            QCOMPARE(differenceFrom(samples, shell(command)), QString());
        }
    }

    void refusals_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* options, int status, const QByteArray& message) {
            QTest::newRow(options) << options << status << message;
        };
        row("", 2, "--along");
        row("--along z", 2, "radius:X,Y");
        row("--along line:1,1,1,1", 2, "between two places");
        row("--along line:0,0,3,3,0", 2, "whole width");
        row("--along line:0,0,1e300,3", 2, "--along needs");
        row("--along x --bins 4", 2, "does not apply");
        row("--along line:5,0,9,9", 1, "The line lies outside the image, which has 4 x 4 pixels");
        row("--along line:-5,1,1,-5", 1, "grid.csv");
        row("--along x --frame z=1", 1, "no axis z");
    }
    void refusals() {
        QFETCH(QString, options);
        QFETCH(QByteArray, message);
        const Outcome outcome = shell("pixtally profile grid.csv " + options);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(message) && outcome.out.isEmpty(), outcome.err);
    }
};

PIXTALLY_SUITE(TestProfiles, QCoreApplication)
#include "TestProfiles.moc"
