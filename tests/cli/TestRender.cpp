#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/Project.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/decode/fixtures/HugeSlide.h"
#include "tests/decode/fixtures/TaggedTiff.h"

#include <QImage>
#include <QJsonArray>
#include <QXmlStreamReader>

using namespace pixtally;
using namespace pixtally::test;

// Pictures and charts for a paper.
class TestRender : public QObject {
    Q_OBJECT

    static QImage rendered(const QString& arguments) {
        QFile::remove("out.png");
        shell("pixtally render " + arguments + " -o out.png");
        return QImage("out.png");
    }

    // What is drawn as text, with a bar after each piece.
    static QString textsOf(const QString& command) {
        QFile::remove("out.svg");
        shell("pixtally " + command + " -o out.svg");
        QString texts = "|";
        QXmlStreamReader svg(contentsOf("out.svg"));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts += svg.readElementText() + u'|';
        }
        return svg.hasError() ? svg.errorString() : texts;
    }

    static int longestWhiteRun(const QImage& image) {
        int longest = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0, run = 0; x < image.width(); ++x) {
                run = image.pixel(x, y) == qRgb(255, 255, 255) ? run + 1 : 0;
                longest = std::max(longest, run);
            }
        }
        return longest;
    }

    Scratch m_scratch;

private slots:
    void initTestCase() {
        writeStack("ramp.tif", {600, 400}, 2, [](int x, int, int frame) { return x + 1000 * frame; });
        writeStack("large.tif", {1500, 1300}, 1,
                   [](int x, int y, int) { return x * y % 251 * 16; }); // Means are whole.
        const std::vector<TaggedPage> pages{
            {.tags = {{TIFFTAG_IMAGEDESCRIPTION, textTag("ImageJ=1.54f\nimages=2\nchannels=2\n")}}, .samples = {10}},
            {.samples = {30}}};
        writeFileAtomically("two.tif", taggedTiff(pages));
        writeFileAtomically("sky.fits",
                            fitsUnit("SIMPLE=T BITPIX=8 NAXIS=2 NAXIS1=1 NAXIS2=2 BUNIT='Jy/beam'", "\1\3"));
    }

    void pixels_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QPoint>("at");
        QTest::addColumn<QRgb>("color");
        const auto add = [](const char* arguments, QSize size, QPoint at, QRgb color) {
            QTest::newRow(arguments) << QString(arguments) << size << at << (color | 0xff000000U);
        };
        add("ramp.tif --contrast 0:512", {600, 400}, {200, 9}, 0x646464);
        add("ramp.tif --contrast 1000:1512 --frame 1 --scale 2", {1200, 800}, {401, 9}, 0x646464);
        add("ramp.tif --contrast 0:256 --crop 100,0,50,20 --scale 1", {50, 20}, {3, 3}, 0x676767);
        add("ramp.tif --contrast 0:512 --crop 590,390,50,50 --scale 1", {10, 10}, {0, 0}, 0xffffff);
        add("ramp.tif --contrast 0:1024 --stretch sqrt --size 50.8 --dpi 300", {600, 400}, {256, 0}, 0x808080);
        add("ramp.tif --contrast 0:512 --size 500x25.4mm --dpi 200 --color inverted", {300, 200}, {100, 0}, 0x9b9b9b);
        add("ramp.tif --define 'v = 2 * c0' --contrast v=0:256", {600, 400}, {50, 399}, 0x646464);
        add("ramp.tif --filter laplacian --contrast=-1:1", {600, 400}, {300, 200}, 0x808080);
        add("two.tif --color 0=magenta --color 1=green --contrast 0=0:20 --contrast 1=0:120", {256, 256}, {9, 9},
            0x804080);
        add("two.tif --channel 1 --color 1=#0000ff --contrast 0:60", {256, 256}, {9, 9}, 0x000080);
        add("sky.fits --contrast 0:4 --scale 1", {1, 2}, {0, 0}, 0xc0c0c0); // The last row is on top.
        add("ramp.tif --contrast 0:512 --rect 100,100,200,200", {600, 400}, {100, 200}, 0xe69f00);
        add("ramp.tif --contrast 0:512 --rect 100,100,200,200 --scale 1", {600, 400}, {200, 200}, 0x646464);
        add("ramp.tif --contrast 0:1 --rect 100,100,200,200", {600, 400}, {301, 200}, 0x000000);
        add("ramp.tif --contrast 0:512 --rect 100,100,200,200 --overlays none", {600, 400}, {100, 200}, 0x323232);
    }
    void pixels() {
        QFETCH(QString, arguments);
        QFETCH(QPoint, at);
        const QImage image = rendered(arguments);
        QTEST(image.size(), "size");
        QTEST(image.pixel(at), "color");
    }

    void turnsAsViewersDo_data() {
        QTest::addColumn<int>("orientation");
        QTest::addColumn<QPoint>("corner"); // Where the stored pixel (0, 0) of 40 x 20 lies in the picture.
        const std::array<QPoint, 8> corners{{{0, 0}, {39, 0}, {39, 19}, {0, 19}, {0, 0}, {19, 0}, {19, 39}, {0, 39}}};
        for (int i = 0; i < 8; ++i)
            QTest::addRow("%d", i + 1) << i + 1 << corners[i];
    }
    void turnsAsViewersDo() {
        QFETCH(int, orientation);
        QFETCH(QPoint, corner);
        const TaggedPage page{
            .tags = {{TIFFTAG_ORIENTATION, shortsTag({1.0 * orientation})}}, .size = {40, 20}, .samples = {9}};
        writeFileAtomically("turned.tif", taggedTiff({page}));
        const QImage image = rendered("turned.tif --scale 1 --contrast 0:9 --rect 0,0,8,8 --overlays outlines");
        QCOMPARE(image.size(), orientation > 4 ? QSize(20, 40) : QSize(40, 20));
        QCOMPARE(image.pixel(corner), qRgb(255, 255, 255));
        QCOMPARE(image.pixel(std::abs(corner.x() - 7), corner.y()), 0xffe69f00U);
    }

    void scaleBarHasTheLengthThatItNames_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("pixels");
        QTest::addColumn<QString>("label");
        const auto add = [](const char* options, int pixels, const char* label) {
            QTest::newRow(options) << QString(options) << pixels << QString(label);
        };
        add("--pixel-size 0.5um", 100, "|50 µm|");
        add("--pixel-size 0.5,9um --scale 2", 200, "|50 µm|");
        add("--pixel-size 0.002mm", 100, "|200 µm|");
        add("--pixel-size 0.0001deg --scale 0.72", 100, "|50 arcsec|");
        add("--pixel-size 0.5um --scale-bar 0.125mm", 250, "|0.125 mm|");
        add("--pixel-size 0.5um --scale-bar 1m", 100, "|50 µm|");
        add("--pixel-size 0.5um --overlays names", 0, "|");
        add("--pixel-size none", 0, "|");
    }
    void scaleBarHasTheLengthThatItNames() {
        QFETCH(QString, options);
        const QString arguments = "ramp.tif --contrast 0:100000 " + options;
        QTEST(longestWhiteRun(rendered(arguments)), "pixels");
        QTEST(textsOf("render " + arguments), "label");
    }

    void memoryDoesNotChangeThePicture() {
        for (const QString options : {"--scale 1", "--scale 0.25", "--scale 1 --filter box:3"}) {
            const QImage whole = rendered("large.tif --contrast 0:4000 " + options);
            QVERIFY(!whole.isNull());
            QCOMPARE(rendered("large.tif --contrast 0:4000 --memory 1M " + options), whole);
        }
    }

    void aSlideIsDrawnFromItsLevels() {
        writeHugeSlide("slide.svs", 65536, SlideKind::RgbJpeg);
        QCOMPARE(rendered("slide.svs --size 25.4").size(), QSize(300, 300));
    }

    void textStaysText() {
        const QString command =
            "render sky.fits --rect 0,0,1,1 --name '<b>&x' --title '<i>M1' --overlays all --contrast 2:77";
        const QString texts = textsOf(command);
        for (const char* text : {"|<i>M1|", "|<b>&x|", "|Value (Jy/beam)|", "|2|", "|77|"})
            QVERIFY2(texts.contains(text), qPrintable(texts));
        QCOMPARE(shell("pixtally " + command + " -o out.pdf").status, 0);
        const QByteArray pdf = contentsOf("out.pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/ToUnicode") && !pdf.contains("/DCTDecode"));
    }

    void aColourBarHasEvenTicks() {
        const QString texts = textsOf("render ramp.tif --overlays color-bar --contrast 95:1010 --size 85");
        QCOMPARE(texts, "|Value|95 – 1010|200|400|600|800|1000|");
    }

    void missingPixelsDoNotBlackenAReducedPicture() {
        const QImage image =
            rendered("ramp.tif --define 'v = if(x % 2, 100, nan)' --color gray --contrast 0:100 --scale 0.75");
        QCOMPARE(qGray(image.pixel(100, 100)), 255);
    }

    void optionsReplaceTheProjectsView() {
        const QJsonObject view{{"contrast", QJsonArray{1000, 1512}}, {"illustration", QJsonObject{{"scale", 0.5}}}};
        writeProject("p.pixtally",
                     {.imagePath = "ramp.tif", .imageSize = {600, 400}, .frame = 1, .view = view, .pool = true});
        const QImage image = rendered("--project p.pixtally");
        QCOMPARE(image.size(), QSize(300, 200));
        QCOMPARE(qGray(image.pixel(100, 0)), 100);
        QCOMPARE(qGray(rendered("--project p.pixtally --scale auto --contrast 1000:1256").pixel(200, 0)), 200);
    }

    void chartsTakeTitlesAndASize() {
        QVERIFY(textsOf("histogram sky.fits").contains("|Pixel value (Jy/beam)|"));
        QVERIFY(textsOf("histogram ramp.tif --define 'v = c0'").contains("|Pixel value of v|"));
        const QString texts = textsOf("pair two.tif --title '<b>T' --x-title Across --y-title Up --size 127x63.5");
        for (const char* text : {"|<b>T|", "|Across|", "|Up|"})
            QVERIFY2(texts.contains(text), qPrintable(texts));
        QVERIFY(contentsOf("out.svg").contains(R"(width="127mm" height="63.5mm")"));
        QVERIFY(!textsOf("histogram ramp.tif --title ''").contains("ramp.tif"));

        QCOMPARE(shell("pixtally histogram ramp.tif --size 50.8 --dpi 600 -o chart.png").status, 0);
        QCOMPARE(QImage("chart.png").size(), QSize(1200, 750));
        QCOMPARE(QImage("chart.png").dotsPerMeterX(), 23622);
        QCOMPARE(shell("pixtally histogram ramp.tif --size 127x63.5 -o chart.pdf").status, 0);
        QVERIFY(contentsOf("chart.pdf").contains("/MediaBox [0 0 360.000000 180.000000]"));
    }

    void messages_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* arguments, int status, const char* message) {
            QTest::newRow(arguments) << QString(arguments) << status << QByteArray(message);
        };
        add("render ramp.tif", 2, "PNG, SVG or PDF");
        add("render ramp.tif two.tif -o a.png", 2, "takes one image");
        add("render ramp.tif --frame all -o a.png", 2, "one frame");
        add("render ramp.tif --scale 0 -o a.png", 2, "--scale needs a factor");
        add("render ramp.tif --scale 2 --size 80 -o a.png", 2, "contradicts");
        add("render ramp.tif --overlays grid -o a.png", 2, "does not know \"grid\"");
        add("render ramp.tif --color plaid -o a.png", 2, "--color needs");
        add("render ramp.tif --contrast 5:5 -o a.png", 2, "LO below HI");
        add("render ramp.tif --crop 0,0,0,5 -o a.png", 2, "--crop needs");
        add("render ramp.tif --scale-bar 20 -o a.png", 2, "with its unit");
        add("render ramp.tif --scale 1e6 -o a.png", 1, "\"ramp.tif\": The picture would have 600000000 x 400000000");
        add("render ramp.tif --crop 600,0,5,5 -o a.png", 1, "\"ramp.tif\": The part to draw lies outside");
        add("render ramp.tif --color GFP=red -o a.png", 1, "GFP");
        add("render ramp.tif --frame z=1 -o a.png", 1, "no axis z");
        add("render ramp.tif -o gone/a.pdf", 1, "\"gone/a.pdf\"");
        add("render ramp.tif --scale-bar 5um -o a.png", 0, "the pixel size is not known");
        add("render ramp.tif --scale-bar 5deg --pixel-size 1um -o a.png", 0, "length is not used");
        add("histogram ramp.tif --dpi 600", 2, "--dpi applies to a chart");
        add("histogram ramp.tif --size 2 -o a.png", 2, "at least 200 pixels");
        add("histogram ramp.tif --size 5000 -o a.png", 2, "The picture would have");
        add("stats ramp.tif --scale 2", 2, "use \"pixtally render\"");
    }
    void messages() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, message);
        const Outcome outcome = shell("pixtally " + arguments);
        QTEST(outcome.status, "status");
        QVERIFY2(outcome.err.contains(message), outcome.err);
    }
};

PIXTALLY_SUITE(TestRender, QCoreApplication)
#include "TestRender.moc"
