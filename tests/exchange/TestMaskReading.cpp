#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/MaskPixels.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"

#include <QImage>

using namespace pixtally;
using namespace pixtally::test;

namespace {

using Colors = QList<QRgb>;

constexpr QRgb black = 0xff000000;
constexpr QRgb white = 0xffffffff;
constexpr QRgb red = 0xffff0000;
constexpr QRgb clearBlack = 0x00000000;
constexpr QRgb clearWhite = 0x00ffffff;

// The first row as "0" and "1", then the notices.
QString readingOf(const QString& path) {
    const MaskFrame read = MaskReader(path).read();
    QString text;
    for (int x = 0; x < read.mask.size().width; ++x)
        text += read.mask.contains(x, 0) ? u'1' : u'0';
    return (text + u' ' + causesOf(read.notices)).trimmed();
}

QImage paletteRow(const Colors& palette, const QList<int>& indices) {
    QImage image(static_cast<int>(indices.size()), 1, QImage::Format_Indexed8);
    image.setColorTable(palette);
    std::ranges::copy(indices, image.scanLine(0));
    return image;
}

} // namespace

class TestMaskReading : public QObject {
    Q_OBJECT

private slots:
    void palettes_data() {
        QTest::addColumn<Colors>("palette");
        QTest::addColumn<QList<int>>("indices");
        QTest::addColumn<QString>("reading");
        const auto row = [](const char* name, const Colors& palette, const QList<int>& indices, const char* reading) {
            QTest::newRow(name) << palette << indices << reading;
        };
        Colors invertedRamp;
        for (int level = 255; level >= 0; --level)
            invertedRamp.append(qRgb(level, level, level));
        row("colours on black", {black, red, white}, {0, 1, 2}, "011");
        row("a colour on white", {white, red, black}, {0, 1, 1}, "011 mask-palette");
        row("black among colours on white", {white, red, black}, {0, 1, 2}, "011 mask-palette");
        row("a second black", {black, red, black}, {0, 1, 2}, "011 mask-palette");
        row("white listed before black", {white, black}, {0, 1, 1}, "100 mask-palette");
        row("ImageJ's inverted ramp", invertedRamp, {0, 255, 0}, "010");
        row("a colour on transparent white", {red, clearWhite}, {0, 1, 1}, "100");
        row("black on transparent white", {black, clearWhite}, {0, 1, 1}, "100 mask-alpha");
    }
    void palettes() {
        QFETCH(Colors, palette);
        QFETCH(QList<int>, indices);
        QVERIFY(paletteRow(palette, indices).save("palette.png"));
        QTEST(readingOf("palette.png"), "reading");
        if (std::ranges::all_of(palette, [](QRgb color) { return qAlpha(color) == 255; })) {
            QVERIFY(paletteRow(palette, indices).save("palette.bmp"));
            QTEST(readingOf("palette.bmp"), "reading");
        }
    }

    void layers_data() {
        QTest::addColumn<Colors>("pixels");
        QTest::addColumn<QString>("reading");
        QTest::newRow("opaque") << Colors{black, white, red} << "011";
        QTest::newRow("colours on a layer") << Colors{clearWhite, 0x01000001, red} << "011";
        QTest::newRow("black on a layer") << Colors{clearWhite, black, clearBlack} << "010 mask-alpha";
        QTest::newRow("black beside a colour") << Colors{clearWhite, black, red} << "001 mask-alpha";
        QTest::newRow("all black") << Colors{black, black} << "00 mask-empty";
        QTest::newRow("nearly black") << Colors{0xff010101, white} << "11 mask-full";
    }
    void layers() {
        QFETCH(Colors, pixels);
        QImage image(static_cast<int>(pixels.size()), 1, QImage::Format_ARGB32);
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, 0, pixels[x]);
        QVERIFY(image.save("layer.png"));
        QTEST(readingOf("layer.png"), "reading");
    }

    void ringingStaysOutOfAJpegMask() {
        const Mask disc = rasterise(EllipseShape{{11, 9, 37, 30}}, {64, 48});
        for (const QRgb paint : {white, 0xff606060}) {
            QImage image(64, 48, QImage::Format_RGB32);
            for (int i = 0; i < 64 * 48; ++i)
                image.setPixel(i % 64, i / 64, disc.contains(i % 64, i / 64) ? paint : black);
            QVERIFY(image.save("disc.jpg", nullptr, 85));
            const MaskFrame read = MaskReader("disc.jpg").read();
            QVERIFY(read.mask == disc);
            QCOMPARE(causesOf(read.notices), "mask-lossy");
            QCOMPARE(read.notices.front().file, "disc.jpg");
            QVERIFY(image.convertToFormat(QImage::Format_Grayscale8).save("labels.jpg"));
            QCOMPARE(causesOf(LabelReader("labels.jpg").read().notices), "labels-lossy");
        }
    }

    void nodataAndNanSelectNothing() {
        const auto plane = std::make_shared<Plane>(Size{4, 1}, SampleType::Float32);
        plane->writeRow(0, 0, 4, std::array<float, 4>{0, -9999, -1, NAN}.data());
        Frame frame = makeFrame({plane});
        frame.nodata = -9999;
        Notices notices;
        QVERIFY(selectedPixels(frame, notices) == Mask::fromSpans({4, 1}, {{0, 2, 3}}));
        QCOMPARE(causesOf(notices), "mask-nodata");
    }

    void aStackIsEmptyOnlyIfAllFramesAre() {
        writeStack("late.tif", {4, 2}, 3, [](int x, int, int frame) { return frame == 2 ? x : 0; });
        QCOMPARE(causesOf(MaskReader("late.tif").read(0, 3).notices), "");
        writeStack("never.tif", {4, 2}, 3, [](int, int, int) { return 0; });
        QCOMPARE(causesOf(MaskReader("never.tif").read(1, 3).notices), "mask-empty");
    }

    void paletteLabelsAreTheirIndices() {
        for (const char* path : {"labels.png", "labels.bmp"}) {
            QVERIFY(paletteRow({white, red, black, red}, {0, 3, 1, 3}).save(path));
            const std::vector<Region> labels = labelsIn(path);
            QCOMPARE(labels.size(), 2U);
            QCOMPARE(labels[1].name, "3");
            QVERIFY(labels[1].geometry == Geometry(Mask::fromSpans({4, 1}, {{0, 1, 2}, {0, 3, 4}})));
            QCOMPARE(causesOf(LabelReader(path).read().notices), "");
            QVERIFY(paletteRow({red, black}, {0, 1}).save(path));
            QCOMPARE(causesOf(LabelReader(path).read().notices), "labels-palette");
        }
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestMaskReading, QCoreApplication)
#include "TestMaskReading.moc"
