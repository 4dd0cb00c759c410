#include "core/io/decode/FileNames.h"
#include "core/io/decode/SourceFile.h"
#include "core/io/exchange/Project.h"
#include "tests/Suite.h"
#include "tests/exchange/Files.h"

#include <fstream>

using namespace pixtally;
using namespace pixtally::test;
namespace fs = std::filesystem;

class TestFileAccess : public QObject {
    Q_OBJECT

private slots:
    void spellsAnyNameAndTurnsItBack_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("name");
        QTest::newRow("UTF-8 stays") << QByteArray("5 µm/细胞🔬.tif") << "5 µm/细胞🔬.tif";
        QTest::newRow("Latin-1 beside UTF-8") << QByteArray("🔬/5 \265m.tif") << "🔬/5 �{B5}m.tif";
        QTest::newRow("character cut short") << QByteArray("a\347\273") << "a�{E7}�{BB}";
        QTest::newRow("overlong slash") << QByteArray("\300\257") << "�{C0}�{AF}";
        QTest::newRow("surrogate") << QByteArray("\355\240\200") << "�{ED}�{A0}�{80}";
        QTest::newRow("byte order mark") << QByteArray("\357\273\277a") << "�{EF}�{BB}�{BF}a";
        QTest::newRow("replacement character stays") << QByteArray("37�C1 �{2F}") << "37�C1 �{2F}";
        QTest::newRow("looks spelled already") << QByteArray("�{B5}") << "�{EF}�{BF}�{BD}{B5}";
    }
    void spellsAnyNameAndTurnsItBack() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, name);
        QCOMPARE(fileNameFromBytes(bytes), name);
        QCOMPARE(QByteArray(nativePath(name).c_str()), bytes);
    }

    void projectKeepsNamesThatAreNotUtf8() {
        const Scratch scratch;
        fs::create_directories("\344/\366");
        fs::current_path("\344");
        writeStack("�{B5}.tif", {4, 3}, 2, [](int, int, int) { return 7; });
        QVERIFY(fs::exists("\265.tif"));
        writeProject("�{F6}/�{FC}.pixtally", {.imagePath = "�{B5}.tif", .imageSize = {4, 3}});
        fs::current_path("..");
        fs::rename("\344", "\337");
        QCOMPARE(ImageFile(readProject("�{DF}/�{F6}/�{FC}.pixtally").imagePath).frameCount(), 2);
        fs::remove_all("\337"); // QTemporaryDir cannot.
    }

    void noticesAChangedFile_data() {
        using Change = std::function<void()>;
        QTest::addColumn<Change>("change");
        QTest::addColumn<bool>("isChanged");
        const auto row = [](const char* name, bool isChanged, const Change& change) {
            QTest::newRow(name) << change << isChanged;
        };
        row("untouched", false, [] {});
        row("deleted", false, [] { fs::remove("data"); });
        row("moved", false, [] { fs::rename("data", "elsewhere"); });
        row("rewritten at the same length", true, [] { std::ofstream("data") << "87654321"; });
        row("shrunk", true, [] { fs::resize_file("data", 2); });
        row("replaced", true, [] { writeFileAtomically("data", "12345678"); });
        row("link leads elsewhere", true, [] {
            fs::copy_file("data", "copy");
            fs::remove("link");
            fs::create_symlink("copy", "link");
        });
    }
    void noticesAChangedFile() {
        QFETCH(std::function<void()>, change);
        QFETCH(bool, isChanged);
        const Scratch scratch;
        writeFileAtomically("data", "12345678");
        // The file system's clock may not tick between two writes.
        fs::last_write_time("data", fs::last_write_time("data") - std::chrono::hours(1));
        fs::create_symlink("data", "link");
        SourceFile file("link");
        change();
        QCOMPARE(errorOf([&] { file.checkUnchanged(); }) == ErrorCode::FileChanged, isChanged);
        QVERIFY(isChanged || file.bytes(0, 8) == "12345678");
    }

    void refusesAnInputUnderAnyName() {
        const Scratch scratch;
        writeFileAtomically("in", "1");
        writeFileAtomically("twin", "1");
        fs::create_symlink("in", "soft");
        fs::create_hard_link("in", "hard");
        fs::create_directory_symlink(".", "here");
        const QStringList inputs{"missing", "", "in"};
        for (const char* output : {"in", "./in", "soft", "hard", "here/in"})
            QVERIFY2(errorOf([&] { refuseOverwriting(output, inputs); }) == ErrorCode::OutputIsInput, output);
        for (const char* output : {"twin", "missing", ""})
            QVERIFY2(!errorOf([&] { refuseOverwriting(output, inputs); }), output);
    }

    void replacesAFileOnlyWhenComplete() {
        const Scratch scratch;
        fs::create_directory("folder");
        fs::create_symlink("table", "folder/link");
        writeFileAtomically("folder/link", "old");
        const fs::perms shared = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
        fs::permissions("folder/table", shared);
        AtomicFile("folder/link").write("abandoned");
        QCOMPARE(contentsOf("folder/table"), "old");

        writeFileAtomically("folder/link", "new");
        QCOMPARE(contentsOf("folder/table"), "new");
        QVERIFY(fs::is_symlink("folder/link"));
        QVERIFY(fs::status("folder/table").permissions() == shared);
        QCOMPARE(QDir("folder").entryList(QDir::Files | QDir::Hidden), QStringList({"link", "table"}));
    }
};

PIXTALLY_SUITE(TestFileAccess, QCoreApplication)
#include "TestFileAccess.moc"
