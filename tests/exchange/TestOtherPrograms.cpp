#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/SkyGrid.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/exchange/Files.h"
#include "tests/exchange/SampleRegions.h"

#include <QProcess>
#include <QStandardPaths>

using namespace pixtally;
using namespace pixtally::test;

// ImageJ, the Python package regions and Shapely find the same pixels in a file as we do.
class TestOtherPrograms : public QObject {
    Q_OBJECT

    static QStringList summariesOf(const std::vector<PlacedRegion>& regions) {
        QStringList lines;
        for (const PlacedRegion& placed : regions) {
            qint64 sum = 0;
            for (int i = 0; i < sampleSize.width * sampleSize.height; ++i)
                sum += placed.mask.contains(i % sampleSize.width, i / sampleSize.width) ? i : 0;
            lines.append(QString("%1 %2 %3").arg(placed.region->name.c_str()).arg(placed.mask.count()).arg(sum));
        }
        return lines;
    }
    // None if the program fails.
    static QStringList linesOf(const QString& program, const QStringList& arguments, const QStringList& more = {}) {
        QProcess process;
        process.start(program, arguments +
                                   QStringList{QString::number(sampleSize.width), QString::number(sampleSize.height)} +
                                   more);
        if (!process.waitForFinished(300'000) || process.exitCode() != 0) {
            qWarning("%s", process.readAllStandardError().constData());
            return {};
        }
        return QString::fromUtf8(process.readAllStandardOutput()).split(u'\n', Qt::SkipEmptyParts);
    }
    static bool hasPythonPackage(const QString& name) {
        return QProcess::execute(interpreter,
                                 {"-c", "import importlib.util as u; exit(not u.find_spec('" + name + "'))"}) == 0;
    }

    static constexpr const char* interpreter = "/usr/bin/python3";
    static constexpr const char* script = SOURCE_DIR "/tests/exchange/peers/region_pixels.py";
    Scratch m_scratch;

private slots:
    void imageJ() {
        const QString program = SOURCE_DIR "/tests/exchange/peers/RoiPixels.java";
        const QString jar = "/usr/share/java/ij.jar";
        if (!QFile::exists(jar) || QStandardPaths::findExecutable("javac").isEmpty())
            QSKIP("libij-java or a JDK is not installed");
        std::vector<Region> regions = sampleRegions(true);
        std::ranges::move(sampleRegions(false), std::back_inserter(regions));
        const std::vector<PlacedRegion> placed = placedOn({sampleSize}, regions);
        writeRegions("set.zip", {placed, RoiLine{{1.5, 2.5}, {20, 9.25}, 3}});
        QCOMPARE(linesOf("java", {"-Djava.awt.headless=true", "-cp", jar, program, "set.zip"}),
                 summariesOf(placed) << "line 1.0 2.0 19.5 8.75 3.0");
    }

    // These two have their own rules for a centre that lies exactly on an edge, so there is none.
    void python_data() {
        QTest::addColumn<QString>("package");
        QTest::addColumn<QString>("path");
        QTest::newRow("DS9") << "regions"
                             << "set.reg";
        QTest::newRow("GeoJSON") << "shapely"
                                 << "set.geojson";
    }
    void python() {
        QFETCH(QString, package);
        QFETCH(QString, path);
        if (!hasPythonPackage(package))
            QSKIP("The Python package is not installed");
        const std::vector<PlacedRegion> placed = placedOn({sampleSize}, sampleRegions(false));
        writeRegions(path, {placed});
        QCOMPARE(linesOf(interpreter, {script, path}), summariesOf(placed));
        // From DS9, a region with holes comes as one ring that meets itself.
        writeRegions("first.reg", {placed});
        writeRegions(path, {importedOn({sampleSize}, "first.reg")});
        QCOMPARE(linesOf(interpreter, {script, path}), summariesOf(placed));
    }

    // Each image is centred on the regions, which are in four systems.
    void skyRegions_data() {
        QTest::addColumn<QByteArray>("cards");
        const QByteArray equatorial = "CTYPE1='RA---TAN' CTYPE2='DEC--TAN' ";
        QTest::newRow("ICRS") << equatorial + "RADESYS='ICRS' CRVAL1=83.63 CRVAL2=-0.51";
        QTest::newRow("FK5") << equatorial + "RADESYS='FK5' EQUINOX=2000.0 CRVAL1=83.63 CRVAL2=-0.51";
        QTest::newRow("galactic") << QByteArray("CTYPE1='GLON-TAN' CTYPE2='GLAT-TAN' CRVAL1=204.3640 CRVAL2=-17.2875");
    }
    void skyRegions() {
        QFETCH(QByteArray, cards);
        if (!hasPythonPackage("regions"))
            QSKIP("The Python package is not installed");
        writeFileAtomically("sky.fits",
                            fitsWith(cards + " CRPIX1=150 CRPIX2=45 CD1_1=-8E-5 CD1_2=6E-5 CD2_1=6E-5 CD2_2=8E-5"));
        const QString path = SOURCE_DIR "/tests/exchange/fixtures/sky.reg";
        ImageFile image("sky.fits");
        FrameLayout frame{sampleSize};
        frame.readCoordinates(image);
        const std::vector<PlacedRegion> placed = importedOn(frame, path);
        QVERIFY(std::ranges::all_of(placed, [](const PlacedRegion& each) { return each.mask.count() > 400; }));
        QCOMPARE(summariesOf(placed), linesOf(interpreter, {script, path}, {"sky.fits"}));
    }

    // The places are ERFA's, by pmat76 and obl80. Astropy has a newer precession than FK5's own.
    void otherEquinoxesAndTheEcliptic() {
        for (const QByteArray& cards :
             QByteArrayList{"CTYPE1='RA---TAN' CTYPE2='DEC--TAN' RADESYS='FK5' EQUINOX=1975.0 CRVAL1=83.31096612 "
                            "CRVAL2=-0.52582865",
                            "CTYPE1='ELON-TAN' CTYPE2='ELAT-TAN' CRVAL1=83.03566131 CRVAL2=-23.79542535"}) {
            writeFileAtomically("sky.fits", fitsWith(cards + " CRPIX1=7 CRPIX2=9 CDELT1=-1E-6 CDELT2=1E-6"));
            const auto sky = ImageFile("sky.fits").skyOf(0);
            const Point point = SkyGrid::of(SkySystem::Fk5, sky.get()).value().toPixel({83.63, -0.51}).value();
            QVERIFY(std::hypot(point.x - 6.5, point.y - 8.5) < 0.05);
        }
    }
};

PIXTALLY_SUITE(TestOtherPrograms, QCoreApplication)
#include "TestOtherPrograms.moc"
