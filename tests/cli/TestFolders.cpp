#include "core/io/report/Folder.h"
#include "tests/Suite.h"
#include "tests/cli/Shell.h"

#include <QXmlStreamReader>

using namespace pixtally;
using namespace pixtally::test;

class TestFolders : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        writeStack("a.tif", {4, 3}, 1, [](int x, int, int) { return x; });
    }

    void everyImageIsListedOrNamed_data() {
        QTest::addColumn<QString>("tiffs");
        QTest::addColumn<bool>("allFormats");
        QTest::addColumn<QString>("listed");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* name, const char* tiffs, bool allFormats, const char* listed,
                            const char* named) { QTest::newRow(name) << tiffs << allFormats << listed << named; };
        row("usual endings", "10.TIF 2.btf .hidden.lsm", false, "2.btf 10.TIF", "");
        row("others are named", "1.tif 10.lsm 2.scan bare", false, "1.tif", "2.scan, 10.lsm, bare");
        row("others are asked for", "3.tif 10.lsm 2.scan", true, "2.scan 3.tif 10.lsm", "");
        row("only others", "10.lsm 2", false, "2 10.lsm", "");
    }
    void everyImageIsListedOrNamed() {
        QFETCH(QString, tiffs);
        QFETCH(bool, allFormats);
        const QTemporaryDir folder;
        for (const QString& name : tiffs.split(u' '))
            QVERIFY(QFile::copy("a.tif", folder.filePath(name)));
        writeFileAtomically(folder.filePath("README.md"), "No image.\n");
        writeFileAtomically(folder.filePath("earlier.csv"), "file,frame,region,channel,count\r\n");
        QVERIFY(QDir(folder.path()).mkdir("folder.lsm"));

        const FolderImages images = listFolder(folder.path(), allFormats);
        QTEST(images.files.join(u' ').remove(folder.path() + u'/'), "listed");
        QTEST(images.notices.empty() ? QString() : QString::fromStdString(images.notices[0].arguments[1]), "named");
    }

    void unreadAndDamagedImagesAreNamedToo() {
        shell("mkdir mixed; cp a.tif mixed; echo ZISRAWFILE >mixed/b.czi; touch mixed/c.lsm; mkfifo mixed/pipe");
        const Notices notices = listFolder("mixed", false).notices;
        QCOMPARE(notices.size(), 1U);
        QCOMPARE(notices[0].arguments[1], "b.czi, c.lsm");
    }

    void saysWhyAFolderCannotBeRead() { QCOMPARE(listFolder("gone", false).notices.at(0).cause, "folder-unreadable"); }

    // DCMTK and cfitsio open a file by its name themselves.
    void namesNeedNotBeUtf8() {
        const Outcome outcome = shell(R"(
            m=$(printf '\265'); trap 'rm -r "$PWD/../$m"' EXIT; mkdir "$m"; cd "$m"; mkdir in
            for f in scan.dcm sky.fits; do cp ")" SOURCE_DIR R"(/tests/release/1.0/inputs/$f" "in/$m$f"; done
            pixtally stats in "in/${m}sky.fits" --mask "in/${m}scan.dcm" -o "$m.csv" && cat "$m.csv")");
        QCOMPARE(columnsOf(outcome.out, "file,region,count"),
                 "in/�{B5}scan.dcm,�{B5}scan,96 in/�{B5}sky.fits,�{B5}scan,96 in/�{B5}sky.fits,�{B5}scan,96");
    }

    void controlCharactersLeaveSvgWellFormed() {
        QVERIFY(QFile::copy("a.tif", "bell\a<&.tif"));
        const Outcome outcome = shell("pixtally histogram bell*.tif --rect 0,0,2,2 --name 'x\1\33\uFFFFy' "
                                      "--rect 1,1,2,2 -o chart.svg");
        QCOMPARE(outcome.status, 0);
        QXmlStreamReader svg(contentsOf("chart.svg"));
        QString text;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::Characters &&
                !svg.isWhitespace()) // A change of font splits a text.
                text += svg.text();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY(text.contains("bell�<&.tif"));
        QVERIFY(text.contains("x���y"));
    }

private:
    Scratch m_scratch;
};

PIXTALLY_SUITE(TestFolders, QCoreApplication)
#include "TestFolders.moc"
