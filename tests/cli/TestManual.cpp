#include "app/cli/Cli.h"
#include "app/cli/Usage.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/Project.h"
#include "core/stats/AddedColumns.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"
#include "tests/decode/fixtures/HugeSlide.h"
#include "tests/decode/fixtures/ZarrWriter.h"

#include <QImage>
#include <QJsonDocument>
#include <QStandardPaths>

using namespace pixtally;
using namespace pixtally::test;

namespace {

// The lines of a page's fenced sh blocks that have this start, with their continuation lines.
QStringList commandsIn(const QString& page, const QString& start) {
    QStringList commands;
    bool inBlock = false;
    for (const QString& line : QString::fromUtf8(contentsOf(SOURCE_DIR "/" + page)).remove("\\\n").split('\n')) {
        const QString text = line.trimmed();
        if (text.startsWith("```"))
            inBlock = text == "```sh";
        else if (inBlock && text.startsWith(start))
            commands.append(text);
    }
    return commands;
}

bool opensTheWindow(const QString& command) {
    QByteArrayList words = command.section('#', 0, 0).simplified().toUtf8().split(' ');
    std::vector<char*> argv;
    for (QByteArray& word : words)
        argv.push_back(word.data());
    return !cli::wantsCommandLine(static_cast<int>(argv.size()), argv.data());
}

} // namespace

// The manual's commands work, on the files made here.
class TestManual : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const Size size{320, 240};
        const auto scene = [](int x, int y, int frame) { return x * y % 4096 + frame; };
        writeStack("cells.tif", size, 1, scene);
        writeStack("stack.tif", size, 5, scene);
        QVERIFY(QDir().mkdir("plates"));
        for (int i = 1; i <= 12; ++i)
            writeStack(QString("plates/well %1.tif").arg(i, 2, 10, QChar('0')), size, 1,
                       [&](int x, int y, int) { return scene(x, y, i); });
        QVERIFY(QFile::link("plates", "slices"));
        writeHugeSlide("slide.svs", 65536, SlideKind::RgbJpeg);
        writeZarrArray(m_plate, "B/3/0", {3, {1, 1}}, {8});
        for (const char* group : {".", "B", "B/3"})
            writeZarrGroup(m_plate, group, 3);
        QVERIFY(QFile::link(m_plate.path(), "plate.ome.zarr"));
        QImage photo(size.width, size.height, QImage::Format_RGB32);
        photo.fill(0x4080c0U);
        QVERIFY(photo.save("photo.png"));
        const Mask disc = rasterise(EllipseShape{{40, 40, 100, 100}}, size);
        writeMask("mask.png", disc);
        writeLabelImage("labels.tif", {disc, disc.inverted()});
        QVERIFY(QDir().mkdir("masks"));
        for (const QString& name : QDir("plates").entryList(QDir::Files))
            writeLabelImage("masks/" + QFileInfo(name).completeBaseName() + "_masks.png", {disc});
        writeProject("cells.pixtally", {.imagePath = "cells.tif", .imageSize = size, .regions = {{1, "cell", disc}}});
        writeFileAtomically("frames.raw", QByteArray(512 + 2 * 640 * 480 * 2, 1));
        writeFileAtomically("input", "6\n1 2 3 4 5 6\n");
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/exchange/fixtures/kinds.zip", "RoiSet.zip"));
    }

    void commands_data() {
        QTest::addColumn<QString>("command");
        QStringList pages = QDir(SOURCE_DIR "/docs").entryList({"*.md"});
        pages.removeOne("recipes.md");
        for (QString& page : pages)
            page.prepend("docs/");
        for (const QString& page : pages << "README.md") {
            for (const QString& command : commandsIn(page, "pixtally ")) {
                if (!opensTheWindow(command))
                    QTest::newRow(qPrintable(page + ": " + command)) << command;
            }
        }
    }
    void commands() {
        QFETCH(QString, command);
        const Outcome outcome = shell(command);
        QVERIFY2(outcome.status == 0, outcome.err);
    }

    // In the page's order. The answers are what the samples were made with, within their noise.
    void recipes_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("column");
        QTest::addColumn<double>("answer");
        QTest::addColumn<double>("tolerance");
        QStringList commands = commandsIn("docs/recipes.md", "pixtally ");
        QVERIFY(QDir().mkdir("recipes"));
        QCOMPARE(shell("cd recipes; " + commands.takeFirst()).out.count('\n'), 4);
        const auto next = [&](const char* job, const QByteArray& column, double answer, double tolerance = 0) {
            QTest::newRow(job) << (commands.isEmpty() ? "false" : commands.takeFirst()) << column << answer
                               << tolerance;
        };
        next("nuclei", "count", 60);
        next("positive nuclei", "count", 20);
        next("picture: 85 mm at 300 dpi", "width", 1004);
        next("vignetting: the light falls with the square of the radius", "share", 1 - 0.4 * 0.867, 0.003);
        next("gain of 2", "slope", 0.5, 0.005);
        next("hot pixels", "count", 25);
        next("sky", "clipped_median", 1000, 2);
        next("stars", "count", 200);
        next("flux", "flux", 200'000, 1500);
        next("seeing, widened a little by interpolation", "fwhm", 4.1, 0.15);
        QCOMPARE(commands, QStringList());
    }
    void recipes() {
        QFETCH(QString, command);
        QFETCH(QByteArray, column);
        QFETCH(double, answer);
        QFETCH(double, tolerance);
        const Outcome outcome = shell("cd recipes; " + command);
        QVERIFY2(outcome.status == 0 && outcome.err.isEmpty(), outcome.err);
        const QJsonDocument json = QJsonDocument::fromJson(outcome.out);
        const double found = outcome.out.isEmpty() ? QImage("recipes/" + command.section("-o ", -1)).width()
                             : json.isObject()     ? json["fits"][0]["parameters"][QString(column)].toDouble()
                                                   : columnsOf(outcome.out, column).split(' ').first().toDouble();
        QVERIFY2(std::abs(found - answer) <= tolerance, QByteArray::number(found));
    }

    void gnuParallelGivesTheRowsOfOneRun() {
        if (QStandardPaths::findExecutable("parallel").isEmpty())
            QSKIP("GNU parallel is not installed");
        const QStringList commands = commandsIn("docs/batch.md", "parallel ");
        QCOMPARE(commands.size(), 1);
        // A colon is GNU parallel's name for this machine, which it uses without ssh.
        writeFileAtomically("hosts.txt", "3/:\n");
        const Outcome outcome = shell("PARALLEL_HOME=. " + commands.first());
        QVERIFY2(outcome.status == 0, outcome.err);
        QCOMPARE(contentsOf("rows.csv").count('\n'), 12);
        QCOMPARE(contentsOf("rows.csv"), shell("pixtally stats plates --project cells.pixtally --no-header").out);
    }

    void everyOptionIsDescribed() {
        for (const char* page : {SOURCE_DIR "/docs/command-line.md", SOURCE_DIR "/resources/pixtally.1"}) {
            const QString text = QString::fromUtf8(contentsOf(page)).remove('\\');
            for (const OptionSpec& option : cli::Usage::options())
                QVERIFY2(text.contains(QString("--") + option.name), option.name);
            for (const QString& command : cli::Usage::commandNames())
                QVERIFY2(text.contains("pixtally " + command) || text.contains("| `" + command), qPrintable(command));
            for (const std::string& column : text.startsWith(".TH") ? addableColumns() : std::vector<std::string>())
                QVERIFY2(text.section("--add", 1).section(".TP", 0, 0).contains(column.c_str()), column.c_str());
        }
    }

private:
    Scratch m_scratch;
    ScratchFolder m_plate;
};

PIXTALLY_SUITE(TestManual, QCoreApplication)
#include "TestManual.moc"
