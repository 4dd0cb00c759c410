#include "core/io/exchange/AtomicFile.h"
#include "core/jobs/FileWriters.h"
#include "core/jobs/FolderWatch.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace pixtally;
using namespace pixtally::test;

class TestWatching : public QObject {
    Q_OBJECT

    using enum FolderWatch::Outcome;

    // What is whole after a long rest, by a clock of our own.
    QString wholeIn(FolderWatch& watch) {
        FolderImages all;
        for (int look = 0; look < 2; ++look) {
            const FolderImages found = watch.look(m_now += std::chrono::minutes(1));
            all.files += found.files;
            all.notices.insert(all.notices.end(), found.notices.begin(), found.notices.end());
        }
        return (all.files.join(u' ') + u' ' + test::causesOf(all.notices)).trimmed();
    }
    // Runs the command beside the script, which may wait for a text in a file, and then interrupts it.
    static Outcome whileWatching(const QString& command, const QString& script) {
        return shell(
            "await() { until grep -qs \"$1\" $2; do kill -0 $watcher || exit 9; sleep 0.05; done; }; pixtally " +
            command + " --watch >out 2>err & watcher=$!; " + script + "; kill $watcher; wait $watcher");
    }
    static void writeFlat(const QString& path, int value, int frames = 1) {
        writeStack(path, {64, 64}, frames, [&](int, int, int frame) { return value + frame; });
    }

    std::optional<Scratch> m_scratch;
    FolderWatch::Clock::time_point m_now;

private slots:
    void init() {
        m_scratch.emplace();
        QVERIFY(QDir().mkdir("in"));
    }
    void cleanup() { m_scratch.reset(); }

    void aFileComesOnceItHasRestedAndNeverAgain() {
        FolderWatch watch("in", {});
        QCOMPARE(wholeIn(watch), "");
        for (const char* name : {"in/10.tif", "in/2.tif", "in/.hidden.tif", "in/3.tif.part"})
            writeFlat(name, 1);
        writeFileAtomically("in/empty.tif", "");
        QVERIFY(watch.look(m_now += std::chrono::minutes(1)).files.isEmpty());
        QVERIFY(watch.look(m_now += FolderWatch::rest / 2).files.isEmpty());
        QCOMPARE(wholeIn(watch), "in/2.tif in/10.tif");
        QVERIFY(watch.conclude("in/2.tif", Measured) && watch.conclude("in/10.tif", Measured));

        QVERIFY(QFile::rename("in/2.tif", "in/renamed.tif") && QFile::rename("in/3.tif.part", "in/3.tif"));
        writeFlat("in/10.tif", 2, 2);
        QCOMPARE(wholeIn(watch), "in/3.tif watch-changed");
        QCOMPARE(wholeIn(watch), "");
        QVERIFY(QFile::remove("in/10.tif"));
        QCOMPARE(wholeIn(watch), "");
        writeFlat("in/10.tif", 3);
        QCOMPARE(wholeIn(watch), "in/10.tif");
    }

    void aFileThatIsOpenForWritingWaits() {
        FolderWatch watch("in", {});
        QFile grid("in/grid.csv");
        QVERIFY(grid.open(QIODevice::WriteOnly) && grid.write("1,2\n3,4\n") > 0 && grid.flush());
        if (writersOf("in/grid.csv") == FileWriters::Unknown)
            QSKIP("This file system does not tell who writes");
        QCOMPARE(wholeIn(watch), "");
        grid.close();
        QCOMPARE(wholeIn(watch), "in/grid.csv");
    }

    void aFileThatChangesOrFailsComesAgain() {
        FolderWatch watch("in", {});
        writeFlat("in/a.tif", 1);
        QCOMPARE(wholeIn(watch), "in/a.tif");
        writeFlat("in/a.tif", 1, 2);
        QVERIFY(!watch.conclude("in/a.tif", Measured));
        QCOMPARE(wholeIn(watch), "in/a.tif");
        QVERIFY(watch.conclude("in/a.tif", Failed) && watch.hasFailures());
        QCOMPARE(wholeIn(watch), "");
        writeFlat("in/a.tif", 1, 3);
        QCOMPARE(wholeIn(watch), "in/a.tif");
        QVERIFY(watch.conclude("in/a.tif", Measured) && !watch.hasFailures());
    }

    void aFolderThatIsAwayIsNotForgotten() {
        FolderWatch watch("in/", {});
        writeFlat("in/a.tif", 1);
        QCOMPARE(wholeIn(watch), "in/a.tif");
        QVERIFY(watch.conclude("in/a.tif", Measured) && QDir().rename("in", "away"));
        QCOMPARE(wholeIn(watch), "folder-unreadable");
        QVERIFY(QDir().rename("away", "in"));
        QCOMPARE(wholeIn(watch), "");
    }

    void companionsAndOutputsAreNoImages() {
        FolderWatch watch("in", {.companions = {"{dir}/{stem}_mask.tif"}, .outputs = {"./in/chart.png"}});
        for (const char* name : {"in/early_mask.tif", "in/chart.png", "in/a.tif", "in/b.lsm"})
            writeFlat(name, 1);
        QCOMPARE(wholeIn(watch), "in/a.tif other-formats");
        QVERIFY(watch.conclude("in/a.tif", Failed));
        writeFlat("in/a_mask.tif", 1);
        QCOMPARE(wholeIn(watch), "in/a.tif");
    }

    void rowsComeAtOnceAndOnlyOnce() {
        writeFlat("a.tif", 10);
        writeFlat("b.tif", 20, 3);
        const Outcome outcome =
            whileWatching("stats in --frame all --require 'mean < 22'",
                          "cp a.tif in; await a.tif out; head -c -30 b.tif > in/b.tif; await 'tried again' err; "
                          "cp b.tif in; await b.tif,2 out");
        QCOMPARE(outcome.status, 3);
        QCOMPARE(columnsOf(contentsOf("out"), "file,mean"), "in/a.tif,10 in/b.tif,20 in/b.tif,21 in/b.tif,22");
    }

    void aTableFileGrowsAndJsonIsClosed() {
        writeFlat("in/a.tif", 10);
        QCOMPARE(whileWatching("stats in -o in/rows.json",
                               "await a.tif in/rows.json; cp in/a.tif in/b.tif; await b.tif in/rows.json")
                     .status,
                 0);
        QCOMPARE(QJsonDocument::fromJson(contentsOf("in/rows.json"))["rows"].toArray().size(), 2);
    }

    void aFileThatStaysBadFailsTheRun() {
        writeFlat("in/a.tif", 10);
        QCOMPARE(whileWatching("stats in --mask '{stem}.png'", "await 'a.png' err").status, 1);
    }

    void wrongUsage() {
        writeFlat("a.tif", 10);
        for (const char* line : {"stats a.tif", "stats nowhere", "stats in --stack", "info in",
                                 "objects in --threshold otsu --save-labels a.png"})
            QCOMPARE(shell(QString("pixtally %1 --watch").arg(line)).status, 2);
    }
};

PIXTALLY_SUITE(TestWatching, QCoreApplication)
#include "TestWatching.moc"
