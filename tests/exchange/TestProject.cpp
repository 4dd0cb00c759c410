#include "core/io/exchange/Project.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"

#include <cmath>

using namespace pixtally;
using namespace pixtally::test;

namespace {

// What fixtures/version-1.pixtally holds. That file must never be written again.
Project versionOne(const QDir& folder) {
    const Size size{600, 520};
    std::vector<Span> spans(300);
    for (int y = 0; y < 300; ++y)
        spans[y] = {y, 0, 256 + y};
    const PolygonShape holed{{{{0, 0}, {40, 0}, {0.1, 30}}, {{2, 2}, {9, 2}, {2, 9}}}};
    return {
        .imagePath = QDir::cleanPath(folder.absoluteFilePath("../images/Zellen 细胞.tif")),
        .imageSize = size,
        .input = {InputFormat::Grid},
        .frame = 7,
        .regions = {{1, "=1+1", RectangleShape{{-1.5, 2, 30, 40}}, 0x0072b2},
                    {2, "<b>x</b>\n\"µ\"", EllipseShape{{5, 6, 7.25, 8}}, 0xffffff, false},
                    {9, "holed", holed},
                    {~RegionId{0}, "painted", Mask::fromSpans(size, spans)},
                    {4, "", Mask(size)},
                    {5, "file", MaskFile{folder.absoluteFilePath("masks/mask.png").toStdString()}}},
        .background = 2,
        .reportArea = true,
        .settings = {.processing = {{Nodata::Source::Value, -9999},
                                    BayerPattern::GRBG,
                                    Filter::parse("gaussian:1.5"),
                                    Border::Valid},
                     .channels = {"G1", "3"},
                     .threshold = Threshold{{0.1, INFINITY}, "R"},
                     .bins = {65536, ValueRange{-1e300, 1.0 / 3}},
                     .percentiles = {0, 99.9},
                     .saturation = 4095},
        .view = {{"log", true}},
    };
}

bool areEqual(const Project& a, const Project& b) {
    const auto fields = [](const Project& p) {
        return std::tie(p.imagePath, p.imageSize, p.input.format, p.input.stack, p.input.dump, p.frame, p.regions,
                        p.background, p.reportArea, p.settings, p.view, p.pool, p.savedAs);
    };
    return fields(a) == fields(b);
}

} // namespace

class TestProject : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeProject("good.pixtally", versionOne(QDir::current()));
        m_good = contentsOf("good.pixtally");
    }

    void versionOneStillOpens() {
        const QDir fixtures(SOURCE_DIR "/tests/exchange/fixtures");
        QVERIFY(areEqual(readProject(fixtures.filePath("version-1.pixtally")), versionOne(fixtures)));
    }

    void versionOneIsSavedAgainAsTwo() {
        const Project old = readProject(SOURCE_DIR "/tests/exchange/fixtures/version-1.pixtally");
        QCOMPARE(old.version, 1);
        writeProject("again.pixtally", old);
        QCOMPARE(readProject("again.pixtally").version, 2);
        QVERIFY(areEqual(readProject("again.pixtally"), old));
    }

    void keepsWhatVersionTwoAdds() {
        Project project = versionOne(QDir::current());
        project.savedAs = QDir::current().absoluteFilePath("study/dose0.5.pixtally");
        project.input.stack = QStringList{QDir::current().filePath("a.tif"), QDir::current().filePath("b.tif")};
        project.settings.level = 2;
        project.settings.regionGrid = RegionGrid::Seen;
        project.settings.ownFrames = false;
        const std::string file = QDir::current().absoluteFilePath("RoiSet.zip").toStdString();
        project.regions[0].origin = {file, Orientation::Normal, {.image = 4}};
        project.regions[1].origin = {file, {}, {.slice = 2, .time = 3}};
        project.regions[3].origin = {file, Orientation::Rotate270, {}, -(1LL << 53)};
        project.regions[5].inverted = true;
        writeProject("two.pixtally", project);
        QVERIFY(areEqual(readProject("two.pixtally"), project));
    }

    void findsItsImageByEveryRouteToItsFolder() {
        QVERIFY(QDir().mkpath("disk/study") && QDir().mkpath("home/images"));
        QVERIFY(QFile::link(QDir("disk/study").absolutePath(), "home/study"));
        const QString image = QDir("home/images").canonicalPath() + "/a.tif";
        writeProject("home/study/a.pixtally", {.imagePath = image});
        for (const char* route : {"home/study/a.pixtally", "disk/study/a.pixtally"})
            QCOMPARE(readProject(route).imagePath, image);
    }

    void survivesAMovedFolder() {
        QVERIFY(QDir().mkpath("old/work"));
        writeProject("old/work/cells.pixtally", versionOne(QDir("old/work")));
        QVERIFY(QDir().rename("old", "new"));
        QVERIFY(areEqual(readProject("new/work/cells.pixtally"), versionOne(QDir("new/work"))));
    }

    void keepsOddNumbers() {
        Project project;
        project.settings.processing.nodata = {Nodata::Source::Value, NAN};
        project.settings.threshold = Threshold{{-INFINITY, 5e-324}};
        project.settings.saturation = 0x1p63;
        writeProject("odd.pixtally", project);
        const Settings settings = readProject("odd.pixtally").settings;
        QVERIFY(std::isnan(settings.processing.nodata.value));
        QVERIFY(settings.threshold == project.settings.threshold);
        QVERIFY(settings.saturation == 0x1p63);
    }

    void keepsMasks() {
        Project project;
        for (unsigned seed = 1; seed < 10; ++seed)
            project.regions.push_back({seed, "noise", randomMask({static_cast<int>(128 * seed), 769}, seed)});
        writeProject("masks.pixtally", project);
        QVERIFY(readProject("masks.pixtally").regions == project.regions);
    }

    void fiveHundredRegionsOnAGigapixelStaySmall() {
        const Size size{32768, 32768};
        Project project{.regions = {{1, "half", rasterise(EllipseShape{{3000, 3000, 26000, 26000}}, size)}}};
        for (RegionId id = 2; id <= 500; ++id) {
            const double at = 60.0 * static_cast<double>(id);
            project.regions.push_back({id, "cell", rasterise(EllipseShape{{at, at, 90, 70}}, size)});
        }
        writeProject("large.pixtally", project);
        QVERIFY(QFileInfo("large.pixtally").size() < 1'000'000);
        QVERIFY(readProject("large.pixtally").regions == project.regions);
    }

    void noticesEveryFlippedOrMissingByte() {
        for (qsizetype i = 0; i < m_good.size(); ++i) {
            QByteArray flipped = m_good;
            flipped[i] = static_cast<char>(flipped[i] ^ 1);
            QCOMPARE(errorOf([&] { parseProject(flipped, "/"); }),
                     flipped.startsWith("Pixtally project 3") ? ErrorCode::ProjectTooNew : ErrorCode::ProjectDamaged);
            QCOMPARE(errorOf([&] { parseProject(m_good.first(i), "/"); }), ErrorCode::ProjectDamaged);
        }
    }

    void survivesWindowsLineEnds() {
        QVERIFY(areEqual(parseProject(QByteArray(m_good).replace("\n", "\r\n"), QDir::currentPath()),
                         versionOne(QDir::current())));
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<ErrorCode>("code");
        const auto row = [](const char* name, const char* from, const char* to,
                            ErrorCode code = ErrorCode::ProjectDamaged) {
            QTest::newRow(name) << QByteArray(from) << QByteArray(to) << code;
        };
        row("a newer version", "project 2\n", "project 3\n", ErrorCode::ProjectTooNew);
        row("a side past the limit", "[600,520]", "[600,2000000]");
        row("a full tile outside its mask", "[600,520]", "[200,520]");
        row("more memory than there is", R"("size":[600,520],"tile_rows":2)",
            R"("size":[1048576,1048576],"tile_rows":4096)", ErrorCode::NotEnoughMemory);
        row("an id used twice", R"("id":"9")", R"("id":"1")");
        row("an unknown background", R"("background":"2")", R"("background":"3")");
        row("too many bins", "65536", "65537");
        row("an unknown filter", "gaussian", "blur");
    }
    void refuses() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(ErrorCode, code);
        const QByteArray changed = m_good.chopped(4).replace(from, to);
        QCOMPARE(errorOf([&] { parseProject(changed + projectChecksum(changed), "/", 1e8); }), code);
    }

    void neverWritesWhatItWouldRefuse() {
        QCOMPARE(errorOf([] { writeProject("good.pixtally", {.frame = -1}); }), ErrorCode::CannotWrite);
        QCOMPARE(contentsOf("good.pixtally"), m_good);
    }

private:
    Scratch m_scratch;
    QByteArray m_good;
};

PIXTALLY_SUITE(TestProject, QCoreApplication)
#include "TestProject.moc"
