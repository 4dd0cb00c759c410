#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/RoiFile.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"
#include "tests/exchange/SampleRegions.h"

#include <QStringEncoder>

using namespace pixtally;
using namespace pixtally::test;

// GeoJSON and DS9 regions.
class TestRegionTexts : public QObject {
    Q_OBJECT

    // Each region's name, number of pixels and bounds, and then the notices.
    static QString summaryOf(const QByteArray& text, const FrameLayout& frame = {{100, 100}}) {
        writeFileAtomically("regions", text);
        const ImportedRegions imported = importRegionsFor(frame, RegionFileKind::Rois, "regions");
        QStringList parts;
        for (const PlacedRegion& placed : placedOn(frame, imported.regions)) {
            const PixelRect box = placed.bounds();
            parts.append(QString::fromStdString(placed.region->name) +
                         QString::asprintf("=%d@%d,%d,%d,%d", static_cast<int>(placed.mask.count()), box.x, box.y,
                                           box.width, box.height));
        }
        return (parts.join(u' ') + u' ' + causesOf(imported.notices)).trimmed();
    }
    static QByteArray feature(const QByteArray& geometry, const QByteArray& properties = "null") {
        return "{\"type\":\"Feature\",\"geometry\":" + geometry + ",\n\"properties\":" + properties + '}';
    }
    static QByteArray polygon(const QByteArray& rings, const QByteArray& more = {}) {
        return "{\"type\":\"Polygon\",\"coordinates\":[" + rings + ']' + more + '}';
    }

    Scratch m_scratch;
    const QByteArray m_ring = "[[1,2],[5,2],[5,6],[1,6],[1,2]]";

private slots:
    void reads_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("summary");
        const auto row = [](const char* name, const QByteArray& text, const char* summary) {
            QTest::newRow(name) << text << summary;
        };
        row("the first pixel is 1, 1", "image\ncircle(1,1,0.4)", "circle=1@0,0,1,1");
        row("physical by default", "circle 11 21 1.2", "circle=5@9,19,3,3");
        row("semicolons", "image;box(3,3,3,1);box 3,3,3,1,90 # text={b}; +box(3,3,1i,1i,0)",
            "box=3@1,2,3,1 b=3@2,1,1,3 box (2)=1@2,2,1,1");
        row("an angle turns x towards y", "image;box(2,2,3.5,0.5,45);-box(3,3,1,1)", "box=2@0,0,2,2");
        row("an ellipse has radii", "image;ellipse(10,10,2.1,0.6,0)", "ellipse=5@7,9,5,1");
        row("annulus", "image;annulus(10,10,0.5,1.5)", "annulus=8@8,8,3,3");
        row("several rings", "image;annulus(10,10,0.5,1.2,1.5)\nannulus 10 10 0.5 1.5 n=2",
            "annulus=8@8,8,3,3 annulus (2)=8@8,8,3,3 roi-rings");
        row("box annulus", "image;box(10,10,1,1,5,3,0)", "box=14@7,8,5,3");
        row("polygon", "image;polygon(0.5,0.5,4.5,0.5,4.5,2.5,0.5,2.5)", "polygon=8@0,0,4,2");
        row("a cut is from earlier shapes only", "image\nbox(5,5,3,3)\nbox(6,5,3,1)\n-circle(5,5,0.5)\nbox(5,5,1,1)",
            "box=8@3,3,3,3 box (2)=2@5,4,2,1 box (3)=1@4,4,1,1");
        row("include=0", "box(5,5,3,3)\ncircle(5,5,0.5) # include=0", "box=8@3,3,3,3");
        row("a cut comes first", "-box(5,5,1,1)\nbox(5,5,3,3)", "box=9@3,3,3,3 roi-not-read");
        row("composite",
            "# composite(5,5,0) || composite=1 text={pair}\nbox(5,5,3,1,0) ||\nbox(5,5,1,3,0)\nbox(1,1,1,1)",
            "pair=5@3,3,3,3 box=1@0,0,1,1");
        row("remarks", "# text (mine)\nglobal font=\"a; b\" dashlist=8 3\nbox(1,1,1,1) # it's one; really text='a # b'",
            "a # b=1@0,0,1,1");
        row("marks and pandas",
            "box(1,1,1,1)\n# text(3,3) text={hi}\ncircle point 3 3\ntext 3 3 {a;b}\npanda(9,9,0,360,4,1,2,1)",
            "box=1@0,0,1,1 roi-without-area roi-not-read");

        row("bare geometry", polygon(m_ring), "regions=16@1,2,4,4");
        row("hole", feature(polygon(m_ring + ",[[2,3,9],[3,3,9],[3,4,9],[2,4,9]]"), R"({"name":7})"), "7=15@1,2,4,4");
        row("ellipse", feature(polygon(m_ring, R"(,"isEllipse":true)"), R"({"objectType":"cell"})"), "cell=12@1,2,4,4");
        row("overlapping parts",
            R"({"type":"MultiPolygon","coordinates":[[)" + m_ring + "],[[[3,2],[7,2],[7,6],[3,6]]]]}",
            "regions=24@1,2,6,4");
        row("a list, with NaN",
            '[' + feature(polygon(m_ring), R"({"name":"NaN","measurements":{"a":NaN}})") + ',' +
                feature(R"({"type":"Point","coordinates":[1,1]})") + ',' + feature("null") + ']',
            "NaN=16@1,2,4,4 roi-without-area");
        row("nucleus", feature(polygon(m_ring) + ",\"nucleusGeometry\":" + polygon(m_ring)),
            "regions=16@1,2,4,4 roi-not-read");
    }
    void reads() {
        QFETCH(QByteArray, text);
        QTEST(summaryOf(text), "summary");
    }

    void physicalPixelsAreThoseBeforeCuttingAndBinning() {
        FrameLayout frame{{100, 100}};
        frame.header =
            std::make_shared<const Metadata>(Metadata{{"LTM1_1", "0.5"}, {"LTM2_2", "0.5"}, {"LTV1", "-10"}});
        QCOMPARE(summaryOf("physical;box(40,20,6,2,0);image;box(40,20,3,1,0)", frame),
                 "box=3@8,9,3,1 box (2)=3@38,19,3,1");
    }

    void quPathsClassesColoursAndPlanes() {
        const QByteArrayList features{
            feature(polygon(m_ring), R"({"classification":{"name":"Tumor","colorRGB":-3670016}})"),
            feature(polygon(m_ring, R"(,"plane":{"c":-1,"z":2,"t":0})"),
                    R"({"name":"a","color":[1,2,3],"classification":{"names":["T","Positive"],"color":[0,0,9]}})")};
        writeFileAtomically("a.json", R"({"type":"FeatureCollection","features":[)" + features.join(',') + "]}");
        const std::vector<Region> regions = readRois("a.json").regions;
        QCOMPARE(regions.at(0).name, "Tumor");
        QCOMPARE(regions[0].color, 0xc80000U);
        QVERIFY(regions[0].origin.position == StackPosition({.slice = 1, .time = 1}));
        QCOMPARE(regions.at(1).color, 0x010203U);
        QCOMPARE(regions[1].origin.className, "T: Positive");
        QCOMPARE(regions[1].origin.classColor, 9U);
        QVERIFY(regions[1].origin.position == StackPosition({.slice = 3, .time = 1}));
    }

    void opensAsPeopleSaveIt() {
        for (const QByteArray& clean :
             {QByteArray("# Region file format: DS9\nimage\nbox(3.5,4.5,4,4,0) # text={细胞 1°}\n"),
              feature(polygon(m_ring), R"({"name":"细胞 1°"})")}) {
            const QString text = QString::fromUtf8(clean);
            const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
            for (const QByteArray& saved :
                 QByteArrayList{clean, "\xef\xbb\xbf" + clean, QByteArray(clean).replace('\n', "\r\n"),
                                QByteArray(clean).replace('\n', '\r'), "\n \n" + clean + "\n\t\n",
                                text.toUpper().replace("NULL", "null").toUtf8(), wide})
                QCOMPARE(summaryOf(saved), "细胞 1°=16@1,2,4,4");
        }
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("code");
        const auto row = [](const QByteArray& text, ErrorCode code) {
            QTest::newRow(text.left(60).replace('\n', ' ')) << text << static_cast<int>(code);
        };
        using enum ErrorCode;
        for (const char* shape :
             {"circle(1,2)", "circle(1,2,3,4)", "circle(1,2,-3)", "circle(1,2,3", "circle(1,2,nan)", "circle(1,2,1e99)",
              "circel(1,2,3)", "polygon(1,2,3,4,5)", "ellipse(1,2,3)", "annulus(1,2,3)", "box(1,2,3,4) box(1,2,3,4)",
              "fk5;circle(1,91,1)", "box(1,2,3\",4)"})
            row(QByteArray("image\n") + shape, Ds9Damaged);
        row("linear;circle(1,2,3)", Ds9UnknownSystem);
        row("wcsa;fk5;circle(1,2,3)", Ds9UnknownSystem);
        row("-circle(1,2,3)", Ds9OnlyExcludes);
        row("fk5;circle(1,2,3\")", RegionsNeedSky);
        row("image;point(1,2)", RoiWithoutArea);
        row("# Region file format: DS9", NoAreaInFile);
        row("[]", NoAreaInFile);
        row("x,y\n1,2", NotARegionFile);
        row(R"({"a":1})", GeoJsonDamaged);
        row(polygon(m_ring).chopped(3), GeoJsonDamaged);
        row(polygon("[[1,2],[3,\"4\"],[5,6]]"), GeoJsonDamaged);
        row(QByteArray(100'000, '['), GeoJsonDamaged);
        row(polygon(m_ring, R"(,"crs":{"type":"name"})"), GeoJsonOnMap);
    }
    void refuses() {
        QFETCH(QByteArray, text);
        QTEST(static_cast<int>(errorOf([&] { summaryOf(text); }).value_or(ErrorCode::Cancelled)), "code");
    }

    void aHugeFileIsRefusedUnread() {
        writeFileAtomically("huge.geojson", "[");
        QVERIFY(QFile::resize("huge.geojson", maxRegionFileBytes + 1));
        QCOMPARE(errorOf([] { readRois("huge.geojson"); }), ErrorCode::RegionFileTooLarge);
    }
};

PIXTALLY_SUITE(TestRegionTexts, QCoreApplication)
#include "TestRegionTexts.moc"
