#include "app/files/RecoveryOffer.h"
#include "app/histogram/HistogramFeature.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QPushButton>

using namespace pixtally;
using namespace pixtally::test;

namespace {

double speckle(int x, int y, int frame) {
    return x * 3 + y * 5 + frame * 7;
}

void drawMixedRegions(const Rig& rig) {
    rig.drag({{20, 20}, {280, 90}});
    rig.trigger("ellipse");
    rig.drag({{100.5, 120.5}, {180.5, 190.5}});
    rig.trigger("background");
    rig.type("binCount", "40");
    rig.type("percentiles", "1 99.5");
    rig.document().edit("Rename", [](RegionList& list) { list.rename(list.currentId(), "it's $HOME"); });
}

// A window that paints, and saves if told where, without a pause until it is killed.
int paintForEver(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments();
    const QString &home = words[1], &image = words[2], &project = words[3];
    const Rig rig(home);
    if (!rig.open(image))
        return 1;
    rig.mouse(QEvent::MouseButtonPress, {0, 0});
    TaskPtr saving;
    for (int step = 0;; ++step) {
        rig.mouse(QEvent::MouseMove, QPointF(step * 37 % 300, step / 8 % 200));
        if (step % 50 == 49)
            rig.trigger("invert");
        if (!project.isEmpty() && !isRunning(saving))
            saving = rig.work().saver.save(project);
        QTest::qWait(1);
    }
}

const bool isPainterRegistered = test::registerSuite("paint", &paintForEver);

} // namespace

class TestProjects : public QObject {
    Q_OBJECT

private slots:
    void theCommandLineRepeatsAProject_data() {
        QTest::addColumn<QString>("action");
        QTest::newRow("one frame") << "nextFrame";
        QTest::newRow("pooled") << "pool";
    }
    void theCommandLineRepeatsAProject() {
        QFETCH(QString, action);
        const Rig rig;
        QVERIFY(rig.openNew({300, 200}, SampleType::UInt16, speckle, 3));
        drawMixedRegions(rig);
        rig.trigger(action);
        rig.trigger("filter1");
        QVERIFY(rig.settle());
        rig.answerFileDialog(rig.path("work.pixtally"));
        rig.trigger("save");
        HistogramFeature::exportHistogram(rig.work(), rig.path("histogram.csv"), {});
        QCOMPARE(rig.exportedStatistics().size(), 2);
        QCOMPARE(outputOf("pixtally stats --project " + rig.path("work.pixtally")),
                 contentsOf(rig.path("statistics.csv")));
        QCOMPARE(outputOf("pixtally histogram --project " + rig.path("work.pixtally")),
                 contentsOf(rig.path("histogram.csv")));
    }

    void theCopiedCommandPrintsWhatIsShown_data() {
        QTest::addColumn<QString>("action");
        QTest::newRow("painted regions") << "showRegions";
        QTest::newRow("shapes only") << "deleteRegion";
        QTest::newRow("pooled") << "pool";
        QTest::newRow("another frame") << "nextFrame";
    }
    void theCopiedCommandPrintsWhatIsShown() {
        QFETCH(QString, action);
        const Rig rig;
        QVERIFY(rig.openNew({300, 200}, SampleType::UInt16, speckle, 3));
        drawMixedRegions(rig);
        rig.trigger("previousRegion");
        rig.trigger(action);
        QVERIFY(rig.settle());
        QVERIFY(!rig.exportedStatistics().isEmpty());
        rig.answerFileDialog(rig.path("a b's.pixtally"));
        rig.trigger("copyCommand");
        const QString command = QApplication::clipboard()->text();
        QCOMPARE(command.contains("--project"), action != "deleteRegion");
        QCOMPARE(outputOf(command), contentsOf(rig.path("statistics.csv")));
    }

    void copyingACommandAsksBeforeItChangesTheProject() {
        const Rig rig;
        QVERIFY(rig.openNew({300, 200}, SampleType::UInt16, speckle));
        drawMixedRegions(rig);
        rig.work().saver.save(rig.path("work.pixtally"));
        QVERIFY(rig.settle());
        rig.trigger("deleteRegion");
        for (const QMessageBox::ButtonRole answer : {QMessageBox::RejectRole, QMessageBox::AcceptRole}) {
            QCOMPARE(readProject(rig.path("work.pixtally")).regions.size(), 2U);
            rig.answerMessage(answer);
            rig.trigger("copyCommand");
            QVERIFY(rig.settle());
        }
        QCOMPARE(readProject(rig.path("work.pixtally")).regions.size(), 1U);
    }

    void aProjectStaysWhileSteppingButNotForAnUnrelatedImage() {
        const Rig rig;
        writeTiff(rig.path("other.tif"), {30, 20}, SampleType::UInt8, 1, speckle);
        QVERIFY(rig.openNew({30, 20}, SampleType::UInt8, speckle));
        rig.work().saver.save(rig.path("work.pixtally"));
        QVERIFY(rig.settle());
        rig.trigger("nextFile");
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().saver.projectPath(), rig.path("work.pixtally"));
        QVERIFY(rig.openNew({30, 20}, SampleType::UInt8, speckle));
        QCOMPARE(rig.work().saver.projectPath(), QString());
    }

    void aProjectReopensAfterItsFolderMoved() {
        const Rig rig;
        QDir home(rig.path());
        home.mkdir("old");
        writeTiff(rig.path("old/cells.tif"), {300, 200}, SampleType::UInt16, 1, speckle);
        QVERIFY(rig.open(rig.path("old/cells.tif")));
        drawMixedRegions(rig);
        rig.trigger("logarithmic");
        rig.work().saver.save(rig.path("old/work.pixtally"));
        QList<Row> before = rig.exportedStatistics();
        QVERIFY(!rig.document().hasUnsavedRegions());

        QVERIFY(rig.openNew({5, 5}, SampleType::UInt8, speckle));
        rig.type("binCount", "3");
        rig.trigger("logarithmic");
        QVERIFY(home.rename("old", "new"));
        QVERIFY(rig.open(rig.path("new/work.pixtally")));
        for (Row& row : before)
            row["file"] = rig.path("new/cells.tif");
        QCOMPARE(rig.exportedStatistics(), before);
        QCOMPARE(rig.document().settings().bins.count, 40);
        QVERIFY(rig.work().view.values().chart.logarithmic);

        // The image is gone, and the first one offered instead has another size.
        QVERIFY(home.rename("new/cells.tif", "found.tif"));
        QStringList problems;
        QStringList offers{rig.path("image.tif"), rig.path("found.tif")};
        std::function<bool(QWidget*)> locate = [&](QWidget* dialog) {
            auto* box = qobject_cast<QMessageBox*>(dialog);
            if (box == nullptr)
                return false;
            problems.append(box->text());
            rig.answerFileDialog(offers.takeFirst());
            box->defaultButton()->click();
            if (!offers.isEmpty())
                rig.onNextDialog(locate);
            return true;
        };
        rig.onNextDialog(locate);
        QVERIFY(rig.open(rig.path("new/work.pixtally")));
        QVERIFY(problems.value(0).contains("cells.tif") && problems.value(1).contains("300 x 200"));
        QCOMPARE(rig.document().image()->path, rig.path("found.tif"));
        QCOMPARE(rig.document().regions().count(), 2);
    }

    void aPastedImageIsSavedBesideItsProject() {
        const Rig rig;
        QImage image(30, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        rig.work().opener.openPasted(image);
        QVERIFY(rig.settle());
        rig.work().saver.save(rig.path("pasted.pixtally"));
        QVERIFY(rig.settle());
        const QString copy = readProject(rig.path("pasted.pixtally")).imagePath;
        QCOMPARE(QFileInfo(copy).absoluteDir(), QDir(rig.path()));
        QCOMPARE(QImage(copy).pixelColor(3, 3), Qt::red);
    }

    void killedWindowsLoseNeitherTheirWorkNorTheSavedFile() {
        const QTemporaryDir home;
        const QString project = home.filePath("saved.pixtally");
        std::array<QProcess, 2> windows;
        for (int i = 0; i < 2; ++i) {
            const QString image = home.filePath(QStringLiteral("image%1.tif").arg(i));
            writeTiff(image, {300, 200}, SampleType::UInt8, 1, speckle);
            windows[i].start(QCoreApplication::applicationFilePath(),
                             {"paint", home.path(), image, i == 0 ? project : QString()});
        }
        QTRY_VERIFY_WITH_TIMEOUT(recoveryFilesIn(home.path()).size() == 2 && QFile::exists(project), 240000);
        {
            const Rig third(home.path());
            QVERIFY(third.settle());
            QCOMPARE(third.child<RecoveryOffer>().message(), ""); // Their windows are alive.
        }
        for (QProcess& window : windows) {
            window.kill();
            QVERIFY(window.waitForFinished());
        }
        QCOMPARE(readProject(project).regions.size(), 1U);

        const Rig rig(home.path());
        auto& offer = rig.child<RecoveryOffer>();
        QStringList restored;
        for (qsizetype left = recoveryFilesIn(home.path()).size(); left > 0; --left) {
            QVERIFY(rig.settle());
            QVERIFY(offer.message().contains("unsaved regions"));
            if (!restored.isEmpty())
                rig.answerMessage(QMessageBox::DestructiveRole);
            offer.findChild<QPushButton*>()->click();
            QVERIFY(rig.settle());
            QVERIFY(rig.document().hasUnsavedRegions());
            QVERIFY(!rig.currentMask().isEmpty());
            restored.append(QFileInfo(rig.document().image()->path).fileName());
        }
        QVERIFY(restored.contains("image1.tif"));
        QCOMPARE(offer.message(), "");
        QCOMPARE(recoveryFilesIn(home.path()).size(), 1); // Its own.
        rig.answerMessage(QMessageBox::DestructiveRole);
        QVERIFY(rig.window().close());
        QVERIFY(rig.settle());
        QCOMPARE(recoveryFilesIn(home.path()).size(), 0);
    }

    void autosaveFollowsTheWork() {
        const Rig rig;
        QVERIFY(rig.openNew({300, 200}, SampleType::UInt8, speckle));
        const auto isRecoverable = [&] {
            const QStringList files = recoveryFilesIn(rig.path());
            return files.size() == 1 && readProject(files[0]).regions.at(0).geometry == Geometry(rig.currentMask());
        };
        for (const double y : {30, 150}) {
            rig.drag({{20, y}, {280, y}});
            QTRY_VERIFY_WITH_TIMEOUT(isRecoverable(), 60000);
        }
        rig.work().saver.save(rig.path("work.pixtally"));
        QTRY_VERIFY_WITH_TIMEOUT(recoveryFilesIn(rig.path()).isEmpty(), 60000);
    }
};

PIXTALLY_SUITE(TestProjects, QApplication)
#include "TestProjects.moc"
