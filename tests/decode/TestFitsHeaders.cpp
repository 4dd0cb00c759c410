#include "tests/Suite.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/decode/fixtures/Reading.h"

#include <map>

using namespace pixtally;

class TestFitsHeaders : public QObject {
    Q_OBJECT

    static QByteArray list(int length) {
        return fitsUnit("XTENSION='IMAGE' BITPIX=8 NAXIS=1 NAXIS1=" + QByteArray::number(length) + " PCOUNT=0 GCOUNT=1",
                        QByteArray(length, 'x'));
    }

    ScratchFolder m_folder;

private slots:
    // The turned matrices have the sides 3, 4 and 5.
    void pixelSize_data() {
        QTest::addColumn<QByteArray>("cards");
        QTest::addColumn<double>("width");
        QTest::addColumn<double>("height");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("remarks");
        const auto add = [](const char* name, const QByteArray& cards, double width, double height, const QString& unit,
                            const QString& remarks = {}) {
            QTest::newRow(name) << cards << width << height << unit << remarks;
        };
        const QByteArray sky = "CTYPE1='RA---TAN' CTYPE2='DEC--TAN' ";
        add("a sky axis is in degrees", sky + "CDELT1=-0.002 CDELT2=0.003", 0.002, 0.003, "deg");
        add("the scale is in PC", sky + "CDELT1=1 CDELT2=1 PC1_1=-3E-4 PC1_2=4E-4 PC2_1=4E-4 PC2_2=3E-4", 5e-4, 5e-4,
            "deg");
        add("PC and CDELT multiply", sky + "CDELT1=2 CDELT2=3 PC1_1=0.1 PC2_2=0.01", 0.2, 0.03, "deg");
        add("PC as in its draft", sky + "CDELT1=2 CDELT2=3 PC001001=0.1 PC002002=0.01", 0.2, 0.03, "deg");
        add("CD wins over CDELT", sky + "CDELT1=9 CDELT2=9 CD1_1=0.3 CD1_2=-0.8 CD2_1=0.4 CD2_2=0.6", 0.5, 1, "deg");
        add("CD without a diagonal", sky + "CD1_2=0.2 CD2_1=0.1", 0.1, 0.2, "deg");
        add("shear keeps the area", sky + "CD1_1=0.1 CD1_2=0.7 CD2_2=0.2", 0.1, 0.2, "deg");
        add("CROTA only turns", sky + "CDELT1=0.1 CDELT2=0.2 CROTA2=33", 0.1, 0.2, "deg");
        add("exponents with D, and quoted numbers", sky + "CDELT1=1.5D-3 CDELT2='0.25'", 0.0015, 0.25, "deg");
        add("an unknown projection and a third axis",
            "CTYPE1='GLON-XYZ' CTYPE2='GLAT-XYZ' CDELT1=0.1 CDELT2=0.2 CTYPE3='VELO-F2V' CDELT3=0", 0.1, 0.2, "deg");
        add("the file's unit stays", sky + "CUNIT1='arcsec' CUNIT2='arcsec' CDELT1=1 CDELT2=1", 1, 1, "arcsec");
        add("two angles", sky + "CUNIT1='arcsec' CUNIT2='arcmin' CDELT1=2 CDELT2=0.5", 2, 30, "arcsec");
        add("two lengths", "CUNIT1='um' CUNIT2='mm' CDELT1=0.123456789012 CDELT2=0.002", 0.123456789012, 2, "µm");
        add("a map of the sky", "CTYPE1='GLON-CAR' CTYPE2='GLAT-CAR' CDELT1=1 CDELT2=1", 1, 1, "deg");
        add("PC against CD", sky + "CDELT1=0.1 CDELT2=0.1 PC1_1=1 CD1_1=0.5 CD2_2=0.5", 0.1, 0.1, "deg",
            "two-pixel-sizes");
        add("a placeholder", sky + "CUNIT1='deg' CUNIT2='deg' CDELT1=1 CDELT2=1", 0, 0, "", "placeholder-size");
        add("a spectrum along a slit", "CUNIT1='nm' CUNIT2='arcsec' CDELT1=2 CDELT2=3", 0, 0, "", "pixel-units");
        add("no unit", "CDELT1=2 CDELT2=3", 0, 0, "", "pixel-unit-missing");
        add("pixels", "CUNIT1='pixel' CUNIT2='pixel' CDELT1=2 CDELT2=2", 0, 0, "");
        add("no steps", sky + "CUNIT1='deg' CUNIT2='deg'", 0, 0, "");
        add("one step", sky + "CDELT1=0.1", 0, 0, "");
        add("steps of zero", sky + "CDELT1=0 CDELT2=0", 0, 0, "");
        add("steps that overflow", sky + "CDELT1=1E300 CDELT2=1E300", 0, 0, "");
    }
    void pixelSize() {
        QFETCH(QByteArray, cards);
        const FramePtr frame = ImageFile(m_folder.write(fitsWith(cards))).readFrame(0);
        const PixelSize size = frame->pixelSize.value_or(PixelSize{0, 0, ""});
        QTEST(size.width, "width");
        QTEST(size.height, "height");
        QTEST(QString::fromStdString(size.unit), "unit");
        QTEST(remarksOn(*frame), "remarks");
    }

    void bayerPatternLiesOnTheStoredGrid_data() {
        QTest::addColumn<QByteArray>("cards");
        QTest::addColumn<QString>("remarks");
        const auto add = [](const char* name, const QByteArray& cards, const QString& remarks) {
            QTest::newRow(name) << cards << remarks;
        };
        add("no row order", "NAXIS2=2 BAYERPAT='RGGB'", "bayer=RGGB");
        add("top-down", "NAXIS2=2 BAYERPAT='GRBG' ROWORDER='TOP-DOWN'", "bayer=GRBG");
        add("bottom-up", "NAXIS2=2 BAYERPAT='RGGB' ROWORDER='BOTTOM-UP'", "bayer=GBRG");
        add("bottom-up with an odd height", "NAXIS2=3 BAYERPAT='RGGB' ROWORDER='BOTTOM-UP'", "bayer=RGGB");
        add("x offset", "NAXIS2=2 BAYERPAT='BGGR' XBAYROFF=1 YBAYROFF=2", "bayer=GBRG");
        add("offsets and bottom-up", "NAXIS2=2 BAYERPAT='RGGB' XBAYROFF=1 YBAYROFF=1 ROWORDER='BOTTOM-UP'",
            "bayer=GRBG");
        add("another mosaic", "NAXIS2=2 BAYERPAT='CYGM'", "");
    }
    void bayerPatternLiesOnTheStoredGrid() {
        QFETCH(QByteArray, cards);
        const QByteArray file = fitsUnit("SIMPLE=T BITPIX=8 NAXIS=2 NAXIS1=2 " + cards, "abcdef");
        QTEST(readWhole(m_folder.write(file)).remarks, "remarks");
    }

    void longListDoesNotBlockTheImage() {
        const Reading reading = readWhole(m_folder.write(fitsWith("") + list(2000000)));
        QCOMPARE(reading.summary, "FITS 1x2 uint8:8 Y turn=4");
        QCOMPARE(reading.samples, Samples({1, 2}));
        const QByteArray alone = fitsUnit("SIMPLE=T BITPIX=8 NAXIS=0") + list(2000000);
        QCOMPARE(readWhole(m_folder.write(alone)).code(), static_cast<int>(ErrorCode::SideTooLong));
    }

    void framesOfVersion1AreFoundAgain() {
        const QByteArray cube =
            fitsUnit("XTENSION='IMAGE' BITPIX=8 NAXIS=3 NAXIS1=1 NAXIS2=2 NAXIS3=2 PCOUNT=0 GCOUNT=1", "abcd");
        ImageFile file(m_folder.write(fitsWith("") + list(3) + cube));
        QCOMPARE(file.frameCount(), 3);
        QList<int> frames;
        for (int former = 0; former < 4; ++former)
            frames += file.formerFrame(former).frame.value_or(-1);
        QCOMPARE(frames, QList<int>({0, -1, 1, 2}));
    }

    void gzipIsUnpackedOnlyAsFarAsDeclared() {
        // The stream's end is missing, which only a reader that went on through the zeros would see.
        const QByteArray packed = gzipped(fitsWith("") + QByteArray(4 << 20, 0)).chopped(20);
        QCOMPARE(readWhole(m_folder.write(packed)).samples, Samples({1, 2}));
    }

    void describesThePrimaryHeaderToo() {
        const QByteArray primary = fitsUnit("SIMPLE=T BITPIX=16 NAXIS=0 OBJECT='M&' CONTINUE='31' OBSERVER='O''Neil'")
                                       .replace("CONTINUE=", "CONTINUE ");
        const QByteArray image =
            fitsUnit("XTENSION='IMAGE' BITPIX=8 NAXIS=2 NAXIS1=1 NAXIS2=2 PCOUNT=0 GCOUNT=1", "ab");
        const Description description = ImageFile(m_folder.write(primary + image)).describe();
        std::map<std::string, std::string> cards(description.metadata.begin(), description.metadata.end());
        QCOMPARE(cards["BITPIX"], "8");
        QCOMPARE(cards["OBJECT"], "M31");
        QCOMPARE(cards["OBSERVER"], "O'Neil");
    }
};

PIXTALLY_SUITE(TestFitsHeaders, QCoreApplication)
#include "TestFitsHeaders.moc"
