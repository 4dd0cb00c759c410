#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"
#include "tests/decode/fixtures/InstrumentWriters.h"
#include "tests/exchange/Files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace pixtally;
using namespace pixtally::test;

// Dumps without a header, and camera raws.
class TestRawInputs : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        QVERIFY(QDir().mkpath("dumps"));
        writeFileAtomically("dumps/2.raw", "hh" + bigEndian({300, 302, 310, 312}, 2));
        writeFileAtomically("dumps/10.raw", "hh" + bigEndian({100, 100}, 2));
        Samples mosaic(768, 100);
        mosaic.front() = 868; // In the margin.
        mosaic.back() = 4000;
        writeFileAtomically("camera.dng", dngFile(mosaic, {64}));
    }

    void dumpIsMeasured() {
        const QString stats = "pixtally stats --raw 2x1:u16be+2 --frame all ";
        QCOMPARE(columnsOf(shell(stats + "dumps --stack").out, "frame,mean"), "0,301 1,311 2,100");
        QCOMPARE(columnsOf(shell(stats + "dumps/2.raw --input dark=dumps/10.raw --define 'v = c0 - dark'").out, "mean"),
                 "201 211");
        QCOMPARE(QJsonDocument::fromJson(shell(stats + "dumps/2.raw --format json").out)["settings"]["raw"],
                 "2x1:u16be+2");
    }

    void dumpThatDoesNotFitIsRefused() {
        const Outcome cut = shell("pixtally info dumps/2.raw --raw 2x1:u16be");
        QCOMPARE(cut.status, 1);
        QVERIFY2(cut.err.contains("2.raw") && cut.err.contains("10 bytes"), cut.err);
        for (const char* layout : {"2x1", "0x1:u8", "2x1:u16", "2x1:u8+-1", "2000000x1:u8"})
            QCOMPARE(shell(QString("pixtally info dumps/2.raw --raw ") + layout).status, 2);
    }

    void aStackLosesNoSliceThatIsCutShort() {
        QVERIFY(QDir().mkpath("series") && QFile::copy("camera.dng", "series/IM1"));
        writeFileAtomically("series/VERSION", "1.0 beta");
        QCOMPARE(shell("pixtally info series --stack").status, 0);
        writeFileAtomically("series/IM20", "I");
        const Outcome cut = shell("pixtally stats series --stack --frame all");
        QCOMPARE(cut.status, 1);
        QVERIFY2(cut.err.contains("IM20"), cut.err);
    }

    void notesDoNotHideAFoldersImages() {
        QVERIFY(QDir().mkpath("day") && QFile::copy("camera.dng", "day/a.dng"));
        writeFileAtomically("day/notes.txt", "notes on today\n");
        QCOMPARE(columnsOf(shell("pixtally stats day").out, "count"), "616");
    }

    void marginsAreExcludedUnlessAskedFor() {
        const QByteArray columns = "count,excluded,saturated";
        QCOMPARE(columnsOf(shell("pixtally stats camera.dng").out, columns), "616,152,1");
        QCOMPARE(columnsOf(shell("pixtally stats camera.dng --margins").out, columns), "768,0,1");
    }

    void infoStatesTheSensor() {
        const QJsonDocument info = QJsonDocument::fromJson(shell("pixtally info camera.dng").out);
        QCOMPARE(info["bayer"], "GRBG");
        QCOMPARE(info["black_level"].toArray(), QJsonArray({64, 64, 64, 64}));
        QCOMPARE(info["white_level"], 4000);
        QCOMPARE(info["visible_area"].toArray(), QJsonArray({4, 2, 28, 22}));
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestRawInputs, QCoreApplication)
#include "TestRawInputs.moc"
