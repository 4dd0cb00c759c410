#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <QRegularExpression>
#include <QStandardPaths>

using namespace pixtally::test;

// What is installed beside the program.
class TestPackage : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { pixtally::writeFileAtomically("stack.tif", "-"); }

    void bashCompletes_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("offers");
        const auto row = [](const char* line, const QByteArray& offers) { QTest::newRow(line) << line << offers; };
        row("sta", "stats stack.tif");
        row("--sample=s", "sensor stars");
        row("objects a.tif --s", "--stack --stains --summary --save-labels --split --series --size");
        row("histogram a.tif --spl", "");
        row("stats --device ", "gpu cpu");
        row("stats --border n", "nearest");
        row("stats --format=t", "tsv");
        row("stats --threshold o", "otsu otsu-dark");
        row("stats --filter=g", "gaussian:");
        row("profile --along ", "x y radius: line:");
        row("stats --nodata ", "file none");
        row("stats --mask ", "");
        row("stats -- --f", "");
    }
    void bashCompletes() {
        QFETCH(QString, line);
        // Bash passes the word at the cursor, which it starts after an equals sign.
        const QString word = line.section(QRegularExpression("[ =]"), -1);
        const Outcome outcome = shell(QString("bash -c '. \"$0\"; COMP_LINE=\"pixtally %1\"; COMP_POINT=${#COMP_LINE}; "
                                              "_pixtally pixtally \"%2\"; echo \"${COMPREPLY[*]}\"' '%3'")
                                          .arg(line, word, SOURCE_DIR "/resources/completion/pixtally.bash"));
        QCOMPARE(outcome.err, "");
        QTEST(outcome.out.trimmed(), "offers");
    }

    void zshCompletes() {
        if (QStandardPaths::findExecutable("zsh").isEmpty())
            QSKIP("zsh is not installed");
        // Its own functions work only while it edits a line, so these two print what they are given.
        const QString script =
            "zsh -fc 'compadd() { echo ${(P)argv[-1]}; }; _files() { echo files; }; compset() { :; }; "
            "words=(pixtally stats --%1 \"\"); CURRENT=4; . \"$0\"' '%2'";
        const char* file = SOURCE_DIR "/resources/completion/_pixtally";
        QCOMPARE(shell(script.arg("device", file)).out.trimmed(), "gpu cpu");
        QCOMPARE(shell(script.arg("along", file)).out, "x y\nradius: line:\n");
        QCOMPARE(shell(script.arg("mask", file)).out.trimmed(), "files");
    }

    void theCopyrightNamesEveryLinkedLibrary() {
        const QString linked = shell("readelf -d \"$(command -v pixtally)\" | grep NEEDED").out;
        if (linked.isEmpty())
            QSKIP("readelf is not installed");
        const QString copyright = contentsOf(SOURCE_DIR "/resources/copyright");
        static const QRegularExpression ofCompiler("^lib([atm]|ub)san$");
        for (const auto& match : QRegularExpression(R"(\[(lib[A-Za-z]+(?:6[A-Za-z]+)?))").globalMatch(linked)) {
            const QString name = match.captured(1);
            QVERIFY2(copyright.contains(name) || ofCompiler.match(name).hasMatch(), qPrintable(name));
        }
    }

    void samplesNeedOneFolderThatCanBeWritten() {
        QCOMPARE(shell("pixtally samples").status, 2);
        QCOMPARE(shell("pixtally samples stack.tif").status, 1);
        QVERIFY(shell("pixtally --sample=moon").err.contains("cells, nuclei, sensor, stars"));
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestPackage, QCoreApplication)
#include "TestPackage.moc"
