#include "core/io/decode/Limits.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/FitsWriter.h"
#include "tests/decode/fixtures/Reading.h"
#include "tests/decode/fixtures/TiffWriter.h"

#include <QDir>

#include <zlib.h>

using namespace pixtally;

namespace {

QByteArray pngHeader(double width, double height) {
    const QByteArray chunk = "IHDR" + bigEndian({width, height}, 4) + bigEndian({16, 6, 0, 0, 0}, 1);
    const auto checksum = crc32(0, reinterpret_cast<const Bytef*>(chunk.constData()), chunk.size());
    return "\x89PNG\r\n\x1a\n" + bigEndian({13}, 4) + chunk + bigEndian({static_cast<double>(checksum)}, 4);
}

// The fixture with other bytes from the end of the marker on.
QByteArray patched(const QString& name, const QByteArray& marker, const QByteArray& bytes) {
    QByteArray file = fixtureNamed(name).bytes;
    require(file.contains(marker));
    return file.replace(file.indexOf(marker) + marker.size(), bytes.size(), bytes);
}

// The arguments that the message shows. Available memory differs from run to run.
QString shownArguments(const Error& error) {
    QStringList arguments;
    for (const std::string& argument : error.arguments())
        arguments += QString::fromStdString(argument);
    return error.code() == ErrorCode::NotEnoughMemory ? arguments.first() : arguments.join('|');
}

void addRefusal(const char* name, const QByteArray& bytes, ErrorCode code, const QString& arguments = {}) {
    QTest::newRow(name) << bytes << static_cast<int>(code) << arguments;
}

void addAbsurdHeaders() {
    const auto tiff = [](double width, double height) {
        return directoryFirstTiff(
            {{TIFFTAG_IMAGEWIDTH, width}, {TIFFTAG_IMAGELENGTH, height}, {TIFFTAG_ROWSPERSTRIP, 1}}, {}, "x");
    };
    const auto bmp = [](double width, double height) {
        return patched("BMP 24-bit", littleEndian({54, 40}, 4), littleEndian({width, height}, 4));
    };
    const auto pnm = [](double width, double height) {
        return QString::asprintf("P5 %.0f %.0f 255\nx", width, height).toLatin1();
    };
    const auto fits = [](double width, double height) {
        return patched("FITS bytes",
                       "NAXIS1  = ", QString::asprintf("%-70.0fNAXIS2  = %20.0f", width, height).toLatin1());
    };
    const auto exr = [](double width, double height) {
        return patched("OpenEXR half RGBA", QByteArray("dataWindow\0box2i\0\x10\0\0\0", 21),
                       littleEndian({1, 1, width, height}, 4));
    };
    const auto add = [](const QByteArray& format, const auto& header, const QString& megabytes) {
        addRefusal(QByteArray(format + " too wide"), header(1048577, 2), ErrorCode::SideTooLong, "1048577|2|1048576");
        addRefusal(QByteArray(format + " too tall"), header(2, 2e9), ErrorCode::SideTooLong, "2|2000000000|1048576");
        const QByteArray name = format + " terabytes";
        if (megabytes.isEmpty()) // The format is read on demand, so all that is wrong is the lack of pixels.
            addRefusal(name, header(1048576, 1048576), ErrorCode::FileDamaged, format);
        else if (availableMemory())
            addRefusal(name, header(1048576, 1048576), ErrorCode::NotEnoughMemory, megabytes);
    };
    add("TIFF", tiff, "");
    add("PNG", pngHeader, "8796094");
    add("BMP", bmp, "3298535");
    add("PNM", pnm, "1099512");
    add("FITS", fits, "");
    add("OpenEXR", exr, "8796094");
    addRefusal("TIFF too large for libtiff", tiff(4294967295, 4294967295), ErrorCode::SideTooLong,
               "4294967295|4294967295|1048576");
    addRefusal("grid too wide", QByteArray("1,").repeated(1048577), ErrorCode::SideTooLong, "1048577|1|1048576");
}

void addDamagedFiles() {
    const auto damaged = [](const char* name, const QByteArray& bytes, const QString& format) {
        addRefusal(name, bytes, ErrorCode::FileDamaged, format);
    };
    damaged("PNG with a wrong checksum", patched("PNG 8-bit", "IDAT", "xxxx"), "PNG");
    damaged("JPEG with bytes left over",
            QByteArray(fixtureNamed("JPEG gray").bytes).replace("\xff\xd9", QByteArray(40, 'x') + "\xff\xd9"), "JPEG");
    damaged("LZW with an impossible code",
            QByteArray(fixtureNamed("TIFF LZW").bytes).replace(12, 8, QByteArray(8, '\xff')), "TIFF");
    const auto strip = [](double compression, const QByteArray& data) {
        return directoryFirstTiff(
            {{TIFFTAG_IMAGEWIDTH, 2}, {TIFFTAG_IMAGELENGTH, 1}, {TIFFTAG_COMPRESSION, compression}}, {}, data);
    };
    damaged("deflate that goes on to a wrong checksum",
            strip(COMPRESSION_ADOBE_DEFLATE, qCompress("abcdef").mid(4).chopped(1) + 'x'), "TIFF");
    damaged("deflate that ends early", strip(COMPRESSION_ADOBE_DEFLATE, qCompress("a").mid(4)), "TIFF");
    const auto width = [](double pixels) { return littleEndian({TIFFTAG_IMAGEWIDTH, TIFF_SHORT, 1, 0, pixels}, 2); };
    damaged("LZW that goes on", QByteArray(fixtureNamed("TIFF LZW").bytes).replace(width(19), width(18)), "TIFF");
    damaged(
        "TIFF with too few strips",
        directoryFirstTiff({{TIFFTAG_IMAGEWIDTH, 1}, {TIFFTAG_IMAGELENGTH, 2}, {TIFFTAG_ROWSPERSTRIP, 1}}, {}, "xy"),
        "TIFF");
    damaged("ImageJ stack without its last page", fixtureNamed("ImageJ large stack").bytes.chopped(12), "ImageJ TIFF");
    damaged("OME-TIFF with broken XML", patched("OME-TIFF XYCZT", "SizeT=", "<"), "OME-TIFF");
    damaged("BMP index outside the palette", fixtureNamed("BMP 4-bit palette").bytes.chopped(4) + "\x30xxx", "BMP");
    damaged("PNM sample above maxval", "P5 1 1 31\nx", "PNM");
    damaged("PNM with samples left over", "P2 2 1 9 1 2 3\n", "PNM");
    const QByteArray jpeg = fixtureNamed("JPEG gray").bytes;
    damaged("JPEG whose scan is zeros", jpeg.first(jpeg.indexOf("\xff\xda") + 10) + QByteArray(4000, 0) + "\xff\xd9",
            "JPEG");
    const QByteArray tiles = fixtureNamed("FITS gzip tiles").bytes;
    const QByteArray longBlock("\0\xff\xff\0\0", 5);
    damaged("FITS gzip tile that breaks off",
            QByteArray(tiles).replace(tiles.lastIndexOf("\x1f\x8b\x08") + 10, 5, longBlock), "FITS");
    const QByteArray packed = gzipped(fitsWith(""));
    damaged("gzip with a wrong checksum", QByteArray(packed).replace(packed.size() - 8, 4, "xxxx"), "gzip");
    damaged("gzip too small for its FITS header",
            gzipped(fitsUnit("SIMPLE=T BITPIX=8 NAXIS=2 NAXIS1=900000 NAXIS2=900000")), "FITS");
    damaged("gzip with a FITS header that never ends", gzipped(fitsWith("").replace("END", "   ")), "FITS");
    damaged("ESRI grid without its last row", "ncols 2\nnrows 3\n1 2\n3 4\n", "ASCII grid");
    damaged("ESRI grid of an absurd size", "ncols 1e300\nnrows nan\n1 2\n3 4\n", "ASCII grid");
    damaged("PNM without pixels", "P5 0 1 255\n", "PNM");
    damaged("DICOM with fewer frames than it declares",
            patched("DICOM RLE Lossless", QByteArray("\x28\0\x08\0IS\2\0", 8), "3"), "DICOM");
    damaged("DICOM RLE segment outside its frame",
            patched("DICOM planar RGB, RLE", littleEndian({3, 64, 68}, 4), "\x48\x41"), "DICOM");
    addRefusal("complex TIFF", tiffBytes({{.size = {1, 1}, .bits = 64, .format = SAMPLEFORMAT_COMPLEXIEEEFP}}, {0}),
               ErrorCode::UnsupportedVariant, "TIFF");
    addRefusal("TIFF integers that no double holds", tiffBytes({{.size = {1, 1}, .bits = 64}}, {0x1p60}),
               ErrorCode::UnsupportedVariant, "TIFF");
    addRefusal("random groups in gzip",
               gzipped(fitsUnit("SIMPLE=T BITPIX=8 NAXIS=2 NAXIS1=0 NAXIS2=3000 GROUPS=T PCOUNT=1 GCOUNT=2",
                                QByteArray(6002, 0))),
               ErrorCode::NoImageInFile, "FITS");
    addRefusal("FITS with only a table",
               fixtureNamed("FITS extensions after an empty unit and a table").bytes.left(3 * 2880),
               ErrorCode::NoImageInFile, "FITS");
}

void addFilesThatAreNotRead() {
    const auto known = [](const char* format, const QByteArray& start) {
        addRefusal(format, start + QByteArray(200, 0), ErrorCode::FormatNotRead, format);
    };
    known("HEIC", bigEndian({24}, 4) + "ftypheic");
    known("AVIF", bigEndian({24}, 4) + "ftypavif");
    known("JPEG XL", "\xff\x0a");
    known("JPEG 2000", bigEndian({12}, 4) + "jP  \r\n\x87\n");
    known("JPEG-LS", bigEndian({0xffd8, 0xfff7, 11}, 2));
    known("Leica LOF",
          littleEndian({0x70, 35}, 4) + '*' + littleEndian({15}, 4) + littleEndian({'L', 'M', 'S', '_'}, 2));
    known("HDF5", "\x89HDF\r\n\x1a\n");
    addRefusal("numbers that start as DICOM does", littleEndian({8, 8, 1}, 4).leftJustified(300, 1),
               ErrorCode::UnknownFormat);

    const auto variant = [](const char* name, const QByteArray& bytes, const char* format) {
        addRefusal(name, bytes, ErrorCode::UnsupportedVariant, format);
    };
    variant("gzip around a PNG", gzipped(fixtureNamed("PNG 8-bit").bytes), "gzip");
    variant("Apple's PNG", QByteArray(fixtureNamed("PNG 8-bit").bytes).replace("IHDR", "CgBI"), "PNG");
    variant("12-bit JPEG", patched("JPEG gray", bigEndian({0xffc0, 11}, 2), "\x0c"), "JPEG");
    variant("OpenEXR with a newer compression",
            patched("OpenEXR half RGBA", QByteArray("compression\0\1\0\0\0", 16), "\x40"), "OpenEXR");
    variant("DICOM with a newer compression", patched("DICOM JPEG 2000 in two fragments", "1.2.840.10008.1.2.4.", "99"),
            "DICOM");
}

void addBadTexts() {
    addRefusal("ragged grid", "title\r\n1,2,3\r\n\r\n4,5\r\n", ErrorCode::TextRagged, "4|2|2|3");
    addRefusal("ragged grid that starts with 3", "3 1 1\n4 2\n", ErrorCode::TextRagged, "2|2|1|3");
    addRefusal("word in a grid", "1,2\n3,x\n", ErrorCode::TextNotANumber, "2|x");
    addRefusal("word in the first row is no title", "1,x,3\n4,5,6\n", ErrorCode::TextNotANumber, "1|x");
    addRefusal("spreadsheet error is no comment", "#DIV/0!,2\n3,4\n", ErrorCode::TextNotANumber, "1|#DIV/0!");
    addRefusal("empty cell", "1,2,3\n4,,6\n", ErrorCode::TextNotANumber, "2|");
    addRefusal("rows with names", "Y0,1,2\nY1,3,4\n", ErrorCode::TextNotANumber, "1|Y0");
    addRefusal("thousands or decimals", "7\t8\n1,234\t5\n", ErrorCode::TextAmbiguousComma, "2|1,234");
    addRefusal("points among semicolons", "7;1.234\n", ErrorCode::TextAmbiguousComma, "1|1.234");
    addRefusal("both marks in a cell", "1;2\n1.234,5;6\n", ErrorCode::TextAmbiguousComma, "2|1.234,5");
    addRefusal("both marks in a file", "1,5;2\n3.5;6\n", ErrorCode::TextAmbiguousComma, "2|3.5");
    addRefusal("numbered rows and columns", ",0,1\n0,5,6\n1,7,8\n", ErrorCode::TextAmbiguousLabels, "1");
    addRefusal("numbered rows under a heading", " ,X0,X1\n1,5,6\n2,7,8\n", ErrorCode::TextAmbiguousLabels, "1");
    addRefusal("numbered rows as R writes them", "\"V1\" \"V2\"\n\"1\" 10 20\n\"2\" 30 40\n",
               ErrorCode::TextAmbiguousLabels, "1");
    addRefusal("numbered rows under a named corner", "title\nRow,A,B\n0,5,6\n1,7,8\n", ErrorCode::TextAmbiguousLabels,
               "2");
    addRefusal("spaced thousands among tabs", "1\u00a0200\t2\u00a0345\n", ErrorCode::TextAmbiguousComma,
               "1|1\u00a0200");
    addRefusal("Swiss thousands are no title", "1'200;2'345\n345;456\n", ErrorCode::TextAmbiguousComma, "1|1'200");
    addRefusal("a row of errors is no title", "#DIV/0!,#DIV/0!\n3,4\n", ErrorCode::TextNotANumber, "1|#DIV/0!");
    addRefusal("a row of nulls is no title", "null,null\n3,4\n", ErrorCode::TextNotANumber, "1|null");
    addRefusal("list cut short", "6 1 2 3 4", ErrorCode::TextCountMismatch, "6|4");
    addRefusal("list too long", "3\n1 2 3\n4 5 6\n", ErrorCode::TextCountMismatch, "3|6");
    addRefusal("list with an absurd count", "3000000000000\n1 2 3\n", ErrorCode::TextCountMismatch, "3000000000000|3");
    addRefusal("list count no multiple of 3", "4\n1 2 3 4\n", ErrorCode::TextBadCount, "1|4");
    addRefusal("list sample too large", "3\n1 2\n256\n", ErrorCode::TextBadSample, "3|256");
    addRefusal("list sample negative", "3 1 -2 3", ErrorCode::TextBadSample, "1|-2");
}

} // namespace

class TestBadInput : public QObject {
    Q_OBJECT

    static void addBinaryFixtureRows() {
        QTest::addColumn<QString>("name");
        for (const Fixture& fixture : allFixtures()) {
            if (!fixture.name.startsWith("Text"))
                QTest::newRow(qUtf8Printable(fixture.name)) << fixture.name;
        }
    }

    static void expectRefusal(const QString& path, ErrorCode code) {
        const Reading reading = readWhole(path);
        QCOMPARE(reading.code(), static_cast<int>(code));
        QCOMPARE(QString::fromStdString(reading.error.value_or(Error(code)).file()), path);
    }

    ScratchFolder m_folder;

private slots:
    void refuses_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("arguments");
        addRefusal("empty", "", ErrorCode::FileEmpty);
        addRefusal("archive", QByteArray("PK\3\4\0\0", 6), ErrorCode::UnknownFormat);
        addRefusal("prose", "BMW made 2 of them.\nPlease see page 4.\n", ErrorCode::UnknownFormat);
        addRefusal("blank", " \n\n", ErrorCode::UnknownFormat);
        addAbsurdHeaders();
        addDamagedFiles();
        addFilesThatAreNotRead();
        addBadTexts();
    }
    void refuses() {
        QFETCH(QByteArray, bytes);
        QFETCH(int, code);
        const QString path = m_folder.write(bytes, "größe.tif");
        expectRefusal(path, static_cast<ErrorCode>(code));
        QTEST(shownArguments(readWhole(path).error.value_or(Error(ErrorCode::Cancelled))), "arguments");
    }

    void refusesLongLineFromItsBeginning_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("arguments");
        addRefusal("commas", "1,", ErrorCode::SideTooLong, "> 1048576|≥ 1|1048576");
        addRefusal("spaces", "3 ", ErrorCode::SideTooLong, "> 1048576|≥ 1|1048576");
        addRefusal("words", "to be ", ErrorCode::UnknownFormat);
        addRefusal("digits", "1234", ErrorCode::UnknownFormat);
    }
    void refusesLongLineFromItsBeginning() {
        QFETCH(QByteArray, bytes);
        // The rest is zeros, which take no room on the disk. A reader that came to them would give another error.
        const QString path = m_folder.write(bytes.repeated((4 << 20) / bytes.size()));
        QVERIFY(QFile::resize(path, qint64{1} << 30));
        const Reading reading = readWhole(path);
        QTEST(reading.code(), "code");
        QTEST(shownArguments(reading.error.value_or(Error(ErrorCode::Cancelled))), "arguments");
    }

    void refusesMissingFileAndFolder() {
        expectRefusal(m_folder.filePath("absent.png"), ErrorCode::FileMissing);
        expectRefusal(m_folder.path(), ErrorCode::IsFolder);
    }

    void refusesUnreadableFile() {
        QFile file(m_folder.write("1,2\n", "locked"));
        QVERIFY(file.setPermissions({}));
        if (file.open(QIODevice::ReadOnly))
            QSKIP("This user may read every file.");
        expectRefusal(file.fileName(), ErrorCode::CannotRead);
    }

    void refusesFrameOutsideTheStack() {
        ImageFile file(m_folder.write(fixtureNamed("GIF animation").bytes));
        for (const int index : {-1, 4}) {
            try {
                file.readFrame(index);
                QFAIL("not refused");
            } catch (const Error& error) {
                QCOMPARE(error.code(), ErrorCode::NoSuchFrame);
                QCOMPARE(shownArguments(error), QString("%1|4").arg(index));
            }
        }
    }

    void cutFileIsAnErrorOrWhole_data() { addBinaryFixtureRows(); }
    void cutFileIsAnErrorOrWhole() {
        QFETCH(QString, name);
        const Fixture& fixture = fixtureNamed(name);
        const qsizetype size = fixture.bytes.size();
        for (qsizetype length = size - 1; length > 0; length -= size - length < 40 ? 1 : 1 + size / 61) {
            // No format could tell: the cut leaves a whole, shorter series.
            if ((name == "PNM several images" && length == 12) ||
                (name.startsWith("FITS extensions") && length > 4 * 2880 && length <= 5 * 2880))
                continue;
            const Reading reading = readWhole(m_folder.write(fixture.bytes.left(length)));
            const bool whole = reading.summary == fixture.summary &&
                               firstDifference(reading.samples, fixture.samples, fixture.tolerance).isEmpty();
            QVERIFY2(reading.error || whole,
                     qPrintable(QString("at %1 of %2: %3").arg(length).arg(size).arg(reading.summary)));
        }
    }

    // The sanitizers watch over the headers that Pixtally parses itself.
    void changedByteIsReadOrRefused_data() {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("count");
        QTest::newRow("FITS with a CD matrix") << 400 << 320;
        QTest::newRow("FITS in gzip") << 0 << 150;
        QTest::newRow("DICOM JPEG smaller than declared") << -370 << 120;
        QTest::newRow("DICOM modality table") << -90 << 90;
        QTest::newRow("JPEG EXIF") << 2 << 40;
        QTest::newRow("PNG animation") << 8 << 50;
        QTest::newRow("CZI pyramid") << -400 << 400;
        QTest::newRow("ND2 loops") << 400 << 900;
        QTest::newRow("LIF x-z planes") << -40 << 40;
        QTest::newRow("LSM LZW") << 8 << 150;
        QTest::newRow("NumPy Fortran order") << 6 << 70;
        QTest::newRow("SER with times") << 14 << 28;
        QTest::newRow("MRC four bits") << 0 << 96;
        QTest::newRow("Text ESRI grid") << 0 << 80;
        QTest::newRow("Text GRASS grid") << 0 << 70;
    }
    void changedByteIsReadOrRefused() {
        QFETCH(int, first);
        QFETCH(int, count);
        const QByteArray& whole = fixtureNamed(QTest::currentDataTag()).bytes;
        const qsizetype start = first < 0 ? whole.size() + first : first;
        for (qsizetype at = start; at < std::min(start + count, whole.size()); ++at) {
            const QString path = m_folder.write(QByteArray(whole).replace(at, 1, at % 3 == 0 ? "\xff" : "9"));
            try {
                ImageFile file(path, {.calibrated = true});
                const Size size = file.describe().size;
                QCOMPARE(file.readFrame(0)->size(), size);
            } catch (const Error& error) {
                // That code stands for an exception that no decoder expected.
                QVERIFY2(error.code() != ErrorCode::CannotRead, error.what());
            }
        }
    }

    void availableMemoryRespectsControlGroups_data() {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<double>("bytes");
        QTest::newRow("no group") << QStringList() << 1024000.0;
        QTest::newRow("version 2, limited by a parent, with its cache counted as free")
            << QStringList{"proc/self/cgroup=0::/a/b\n", "sys/fs/cgroup/a/b/memory.max=max\n",
                           "sys/fs/cgroup/a/memory.max=5000\n", "sys/fs/cgroup/a/memory.current=4000\n",
                           "sys/fs/cgroup/a/memory.stat=anon 1\ninactive_file 300\nactive_file 20\n"}
            << 1320.0;
        QTest::newRow("address space") << QStringList{"proc/self/limits=Max address space   5000   unlimited  bytes\n",
                                                      "proc/self/status=VmSize:\t  2 kB\n"}
                                       << 2952.0;
        QTest::newRow("version 1 in a container") << QStringList{"proc/self/cgroup=5:cpu:/x\n4:memory:/docker/1\n",
                                                                 "sys/fs/cgroup/memory/memory.limit_in_bytes=9000\n",
                                                                 "sys/fs/cgroup/memory/memory.usage_in_bytes=1000\n"}
                                                  << 8000.0;
    }
    void availableMemoryRespectsControlGroups() {
        QFETCH(QStringList, files);
        const ScratchFolder root;
        for (const QString& file : files << "proc/meminfo=MemFree: 1 kB\nMemAvailable:    1000 kB\n") {
            QVERIFY(QDir(root.path()).mkpath(QFileInfo(file.section('=', 0, 0)).path()));
            root.write(file.section('=', 1).toLatin1(), file.section('=', 0, 0));
        }
        QTEST(availableMemory(root.path()).value_or(-1), "bytes");
    }
};

PIXTALLY_SUITE(TestBadInput, QCoreApplication)
#include "TestBadInput.moc"
