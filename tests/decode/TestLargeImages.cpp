#include "tests/Suite.h"
#include "tests/decode/fixtures/PngWriter.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/TiffWriter.h"

#include <numeric>
#include <random>

using namespace pixtally;

// Files large enough for the paths that small ones never take: threads, split strips, row-by-row decoding.
class TestLargeImages : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private slots:
    void tiff_data() {
        QTest::addColumn<int>("compression");
        QTest::addColumn<int>("rowsPerStrip");
        QTest::addColumn<int>("tileLength");
        QTest::newRow("plain rows are joined") << COMPRESSION_NONE << 1 << 0;
        QTest::newRow("one plain strip is split") << COMPRESSION_NONE << 1500 << 0;
        QTest::newRow("compressed tiles on threads") << COMPRESSION_PACKBITS << 0 << 400;
        QTest::newRow("one LZW strip goes row by row") << COMPRESSION_LZW << 1500 << 0;
        QTest::newRow("one deflate strip goes row by row") << COMPRESSION_ADOBE_DEFLATE << 1500 << 0;
    }
    void tiff() {
        QFETCH(int, compression);
        QFETCH(int, rowsPerStrip);
        QFETCH(int, tileLength);
        const TiffSpec spec{.size = {1501, 1500},
                            .bits = 64,
                            .format = SAMPLEFORMAT_IEEEFP,
                            .tileSide = tileLength,
                            .rowsPerStrip = rowsPerStrip,
                            .compression = compression};
        const Samples samples = noise(spec.sampleCount(), 0, 999);
        ImageFile file(m_folder.write(tiffBytes({spec}, samples, "wb")));
        QVERIFY_THROWS_EXCEPTION(Error, file.readFrame(0, [](double fraction) { return fraction < 0.2; }));
        QCOMPARE(firstDifference(samplesOf(*file.readFrame(0)), samples), QString());
    }

    void damageOnAnyThreadIsAnError() {
        const TiffSpec spec{
            .size = {1000, 1000}, .bits = 64, .format = SAMPLEFORMAT_IEEEFP, .compression = COMPRESSION_ADOBE_DEFLATE};
        const QByteArray whole = tiffBytes({spec}, noise(spec.sampleCount(), 0, 1));
        for (int eighth = 1; eighth < 8; ++eighth) {
            const QByteArray broken = QByteArray(whole).replace(whole.size() * eighth / 8, 64, QByteArray(64, 'x'));
            QCOMPARE(readWhole(m_folder.write(broken)).code(), static_cast<int>(ErrorCode::FileDamaged));
        }
    }

    // From long runs, whose strings grow long, to noise, which fills and clears the table many times.
    void lzwReturnsWhatLibtiffEncoded() {
        std::mt19937 random(4);
        for (int round = 0; round < 60; ++round) {
            const auto upTo = [&](int most) { return static_cast<int>(1 + random() % most); };
            const TiffSpec spec{.size = {upTo(400), upTo(150)},
                                .bits = 8 * upTo(2),
                                .channels = upTo(3),
                                .rowsPerStrip = upTo(150),
                                .compression = COMPRESSION_LZW,
                                .predictor = upTo(2)};
            const int levels = 1 << upTo(spec.bits);
            const int runLength = round % 3 == 0 ? 1 : upTo(round % 3 == 1 ? 5 : 5000);
            Samples samples(spec.sampleCount());
            double value = 0;
            for (double& sample : samples)
                sample = value = upTo(runLength) == 1 ? upTo(levels) - 1 : value;
            const Reading reading = readWhole(m_folder.write(tiffBytes({spec}, samples, round % 2 ? "wb" : "wl")));
            QCOMPARE(firstDifference(reading.samples, samples), QString());
        }
    }

    void stackOfThousandsOfPages() {
        Samples values(5000);
        std::iota(values.begin(), values.end(), 0);
        ImageFile file(m_folder.write(tiffBytes(std::vector<TiffSpec>(5000, {.size = {1, 1}, .bits = 16}), values)));
        QCOMPARE(file.frameCount(), 5000);
        for (int step = 0; step < 5000; ++step) {
            const int index = step * 1237 % 5000;
            QCOMPARE(samplesOf(*file.readFrame(index)), Samples{values[index]});
        }
    }

    void rgbPngOfAHundredMegapixels() {
        const PngSpec spec{.size = {10000, 10000}, .colorType = PNG_COLOR_TYPE_RGB};
        const auto row = [](int y) { return QByteArray(29999, static_cast<char>(y % 251)).append('\xff'); };
        const FramePtr frame = ImageFile(m_folder.write(pngBytes(spec, row))).readFrame(0);
        QCOMPARE(summarize(*frame), "10000x10000 uint8:8 R,G,B rgb");
        for (int y = 0; y < 10000; ++y) {
            QCOMPARE(frame->channels[y % 2].plane->value(y, y), y % 251);
            QCOMPARE(frame->channels[2].plane->value(9999, y), 255);
        }
    }
};

PIXTALLY_SUITE(TestLargeImages, QCoreApplication)
#include "TestLargeImages.moc"
