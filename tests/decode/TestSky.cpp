#include "core/io/decode/fits/SkyTransform.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/decode/fixtures/Reading.h"

#include <QLineF>

using namespace pixtally;

class TestSky : public QObject {
    Q_OBJECT

    std::shared_ptr<const SkyTransform> skyWith(const QByteArray& cards) const {
        return ImageFile(m_folder.write(fitsWith(cards))).skyOf(0);
    }

    ScratchFolder m_folder;
    const QByteArray m_tangent = "CTYPE1='RA---TAN' CTYPE2='DEC--TAN' ";
    const QByteArray m_allSky = "CTYPE1='GLON-AIT' CTYPE2='GLAT-AIT' CRPIX1=50 CRPIX2=40 CDELT1=-1 CDELT2=1";

private slots:
    // The answers are those of astropy's all_pix2world for column 10 and row 20, counted from 0.
    void bothWays_data() {
        QTest::addColumn<QByteArray>("cards");
        QTest::addColumn<double>("longitude");
        QTest::addColumn<double>("latitude");
        const auto add = [](const char* name, const QByteArray& cards, double longitude, double latitude) {
            QTest::newRow(name) << cards << longitude << latitude;
        };
        const QByteArray at = "CRVAL1=83.63 CRVAL2=22.01 CRPIX1=50 CRPIX2=40 ";
        const QByteArray turned = at + "CD1_1=-3E-4 CD1_2=4E-4 CD2_1=4E-4 CD2_2=3E-4 ";
        add("CD", m_tangent + turned, 83.6344216399, 21.9886999417);
        add("a broken third axis", m_tangent + turned + "WCSAXES=99 CTYPE3='VELO-F2V' CDELT3=0", 83.6344216399,
            21.9886999417);
        add("CROTA", "CTYPE1='RA---SIN' CTYPE2='DEC--SIN' " + at + "CDELT1=-0.1 CDELT2=0.2 CROTA2=33", 89.3540692808,
            20.8470057189);
        add("SIP",
            "CTYPE1='RA---TAN-SIP' CTYPE2='DEC--TAN-SIP' " + turned +
                "A_ORDER=2 B_ORDER=2 A_2_0=1E-4 A_1_1=-2E-4 B_0_2=3E-4",
            83.6344670976, 21.9887339905);
        add("TPV", "CTYPE1='RA---TPV' CTYPE2='DEC--TPV' " + turned + "PV1_1=1 PV2_1=1 PV1_4=0.5 PV2_6=-0.25",
            83.6344307041, 21.9886957390);
        add("swapped, across 0 h",
            "CTYPE1='DEC--TAN' CTYPE2='RA---TAN' CRVAL1=-30 CRVAL2=0.001 CDELT1=0.01 CDELT2=-0.01", 359.7587828130,
            -29.8897789321);
        add("a southern DSS plate",
            "PLTRAH=14 PLTRAM=37 PLTRAS=46.9 PLTDECSN='-' PLTDECD=60 PLTDECM=12 PLTDECS=59.3 CNPIX1=8860 CNPIX2=1708 "
            "XPIXELSZ=25.0 YPIXELSZ=25.0 PPO1=0.0 PPO2=0.0 PPO3=177500.0 PPO4=0.0 PPO5=0.0 PPO6=177500.0 AMDX1=67.2 "
            "AMDX2=0.1 AMDX3=-270.0 AMDY1=67.2 AMDY2=-0.1 AMDY3=300.0",
            217.4790236054, -62.6233890255);
        add("galactic", m_allSky, 40.8775705384, -18.7909967546);
        add("in arcseconds", m_tangent + "CUNIT1='arcsec' CUNIT2='arcsec' CRVAL1=3600 CRVAL2=7200 CDELT1=-2 CDELT2=2",
            0.9938851204, 2.0116666551);
    }
    void bothWays() {
        QFETCH(QByteArray, cards);
        QFETCH(double, longitude);
        QFETCH(double, latitude);
        const auto sky = skyWith(cards);
        QVERIFY(sky);
        const QPointF centre(10.5, 20.5);
        const SkyPlace place = sky->toSky(centre).value_or(SkyPlace());
        QCOMPARE_LT(std::hypot(place.longitude - longitude, place.latitude - latitude), 1e-9);
        QCOMPARE_LT(QLineF(sky->toPixel({longitude, latitude}).value_or(QPointF()), centre).length(), 1e-5);
    }

    void namesItsSystem() {
        QCOMPARE(skyWith(m_tangent + "CDELT1=0.1")->system(), "ICRS");
        const auto old = skyWith(m_tangent + "CDELT1=0.1 EQUINOX=1950");
        QCOMPARE(old->system(), "FK4");
        QVERIFY(old->equinox() == 1950);
        QVERIFY(old->isEquatorial() && !skyWith(m_allSky)->isEquatorial());
    }

    void somePointsHaveNoImage() {
        QVERIFY(!skyWith(m_allSky)->toSky({500, 500}));
        QVERIFY(!skyWith(m_tangent + "CDELT1=0.1")->toPixel({180, 0}));
        QVERIFY(!skyWith(m_allSky)->toPixel({0, 91}));
    }

    void none_data() {
        QTest::addColumn<QByteArray>("cards");
        const auto add = [](const char* name, const QByteArray& cards) { QTest::newRow(name) << cards; };
        add("no axes", "OBJECT='M1'");
        add("lengths", "CTYPE1='X' CTYPE2='Y' CDELT1=2");
        add("one sky axis", "CTYPE1='RA---TAN' CTYPE2='FREQ' CDELT1=2");
        add("an unknown projection", "CTYPE1='RA---XYZ' CTYPE2='DEC--XYZ' CDELT1=2");
        add("no scale", m_tangent + "CRVAL1=10");
        add("a scale of 0", m_tangent + "CDELT1=0");
        add("no number", m_tangent + "CDELT1=0.1 CRVAL1='NaN'");
        add("IRAF's distortion", "CTYPE1='RA---TNX' CTYPE2='DEC--TNX' CDELT1=2");
    }
    void none() {
        QFETCH(QByteArray, cards);
        QVERIFY(!skyWith(cards));
    }
};

PIXTALLY_SUITE(TestSky, QCoreApplication)
#include "TestSky.moc"
