#include "tests/Suite.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/TiffWriter.h"

using namespace pixtally;

namespace {

QByteArray omeXml(const QByteArray& uuid, const QByteArray& body) {
    return "<?xml version='1.0'?><OME xmlns='http://www.openmicroscopy.org/Schemas/OME/2016-06' UUID='" + uuid + "'>" +
           body + "</OME>";
}

// Two channels, each in a file of its own with three slices.
QByteArray imageInTwoFiles(const QByteArray& second = "a.tif") {
    return "<Image><Pixels DimensionOrder='XYZCT' SizeX='1' SizeY='1' SizeZ='3' SizeC='2' SizeT='1' "
           "PhysicalSizeX='0.5'>"
           "<Channel Name='DAPI'/><Channel Name='GFP'/>"
           "<TiffData FirstC='0' PlaneCount='3'><UUID FileName='b.tif'>b</UUID></TiffData>"
           "<TiffData FirstC='1'><UUID FileName='" +
           second + "'>a</UUID></TiffData></Pixels></Image>";
}

QByteArray pagesWith(const QByteArray& description, const Samples& values) {
    std::vector<TiffSpec> pages(values.size(), {.size = {1, 1}});
    pages.front().description = description;
    return tiffBytes(pages, values);
}

} // namespace

// Several files as one image, and one file as several.
class TestFileSets : public QObject {
    Q_OBJECT

private slots:
    void aStackHasTheFramesOfAllItsFiles() {
        const ScratchFolder folder;
        const QStringList files{folder.write(pagesWith("", {1, 2}), "a"), folder.write("P2 2 2 9 3 4 5 6\n", "b")};
        QCOMPARE(readWhole(files[0], {.stack = files}).samples, (Samples{1, 2, 3, 4, 5, 6}));
        ImageFile stack(files[0], {.stack = files});
        folder.write("P2 2 1 9 7 8\n", "b");
        QVERIFY_THROWS_EXCEPTION(Error, stack.readFrame(2));
    }

    void anOmeSetIsPutTogether_data() {
        QTest::addColumn<bool>("hasCompanion");
        QTest::newRow("described in each file") << false;
        QTest::newRow("described in a companion") << true;
    }
    void anOmeSetIsPutTogether() {
        QFETCH(bool, hasCompanion);
        const ScratchFolder folder;
        const QByteArray body =
            hasCompanion ? QByteArray("<BinaryOnly MetadataFile='s.companion.ome'/>") : imageInTwoFiles();
        const QStringList files{folder.write(pagesWith(omeXml("a", body), {4, 5, 6}), "a.tif"),
                                folder.write(pagesWith(omeXml("b", body), {1, 2, 3}), "b.tif")};
        const QString companion = folder.write(omeXml("s", imageInTwoFiles()), "s.companion.ome");
        for (const Reading& reading : {readWhole(files[0], {.stack = files}), readWhole(companion)}) {
            QCOMPARE(reading.summary, "OME-TIFF 1x1 uint8:8 DAPI,GFP axes=Z3 pixel=0.5x0.5µm");
            QCOMPARE(reading.samples, (Samples{1, 4, 2, 5, 3, 6}));
            QCOMPARE(reading.remarks, "");
        }
        QCOMPARE(ImageFile(companion).describe().channels, (std::vector<std::string>{"DAPI", "GFP"}));
        QCOMPARE(readWhole(files[0]).samples, (Samples{4, 5, 6}));
        const QStringList more = files + QStringList{folder.write(pagesWith("", {9}), "c.tif")};
        QCOMPARE(readWhole(files[0], {.stack = more}).samples, (Samples{1, 4, 2, 5, 3, 6, 9}));

        QVERIFY(QFile::remove(files[0]));
        const Reading rest = readWhole(companion);
        QCOMPARE(rest.samples, (Samples{1, 2, 3}));
        QCOMPARE(rest.remarks, "missing-files");
    }

    void aSetWhoseChannelsWouldMixIsRefused() {
        const ScratchFolder folder;
        QByteArray xml = "<OME><Image><Pixels DimensionOrder='XYCZT' SizeC='2' SizeZ='2'>";
        for (int plane = 0; plane < 4; ++plane) {
            xml += QString("<TiffData FirstC='%1' FirstZ='%2' IFD='0'><UUID FileName='%3.tif'/></TiffData>")
                       .arg(plane % 2)
                       .arg(plane / 2)
                       .arg(plane)
                       .toUtf8();
            folder.write(pagesWith("", {1.0 * plane}), QString("%1.tif").arg(plane));
        }
        const QString companion = folder.write(xml + "</Pixels></Image></OME>", "set.companion.ome");
        QCOMPARE(readWhole(companion).samples, (Samples{0, 1, 2, 3}));
        QVERIFY(QFile::remove(folder.filePath("3.tif")));
        QCOMPARE(readWhole(companion).code(), static_cast<int>(ErrorCode::IncompleteSet));
    }

    void anOmeSetStaysInItsFolder() {
        const ScratchFolder folder;
        folder.write(pagesWith("", {4, 5, 6}), "a.tif");
        folder.write(pagesWith("", {1, 2, 3}), "in/b.tif");
        const QString companion = folder.write(omeXml("s", imageInTwoFiles("../a.tif")), "in/s.companion.ome");
        QCOMPARE(readWhole(companion).code(), static_cast<int>(ErrorCode::FileDamaged));
    }

    void oneImageOfAnOmeTiffCanBeChosen() {
        const auto image = [](const QByteArray& name, const QByteArray& first, const QByteArray& count) {
            return QByteArray("<Image Name='" + name + "'><Pixels DimensionOrder='XYZCT' SizeX='1' SizeY='1' SizeT='" +
                              count + "'><TiffData IFD='" + first + "' PlaneCount='" + count + "'/></Pixels></Image>");
        };
        const ScratchFolder folder;
        const QString path =
            folder.write(pagesWith(omeXml("u", image("left", "0", "1") + image("right", "1", "2")), {1, 2, 3}));
        QCOMPARE(ImageFile(path).imageNames(), (std::vector<std::string>{"left", "right"}));
        QCOMPARE(readWhole(path).samples, (Samples{1, 2, 3}));
        QCOMPARE(readWhole(path, {.image = "0"}).samples, Samples{1});
        const Reading right = readWhole(path, {.image = "right"});
        QCOMPARE(right.samples, (Samples{2, 3}));
        QCOMPARE(right.summary, "OME-TIFF 1x1 uint8:8 Y axes=T2");
    }
};

PIXTALLY_SUITE(TestFileSets, QCoreApplication)
#include "TestFileSets.moc"
