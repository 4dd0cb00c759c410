#include "tests/Suite.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/decode/fixtures/TaggedTiff.h"
#include "tests/decode/fixtures/ZarrWriter.h"

#include <QtEndian>

using namespace pixtally;

// Times, positions and the values' units. Each case lists "times | positions unit", with - for a frame that has none.
class TestCoordinates : public QObject {
    Q_OBJECT

    static QString listOf(const Reading& reading) {
        const auto textOf = [](std::optional<double> value) { return value ? QString::number(*value, 'g', 10) : "-"; };
        QStringList times;
        QStringList positions;
        for (const FrameCoordinates& each : reading.coordinates) {
            times.append(textOf(each.time));
            positions.append(textOf(each.position));
        }
        if (reading.error)
            return reading.summary;
        for (QStringList* values : {&times, &positions}) {
            if (values->count("-") == values->size())
                values->clear();
        }
        positions.append(QString::fromStdString(reading.coordinates.front().positionUnit));
        return (times.join(u' ') + " | " + positions.join(u' ')).trimmed();
    }

    static QByteArray pages(int count, const Tags& first) {
        std::vector<TaggedPage> all(count);
        all.front().tags = first;
        return taggedTiff(all);
    }

    static QByteArray imageJ(int count, QByteArray keys) {
        const QByteArray text = "ImageJ=1.54f\nimages=" + QByteArray::number(count) + '\n' + keys.replace(' ', '\n');
        return pages(count, {{TIFFTAG_IMAGEDESCRIPTION, textTag(text)}});
    }

    // Two slices at two times.
    static QByteArray ome(const QByteArray& attributes, const QByteArrayList& planes = {},
                          const QByteArray& order = "XYCZT") {
        QByteArray text = "<OME><Image><Pixels SizeX='1' SizeY='1' SizeC='1' SizeZ='2' SizeT='2' DimensionOrder='" +
                          order + "' " + attributes + "><TiffData/>";
        for (qsizetype i = planes.size(); i-- > 0;)
            text += "<Plane TheC='0' TheZ='" + QByteArray::number(i % 2) + "' TheT='" + QByteArray::number(i / 2) +
                    "' " + planes[i] + "/>";
        return pages(4, {{TIFFTAG_IMAGEDESCRIPTION, textTag(text + "</Pixels></Image></OME>")}});
    }

    static QByteArray eachPage(int tag, const QByteArrayList& texts) {
        std::vector<TaggedPage> all;
        for (const QByteArray& text : texts)
            all.push_back({{{tag, textTag(text)}}});
        return taggedTiff(all);
    }

    // Two slices at so many times, in four pages. The stamps follow the TIFF.
    static QByteArray lsm(int times, const Samples& stamps) {
        QByteArray info(136, 0);
        qToLittleEndian<qint32>(2, info.data() + 16);
        qToLittleEndian<qint32>(times, info.data() + 24);
        qToLittleEndian(1.5e-6, info.data() + 56);
        qToLittleEndian(4.0, info.data() + 112);
        qToLittleEndian<qint32>(2048, info.data() + 132);
        const auto count = static_cast<double>(stamps.size());
        QByteArray block = littleEndian({8 + 8 * count, count}, 4).leftJustified(8 + 8 * std::ssize(stamps), 0);
        for (qsizetype at = 0; const double stamp : stamps)
            qToLittleEndian(stamp, block.data() + 8 * ++at);
        return pages(4, {{34412, {TIFF_BYTE, info}}}).leftJustified(2048, 0) + block;
    }

    // Little-endian, as MetaMorph writes it: the directory, three pixels, and the planes' table.
    static QByteArray stk(const Samples& table) {
        const std::vector<Samples> entries{{256, 4, 1, 1},  {257, 4, 1, 1}, {258, 3, 1, 8},    {262, 3, 1, 1},
                                           {273, 4, 1, 98}, {279, 4, 1, 1}, {33629, 5, 3, 102}};
        QByteArray bytes = "II" + littleEndian({42, 8, 0, 7}, 2);
        for (const Samples& entry : entries)
            bytes += littleEndian({entry[0], entry[1]}, 2) + littleEndian({entry[2], entry[3]}, 4);
        return bytes + QByteArray(8, 0) + littleEndian(table, 4);
    }

    static QByteArray cube(const QByteArray& cards, const QByteArray& lengths = "NAXIS=3 NAXIS1=1 NAXIS2=1 NAXIS3=3") {
        return fitsUnit("SIMPLE=T BITPIX=8 " + lengths + ' ' + cards, QByteArray(6, 1));
    }

    static void addColumns() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
    }
    static void add(const char* name, const QByteArray& bytes, const QString& expected) {
        QTest::newRow(name) << bytes << expected;
    }
    void check() {
        QFETCH(QByteArray, bytes);
        QTEST(listOf(readWhole(m_folder.write(bytes))), "expected");
    }

    ScratchFolder m_folder;

private slots:
    void tiff_data() {
        addColumns();
        const QByteArray both = "slices=2 frames=2 ";
        add("ImageJ", imageJ(4, both + "unit=micron spacing=0.5 finterval=2.5"), "0 0 2.5 2.5 | 0 0.5 0 0.5 µm");
        add("ImageJ's own units and origin",
            imageJ(4, both + "unit=um zunit=nm spacing=20 zorigin=3 finterval=2 tunit=min"),
            "0 0 120 120 | -60 -40 -60 -40 nm");
        add("ImageJ's rate of playing is no time", imageJ(2, "frames=2 fps=25"), "|");
        add("ImageJ's times kept as slices", imageJ(3, "slices=3 finterval=100 tunit=ms"), "0 0.1 0.2 |");
        add("ImageJ's slices at one time", imageJ(2, "slices=2 unit=mm spacing=2 finterval=1"), "| 0 2 mm");
        add("ImageJ without units", imageJ(4, both + "unit=pixel spacing=2 finterval=1 tunit=frames"), "|");
        add("ImageJ with bad steps", imageJ(4, both + "unit=um spacing=-1 finterval=NaN"), "|");
        add("ImageJ with huge steps", imageJ(2, "frames=2 finterval=1e308 tunit=hr"), "|");
        add("ImageJ's description of another stack",
            pages(2, {{TIFFTAG_IMAGEDESCRIPTION, textTag("ImageJ=1\nimages=1\nunit=um\nspacing=2")}}), "|");

        const QByteArray steps = "PhysicalSizeZ='0.3' TimeIncrement='250' TimeIncrementUnit='ms'";
        add("OME", ome(steps), "0 0 0.25 0.25 | 0 0.3 0 0.3 µm");
        add("OME with times first", ome(steps, {}, "XYCTZ"), "0 0.25 0 0.25 | 0 0 0.3 0.3 µm");
        add("OME's planes go first",
            ome(steps, {"DeltaT='1' PositionZ='7' PositionZUnit='nm'",
                        "DeltaT='1500' DeltaTUnit='ms' PositionZ='-2' PositionZUnit='nm'",
                        "DeltaT='9' PositionZ='8' PositionZUnit='nm'",
                        "DeltaT='1' DeltaTUnit='min' PositionZ='1' PositionZUnit='um'"}),
            "1 1.5 9 60 | 7 -2 8 1000 nm");
        add("OME's planes all alike", ome(steps, QByteArrayList(4, "DeltaT='0' PositionZ='5' PositionZUnit='um'")),
            "0 0 0.25 0.25 | 0 0.3 0 0.3 µm");
        add("OME's planes incomplete", ome(steps, {"DeltaT='1'", "DeltaT='NaN'", "DeltaT='3'"}),
            "0 0 0.25 0.25 | 0 0.3 0 0.3 µm");
        const QByteArrayList counts{"PositionZ='4'", "PositionZ='6'", "PositionZ='4'", "PositionZ='6'"};
        add("OME's stage counts alone", ome("", counts), "| 4 6 4 6");
        add("OME's stage counts and a spacing", ome("PhysicalSizeZ='1'", counts), "| 0 1 0 1 µm");
        add("OME with bad steps", ome("PhysicalSizeZ='-1' TimeIncrement='INF'"), "|");

        add("LSM", lsm(2, {1000.5, 1003.75}), "0 0 3.25 3.25 | 0 1.5 0 1.5 µm");
        add("LSM with too few stamps", lsm(2, {1000.5}), "0 0 4 4 | 0 1.5 0 1.5 µm");
        add("LSM with a huge count", lsm(INT_MAX, {}), "|");
        add("STK past midnight", stk({1, 2, 7, 86399000, 0, 0, 1, 2, 8, 500, 0, 0, 1, 2, 8, 2000, 0, 0}),
            "0 1.5 3 | 0 0.5 1");
        add("STK cut short", stk({1, 2, 7, 0, 0, 0}), "|");
        add("Micro-Manager",
            eachPage(51123,
                     {R"({"ElapsedTime-ms":12,"ZPositionUm":-3})", R"({"ElapsedTime-ms":"515.5","ZPositionUm":-2})"}),
            "0.012 0.5155 | -3 -2 µm");
        add("ScanImage",
            eachPage(TIFFTAG_IMAGEDESCRIPTION, {"frameNumbers = 1\nframeTimestamps_sec = 0.000\n",
                                                "frameNumbers = 2\nframeTimestamps_sec = 0.033\n"}),
            "0 0.033 |");
        const auto metaMorph = [](const QByteArray& time) -> QByteArray {
            return "<MetaData><prop id='acquisition-time-local' value='" + time + "'/></MetaData>";
        };
        add("MetaMorph",
            eachPage(TIFFTAG_IMAGEDESCRIPTION,
                     {metaMorph("20240131 23:59:59.900"), metaMorph("20240201 00:00:01.150"), metaMorph("soon")}),
            "0 1.25 - |");
    }
    void tiff() { check(); }

    // The values of the three axes that are not linear are astropy's.
    void fits_data() {
        addColumns();
        add("in the file's unit", cube("CTYPE3='WAVE' CUNIT3='Angstrom' CRVAL3=6560 CDELT3=1.25 CRPIX3=2"),
            "| 6558.75 6560 6561.25 Angstrom");
        add("falling, in the standard's unit", cube("CTYPE3='VELO-LSR' CRVAL3=100 CDELT3=-50 CRPIX3=1"),
            "| 100 50 0 m/s");
        add("CD wins", cube("CTYPE3='AWAV' CUNIT3='nm' CRVAL3=400 CD3_3=2 CDELT3=9 CRPIX3=1"), "| 400 402 404 nm");
        add("PC multiplies", cube("CUNIT3='um' CRVAL3=1 PC3_3=0.5 CDELT3=3"), "| 2.5 4 5.5 µm");
        add("logarithmic", cube("CTYPE3='WAVE-LOG' CUNIT3='Angstrom' CRVAL3=5000 CDELT3=100 CRPIX3=1"),
            "| 5000 5101.0067 5204.053871 Angstrom");
        add("even in frequency", cube("CTYPE3='WAVE-F2W' CUNIT3='nm' CRVAL3=500 CDELT3=10 CRPIX3=2"),
            "| 490.1960784 500 510.2040816 nm");
        add("AIPS's optical velocity",
            cube("CTYPE3='FELO-HEL' CUNIT3='km/s' CRVAL3=9000 CDELT3=500 CRPIX3=1 RESTFREQ=1.420405752E9"),
            "| 9000 9500.810918 10003.24894 km/s");
        add("IRAF's logarithm", cube("CTYPE3='LINEAR' CRVAL3=1 CDELT3=2 CRPIX3=1 DC-FLAG=1"), "| 10 1000 100000");
        add("time", cube("CTYPE3='TIME' CUNIT3='min' CDELT3=0.5 CRPIX3=1"), "0 30 60 |");
        add("frequency after polarisation",
            cube("CTYPE3='STOKES' CRVAL3=-1 CDELT3=-1 CTYPE4='FREQ' CRVAL4=100 CDELT4=5 CRPIX4=1",
                 "NAXIS=4 NAXIS1=1 NAXIS2=1 NAXIS3=2 NAXIS4=3"),
            "| 100 100 105 105 110 110 Hz");
        add("planes that are only numbered", cube("CRVAL3=1 CDELT3=1 CRPIX3=1"), "|");
        add("a table elsewhere", cube("CTYPE3='WAVE-TAB' CRVAL3=1 CDELT3=2"), "|");
        add("an unknown algorithm", cube("CTYPE3='WAVE-XYZ' CRVAL3=1 CDELT3=2"), "|");
        add("no step", cube("CTYPE3='FREQ' CRVAL3=1 CDELT3=0"), "|");
        add("no number", cube("CTYPE3='FREQ' CRVAL3='NaN' CDELT3=2"), "|");
    }
    void fits() { check(); }

    void dicom_data() {
        addColumns();
        add("a film", dicomFrames(3, "FrameTime=40 FrameDelay=5 SpacingBetweenSlices=2"), "0.005 0.045 0.085 |");
        add("uneven times", dicomFrames(3, R"(FrameTimeVector=0\30\50)"), "0 0.03 0.08 |");
        add("slices", dicomFrames(3, "SpacingBetweenSlices=2.5"), "| 0 2.5 5 mm");
        add("a dose grid", dicomFrames(3, R"(GridFrameOffsetVector=0\-3\-7)"), "| 0 -3 -7 mm");
        add("one sagittal slice", dicomFrames(1, R"(ImagePositionPatient=12\3\4 ImageOrientationPatient=0\1\0\0\0\-1)"),
            "| -12 mm");
        const auto own = [](const QByteArray& frame, const QByteArray& z, const QByteArray& clock) -> QByteArray {
            const QByteArray groups = " PerFrameFunctionalGroupsSequence[" + frame + "].";
            return groups + R"(PlanePositionSequence[0].ImagePositionPatient=1\2\)" + z + groups +
                   "FrameContentSequence[0].FrameAcquisitionDateTime=" + clock;
        };
        const QByteArray enhanced =
            R"(SharedFunctionalGroupsSequence[0].PlaneOrientationSequence[0].ImageOrientationPatient=1\0\0\0\1\0)" +
            own("0", "30", "20231231235959.5") + own("1", "27.5", "20240101000001.25");
        add("enhanced", dicomFrames(2, enhanced), "0 1.75 | 30 27.5 mm");
        add("too few groups", dicomFrames(3, enhanced), "|");
        add("wrong lengths", dicomFrames(3, R"(FrameTimeVector=0\30 GridFrameOffsetVector=0\1\2\3)"), "|");
        add("bad numbers", dicomFrames(2, R"(FrameTimeVector=0\-30 FrameTime=NaN SpacingBetweenSlices=-1)"), "|");
    }
    void dicom() { check(); }

    void animation_data() {
        addColumns();
        add("GIF", fixtureNamed("GIF animation").bytes, "0 0.01 0.02 0.03 |");
        add("WebP", fixtureNamed("WebP animation with EXIF").bytes, "0 0.01 |");
        add("a still picture", fixtureNamed("GIF with a transparent colour").bytes, "|");
    }
    void animation() { check(); }

    void zarr_data() {
        QTest::addColumn<QByteArray>("ofLevel");
        QTest::addColumn<QByteArray>("ofImage");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QByteArray& ofLevel, const QByteArray& ofImage,
                            const QString& expected) { QTest::newRow(name) << ofLevel << ofImage << expected; };
        const QByteArray moved =
            "{'type':'scale','scale':[100,2,1,1]},{'type':'translation','translation':[50,-1,0,0]}";
        row("scale, then translation", moved, "", "0.05 0.05 0.15 0.15 | -1 1 -1 1 µm");
        row("the image's own follow", moved, "{'type':'scale','scale':[10,3,1,1]}", "0.5 0.5 1.5 1.5 | -3 3 -3 3 µm");
        row("no scale", "", "", "|");
        row("too short", "{'type':'scale','scale':[1,2]}", "", "|");
        row("bad numbers", "{'type':'scale','scale':['x',-2,1,1]}", "", "|");
    }
    void zarr() {
        QFETCH(QByteArray, ofLevel);
        QFETCH(QByteArray, ofImage);
        const ScratchFolder folder;
        writeZarrArray(folder, "0", {2, {2, 2, 1, 1}, {1, 1, 1, 1}}, {1, 2, 3, 4});
        QByteArray attributes =
            "{'multiscales':[{'axes':[{'name':'t','type':'time','unit':'millisecond'},"
            "{'name':'z','unit':'micrometer'},{'name':'y'},{'name':'x'}],'coordinateTransformations':[" +
            ofImage + "],'datasets':[{'path':'0','coordinateTransformations':[" + ofLevel + "]}]}]}";
        writeZarrGroup(folder, ".", 2, attributes.replace('\'', '"'));
        QTEST(listOf(readWhole(folder.path())), "expected");
    }

    void eachFileOfAStackKeepsItsOwn() {
        const QStringList files{m_folder.write(dicomFrames(1, "SliceLocation=8"), "a"),
                                m_folder.write(dicomFrames(1, "SliceLocation=5"), "b")};
        QCOMPARE(listOf(readWhole(files.first(), {.stack = files})), "| 8 5 mm");
    }

    void stage() {
        const QByteArrayList planes(4, "PositionX='2' PositionXUnit='mm' PositionY='-500' PositionYUnit='um'");
        QVERIFY(ImageFile(m_folder.write(ome("", planes))).coordinatesOf(3).stage == (StagePlace{2, -0.5, "mm"}));
    }

    void aPageHasItsOwnHeader() {
        ImageFile file(
            m_folder.write(taggedTiff({{{{TIFFTAG_PAGENAME, textTag("one")}, {TIFFTAG_ARTIST, textTag("A")}}},
                                       {{{TIFFTAG_PAGENAME, textTag("two")}}}})));
        const Metadata header = file.metadataOf(1);
        const std::map<std::string, std::string> values(header.begin(), header.end());
        QCOMPARE(values.size(), header.size());
        QCOMPARE(values.at("PageName"), "two");
        QCOMPARE(values.at("Artist"), "A");
    }

    void valueUnit_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("calibrated");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& stored,
                            const QString& calibrated) { QTest::newRow(name) << bytes << stored << calibrated; };
        row("FITS", fitsWith("BUNIT='Jy/beam'"), "Jy/beam", "Jy/beam");
        row("CT", dicomFrames(1, "Modality=CT RescaleIntercept=-1024"), "HU", "HU");
        row("PET", dicomFrames(1, "Units=BQML RescaleType=US"), "BQML", "BQML");
        row("unspecified", dicomFrames(1, "Modality=CT RescaleIntercept=0 RescaleType=US"), "", "");
        row("a dose", dicomFrames(1, "DoseUnits=GY DoseGridScaling=0.01"), "", "GY");
        row("ImageJ", imageJ(1, "cf=0 c0=1 c1=2 vunit=mV"), "", "mV");
        row("ImageJ's unknown function", imageJ(1, "cf=99 vunit=mV"), "", "");
        row("GDAL",
            pages(1, {{42112, textTag("<GDALMetadata><Item sample='0' role='unittype'>m</Item></GDALMetadata>")}}), "m",
            "m");
    }
    void valueUnit() {
        QFETCH(QByteArray, bytes);
        for (const bool calibrated : {false, true}) {
            const FramePtr frame = ImageFile(m_folder.write(bytes), {.calibrated = calibrated}).readFrame(0);
            QTEST(QString::fromStdString(frame->channels.front().unit), calibrated ? "calibrated" : "stored");
        }
    }

    void axesOfOneKindCountAsOne() {
        using enum StackAxis::Kind;
        const std::vector<StackAxis> axes{{Frame, 2}, {Slice, 3}, {Frame, 4}};
        const FixedAxes fixed = fixedBeside(Slice, axes, 1 + 2 * 2 + 6 * 3);
        QCOMPARE(spellFixedAxes(fixed), "frames=7");
        QCOMPARE(firstFrameAt(fixed, axes), 1 + 6 * 3);
    }
};

PIXTALLY_SUITE(TestCoordinates, QCoreApplication)
#include "TestCoordinates.moc"
