#include "core/io/decode/Units.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/TaggedTiff.h"

#include <QtEndian>

using namespace pixtally;

namespace {

Tags resolutionTags(const TagValue& resolution, double unit, const Tags& more = {}) {
    Tags tags = more;
    tags.insert({{TIFFTAG_XRESOLUTION, resolution},
                 {TIFFTAG_YRESOLUTION, resolution},
                 {TIFFTAG_RESOLUTIONUNIT, shortsTag({unit})}});
    return tags;
}

Tags describedAs(const QByteArray& description) {
    return {{TIFFTAG_IMAGEDESCRIPTION, textTag(description)}};
}

void addScale(const char* name, const Tags& tags, const QString& size, const QString& notices = {}) {
    QTest::newRow(name) << taggedTiff({{.tags = tags}}) << size << notices;
}

void addResolutionScales() {
    const auto add = [](const char* name, const TagValue& resolution, double unit, const QString& size,
                        const QString& notices = {}) {
        addScale(name, resolutionTags(resolution, unit), size, notices);
    };
    add("all digits", fractionTag(30000, 7), RESUNIT_CENTIMETER, "0.00023333333333 x 0.00023333333333 cm");
    add("a microscope's inches", fractionTag(50000), RESUNIT_INCH, "2e-05 x 2e-05 in");
    add("a screen's", fractionTag(96), RESUNIT_INCH, "none");
    add("a screen's per centimetre", fractionTag(28), RESUNIT_CENTIMETER, "none");
    add("a printer's", fractionTag(300), RESUNIT_INCH, "none", "print-resolution");
    add("a printer's per centimetre", fractionTag(11811, 100), RESUNIT_CENTIMETER, "none", "print-resolution");
    add("perhaps a printer's", fractionTag(250), RESUNIT_INCH, "0.004 x 0.004 in", "print-resolution");
    add("one", fractionTag(1), RESUNIT_CENTIMETER, "none");
    add("zero", fractionTag(0), RESUNIT_CENTIMETER, "none");
    add("no denominator", fractionTag(5, 0), RESUNIT_CENTIMETER, "none");
    add("Micro-Manager's placeholder", fractionTag(4294967295), RESUNIT_CENTIMETER, "none");
}

void addImageJScales() {
    const auto imageJ = [](const QByteArray& lines, const TagValue& resolution, double unit = RESUNIT_NONE) {
        return resolutionTags(resolution, unit, describedAs("ImageJ=1.53t\n" + lines));
    };
    for (const char* unit : {"um", "micron", "microns", "\\u00B5m", "\\\\u00b5m", "\\u03BCm", "µm", "μm", "\xb5m"})
        addScale(QByteArray("ImageJ unit " + QByteArray(unit).toPercentEncoding()),
                 imageJ(QByteArray("unit=") + unit, fractionTag(4)), "0.25 x 0.25 µm");
    addScale("ImageJ all digits", imageJ("unit=nm", fractionTag(3, 7)), "2.3333333333 x 2.3333333333 nm");
    addScale("ImageJ y unit", imageJ("unit=micron\nyunit=nm", fractionTag(1, 8)), "8 x 0.008 µm");
    addScale("ImageJ y unit of time", imageJ("unit=micron\nyunit=sec", fractionTag(2)), "none", "pixel-units");
    addScale("ImageJ um per centimetre", imageJ("unit=um", fractionTag(25000), RESUNIT_CENTIMETER), "0.4 x 0.4 µm");
    addScale("ImageJ units that disagree", imageJ("unit=nm", fractionTag(4), RESUNIT_CENTIMETER), "0.25 x 0.25 nm",
             "pixel-units");
    addScale("ImageJ pixels", imageJ("unit=pixel", fractionTag(5000), RESUNIT_CENTIMETER), "none");
    addScale("ImageJ placeholder", imageJ("unit=um", fractionTag(4294967295), RESUNIT_CENTIMETER), "none");
    addScale("ImageJ print resolution", imageJ("unit=inch", fractionTag(200), RESUNIT_INCH), "0.005 x 0.005 inch",
             "print-resolution");
    addScale("the size in full", imageJ("unit=nm\npixelwidth=0.325\npixelheight=0.325", fractionTag(3076923, 1e6)),
             "0.325 x 0.325 nm");
    addScale("a stale size in full", imageJ("unit=nm\npixelwidth=0.325\npixelheight=0.325", fractionTag(2)),
             "0.5 x 0.5 nm");
}

void addOmeAndMapScales() {
    const auto ome = [](const QByteArray& attributes) {
        return resolutionTags(fractionTag(10000), RESUNIT_CENTIMETER,
                              describedAs("<OME><Image><Pixels " + attributes + "/></Image></OME>"));
    };
    addScale("OME in two units", ome("PhysicalSizeX='0.5' PhysicalSizeY='250' PhysicalSizeYUnit='nm'"),
             "0.5 x 0.25 µm");
    addScale("OME in pixels", ome("PhysicalSizeX='1' PhysicalSizeXUnit='pixel'"), "none");
    addScale("OME in a reference frame", ome("PhysicalSizeX='1' PhysicalSizeXUnit='reference frame'"), "none");
    addScale("OME of size zero", ome("PhysicalSizeX='0.0'"), "none");

    const auto keys = [](double key, double value) { return shortsTag({1, 1, 0, 1, key, 0, 1, value}); };
    addScale("UTM without a unit", {{33550, doublesTag({30, 20, 0})}, {34735, keys(3072, 32618)}}, "30 x 20 m");
    addScale("degrees", {{33550, doublesTag({0.5, 0.5, 0})}, {34735, keys(1024, 2)}}, "0.5 x 0.5 °");
    addScale("map of an unknown unit", {{33550, doublesTag({30, 20, 0})}, {34735, keys(3072, 2263)}}, "none",
             "pixel-units");
    addScale("turned map",
             {{34264, doublesTag({3, 8, 0, 0, 4, -6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1})}, {34735, keys(3076, 9001)}},
             "5 x 10 m");
}

void addInstrumentScales() {
    const auto printed = [](const Tags& tags) { return resolutionTags(fractionTag(300), RESUNIT_INCH, tags); };
    addScale("FEI", printed({{34682, textTag("[Scan]\r\nPixelWidth=44e-009\r\nPixelHeight=2.2e-008\r\n")}}),
             "0.044 x 0.022 µm");
    addScale("Zeiss", printed({{34118, textTag("0\r\nAP_IMAGE_PIXEL_SIZE\r\nImage Pixel Size = 2.5 \xb5m\r\n")}}),
             "2.5 x 2.5 µm");
    addScale("Tescan", printed({{50431, {TIFF_BYTE, QByteArray(9, 0) + "PixelSizeX=2e-6\nPixelSizeY=3e-6\n"}}}),
             "2 x 3 µm");
    addScale("Aperio", describedAs("Aperio Image Library\r\n1x1 Q=30|AppMag = 20|MPP = 0,4990"), "0.499 x 0.499 µm");
    const auto metaMorph = [](const QByteArray& state) {
        return describedAs("<MetaData><prop id='spatial-calibration-state' value='" + state +
                           "'/><prop id='spatial-calibration-x' value='2'/><prop id='spatial-calibration-y' value='3'/>"
                           "<prop id='spatial-calibration-units' value='um'/></MetaData>");
    };
    addScale("MetaMorph", metaMorph("on"), "2 x 3 µm");
    addScale("MetaMorph, not calibrated", metaMorph("off"), "none");
    addScale("Micro-Manager, not calibrated",
             resolutionTags(fractionTag(10000), RESUNIT_CENTIMETER, {{51123, textTag(R"({"PixelSizeUm": 0})")}}),
             "none");
    QByteArray lsm(64, 0);
    qToLittleEndian(2e-7, lsm.data() + 40);
    qToLittleEndian(3e-7, lsm.data() + 48);
    addScale("LSM", {{34412, {TIFF_BYTE, lsm}}}, "0.2 x 0.3 µm");
}

QString scaleText(const std::optional<PixelSize>& size) {
    return size ? QString::asprintf("%.11g x %.11g %s", size->width, size->height, size->unit.c_str()) : "none";
}

} // namespace

class TestTiffScale : public QObject {
    Q_OBJECT

    ScratchFolder m_folder;

private slots:
    void pixelSize_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("size");
        QTest::addColumn<QString>("notices");
        addResolutionScales();
        addImageJScales();
        addOmeAndMapScales();
        addInstrumentScales();
    }
    void pixelSize() {
        QFETCH(QByteArray, bytes);
        ImageFile file(m_folder.write(bytes));
        const FramePtr frame = file.readFrame(0);
        QTEST(scaleText(frame->pixelSize), "size");
        QTEST(causesOf(frame->notices), "notices");
        QTEST(scaleText(file.describe().pixelSize), "size");
        QTEST(causesOf(file.describe().notices), "notices");
    }

    void unitsConvertExactlyWithinTheirKind() {
        QVERIFY(convertUnit(250, "nm", "microns") == 0.25);
        QVERIFY(convertUnit(2, "inches", "mm") == 50.8);
        QVERIFY(convertUnit(0.5, "deg", "arcsec") == 1800);
        QVERIFY(convertUnit(3, "furlong", "furlong") == 3);
        QVERIFY(!convertUnit(1, "deg", "m"));
        QVERIFY(!convertUnit(1, "Mm", "mm"));
    }
};

PIXTALLY_SUITE(TestTiffScale, QCoreApplication)
#include "TestTiffScale.moc"
