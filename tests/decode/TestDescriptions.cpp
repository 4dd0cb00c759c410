#include "core/io/decode/Limits.h"
#include "core/io/decode/Signatures.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/decode/fixtures/PngWriter.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/TaggedTiff.h"

using namespace pixtally;

// What files tell besides their samples.
class TestDescriptions : public QObject {
    Q_OBJECT

    QString pathOf(const QString& fixture) const { return m_folder.write(fixtureNamed(fixture).bytes); }

    ScratchFolder m_folder;

private slots:
    void agreesWithTheFirstFrame_data() {
        QTest::addColumn<QString>("name");
        for (const Fixture& fixture : allFixtures()) {
            // Only the pixels show that its header is wrong.
            if (fixture.name != "DICOM stream that exceeds the stored bits")
                QTest::newRow(qUtf8Printable(fixture.name)) << fixture.name;
        }
    }
    void agreesWithTheFirstFrame() {
        QFETCH(QString, name);
        ImageFile file(pathOf(name));
        const Description described = file.describe();
        const Description read = descriptionOf(*file.readFrame(0));
        QCOMPARE(described.size, read.size);
        QCOMPARE(described.channels, read.channels);
        QCOMPARE(described.type, read.type);
        QCOMPARE(described.bitDepth, read.bitDepth);
        QCOMPARE(described.pixelSize, read.pixelSize);
        for (const Notice& notice : described.notices)
            QCOMPARE(std::ranges::count(read.notices, notice), 1);
    }

    void readsNoPixels() {
        QByteArray png = fixtureNamed("PNG 16-bit").bytes;
        QByteArray jpeg = fixtureNamed("JPEG gray").bytes;
        png.truncate(png.indexOf("IDAT") + 6);
        jpeg.truncate(jpeg.indexOf("\xff\xda") + 10);
        QCOMPARE(ImageFile(m_folder.write(png)).describe().size, Size({9, 10}));
        QCOMPARE(ImageFile(m_folder.write(jpeg)).describe().size, Size({24, 16}));
        QCOMPARE(ImageFile(m_folder.write(fixtureNamed("BMP 24-bit").bytes.chopped(8))).describe().size, Size({1, 2}));
    }

    void listsTheHeader_data() {
        QTest::addColumn<QString>("entry");
        QTest::newRow("PNG scale, calibration and text") << "Author=Zoë";
        QTest::newRow("JPEG EXIF") << "Orientation=6";
        QTest::newRow("WebP animation with EXIF") << "Orientation=6";
        QTest::newRow("GIF animation") << "Version=89a";
        QTest::newRow("BMP RLE4") << "BitCount=4";
        QTest::newRow("PNM plain gray") << "Maxval=1023";
        QTest::newRow("OpenEXR two parts of integers") << "name=0";
        QTest::newRow("FITS in gzip") << "NAXIS2=2";
        QTest::newRow("DICOM dose") << "InstitutionName=Genève";
        QTest::newRow("Text ESRI grid") << "cellsize=30";
    }
    void listsTheHeader() {
        QFETCH(QString, entry);
        QStringList entries;
        for (const auto& [key, value] : ImageFile(pathOf(QTest::currentDataTag())).describe().metadata)
            entries += QString::fromStdString(key) + '=' + QString::fromStdString(value);
        QVERIFY2(entries.contains(entry), qPrintable(entries.join(", ")));
    }

    void calibratesOnRequest_data() {
        QTest::addColumn<Samples>("values");
        QTest::newRow("DICOM dose") << Samples{0.5, 250};
        QTest::newRow("DICOM modality table") << Samples{16, 48};
        QTest::newRow("DICOM real-world mapping") << Samples{1.5, 2.5};
        QTest::newRow("PNG scale, calibration and text") << Samples{10, 14};
        QTest::newRow("PNM PFM with a scale") << Samples{4};
        QTest::newRow("Text GRASS grid") << Samples{qQNaN(), 1, 1.5, 2};
    }
    void calibratesOnRequest() {
        QFETCH(Samples, values);
        const FramePtr frame = ImageFile(pathOf(QTest::currentDataTag()), {.calibrated = true}).readFrame(0);
        QCOMPARE(firstDifference(samplesOf(*frame), values), QString());
    }

    void givesPaletteIndices_data() {
        QTest::addColumn<quint32>("secondColor");
        QTest::newRow("PNG palette") << 0x040506U;
        QTest::newRow("PNG palette with a transparent entry") << 0xff040506U;
        QTest::newRow("GIF with a transparent colour") << 0xff040506U;
        QTest::newRow("BMP 4-bit palette") << 0x040506U;
        QTest::newRow("DICOM palette") << 0x040506U;
    }
    void givesPaletteIndices() {
        const FramePtr frame = ImageFile(pathOf(QTest::currentDataTag()), {.paletteIndices = true}).readFrame(0);
        QCOMPARE(samplesOf(*frame), Samples({1, 0}));
        QCOMPARE(frame->palette.at(0), 0x010203U);
        QTEST(frame->palette.at(1), "secondColor");
    }

    void givesAMaskItsColorKeyAsAlpha() {
        const auto keyed = [](png_structp png, png_infop info) {
            png_color_16 key{.red = 1, .green = 2, .blue = 3};
            png_set_tRNS(png, info, nullptr, 0, &key);
        };
        const QString path =
            m_folder.write(pngBytes({.size = {2, 1}, .colorType = PNG_COLOR_TYPE_RGB, .moreChunks = keyed},
                                    [](int) { return QByteArray("\1\2\3\1\2\4"); }));
        const FramePtr frame = ImageFile(path, {.paletteIndices = true}).readFrame(0);
        QCOMPARE(summarize(*frame), "2x1 uint8:8 R,G,B,A rgb alpha=3");
        QCOMPARE(samplesOf(*frame), Samples({1, 1, 2, 2, 3, 4, 0, 255}));
    }

    void describesManyChannelsInLittleMemory() {
        const QString path = m_folder.write(
            taggedTiff({{.tags = {{TIFFTAG_SAMPLESPERPIXEL, shortsTag({60000})}}, .stream = QByteArray(60000, 1)}}));
        capMemory(100e6);
        const auto uncap = qScopeGuard([] { capMemory(INFINITY); });
        ImageFile file(path);
        QCOMPARE(file.describe().channels.size(), 60000);
        // Each plane takes a tile, however small the image.
        QCOMPARE(planeBytes({1, 1}, SampleType::UInt16, 1000), 131'072'000);
    }

    void grayPaletteKeepsItsFormerNames() {
        const FramePtr frame = ImageFile(pathOf("PNG gray palette with annotations")).readFrame(0);
        QCOMPARE(frame->channels.front().formerNames, std::vector<std::string>({"R", "G", "B", "luma", "mean"}));
    }

    void tellsLossyCompression() {
        for (const char* name : {"JPEG gray", "DICOM 8-bit JPEG in 16 allocated bits"})
            QVERIFY2(ImageFile(pathOf(name)).readFrame(0)->isLossy, name);
        for (const char* name : {"WebP", "WebP animation with EXIF", "DICOM RLE Lossless", "OpenEXR half RGBA"})
            QVERIFY2(!ImageFile(pathOf(name)).readFrame(0)->isLossy, name);
    }

    void tellsImagesByContent() {
        for (const Fixture& fixture : allFixtures()) {
            const bool isImage =
                !fixture.name.startsWith("Text") || fixture.name.contains("ESRI") || fixture.name.contains("GRASS");
            QVERIFY2((contentOf(pathOf(fixture.name)) == FileContent::Image) == isImage, qPrintable(fixture.name));
        }
        QCOMPARE(contentOf(m_folder.write("\x89HDF\r\n\x1a\n")), FileContent::ImageNotRead);
        QCOMPARE(contentOf(m_folder.write(gzipped(fixtureNamed("PNG 8-bit").bytes))), FileContent::ImageNotRead);
        QCOMPARE(contentOf(m_folder.write(gzipped("notes"))), FileContent::Other);
        QCOMPARE(contentOf(m_folder.filePath("absent")), FileContent::Other);
    }
};

PIXTALLY_SUITE(TestDescriptions, QCoreApplication)
#include "TestDescriptions.moc"
