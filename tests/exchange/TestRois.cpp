#include "core/io/exchange/RoiFile.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace pixtally;
using namespace pixtally::test;

namespace {

// Saved by ImageJ 1.53t. Each area's name ends in the count and the sum of x + 2048 y of the pixels that it measures.
const char* const kindsPath = SOURCE_DIR "/tests/exchange/fixtures/kinds.zip";
const char* const splinesPath = SOURCE_DIR "/tests/exchange/fixtures/splines.zip";

struct Pixels {
    qint64 count = 0;
    qint64 sum = 0;
};

Pixels pixelsOf(const Region& region) {
    const Mask mask = rasterise(std::get<Shape>(region.geometry), {2048, 2048});
    const PixelRect bounds = mask.bounds();
    Pixels pixels{mask.count()};
    for (int y = bounds.y; y < bounds.y + bounds.height; ++y) {
        for (int x = bounds.x; x < bounds.x + bounds.width; ++x)
            pixels.sum += mask.contains(x, y) ? x + 2048 * y : 0;
    }
    return pixels;
}

// A record without a second header.
QByteArray record(char kind, const char* topLeftBottomRightCount) {
    return (QByteArray("Iout\0\xe4", 6) + kind + '\0' + QByteArray::fromHex(topLeftBottomRightCount))
        .leftJustified(64, '\0');
}

} // namespace

class TestRois : public QObject {
    Q_OBJECT

private slots:
    void everyKindHasThePixelsOfImageJ() {
        RoiSet set = readRois(kindsPath);
        QCOMPARE(set.skipped, QStringList({"line", "points"}));
        std::ranges::move(readRois(splinesPath).regions, std::back_inserter(set.regions));
        QCOMPARE(set.regions.size(), 14U + 15U);
        for (const Region& region : set.regions) {
            const QString name = QString::fromStdString(region.name);
            const Pixels pixels = pixelsOf(region);
            QCOMPARE(QString("%1 %2 %3").arg(name.section(' ', 0, 0)).arg(pixels.count).arg(pixels.sum), name);
        }
    }

    void corpus() {
        const QDir folder(SOURCE_DIR "/../shared/corpus");
        if (!folder.exists("expected-rois.json"))
            QSKIP("../shared/corpus is missing");
        const QJsonObject files = QJsonDocument::fromJson(contentsOf(folder.filePath("expected-rois.json"))).object();
        QVERIFY(!files.isEmpty());
        for (const QString& file : files.keys()) {
            const QJsonArray expected = files[file].toArray();
            const std::vector<Region> regions = readRois(folder.filePath(file)).regions;
            QCOMPARE(std::ssize(regions), expected.size());
            QStringList seen;
            for (qsizetype i = 0; i < expected.size(); ++i) {
                const Pixels pixels = pixelsOf(regions[i]);
                const QString name = expected[i]["name"].toString();
                QCOMPARE(QString::fromStdString(regions[i].name), seen.contains(name) ? name + " (2)" : name);
                QCOMPARE(pixels.count, expected[i]["count"].toInteger());
                QCOMPARE(static_cast<double>(pixels.sum) / pixels.count, expected[i]["mean"].toDouble());
                seen.append(name);
            }
        }
    }

    void coordinatesRunFromNegativeTo60535() {
        const Region region = parseRois(record(1, "fffe 9c40 0003 9c44"), "folder/cell.1.roi").regions.at(0);
        QCOMPARE(region.name, "cell.1");
        QVERIFY(region.geometry == Geometry(RectangleShape{{40000, -2, 4, 5}}));
    }

    void refuses() {
        QCOMPARE(errorOf([] { parseRois(record(3, "")); }), ErrorCode::RoiWithoutArea);
        QCOMPARE(errorOf([] { parseRois(record(99, "")); }), ErrorCode::RoiDamaged);
        QCOMPARE(errorOf([] { parseRois(record(0, "0000 0000 0004 0004 0003")); }), ErrorCode::RoiDamaged);
        QCOMPARE(errorOf([] { parseRois(record(0, "0000 0000 0004 0004 0000 ffffffff")); }), ErrorCode::RoiDamaged);
        QCOMPARE(errorOf([] { readRois("missing.roi"); }), ErrorCode::FileMissing);
        const QByteArray zip = contentsOf(kindsPath);
        for (qsizetype size = 0; size < zip.size(); size += 7)
            QCOMPARE(errorOf([&] { parseRois(zip.first(size)); }), ErrorCode::RoiDamaged);
    }
};

PIXTALLY_SUITE(TestRois, QCoreApplication)
#include "TestRois.moc"
