#include "tests/Suite.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/SlideWriter.h"
#include "tests/decode/fixtures/TaggedTiff.h"
#include "tests/decode/fixtures/TiffWriter.h"

using namespace pixtally;

namespace {

// One tile of 16 x 16 pixels, in an image of 4 x 2.
QByteArray jpeg2000Slide(double compression, const QByteArray& description, const QByteArray& stream) {
    return taggedTiff({{.tags = {{TIFFTAG_COMPRESSION, shortsTag({compression})},
                                 {TIFFTAG_PHOTOMETRIC, shortsTag({PHOTOMETRIC_RGB})},
                                 {TIFFTAG_IMAGEDESCRIPTION, textTag(description)},
                                 {TIFFTAG_SAMPLESPERPIXEL, shortsTag({3})},
                                 {TIFFTAG_TILEWIDTH, shortsTag({16})},
                                 {TIFFTAG_TILELENGTH, shortsTag({16})}},
                        .size = {4, 2},
                        .stream = stream}});
}

Samples flatPlanes(const Samples& values, int count) {
    Samples samples;
    for (const double value : values)
        samples.insert(samples.end(), count, value);
    return samples;
}

} // namespace

// Formats whose blocks are read one by one.
class TestSlides : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private slots:
    void jpeg2000_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<Samples>("color");
        const auto stream = [](Size size, int step) {
            const std::int64_t count = size.area();
            return jpeg2000Bytes(size, {.chromaStep = step},
                                 {Samples(count, 100), Samples(count / step, 90), Samples(count / step, 200)});
        };
        const Samples stored{100, 90, 200};
        const Samples converted{201, 62, 33};
        QTest::newRow("Aperio's RGB") << jpeg2000Slide(33005, "Aperio Image", stream({16, 16}, 1)) << stored;
        QTest::newRow("Aperio's YCbCr") << jpeg2000Slide(33003, "Aperio Image", stream({16, 16}, 1)) << converted;
        QTest::newRow("subsampled") << jpeg2000Slide(33003, "Aperio Image", stream({16, 16}, 2)) << converted;
        QTest::newRow("the same number from Bio-Formats") << jpeg2000Slide(33003, "", stream({16, 16}, 1)) << stored;
        QTest::newRow("a cropped tile") << jpeg2000Slide(34712, "", stream({4, 2}, 1)) << stored;
        QTest::newRow("too small") << jpeg2000Slide(34712, "", stream({2, 2}, 1)) << Samples();
        QTest::newRow("too large") << jpeg2000Slide(34712, "", stream({32, 16}, 1)) << Samples();
        QTest::newRow("cut short") << jpeg2000Slide(34712, "", stream({16, 16}, 1).chopped(12)) << Samples();
    }
    void jpeg2000() {
        QFETCH(QByteArray, file);
        QFETCH(Samples, color);
        const Reading reading = readWhole(m_folder.write(file));
        QCOMPARE(reading.code(), color.empty() ? static_cast<int>(ErrorCode::FileDamaged) : -1);
        QCOMPARE(firstDifference(reading.samples, flatPlanes(color, 8)), QString());
    }

    void ndpiEqualsItsJpeg() {
        const Size size{96, 300};
        const QByteArray jpeg = rgbJpeg(size, noise(3 * size.area(), 0, 255), 4);
        const Samples expected = readWhole(m_folder.write(jpeg)).samples;
        for (const std::int64_t gap : {0LL, (1LL << 32) - 5000, 9LL << 30}) {
            const QString path = m_folder.filePath(QString::number(gap));
            writeNdpi(path, size, jpeg, gap);
            QCOMPARE(readWhole(path).summary, "TIFF 96x300 uint8:8 R,G,B rgb");
            const TinyMemory tiny;
            QCOMPARE(firstDifference(readWhole(path).samples, expected), QString());
        }
        QFile file(m_folder.filePath("0"));
        QVERIFY(file.open(QIODevice::ReadWrite) && file.seek(12 + jpeg.indexOf("\xff\xd1")) && file.write("xx") == 2);
        file.close();
        QCOMPARE(gapsIn(*ImageFile(file.fileName()).readFrame(0)), "32,0,32x256");
    }

    void aDamagedTileIsOneGap() {
        const TiffSpec spec{.size = {40, 40}, .tileSide = 16, .compression = COMPRESSION_ADOBE_DEFLATE};
        const QByteArray whole = tiffBytes({spec}, noise(spec.sampleCount(), 0, 255));
        const QString path = m_folder.write(QByteArray(whole).replace(300, 20, QByteArray(20, 'x')));
        QCOMPARE(gapsIn(*ImageFile(path).readFrame(0)), "16,0,16x16");
    }

    void aSlidesLostTileIsNoZeros() {
        TiffSpec spec{.size = {40, 40}, .tileSide = 16, .compression = COMPRESSION_LZW, .skippedBlock = 4};
        const Samples samples = noise(spec.sampleCount(), 1, 255);
        QCOMPARE(readWhole(m_folder.write(tiffBytes({spec}, samples))).remarks, "sparse-blocks");
        spec.description = "Aperio Image Library";
        QCOMPARE(gapsIn(*ImageFile(m_folder.write(tiffBytes({spec}, samples))).readFrame(0)), "16,16,16x16");
    }

    void aFrameOutlivesItsFileButNotAChange() {
        const TinyMemory tiny;
        const TiffSpec spec{.size = {32, 16}, .tileSide = 16};
        const Samples samples = noise(spec.sampleCount(), 0, 255);
        const QString path = m_folder.write(tiffBytes({spec}, samples));
        const FramePtr ofDeleted = ImageFile(path).readFrame(0);
        QVERIFY(QFile::remove(path));
        QCOMPARE(samplesOf(*ofDeleted), samples);
        const FramePtr ofChanged = ImageFile(m_folder.write(tiffBytes({spec}, samples))).readFrame(0);
        QVERIFY(QFile::resize(path, 5000));
        QVERIFY(gapsIn(*ofChanged).startsWith("0,0,16x16")); // The other tile may still be in the cache.
    }

    void levelsAreReadByNumber() {
        const auto reduced = [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_SUBFILETYPE, FILETYPE_REDUCEDIMAGE); };
        const QString path = m_folder.write(
            tiffBytes({{.size = {4, 2}}, {.size = {2, 1}, .moreTags = reduced}}, {0, 0, 0, 0, 0, 0, 0, 0, 8, 9}));
        const FramePtr level = ImageFile(path, {.level = 1}).readFrame(0);
        QCOMPARE(samplesOf(*level), (Samples{8, 9}));
        QVERIFY((level->fullSize == Size{4, 2}));
        QCOMPARE(readWhole(path, {.level = 2}).code(), static_cast<int>(ErrorCode::NoSuchLevel));
    }

    void anAbsurdTileIsRefused() {
        const QByteArray file = taggedTiff({{.tags = {{TIFFTAG_COMPRESSION, shortsTag({COMPRESSION_LZW})},
                                                      {TIFFTAG_TILEWIDTH, shortsTag({65520})},
                                                      {TIFFTAG_TILELENGTH, shortsTag({65520})}}}});
        QCOMPARE(readWhole(m_folder.write(file)).code(), static_cast<int>(ErrorCode::BlockTooLarge));
    }
};

PIXTALLY_SUITE(TestSlides, QCoreApplication)
#include "TestSlides.moc"
