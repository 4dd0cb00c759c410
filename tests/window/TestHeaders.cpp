#include "app/document/Snapshot.h"
#include "app/widgets/TextLine.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/decode/fixtures/TaggedTiff.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTextDocumentFragment>

using namespace pixtally;
using namespace pixtally::test;

// What the window shows of a file's header: axes, names, the sky and units.
class TestHeaders : public QObject {
    Q_OBJECT

    static bool openBytes(const Rig& rig, const QString& name, const QByteArray& bytes) {
        writeFileAtomically(rig.path(name), bytes);
        return rig.open(rig.path(name));
    }

    // Three slices at two times.
    static QByteArray hyperstack(const QByteArray& more = {}) {
        std::vector<TaggedPage> pages(6);
        pages.front().tags[TIFFTAG_IMAGEDESCRIPTION] =
            textTag("ImageJ=1.54f\nimages=6\nslices=3\nframes=2\nunit=um\nspacing=4\nfinterval=30\n" + more);
        return taggedTiff(pages);
    }

    static QByteArray exposure() {
        const auto extension = [](const QByteArray& cards) {
            return fitsUnit("XTENSION='IMAGE' BITPIX=8 NAXIS=2 NAXIS1=2 NAXIS2=1 PCOUNT=0 GCOUNT=1 " + cards, "\5\7");
        };
        return fitsUnit("SIMPLE=T BITPIX=8 NAXIS=0 EXTEND=T OBJECT='<b>M1</b>'") +
               extension("EXTNAME='SCI' BUNIT='e-/s' CTYPE1='RA---TAN' CTYPE2='DEC--TAN' CRVAL1=83.63 CRVAL2=22.01 "
                         "CRPIX1=50 CRPIX2=40 CD1_1=-3E-4 CD1_2=4E-4 CD2_1=4E-4 CD2_2=3E-4") +
               extension("EXTNAME='DQ'");
    }

    static QString meanings(const Rig& rig) {
        QStringList texts;
        for (const TextLine* line : rig.window().findChildren<TextLine*>("axisMeaning"))
            texts.append(line->isVisible() ? line->text() : "hidden");
        return texts.join(u'|');
    }

    static QString readoutAt(const Rig& rig, QPointF point) {
        rig.mouse(QEvent::MouseMove, point, {}, false);
        return rig.child<TextLine>("pixelReadout").text().simplified();
    }

private slots:
    void slidersAndTableSayWhereTheFrameIs() {
        const Rig rig;
        QVERIFY(openBytes(rig, "zt.tif", hyperstack()));
        rig.work().loader.showFrame(5);
        rig.document().changeSettings([](Settings& settings) { settings.added = {"z", "time", "position"}; });
        QVERIFY(rig.settle());
        QCOMPARE(meanings(rig), "8 µm|30 s");
        QCOMPARE(rig.child<QWidget>("frameBar").findChild<QSpinBox*>()->text().simplified(), "2 (0–2)");
        Row row = rig.exportedStatistics().value(0);
        QCOMPARE(QStringList({row["z"], row["time"], row["position"], row["position_unit"]}).join(u','), "2,30,8,µm");

        const BatchJob course = snapshotOf(rig.document()).seriesJobAlong(StackAxis::Kind::Time);
        QVERIFY(!course.frame && !course.pool);
        QCOMPARE(spellFixedAxes(course.fixed), "z=2");

        rig.document().changeSettings([](Settings& settings) {
            settings.processing.definitions = {Definition::parse("top = max_over(c0, z)", FormulaUse::Channel)};
        });
        QVERIFY(rig.settle());
        row = rig.exportedStatistics().value(0);
        QCOMPARE(QStringList({row["z"], row["time"], row["position"], row["position_unit"]}).join(u','), ",30,,");

        QVERIFY(rig.openNew(
            {2, 2}, SampleType::UInt8, [](int, int, int) { return 1; }, 3));
        QCOMPARE(meanings(rig), "hidden");
    }

    void extensionsShowTheirNameUnitAndSky() {
        const Rig rig;
        QVERIFY(openBytes(rig, "m1.fits", exposure()));
        QCOMPARE(meanings(rig), "SCI");
        // astropy has 05h34m30.8894s +21d58m44.7600s.
        QCOMPARE(readoutAt(rig, {1.5, 0.5}), "x 1 y 0 Value = 7 e-/s RA 05:34:30.889 Dec +21:58:44.76 ICRS");
        rig.trigger("nextFrame");
        QVERIFY(rig.settle());
        QCOMPARE(meanings(rig), "DQ");
        QCOMPARE(readoutAt(rig, {0.5, 0.5}), "x 0 y 0 Value = 5");
    }

    void skyIsRoundedAsAWhole() {
        const Rig rig;
        const QByteArray at = "CRPIX1=1 CRPIX2=1 CDELT1=0.1 CDELT2=0.1 CRVAL1=359.9999999 CRVAL2=-0.4999999 ";
        QVERIFY(openBytes(rig, "a.fits", fitsWith(at + "CTYPE1='RA---TAN' CTYPE2='DEC--TAN' RADESYS='FK5'")));
        QCOMPARE(readoutAt(rig, {0.5, 0.5}), "x 0 y 0 Value = 1 RA 00:00:00.000 Dec -00:30:00.00 FK5");
    }

    void headerFollowsTheFrameAndTheSearch() {
        const Rig rig;
        QVERIFY(openBytes(rig, "m1.fits", exposure()));
        auto& text = rig.child<QPlainTextEdit>("headerText");
        auto& search = rig.child<QLineEdit>("headerSearch");
        QVERIFY(text.toPlainText().contains("BUNIT = e-/s\n"));
        search.setText("extname");
        QCOMPARE(text.toPlainText(), "EXTNAME = SCI");
        rig.trigger("nextFrame");
        QVERIFY(rig.settle());
        QCOMPARE(text.toPlainText(), "EXTNAME = DQ");
        search.setText("m1");
        text.setFocus();
        text.selectAll();
        QTest::keySequence(&text, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "OBJECT = <b>M1</b>");
    }

    void hugeHeaderIsCutButSearchedWhole() {
        const Rig rig;
        QVERIFY(openBytes(rig, "long.tif",
                          hyperstack(QByteArray("line\n").repeated(5000) + QByteArray(50000, 'x') + "needle")));
        const auto& text = rig.child<QPlainTextEdit>("headerText");
        QCOMPARE(text.blockCount(), 2001);
        rig.child<QLineEdit>("headerSearch").setText("needle");
        QVERIFY(text.toPlainText().startsWith("ImageDescription = …x") && text.toPlainText().endsWith("xneedle"));
        QCOMPARE_LT(text.toPlainText().size(), 1100);
    }

    void pixelSizeIsNotCutOff() {
        const Rig rig;
        rig.window().resize(1280, 720);
        QVERIFY(
            openBytes(rig, "a.fits", fitsWith("CTYPE1='RA---TAN' CTYPE2='DEC--TAN' CDELT1=4.722E-4 CDELT2=4.831E-4")));
        const auto& field = rig.child<QLineEdit>("pixelSize");
        QTRY_VERIFY(field.visibleRegion().boundingRect().width() >
                    field.fontMetrics().horizontalAdvance(field.placeholderText()) + 8);
    }

    void statusBarNamesTheDevice() {
        const Rig rig;
        QVERIFY(openBytes(rig, "zt.tif", hyperstack()));
        const DeviceInfo device = rig.work().devices.active().value_or(DeviceInfo());
        const auto& label = rig.child<QLabel>("deviceName");
        QCOMPARE(label.text(), device.isCpu ? "CPU" : QString::fromStdString(device.name));
        const QString tip = QTextDocumentFragment::fromHtml(label.toolTip()).toPlainText();
        QVERIFY2(tip.contains(QString::fromStdString(device.driver)) && tip.contains(" ms "), qPrintable(tip));
    }
};

PIXTALLY_SUITE(TestHeaders, QApplication)
#include "TestHeaders.moc"
