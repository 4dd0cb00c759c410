#include "app/cli/Cli.h"
#include "core/io/exchange/Project.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

using namespace pixtally;
using namespace pixtally::test;

// What the real program does with bad input.
class TestFailures : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeStack("a.tif", {1200, 900}, 1, [](int x, int y, int) { return x * y; });
        writeStack("small.tif", {3, 2}, 1, [](int, int, int) { return 1; });
        writeFileAtomically("cut.tif", contentsOf("a.tif").first(9000));
        writeFileAtomically("empty.png", "");
        writeFileAtomically("new.pixtally", "Pixtally project 99\n");
        writeFileAtomically("input", "3 1 2 3");
        QVERIFY(QDir().mkdir("nothing"));
        writeProject("resized.pixtally", {.imagePath = "small.tif", .imageSize = {30, 20}});
        writeProject("masked.pixtally", {.regions = {{1, "file", MaskFile{"empty.png"}}}});
        writeProject("painted.pixtally", {.regions = {{1, "nucleus", randomMask({30, 20}, 1)}}});
    }

    void namesTheCause_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* arguments, int status, const char* words, const char* before = "") {
            const QString command = QString(before) + "pixtally " + arguments;
            QTest::newRow(qPrintable(command)) << command << status << QByteArray(words);
        };
        row("histgram a.tif", 2, "Did you mean \"histogram\"");
        row("--bins 4", 2, "command is missing");
        row("stats", 2, "No image");
        row("stats a.tif --bin 4", 2, "Did you mean --bins");
        row("stats a.tif -bins 4", 2, "no option -bins");
        row("stats a.tif --bins", 2, "--bins");
        row("stats a.tif --mask --pool", 2, "--mask has no value");
        row("stats a.tif --bins 65537", 2, "1 to 65536");
        row("stats a.tif --bins 4 --bins 5", 2, "twice");
        row("stats a.tif --range=5:5", 2, "LO below HI");
        row("stats a.tif --rect 1,2,3", 2, "X,Y,W,H");
        row("stats a.tif --polygon 1,2,3,4,5,nan", 2, "three or more");
        row("stats a.tif --percentiles 101", 2, "0 to 100");
        row("stats a.tif --name x", 2, "no region to name");
        row("stats a.tif --rect 0,0,1,1 --background sky", 2, "Choose one of: rect");
        row("stats a.tif --pool --frame 1", 2, "contradicts");
        row("stats a.tif --format json -o a.csv", 2, "contradicts");
        row("stats a.tif --format counts", 2, "histogram");
        row("stats a.tif --border valid", 2, "without --filter");
        row("stats a.tif --filter '1,1,1;1,1'", 2, "Row 2");
        row("stats a.tif --filter '1,1;1,1'", 2, "odd");
        row("stats a.tif -o a.xls", 2, "names no format");
        row("histogram a.tif --area", 2, "does not apply");
        row("pair a.tif --channel Y", 2, "two channels");
        row("filter a.tif --filter laplacian -o ./a.tif", 2, "is an input");
        row("histogram a.tif --project masked.pixtally -o empty.png", 2, "is an input");
        row("stats a.tif --mask small.tif --format csv -o link", 2, "is an input", "ln -sf small.tif link; ");
        row("stats a.tif --labels small.tif --format csv -o hard", 2, "is an input", "ln -f small.tif hard; ");
        row("stats a.tif --roi input --format csv -o input", 2, "is an input");
        row("stats a.tif --project masked.pixtally --format csv -o masked.pixtally", 2, "is an input");
        row("filter a.tif --project resized.pixtally --filter box:3 -o small.tif", 2, "is an input");
        row("stats a.tif --calibrated --uncalibrated", 2, "--calibrated contradicts --uncalibrated");
        row("stats a.tif --every-frame --own-frames", 2, "--own-frames contradicts --every-frame");
        row("stats a.tif --pixel-size 0.5", 2, "with its unit");
        row("stats a.tif --region-grid turned", 2, "Choose one of: stored, seen");
        row("stats a.tif --threshold-channel 1", 2, "without --threshold");
        row("stats a.tif --imagej", 2, "use \"pixtally filter\"");
        row("info a.tif small.tif", 2, "takes one image");
        row("info a.tif --bins 4", 2, "does not apply");
        row("info empty.png", 1, "\"empty.png\": The file is empty");
        row("stats a.tif --bayer file", 1, "does not declare a Bayer pattern");
        row("stats missing.tif", 1, "\"missing.tif\": There is no such file");
        row("stats empty.png", 1, "\"empty.png\": The file is empty");
        row("stats cut.tif", 1, "\"cut.tif\": This TIFF file is cut");
        row("stats nothing", 1, "No image was found");
        row("stats a.tif --frame 1", 1, "no frame 1");
        row("stats a.tif --threshold=1:2 --threshold-channel Q", 1, "The threshold is set on the channel \"Q\"");
        row("stats a.tif --channel Q", 1, "\"a.tif\": There is no channel");
        row("stats a.tif --mask small.tif", 1, "3 x 2 pixels, but the image is 1200 x 900");
        row("stats a.tif --mask gone.png", 1, "gone.png");
        row("stats a.tif --roi a.tif", 1, "not an ImageJ ROI");
        row("stats --project new.pixtally", 1, "version 99");
        row("stats --project resized.pixtally", 1, "30 x 20 pixels, but this one has 3 x 2");
        row("stats a.tif --project painted.pixtally", 1, "(nucleus)");
        row("stats a.tif --device 99", 1, "pixtally devices");
        row("stats a.tif -o gone/a.csv", 1, "gone/a.csv");
        row("histogram a.tif -o gone/a.png", 1, "gone/a.png");
        row("stats a.tif >/dev/full", 1, "standard output");
        row("stats a.tif", 1, "No OpenCL device", "OCL_ICD_VENDORS=nothing ");
        row("devices", 1, "No OpenCL device", "OCL_ICD_VENDORS=nothing ");
    }
    void namesTheCause() {
        QFETCH(QString, command);
        QFETCH(QByteArray, words);
        const Outcome outcome = shell(command);
        QVERIFY2(outcome.err.contains(words), outcome.err);
        QTEST(outcome.status, "status");
        QCOMPARE(outcome.out, "");
    }

    void aFailedExportLeavesTheEarlierFile_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("path");
        QTest::newRow("a long table") << "histogram a.tif --bins 65536"
                                      << "kept.csv";
        QTest::newRow("an image") << "filter a.tif --filter laplacian"
                                  << "kept.tif";
    }
    void aFailedExportLeavesTheEarlierFile() {
        QFETCH(QString, command);
        QFETCH(QString, path);
        command = "pixtally " + command + " --device cpu -o " + path;
        // The limit is a little below the export's size, which must be megabytes, as the driver writes files too.
        QCOMPARE(shell(command).status, 0);
        const qsizetype blocks = (contentsOf(path).size() - 1) / 512;
        writeFileAtomically(path, "earlier");
        const Outcome outcome = shell(QString("trap '' XFSZ; ulimit -f %1; ").arg(blocks) + command);
        QVERIFY2(outcome.err.contains(path.toUtf8()) && outcome.err.contains("too large"), outcome.err);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(shell(command.replace("a.tif", "cut.tif")).status, 1);
        QCOMPARE(contentsOf(path), "earlier");
        QCOMPARE(QDir().entryList({path + '*'}), QStringList{path});
    }

    void aBadFileIsSkipped() {
        const Outcome outcome = shell("pixtally stats a.tif cut.tif small.tif");
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.err.contains("cut.tif"));
        QCOMPARE(columnsOf(outcome.out, "file,count"), "a.tif,1080000 small.tif,6");
    }

    void notesAndEarlierResultsInAFolderAreNoFailure() {
        shell("mkdir mixed && cp small.tif mixed && echo my notes > mixed/notes.txt");
        QCOMPARE(shell("pixtally stats mixed -o mixed/rows.csv").status, 0);
        const Outcome outcome = shell("pixtally stats mixed");
        QCOMPARE(outcome.status, 0);
        QVERIFY(outcome.err.contains("notes.txt"));
        QCOMPARE(columnsOf(outcome.out, "file"), "mixed/small.tif");
    }

    void onlyFilesAndQtOptionsOpenTheWindow() {
        const auto wantsCommandLine = [](const QByteArray& line) {
            QByteArrayList words = line.split(' ');
            std::vector<char*> argv;
            for (QByteArray& word : words)
                argv.push_back(word.data());
            return cli::wantsCommandLine(static_cast<int>(argv.size()), argv.data());
        };
        for (const char* line : {"p", "p --sample", "p --sample=stars", "p input a.tif", "p gone.pixtally",
                                 "p -platform offscreen a.tif", "p -- -a.png"})
            QVERIFY2(!wantsCommandLine(line), line);
        for (const char* line :
             {"p stats a.tif", "p stat a.tif", "p --help", "p a.tif --bins 4", "p nothing", "p --sample=moon"})
            QVERIFY2(wantsCommandLine(line), line);
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestFailures, QCoreApplication)
#include "TestFailures.moc"
