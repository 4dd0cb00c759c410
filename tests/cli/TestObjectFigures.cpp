#include "core/stats/Median.h"
#include "tests/Suite.h"
#include "tests/cli/PlainObjects.h"
#include "tests/cli/Shell.h"
#include "tests/exchange/Files.h"

#include <QTest>

using namespace pixtally;
using namespace pixtally::test;

namespace {

constexpr Size objectFrame{523, 263}; // Three tiles by two.

int textureAt(int x, int y) {
    return static_cast<int>((x * 7919U + y * 104729U) * 2654435761U >> 22);
}

// Square, around a corner where four tiles meet.
bool isOnSpiral(int x, int y) {
    const int across = x - 256;
    const int down = y - 250;
    return std::max(std::abs(across + (across < -down ? 2 : 0)), std::abs(down)) % 4 == 0;
}

std::function<int(int, int)> patternNamed(const QString& name) {
    if (name == u"spiral")
        return isOnSpiral;
    if (name == u"combs")
        return [](int x, int y) { return x % 4 == 0 ? y > 1 : x % 4 == 2 ? y < 261 : y == 0 || y == 262; };
    if (name == u"checkerboard")
        return [](int x, int y) { return (x + y) % 2 == 0 && std::abs(x - 256) < 30 && y > 220; };
    if (name == u"full")
        return [](int, int) { return 1; };
    if (name == u"noise")
        return [](int x, int y) { return (std::abs(x - 256) < 40 || y > 245) && textureAt(y * x, x + y * y) < 450; };
    std::mt19937 random(name.back().unicode());
    std::vector<int> hoops(objectFrame.area());
    for (int count = 0; count < 150; ++count) {
        const auto place = static_cast<int>(random() % objectFrame.area());
        const double outer = 1 + random() % 14;
        const double inner = random() % 3 == 0 ? outer / 2 : -1;
        for (int step = 0; step < 31 * 31; ++step) {
            const int x = place % objectFrame.width + step % 31 - 15;
            const int y = place / objectFrame.width + step / 31 - 15;
            if (const double distance = std::hypot(step % 31 - 15, step / 31 - 15);
                objectFrame.contains(x, y) && distance <= outer && distance > inner)
                hoops[y * objectFrame.width + x] = 1;
        }
    }
    return [hoops](int x, int y) { return hoops[y * objectFrame.width + x]; };
}

std::map<QByteArray, double> plainRow(const PlainLabels& labels, int label, const std::vector<int>& places,
                                      const std::vector<int>* ring) {
    const auto figuresOf = [](const std::vector<int>& pixels, const std::function<double(int x, int y)>& value) {
        std::vector<double> values(pixels.size());
        std::ranges::transform(pixels, values.begin(),
                               [&](int place) { return value(place % objectFrame.width, place / objectFrame.width); });
        return PlainFigures(values);
    };
    const PlainFigures x = figuresOf(places, [](int column, int) { return column + 0.5; });
    const PlainFigures y = figuresOf(places, [](int, int row) { return row + 0.5; });
    const double both =
        figuresOf(places, [&](int column, int row) { return (column + 0.5 - x.mean) * (row + 0.5 - y.mean); }).mean;
    const double apart = std::hypot((x.variance - y.variance) / 2, both);
    const PlainFigures samples = figuresOf(places, textureAt);
    const auto count = static_cast<double>(places.size());
    const double perimeter = labels.perimeter(label, places);
    std::map<QByteArray, double> row{
        {"object", label},
        {"pixels", count},
        {"area", count},
        {"x", x.mean},
        {"y", y.mean},
        {"left", x.min - 0.5},
        {"top", y.min - 0.5},
        {"width", x.max - x.min + 1},
        {"height", y.max - y.min + 1},
        {"perimeter", perimeter},
        {"major", 4 * std::sqrt((x.variance + y.variance) / 2 + apart)},
        {"minor", 4 * std::sqrt(std::max((x.variance + y.variance) / 2 - apart, 0.0))},
        {"circularity", 4 * std::numbers::pi * count / perimeter / perimeter},
        {"edge", x.min < 1 || y.min < 1 || x.max > objectFrame.width - 1 || y.max > objectFrame.height - 1},
        {"Y_mean", samples.mean},
        {"Y_stddev", std::sqrt(samples.variance)},
        {"Y_min", samples.min},
        {"Y_max", samples.max},
        {"Y_sum", samples.sum},
        {"Y_median", samples.median},
        {"Y_weighted_x",
         figuresOf(places, [](int column, int line) { return (column + 0.5) * textureAt(column, line); }).sum /
             samples.sum}};
    if (std::abs(both) > 1e-3)
        row["angle"] = std::atan2(2 * both, x.variance - y.variance) * 90 / std::numbers::pi;
    if (ring != nullptr) {
        const PlainFigures around = figuresOf(*ring, textureAt);
        row["Y_ring_median"] = around.median;
        row["Y_ring_stddev"] = ring->empty() ? NAN : std::sqrt(around.variance);
        row["Y_net"] = samples.sum - count * around.median;
    }
    return row;
}

// Empty if the table is that of the labels.
QByteArray firstDifference(const QByteArray& csv, const PlainLabels& labels, bool hasRings) {
    const QByteArrayList lines = csv.trimmed().replace('\r', "").split('\n');
    const QByteArrayList header = lines.first().split(',');
    const std::map<int, std::vector<int>> objects = labels.pixels();
    std::map<int, std::vector<int>> rings = hasRings ? labels.rings(1, 3) : decltype(rings)();
    if (lines.size() != std::ssize(objects) + 1)
        return "rows: " + QByteArray::number(lines.size() - 1) + " for " + QByteArray::number(objects.size());
    for (qsizetype line = 1; const auto& [label, places] : objects) {
        const QByteArrayList cells = lines[line++].split(',');
        for (const auto& [name, wanted] : plainRow(labels, label, places, hasRings ? &rings[label] : nullptr)) {
            const QByteArray cell = cells.value(header.indexOf(name), "?");
            if (std::isnan(wanted)
                    ? !cell.isEmpty()
                    : cell.isEmpty() || !(std::abs(cell.toDouble() - wanted) <= 1e-9 * std::abs(wanted) + 1e-6))
                return name + " of " + QByteArray::number(label) + ": " + cell + " for " +
                       QByteArray::number(wanted, 'g', 17);
        }
    }
    return {};
}

} // namespace

// Objects against their definitions, on shapes that cross the seams of tiles.
class TestObjectFigures : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeStack("texture.tif", objectFrame, 1, [](int x, int y, int) { return textureAt(x, y); });
    }

    void shapes_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("options");
        for (const char* pattern : {"spiral", "combs", "checkerboard", "full", "noise", "hoops1"}) {
            for (const char* options : {"", "--connectivity 4", "--fill-holes"})
                QTest::addRow("%s %s", pattern, options) << pattern << options;
        }
        QTest::newRow("grown, with rings") << "hoops2"
                                           << "--grow 3 --ring 1:3";
        QTest::newRow("all steps in noise") << "noise"
                                            << "--connectivity 4 --fill-holes --grow 3 --ring 1:3";
    }

    void shapes() {
        QFETCH(QString, pattern);
        QFETCH(QString, options);
        PlainLabels labels(objectFrame, patternNamed(pattern));
        writeStack("pattern.tif", objectFrame, 1, [&](int x, int y, int) { return labels.at(x, y); });
        labels =
            (options.contains("fill") ? labels.withHolesFilled() : labels).parts(!options.contains("connectivity"));
        if (options.contains("grow"))
            labels = labels.grown(3);
        const QString command = "pixtally objects texture.tif --input p=pattern.tif --define 'on = p' --threshold 1:1 "
                                "--threshold-channel on --channel Y --add weighted_x " +
                                options;
        const Outcome found = shell(command + " --save-labels saved.tif");
        QVERIFY2(found.status == 0, found.err);
        QCOMPARE(firstDifference(found.out, labels, options.contains("ring")), "");
        // The same from the saved labels, and when neither file is in memory.
        const QString again = "pixtally objects texture.tif --labels saved.tif --add weighted_x --memory 100K ";
        QCOMPARE(shell(again + (options.contains("ring") ? "--ring 1:3" : "")).out, found.out);
    }

    void labelsNeedNotBeConnected() {
        const PlainLabels labels(
            objectFrame, [](int x, int y) { return x % 50 < 30 && y % 9 < 4 ? 1 + (x / 50 + y / 9) % 7 * 9000 : 0; });
        writeStack("apart.tif", objectFrame, 1, [&](int x, int y, int) { return labels.at(x, y); });
        QCOMPARE(firstDifference(
                     shell("pixtally objects texture.tif --labels apart.tif --add weighted_x --grow 3 --ring 1:3").out,
                     labels.grown(3), true),
                 "");
    }

    void splittingDropsNoPixelAndIgnoresMemory() {
        const auto pattern = patternNamed("hoops3");
        writeStack("clumps.tif", objectFrame, 1, [&](int x, int y, int) { return pattern(x, y); });
        const QString command = "pixtally objects clumps.tif --threshold 1:1 --split 1";
        const QByteArray table = shell(command + " --save-labels pieces.tif").out;
        QCOMPARE(shell(command + " --memory 100K").out, table);
        const LabelFrame pieces = LabelReader("pieces.tif").read();
        QVERIFY(pieces.plane->covered() == MaskReader("clumps.tif").read().mask);
        QVERIFY(pieces.plane->count() > PlainLabels(objectFrame, pattern).parts(true).pixels().size());
    }

    void twoDiscsArePartedAtTheirNeck() {
        // The neck is 13.2 wide on either side, so the centres stand 6.8 above it.
        writeStack("pair.tif", objectFrame, 1, [](int x, int y, int) {
            return std::min(std::hypot(x - 240.5, y - 100), std::hypot(x - 270.5, y - 100)) <= 20;
        });
        const QString command = "pixtally objects pair.tif --threshold 1:1 --split ";
        QCOMPARE(columnsOf(shell(command + "1").out, "object,left,width"), "1,221,35 2,256,35");
        QCOMPARE(columnsOf(shell(command + "8").out, "object,left,width"), "1,221,70");
    }

    void labelsGiveTheStatisticsOfTheirMasks_data() {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"", "--range 100:900 --saturation 1000 --background 2", "--threshold otsu --add threshold",
              "--bayer GRBG --threshold 300:inf", "--exclude 'c0 % 7 == 0' --memory 100K",
              "--filter box:3 --border valid", "--define 'v = c0 / 3 - 100' --define 'w = c0 * 70000'"})
            QTest::newRow(options) << options;
    }

    void labelsGiveTheStatisticsOfTheirMasks() {
        QFETCH(QString, options);
        const std::vector<PixelRect> boxes{{0, 0, 1, 1}, {250, 250, 11, 9}, {3, 4, 200, 150}, {500, 0, 23, 40}};
        QString command = "pixtally stats texture.tif --ellipse 9,9,40,40 --percentiles 0,12.5 " + options;
        if (!options.contains("--add"))
            command += " --add mad,clipped_mean,clipped_count,min_x,min_y,max_x,max_y,fraction,variance";
        QString rectangles;
        std::vector<Mask> masks;
        for (const PixelRect& box : boxes) {
            masks.push_back(Mask::rectangle(objectFrame, box));
            rectangles +=
                QString::asprintf(" --rect %d,%d,%d,%d --name %zu", box.x, box.y, box.width, box.height, masks.size());
        }
        writeLabelImage("boxes.png", masks);
        const QByteArrayList found = shell(command + " --labels boxes.png").out.replace("\r\n", ",").split(',');
        const QByteArrayList wanted = shell(command + rectangles).out.replace("\r\n", ",").split(',');
        QVERIFY(wanted.size() > 100);
        QCOMPARE(found.size(), wanted.size());
        for (qsizetype cell = 0; cell < wanted.size(); ++cell) {
            if (const double value = wanted[cell].toDouble();
                options.isEmpty() || !wanted[cell].contains('.') || value == 0)
                QCOMPARE(found[cell], wanted[cell]);
            else
                QVERIFY2(std::abs(found[cell].toDouble() - value) <= 1e-9 * (std::abs(value) + 1),
                         found[cell] + " for " + wanted[cell]);
        }
    }

    void theMedianIsThatOfSorting() {
        std::mt19937 random(5);
        for (int round = 0; round < 2000; ++round) {
            std::vector<double> values(1 + random() % 70);
            std::ranges::generate(values,
                                  [&, kinds = 1 + random() % 90] { return static_cast<double>(random() % kinds); });
            if (round % 3 == 0)
                std::ranges::sort(values);
            const double wanted = PlainFigures(values).median;
            QCOMPARE(medianOf(values), wanted);
        }
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestObjectFigures, QCoreApplication)
#include "TestObjectFigures.moc"
