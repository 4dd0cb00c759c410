#include "tests/Suite.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/TaggedTiff.h"
#include "tests/decode/fixtures/TiffWriter.h"

#include <cmath>

using namespace pixtally;

namespace {

const double excludedSample = std::nan("");

TaggedPage imageJPage(const QByteArray& lines, int bits, const Samples& samples, Tags tags = {}) {
    tags[TIFFTAG_IMAGEDESCRIPTION] = textTag("ImageJ=1.53t\n" + lines + "\nvunit=x\n");
    return {.tags = tags, .size = {static_cast<int>(samples.size()), 1}, .bits = bits, .samples = samples};
}

// Band 0 is 10 + stored / 4, and band 1 is as stored.
TaggedPage packedBands(Size size, const Samples& samples) {
    return {.tags = {{TIFFTAG_SAMPLESPERPIXEL, shortsTag({2})},
                     {42112, textTag("<GDALMetadata><Item sample='0' role='scale'>0.25</Item>"
                                     "<Item sample='0' role='offset'>10</Item></GDALMetadata>")},
                     {42113, textTag("8")}},
            .size = size,
            .bits = 16,
            .samples = samples};
}

// The stored bytes of a page that libtiff writes as one strip.
QByteArray streamOf(const TiffSpec& spec, const Samples& samples) {
    const QByteArray file = tiffBytes({spec}, samples);
    const qsizetype directory = static_cast<std::uint8_t>(file[4]) + 256 * static_cast<std::uint8_t>(file[5]);
    return file.sliced(8, directory - 8);
}

} // namespace

class TestTiffValues : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

    FramePtr read(const std::vector<TaggedPage>& pages, const ReadOptions& options = {}) {
        return ImageFile(m_folder.write(taggedTiff(pages)), options).readFrame(0);
    }

private slots:
    void calibration_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Samples>("stored");
        QTest::addColumn<Samples>("calibrated");
        const auto add = [](const QByteArray& name, const TaggedPage& page, const Samples& calibrated) {
            QTest::newRow(name) << taggedTiff({page}) << page.samples << calibrated;
        };
        // The answers are those of ImageJ 1.53's Calibration.getCValue().
        const auto imageJ = [&](int function, const Samples& coefficients, const Samples& calibrated) {
            QByteArray lines = "cf=" + QByteArray::number(function);
            for (int i = 0; i < std::ssize(coefficients); ++i)
                lines += "\nc" + QByteArray::number(i) + '=' + QByteArray::number(coefficients[i]);
            add("ImageJ " + QByteArray::number(function), imageJPage(lines, 8, {0, 3, 200}), calibrated);
        };
        imageJ(0, {-5, 1.5}, {-5, -0.5, 295});
        imageJ(1, {1, 2, 0.25}, {1, 9.25, 10401});
        imageJ(2, {1, 2, 0.25, -0.001}, {1, 9.223, 2401});
        imageJ(3, {1, 2, 0.25, -0.001, 1e-5}, {1, 9.22381, 18401});
        imageJ(4, {2, 0.01}, {2, 2.060909067907034, 14.7781121978613});
        imageJ(5, {2, 0.5}, {0, 3.4641016151377544, 28.284271247461902});
        imageJ(6, {2, 3}, {-2000, 4.394449154672439, 12.793859310432293});
        imageJ(7, {1, 2, 50, 9}, {1, 1.0286966919091274, 8.529411764705882});
        imageJ(8, {2, 3, 1.5, 40}, {0, 2.925929736084998, 59.20540478164631});
        imageJ(9, {1, 2, 2}, {excludedSample, 1, 11.57653406138907});
        imageJ(10, {1, 2, 50, 150}, {0, 5.832118435198043, 0});
        imageJ(11, {7, 0.02, 1}, {8, 7.592351735089741, 1.1282094722211393});
        imageJ(12, {1, 9, 100, 60}, {2.99481767021837, 3.1654668777435466, 2.99481767021837});
        imageJ(13, {7, 0.02, 1}, {1, 1.407648264910259, 7.8717905277788605});
        const auto density = [](double transmitted) { return 0.434294481 * std::log(255 / transmitted); };
        imageJ(21, {}, {density(0.5), density(3), density(200)});
        add("ImageJ density, inverted",
            imageJPage("cf=21", 8, {0, 255}, {{TIFFTAG_PHOTOMETRIC, shortsTag({PHOTOMETRIC_MINISWHITE})}}),
            {0, density(0.5)});
        add("ImageJ clipped at zero", imageJPage("cf=0\nc0=-5\nc1=1\nzeroclip=true", 8, {2, 9}), {0, 4});
        add("ImageJ function of signed samples",
            imageJPage("cf=0\nc0=-65536\nc1=2", 16, {-7, 9}, {{TIFFTAG_SAMPLEFORMAT, shortsTag({SAMPLEFORMAT_INT})}}),
            {-14, 18});
        add("gel", {.tags = {{33445, shortsTag({2})}, {33446, fractionTag(1, 4)}}, .size = {2, 1}, .samples = {3, 10}},
            {2.25, 25});
        add("DNG table", {.tags = {{50712, shortsTag({5, 70, 900})}}, .size = {2, 1}, .samples = {1, 7}}, {70, 900});
    }
    void calibration() {
        QFETCH(QByteArray, bytes);
        QFETCH(Samples, stored);
        QFETCH(Samples, calibrated);
        const QString path = m_folder.write(bytes);
        for (const std::optional<bool> choice : {std::optional<bool>(), std::optional(false), std::optional(true)}) {
            ImageFile file(path, {.calibrated = choice});
            const Description description = file.describe();
            const FramePtr frame = file.readFrame(0);
            QCOMPARE(firstDifference(samplesOf(*frame), choice == true ? calibrated : stored, 1e-11), QString());
            QCOMPARE(causesOf(frame->notices), choice ? "" : "calibration");
            QVERIFY(description.notices == frame->notices);
            QCOMPARE(description.type, frame->type());
            QVERIFY(choice || frame->notices.front().file == path.toStdString());
        }
    }

    void imageJSignedDataIsSignedUnlessUncalibrated() {
        const TaggedPage page = imageJPage("cf=0\nc0=-32768.0\nc1=1.0", 16, {0, 32767, 65535});
        for (const std::optional<bool> choice : {std::optional<bool>(), std::optional(true)}) {
            const FramePtr frame = read({page}, {.calibrated = choice});
            QCOMPARE(summarize(*frame), "3x1 int16:16 Y");
            QCOMPARE(samplesOf(*frame), Samples({-32768, -1, 32767}));
            QCOMPARE(causesOf(frame->notices), "");
        }
        QCOMPARE(samplesOf(*read({page}, {.calibrated = false})), page.samples);
    }

    void calibrationThatChangesNothingOrIsUnknown() {
        QCOMPARE(causesOf(read({imageJPage("cf=0\nc0=0\nc1=1", 8, {1})})->notices), "");
        for (const char* lines : {"cf=22", "cf=1\nc0=1\nc1=2"})
            QCOMPARE(causesOf(read({imageJPage(lines, 8, {1})}, {.calibrated = true})->notices), "calibration-unknown");
    }

    void nodataComesBeforeCalibration() {
        const TaggedPage page = packedBands({2, 1}, {8, 11, 4, 8});
        const auto values = [&](Nodata nodata) {
            return samplesOf(*read({page}, {.calibrated = true, .nodata = nodata}));
        };
        QCOMPARE(firstDifference(values({}), {excludedSample, 11, 11, excludedSample}), QString());
        QCOMPARE(firstDifference(values({Nodata::Source::Value, 11}), {12, 11, excludedSample, 8}), QString());
        QCOMPARE(values({Nodata::Source::None}), Samples({12, 11, 11, 8}));
        QVERIFY(read({page}, {.calibrated = true})->isNodataApplied);
    }

    // It has more pixels than its type has values, so those are worked out first.
    void calibrationOfALargeFrame() {
        constexpr int pixelCount = 300 * 270;
        Samples samples = noise(2 * pixelCount, 9, 65535);
        const FramePtr frame = read({packedBands({300, 270}, interleaved(samples, 2))}, {.calibrated = true});
        for (int i = 0; i < pixelCount; ++i)
            samples[i] = 10 + samples[i] / 4;
        QCOMPARE(firstDifference(samplesOf(*frame), samples), QString());
    }

    void significantBits_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("depth");
        QTest::addColumn<QString>("notices");
        const auto add = [](const char* name, const Tags& tags, double sample, int depth, const QString& notices = {}) {
            QTest::newRow(name) << taggedTiff({{.tags = tags, .bits = 16, .samples = {sample}}}) << depth << notices;
        };
        Tags ome{{TIFFTAG_IMAGEDESCRIPTION, textTag("<OME><Image><Pixels SignificantBits='12'/></Image></OME>")}};
        add("OME", ome, 4095, 12);
        add("OME, exceeded", ome, 4096, 16, "significant-bits");
        ome[TIFFTAG_SAMPLEFORMAT] = shortsTag({SAMPLEFORMAT_INT});
        add("signed", ome, -2048, 12);
        add("signed, too low", ome, -2049, 16, "significant-bits");
        add("signed, too high", ome, 2048, 16, "significant-bits");
        add("MaxSampleValue", {{TIFFTAG_MAXSAMPLEVALUE, shortsTag({1023})}}, 5, 10);
        add("MaxSampleValue of the data", {{TIFFTAG_MAXSAMPLEVALUE, shortsTag({1000})}}, 1000, 16);
        add("MaxSampleValue left at 255", {{TIFFTAG_MAXSAMPLEVALUE, shortsTag({255})}}, 1000, 16);
        add("white level", {{TIFFTAG_WHITELEVEL, shortsTag({16383})}}, 5, 14);
        add("Micro-Manager", {{51123, textTag(R"({"BitDepth": 11})")}}, 5, 11);
    }
    void significantBits() {
        QFETCH(QByteArray, bytes);
        const FramePtr frame = ImageFile(m_folder.write(bytes)).readFrame(0);
        QTEST(frame->bitDepth(), "depth");
        QTEST(causesOf(frame->notices), "notices");
    }

    void maskFollowsItsPicture() {
        const auto flagged = [](double kind, Size size, const QByteArray& bits) {
            return TaggedPage{.tags = {{TIFFTAG_SUBFILETYPE, shortsTag({kind})},
                                       {TIFFTAG_PHOTOMETRIC, shortsTag({kind == 1 ? 1.0 : PHOTOMETRIC_MASK})}},
                              .size = size,
                              .bits = 1,
                              .stream = bits};
        };
        const TaggedPage picture{.size = {2, 2}};
        ImageFile file(
            m_folder.write(taggedTiff({picture, flagged(1, {1, 1}, "\x80"), flagged(5, {1, 1}, "\x80"),
                                       flagged(4, {2, 2}, "\x80\xc0"), picture, picture, flagged(4, {1, 1}, "x")})));
        QCOMPARE(file.frameCount(), 3);
        const PlanePtr validity = file.readFrame(0)->validity;
        QVERIFY(validity);
        QCOMPARE(samplesOf(makeFrame({validity})), Samples({1, 0, 1, 1}));
        QCOMPARE(file.describe().levels, 2);
        QVERIFY(!file.readFrame(1)->validity);
        QCOMPARE(causesOf(file.readFrame(2)->notices), "validity-mask");
    }

    void mosaicPattern() {
        const auto mosaic = [&](const Samples& colors, const Samples& activeArea) {
            return read({{.tags = {{TIFFTAG_CFAREPEATPATTERNDIM, shortsTag({2, 2})},
                                   {TIFFTAG_CFAPATTERN, {TIFF_BYTE, bigEndian(colors, 1)}},
                                   {TIFFTAG_ACTIVEAREA, shortsTag(activeArea)}},
                          .size = {4, 4}}});
        };
        QVERIFY(mosaic({1, 2, 0, 1}, {0, 0, 4, 4})->bayer == BayerPattern::GBRG);
        QVERIFY(mosaic({0, 1, 1, 2}, {0, 1, 4, 4})->bayer == BayerPattern::GRBG);
        QVERIFY(mosaic({0, 1, 1, 2}, {1, 2, 4, 4})->bayer == BayerPattern::GBRG);
        QCOMPARE(causesOf(mosaic({3, 4, 5, 1}, {0, 0, 4, 4})->notices), "mosaic-pattern");
    }

    void depthOfAJpegStreamCounts() {
        const Samples flat(16 * 16, 90);
        const QByteArray jpeg =
            streamOf({.size = {16, 16},
                      .rowsPerStrip = 16,
                      .compression = COMPRESSION_JPEG,
                      .moreTags = [](TIFF* tiff) { TIFFSetField(tiff, TIFFTAG_JPEGTABLESMODE, 0); }},
                     flat);
        TaggedPage page{
            .tags = {{TIFFTAG_COMPRESSION, shortsTag({COMPRESSION_JPEG})}}, .size = {16, 16}, .stream = jpeg};
        for (const int bits : {12, 16}) {
            page.bits = bits;
            const FramePtr frame = read({page});
            QCOMPARE(summarize(*frame), "16x16 uint8:8 Y");
            QCOMPARE(firstDifference(samplesOf(*frame), flat, 1), QString());
            QVERIFY(frame->isLossy);
        }
        // The lossless process, and 12 bits.
        for (const QByteArray& header : {QByteArray("\xff\xc3\0\x0b\x10", 5), QByteArray("\xff\xc1\0\x0b\x0c", 5)}) {
            page.stream = QByteArray(jpeg).replace(QByteArray("\xff\xc0\0\x0b\x08", 5), header);
            QCOMPARE(readWhole(m_folder.write(taggedTiff({page}))).code(),
                     static_cast<int>(ErrorCode::UnsupportedVariant));
        }
    }

    void streamMustHoldWhatTheTagsDeclare_data() {
        QTest::addColumn<int>("codec");
        for (const int codec : {COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE, COMPRESSION_PACKBITS, COMPRESSION_LZMA,
                                COMPRESSION_ZSTD, COMPRESSION_JPEG, COMPRESSION_WEBP}) {
            if (TIFFIsCODECConfigured(codec))
                QTest::newRow(TIFFFindCODEC(codec)->name) << codec;
        }
    }
    void streamMustHoldWhatTheTagsDeclare() {
        QFETCH(int, codec);
        const auto ownTables = [codec](TIFF* tiff) {
            if (codec == COMPRESSION_JPEG)
                TIFFSetField(tiff, TIFFTAG_JPEGTABLESMODE, 0);
        };
        const TiffSpec spec{.size = {16, 32},
                            .channels = 3,
                            .photometric = PHOTOMETRIC_RGB,
                            .rowsPerStrip = 32,
                            .compression = codec,
                            .moreTags = ownTables};
        const QByteArray stream = streamOf(spec, noise(spec.sampleCount(), 0, 255));
        const auto code = [&](Size size, double rowsPerStrip) {
            const Tags tags{{TIFFTAG_COMPRESSION, shortsTag({1.0 * codec})},
                            {TIFFTAG_SAMPLESPERPIXEL, shortsTag({3})},
                            {TIFFTAG_PHOTOMETRIC, shortsTag({PHOTOMETRIC_RGB})},
                            {TIFFTAG_ROWSPERSTRIP, shortsTag({rowsPerStrip})}};
            return readWhole(m_folder.write(taggedTiff({{.tags = tags, .size = size, .stream = stream}}))).code();
        };
        QCOMPARE(code({16, 32}, 32), -1);
        for (const Size size : {Size{8, 32}, Size{16, 16}, Size{32, 32}})
            QCOMPARE(code(size, size.height), static_cast<int>(ErrorCode::FileDamaged));
        if (codec != COMPRESSION_WEBP) // libtiff does not crop its pictures.
            QCOMPARE(code({16, 20}, 32), -1);
    }
};

PIXTALLY_SUITE(TestTiffValues, QCoreApplication)
#include "TestTiffValues.moc"
