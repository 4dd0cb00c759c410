#include "app/canvas/OverviewMap.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/HugeSlide.h"
#include "tests/decode/fixtures/TiffWriter.h"
#include "tests/decode/fixtures/ZarrWriter.h"
#include "tests/window/Rig.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

using namespace pixtally;
using namespace pixtally::test;

namespace {

void addRectangle(const Rig& rig, const QRect& rect) {
    const RectangleShape shape{{1.0 * rect.x(), 1.0 * rect.y(), 1.0 * rect.width(), 1.0 * rect.height()}};
    RegionEdits(rig.document()).import({}, {{.geometry = Shape(shape)}});
}

void chooseItem(const Rig& rig, const QString& name, int index) {
    auto& box = rig.child<QComboBox>(name);
    box.setCurrentIndex(index);
    emit box.activated(index);
}

} // namespace

// Images that are read as they are shown and measured.
class TestSlideViewing : public QObject {
    Q_OBJECT

private slots:
    void aStrokeDoesNotWaitForTheWholePass() {
        constexpr int side = 320000;
        const Rig rig;
        writeHugeSlide(rig.path("slide.tif"), side, SlideKind::Deflate16);
        rig.work().opener.open({rig.path("slide.tif")});
        const Measurer& measurer = rig.work().measurer;
        QTRY_VERIFY_WITH_TIMEOUT(measurer.measured() && !measurer.measured()->estimated.empty(), 180000);
        QCOMPARE(rig.figures().count, std::uint64_t{side} * side);
        QVERIFY(rig.child<OverviewMap>().isHidden());

        rig.canvas().setZoom(1);
        rig.canvas().centreOn({200000, 100000});
        rig.trigger("brush");
        rig.drag({{200000, 100000}, {200300, 100100}});
        QVERIFY(rig.settle());
        QVERIFY(!rig.child<OverviewMap>().isHidden() && measurer.measured()->estimated.empty());
        QCOMPARE(rig.work().scene.shownAt(200010, 100020).at(0).value, hugeSlideSample(side, 200010, 100020));
        const Mask mask = rig.currentMask();
        double sum = 0;
        for (int y = mask.bounds().y; y < mask.bounds().bottom(); ++y) {
            for (int x = mask.bounds().x; x < mask.bounds().right(); ++x)
                sum += mask.contains(x, y) ? hugeSlideSample(side, x, y) : 0;
        }
        QCOMPARE(rig.figures().sum, sum);
    }

    void noExportHoldsAnEstimate() {
        const TinyMemory tiny;
        const Rig rig;
        writeHugeSlide(rig.path("slide.tif"), 8192, SlideKind::Deflate16);
        bool hasExported = false;
        QObject watcher;
        connect(&rig.work().measurer, &Measurer::updated, &watcher, [&] {
            if (!rig.work().measurer.measured()->estimated.empty() && !std::exchange(hasExported, true))
                rig.work().exporter.exportTable(rig.path("early.csv"), ReportKind::Statistics);
        });
        QVERIFY(rig.open(rig.path("slide.tif")) && hasExported);
        rig.trigger("copyCommand");
        QCOMPARE(contentsOf(rig.path("early.csv")), outputOf(QGuiApplication::clipboard()->text()));
        QCOMPARE(rowsOf(contentsOf(rig.path("early.csv"))).at(0)["sum"],
                 rowsOf(outputOf("pixtally stats " + rig.path("slide.tif"))).at(0)["sum"]);
    }

    void toolsGiveWhatTheyGiveInMemory() {
        const auto job = [] {
            const Rig rig;
            writeTiff(rig.path("a.tif"), {1500, 900}, SampleType::UInt16, 1,
                      [](int x, int y, int) { return x / 700 * 500 + (x + y) % 7; });
            if (!rig.open(rig.path("a.tif")))
                return QList<Row>();
            rig.trigger("wand");
            rig.click({800, 400});
            rig.trigger("filter0");
            if (!rig.settle())
                return QList<Row>();
            rig.work().highlighter.setRange(ValueRange{400, 503});
            rig.work().highlighter.makeRegion();
            QList<Row> rows = rig.settle() ? rig.exportedStatistics() : QList<Row>();
            for (Row& row : rows)
                row.remove("file");
            return rows;
        };
        const QList<Row> inMemory = job();
        QCOMPARE(inMemory.size(), 2);
        QCOMPARE(inMemory[0]["count"], "630000");
        const TinyMemory tiny;
        QCOMPARE(job(), inMemory);
    }

    void aMaskOfThatSizeIsWrittenInTilesAndReadBack() {
        const TinyMemory tiny;
        const Rig rig;
        QVERIFY(rig.openNew({1500, 900}, SampleType::UInt8, [](int x, int, int) { return x % 9; }));
        rig.trigger("ellipse");
        rig.drag({{100, 100}, {1400, 800}});
        const Mask drawn = rig.currentMask();
        rig.work().regionJobs.exportMask(rig.path("mask.tif"));
        QVERIFY(rig.settle() && contentsOf(rig.path("mask.tif")).startsWith("II+"));
        rig.work().regionJobs.import(RegionFileKind::Mask, rig.path("mask.tif"));
        QVERIFY(rig.settle());
        QVERIFY(rig.document().regions().count() == 2 && rig.currentMask() == drawn);
    }

    void theLevelIsSavedInAProject() {
        const Rig rig;
        writeHugeSlide(rig.path("slide.tif"), 1024, SlideKind::Deflate16);
        QVERIFY(rig.open(rig.path("slide.tif")));
        addRectangle(rig, {400, 400, 40, 80});
        chooseItem(rig, "levelChoice", 1);
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 200U);
        rig.work().saver.save(rig.path("p.pixtally"));
        QVERIFY(rig.settle());
        const Rig again;
        QVERIFY(again.open(rig.path("p.pixtally")));
        QCOMPARE(again.figures().count, 200U);
        QCOMPARE(rowsOf(outputOf("pixtally stats --project " + rig.path("p.pixtally"))), rig.exportedStatistics());
    }

    void aStoresImageAndAFoldersStackAreChosenAndSaved() {
        const Rig rig;
        const ScratchFolder folder;
        const QString store = writeZarrGroup(folder, "s.zarr", 3);
        writeZarrArray(folder, "s.zarr/left", {3, {1, 1}}, {8});
        writeZarrArray(folder, "s.zarr/right", {3, {1, 1}}, {9});
        QVERIFY(rig.open(store + "/zarr.json"));
        QCOMPARE(rig.document().image()->frameCount, 2);
        chooseItem(rig, "imageChoice", 2);
        QVERIFY(rig.settle());
        rig.work().saver.save(rig.path("store.pixtally"));
        QVERIFY(rig.settle());

        folder.write("2\t2\n2\t2\n", "series/b2.tsv");
        folder.write("1\t1\n1\t1\n", "series/b10.tsv");
        QVERIFY(rig.open(folder.filePath("series")));
        rig.trigger("nextFrame");
        QVERIFY(rig.settle());
        rig.work().saver.save(rig.path("stack.pixtally"));
        QVERIFY(rig.settle() && rig.open(rig.path("store.pixtally")));
        QVERIFY(rig.document().image()->frameCount == 1 && rig.figures().mean == 9);
        QVERIFY(rig.open(rig.path("stack.pixtally")));
        QVERIFY(rig.document().image()->frameCount == 2 && rig.figures().mean == 1);
    }

    void aMissingTileIsNamedAndCostsOneRegion() {
        const Rig rig;
        const ScratchFolder folder;
        const TiffSpec spec{.size = {768, 256},
                            .tileSide = 256,
                            .compression = COMPRESSION_LZW,
                            .description = "Aperio Image",
                            .skippedBlock = 1};
        rig.work().opener.open({folder.write(tiffBytes({spec}, Samples(spec.sampleCount(), 5)), "holed.tif")});
        QVERIFY(rig.settle() && rig.banner().message().contains("holed.tif"));
        addRectangle(rig, {250, 0, 9, 9});
        addRectangle(rig, {0, 0, 9, 9});
        QVERIFY(rig.settle());
        const Measurement& shown = rig.work().measurer.measured()->measurement;
        QVERIFY(shown.failures.size() == 1 && shown.result.regions.size() == 1 && rig.figures().mean == 5);
        QVERIFY(rig.work().scene.shownAt(300, 9).empty());
    }

    void aFileThatChangesLosesNoRegion() {
        const TinyMemory tiny;
        const Rig rig;
        writeHugeSlide(rig.path("slide.tif"), 4096, SlideKind::Deflate16);
        QVERIFY(rig.open(rig.path("slide.tif")));
        addRectangle(rig, {0, 0, 9, 9});
        QVERIFY(rig.settle() && QFile::resize(rig.path("slide.tif"), 1000));
        addRectangle(rig, {2000, 2000, 9, 9});
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().measurer.measured()->measurement.failures.at(0).error.code(), ErrorCode::FileChanged);
        writeHugeSlide(rig.path("slide.tif"), 4096, SlideKind::Deflate16);
        rig.trigger("reload");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures(1).count, 81U);
    }
};

PIXTALLY_SUITE(TestSlideViewing, QApplication)
#include "TestSlideViewing.moc"
