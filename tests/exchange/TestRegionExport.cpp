#include "core/io/exchange/Project.h"
#include "core/io/exchange/RoiFile.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"
#include "tests/exchange/SampleRegions.h"

using namespace pixtally;
using namespace pixtally::test;

class TestRegionExport : public QObject {
    Q_OBJECT

    static Notices write(const QString& path, const std::vector<Region>& regions, Size size = sampleSize) {
        return writeRegions(path, {placedOn({size}, regions)});
    }
    static void addFormats() {
        QTest::addColumn<QString>("path");
        for (const char* path : {"out.zip", "out.geojson", "out.REG"})
            QTest::newRow(path) << path;
    }

    Scratch m_scratch;
    const Shape m_square = RectangleShape{{2, 3, 4, 4}};

private slots:
    void outAndInGivesTheSamePixels_data() { addFormats(); }
    void outAndInGivesTheSamePixels() {
        QFETCH(QString, path);
        for (const bool onWholePixels : {false, true}) {
            const std::vector<PlacedRegion> before = placedOn({sampleSize}, sampleRegions(onWholePixels));
            writeRegions(path, {before});
            // Our own files lie on the stored grid, whatever is asked for.
            const std::vector<PlacedRegion> after =
                importedOn({sampleSize, Orientation::FlipVertical}, path, {.regionGrid = RegionGrid::Seen});
            QCOMPARE(after.size(), before.size());
            for (std::size_t i = 0; i < after.size(); ++i) {
                QCOMPARE(after[i].region->name, before[i].region->name);
                QCOMPARE(after[i].region->color, before[i].region->color);
                QVERIFY2(after[i].mask == before[i].mask, before[i].region->name.c_str());
            }
        }
    }

    void slidesAndFarShapesKeepTheirPixels_data() { addFormats(); }
    void slidesAndFarShapesKeepTheirPixels() {
        QFETCH(QString, path);
        const Size size{200'000, 300};
        const std::vector<Region> regions{{.name = "a", .geometry = EllipseShape{{150'000, 20, 51, 40}}},
                                          {.name = "b", .geometry = RectangleShape{{10, 20, 50'000, 4}}},
                                          {.name = "c", .geometry = RectangleShape{{-1e300, 5, 2e300, 2}}}};
        write(path, regions, size);
        const std::vector<PlacedRegion> after = importedOn({size}, path);
        for (std::size_t i = 0; i < regions.size(); ++i)
            QVERIFY(after.at(i).mask == rasterise(std::get<Shape>(regions[i].geometry), size));
    }

    void shapesStayShapes() {
        const Shape oval = EllipseShape{{2, 3, 40, 21}};
        for (const char* path : {"out.zip", "out.geojson", "out.reg"}) {
            QCOMPARE(causesOf(write(path, {{.name = "a", .geometry = oval}})), "");
            QVERIFY(readRois(path).regions.at(0).geometry == Geometry(oval));
        }
        write("out.reg", {{.name = "sky", .geometry = EllipseShape{{10, 20, 30, 30}, {0, 12, 12}}, .color = 0xff00},
                          {.name = "slit", .geometry = RectangleShape{{1, 2, 30, 4}, {25}}}});
        QCOMPARE(contentsOf("out.reg"), "# Region file format: DS9 version 4.1\nimage\n"
                                        "annulus(25.5,35.5,6,15) # color=#00ff00 text={sky}\n"
                                        "box(16.5,4.5,30,4,25) # text={slit}\n");
    }

    void namesStayText_data() { addFormats(); }
    void namesStayText() {
        QFETCH(QString, path);
        std::vector<Region> regions;
        for (const char* name : {"Zelle ä 细胞", "a/b", "a_b", "../up", "x} color=red; circle(1,1,1)", "\"{q}\"", "NaN",
                                 "it's #1", " spaced ", "._mac", "back\\slash"})
            regions.push_back({.name = name, .geometry = m_square});
        QCOMPARE(causesOf(write(path, regions)), "");
        QVERIFY(std::ranges::equal(readRois(path).regions, regions, {}, &Region::name, &Region::name));
    }

    void lossesAreNamed() {
        const Region cell{
            .name = "two\nlines",
            .geometry = EllipseShape{{0, 0, 30, 30}, {0, 10, 10}},
            .origin = {.position = {.slice = 2, .time = 3}, .className = "Tumor: Positive", .classColor = 7}};
        const RegionExport what{placedOn({sampleSize}, {cell, {.name = "none", .geometry = Mask(sampleSize)}}),
                                RoiLine{{1.5, 2.5}, {20, 9.25}, 3}, Orientation::Rotate90};
        QCOMPARE(causesOf(writeRegions("out.zip", what)), "export-traced export-classes export-empty export-grid");
        QCOMPARE(causesOf(writeRegions("out.geojson", what)), "export-line export-empty export-grid");
        QCOMPARE(causesOf(writeRegions("out.reg", what)),
                 "export-classes export-positions export-names export-line export-empty");
        QVERIFY(readRois("out.zip").line == what.line);
        QVERIFY(readRois("out.zip").regions.at(0).origin.position == cell.origin.position);
        RegionOrigin origin = readRois("out.geojson").regions.at(0).origin;
        origin.file.clear();
        QVERIFY(origin == cell.origin);
    }

    void nothingIsWrittenWithoutPixels() {
        QCOMPARE(errorOf([] { write("none.zip", {{.geometry = Mask(sampleSize)}}); }), ErrorCode::NoRegionToWrite);
        QVERIFY(!QFile::exists("none.zip"));
        QCOMPARE(errorOf([&] { write("no/folder.reg", {{.geometry = m_square}}); }), ErrorCode::CannotWrite);
        const Size large{8192, 8192};
        QCOMPARE(errorOf([&] { write("noise.zip", {{.geometry = randomMask(large, 1)}}, large); }),
                 ErrorCode::OutlinesTooDetailed);
    }

    void projectsKeepAnglesHolesAndClasses() {
        std::vector<Region> regions = sampleRegions(false);
        regions[0].origin = {.className = "Stroma", .classColor = 0x96c896};
        writeProject("all.pixtally", {.imageSize = sampleSize, .regions = regions});
        QVERIFY(readProject("all.pixtally").regions == regions);
    }
};

PIXTALLY_SUITE(TestRegionExport, QCoreApplication)
#include "TestRegionExport.moc"
