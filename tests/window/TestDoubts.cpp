#include "app/widgets/TextLine.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>

#include <tiffio.h>

using namespace pixtally;
using namespace pixtally::test;

namespace {

// A 4 x 4 image whose bytes are all 10, with the text that ImageJ would write.
void writeImageJTiff(const QString& path, const char* description, int orientation = ORIENTATION_TOPLEFT,
                     int bits = 8) {
    const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(qPrintable(path), "w"), TIFFClose);
    TIFFSetField(tiff.get(), TIFFTAG_IMAGEWIDTH, 4);
    TIFFSetField(tiff.get(), TIFFTAG_IMAGELENGTH, 4);
    TIFFSetField(tiff.get(), TIFFTAG_BITSPERSAMPLE, bits);
    TIFFSetField(tiff.get(), TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff.get(), TIFFTAG_ORIENTATION, orientation);
    TIFFSetField(tiff.get(), TIFFTAG_IMAGEDESCRIPTION, description);
    std::vector<std::uint8_t> samples(16 * bits / 8, 10);
    TIFFWriteEncodedStrip(tiff.get(), 0, samples.data(), std::ssize(samples));
}

void writeVersion1Project(const QString& path, const Project& project) {
    writeProject(path, project);
    QByteArray bytes = contentsOf(path).chopped(projectChecksum({}).size());
    bytes[bytes.indexOf('\n') - 1] = '1';
    writeFileAtomically(path, bytes + projectChecksum(bytes));
}

// Red rises from left to right, and green falls.
void writeColorRamps(const QString& path) {
    QImage image(200, 1, QImage::Format_RGB32);
    for (int x = 0; x < image.width(); ++x)
        image.setPixel(x, 0, qRgb(x, 255 - x, 7));
    image.save(path);
}

bool theCommandPrintsTheSame(const Rig& rig) {
    const QList<Row> shown = rig.exportedStatistics();
    rig.work().saver.save(rig.path("work.pixtally"));
    if (!rig.settle())
        return false;
    rig.trigger("copyCommand");
    return !shown.isEmpty() && rowsOf(outputOf(QApplication::clipboard()->text())) == shown &&
           rowsOf(outputOf("pixtally stats --project " + rig.path("work.pixtally"))) == shown;
}

} // namespace

// Files that can be read in two ways, and settings that outlast their image.
class TestDoubts : public QObject {
    Q_OBJECT

private slots:
    void aBannerAppliesTheCalibration() {
        const Rig rig;
        writeImageJTiff(rig.path("dose.tif"), "ImageJ=1.53t\ncf=0\nc0=5.0\nc1=0.25\nvunit=Gy\n");
        QVERIFY(!rig.open(rig.path("dose.tif")));
        QCOMPARE(rig.figures().mean, 10.0);
        QVERIFY(rig.choose("Apply it"));
        QCOMPARE(rig.banner().message(), "");
        QCOMPARE(rig.figures().mean, 7.5);
        QCOMPARE(rig.child<TextLine>("processingNote").text(), "With calibration");
        QVERIFY(theCommandPrintsTheSame(rig));

        // An export that comes before the frame was read again.
        rig.document().changeSettings([](Settings& settings) { settings.calibrated = false; });
        QCOMPARE(rig.exportedStatistics().value(0)["mean"], "10");
        QVERIFY(!rig.open(rig.path("dose.tif"))); // Opened afresh, the doubt is open again.
    }

    void aVersion1ProjectIsConverted() {
        const Rig rig;
        writeImageJTiff(rig.path("ct.tif"), "ImageJ=1.53t\ncf=0\nc0=-32768.0\nc1=1.0\nvunit=Gray Value\n",
                        ORIENTATION_TOPLEFT, 16);
        writeVersion1Project(
            rig.path("old.pixtally"),
            {.imagePath = rig.path("ct.tif"), .imageSize = {4, 4}, .settings = {.threshold = Threshold{{2000, 3000}}}});
        QVERIFY(!rig.open(rig.path("old.pixtally")));
        QVERIFY(rig.banner().message().contains("were converted"));
        QCOMPARE(rig.figures().count, 16U);
        QCOMPARE(rig.figures().mean, 0x0a0a - 32768.0);
    }

    void aTypedPixelSizeGivesAreas() {
        const Rig rig;
        QVERIFY(rig.openNew({10, 10}, SampleType::UInt8, [](int, int, int) { return 1; }));
        rig.type("pixelSize", "0.5 x 0,25 um");
        const Row row = rig.exportedStatistics().value(0);
        QCOMPARE(row["area"] + u' ' + row["area_unit"], "12.5 µm²");
        QVERIFY(theCommandPrintsTheSame(rig));
        rig.type("pixelSize", "3");
        QCOMPARE(rig.document().settings().pixelSize.value.width, 0.5);
        rig.type("pixelSize", "");
        QVERIFY(!rig.exportedStatistics().value(0).contains("area"));
    }

    void importedRegionsMoveToTheGridAsSeen() {
        const Rig rig;
        writeImageJTiff(rig.path("flipped.tif"), "", ORIENTATION_BOTLEFT);
        QVERIFY(rig.open(rig.path("flipped.tif")));
        writeTiff(rig.path("mask.tif"), {4, 4}, SampleType::UInt8, 1, [](int, int y, int) { return y == 0 ? 255 : 0; });
        rig.work().regionJobs.import(RegionFileKind::Mask, rig.path("mask.tif"));
        QVERIFY(rig.settle());
        QVERIFY(rig.currentMask().contains(0, 0));
        QVERIFY(rig.choose("As seen"));
        QVERIFY(rig.currentMask().contains(0, 3) && !rig.currentMask().contains(0, 0));
        QVERIFY(rig.child<QComboBox>("regionGrid").isVisible());
        QVERIFY(theCommandPrintsTheSame(rig));
    }

    void roisStayOnTheirOwnFrames() {
        const Rig rig;
        QVERIFY(rig.openNew(
            {9, 9}, SampleType::UInt8, [](int, int, int frame) { return frame; }, 3));
        RegionEdits(rig.document())
            .import("Import",
                    {Region{.geometry = Shape(RectangleShape{{0, 0, 2, 2}}), .origin = {.position = {.image = 2}}}});
        QVERIFY(rig.choose("Own frames only"));
        QVERIFY(rig.work().measurer.measured()->measurement.result.regions.empty());
        rig.trigger("plotFrames");
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().plotter.plotted()->charts.curves.curves.at(0).points, QPolygonF({QPointF(1, 1)}));
        rig.trigger("pool");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 4U);
        QVERIFY(theCommandPrintsTheSame(rig));
    }

    void aPickAndItsThresholdHoldTheSamePixels_data() {
        QTest::addColumn<int>("channel");
        QTest::addColumn<int>("pixels");
        QTest::newRow("red") << 0 << 131;
        QTest::newRow("green") << 1 << 75;
    }
    void aPickAndItsThresholdHoldTheSamePixels() {
        QFETCH(int, channel);
        const Rig rig;
        writeColorRamps(rig.path("color.png"));
        QVERIFY(rig.open(rig.path("color.png")));
        auto& choice = rig.child<QComboBox>("pickChannel");
        QVERIFY(choice.isVisible());
        QTest::keyClicks(&choice, choice.itemText(channel));
        rig.work().highlighter.setRange(ValueRange{0, 130});
        QVERIFY(rig.settle());
        QTEST(static_cast<int>(rig.work().highlighter.found()->count), "pixels");
        rig.trigger("pickToThreshold");
        QVERIFY(rig.settle());
        QTEST(static_cast<int>(rig.figures().count), "pixels");

        rig.work().highlighter.setRange(ValueRange{100, 255}); // Within the threshold that is now set.
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().highlighter.found()->count, 31);
        rig.trigger("pickToThreshold");
        QVERIFY(rig.settle());
        QCOMPARE(rig.figures().count, 31U);
    }

    void settingsThatOutlastTheirImageAreNamedOrDropped() {
        const Rig rig;
        writeColorRamps(rig.path("color.png"));
        QVERIFY(rig.openNew({10, 10}, SampleType::UInt8, [](int x, int, int) { return x; }));
        const auto& note = rig.child<TextLine>("processingNote");
        rig.document().changeSettings([](Settings& settings) {
            settings.processing.bayer = BayerPattern::RGGB;
            settings.threshold = Threshold{{0, 4}};
        });
        QCOMPARE(note.text(), "With Bayer RGGB · threshold 0 – 4");
        QVERIFY(!rig.open(rig.path("color.png")));
        QVERIFY(rig.banner().message().contains("Bayer split does not suit"));
        QCOMPARE(note.text(), "With threshold R 0 – 4");

        rig.document().changeSettings([](Settings& settings) { settings = {.threshold = Threshold{{0, 4}, "G"}}; });
        QVERIFY(!rig.open(rig.path("image.tif")));
        QVERIFY(rig.banner().message().contains("has no channel \"G\""));
        QCOMPARE(rig.figures().count, 100U);
        QVERIFY(!note.isVisible());
    }

    void aRegionOfAnotherSizeIsNamed() {
        const Rig rig;
        writeTiff(rig.path("stack.tif"), {9, 9}, SampleType::UInt8, 2, [](int, int, int) { return 1; });
        QVERIFY(rig.openNew({30, 30}, SampleType::UInt8, [](int, int, int) { return 1; }));
        rig.click({5, 5});
        rig.work().opener.openKeepingRegions(rig.path("stack.tif"), 0);
        QVERIFY(rig.settle());
        QVERIFY(rig.banner().message().contains("Region 1"));
        rig.trigger("deleteRegion");
        QCOMPARE(rig.banner().message().section(u'.', 0, 0), "\"Region 1\" belonged to all images");
    }

    void aFoldersOtherImagesAreOffered() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 9}, SampleType::UInt8, [](int, int, int) { return 1; }));
        QVERIFY(QFile::copy(rig.path("image.tif"), rig.path("slide.svs")));
        rig.work().batch.measureFolder(rig.path());
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().batch.series().measurements.size(), 1U);
        QVERIFY(rig.banner().message().contains("slide.svs"));
        QVERIFY(rig.choose("Measure them too"));
        QCOMPARE(rig.work().batch.series().measurements.size(), 2U);
    }
};

PIXTALLY_SUITE(TestDoubts, QApplication)
#include "TestDoubts.moc"
