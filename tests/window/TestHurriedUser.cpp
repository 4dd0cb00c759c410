#include "app/batch/BatchPanel.h"
#include "app/files/RecoveryOffer.h"
#include "app/text/NumberText.h"
#include "app/widgets/CheckedField.h"
#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/LabelFiles.h"
#include "core/io/exchange/MaskFiles.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QScopeGuard>
#include <QToolButton>

#include <filesystem>

using namespace pixtally;
using namespace pixtally::test;

namespace {

Pixel flat(double value) {
    return [value](int, int, int frame) { return value + frame; };
}

QStringList columnOf(const QList<Row>& rows, const QString& name) {
    QStringList cells;
    for (const Row& row : rows)
        cells.append(row[name]);
    return cells;
}

} // namespace

// Nothing is lost, and no old figure passes for a new one, in whatever order things happen.
class TestHurriedUser : public QObject {
    Q_OBJECT

private slots:
    void theFinalNameIsAskedAbout_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("file");
        QTest::newRow("project") << "saveAs"
                                 << "dose0.5.pixtally";
        QTest::newRow("table") << "exportStatistics"
                               << "dose0.5.csv";
        QTest::newRow("mask") << "exportMask"
                              << "dose0.5.png";
    }
    void theFinalNameIsAskedAbout() {
        QFETCH(QString, action);
        QFETCH(QString, file);
        const Rig rig;
        QVERIFY(rig.openNew({9, 9}, SampleType::UInt8, flat(1)));
        writeFileAtomically(rig.path(file), "earlier work");

        rig.answerFileDialog(rig.path("dose0.5"));
        rig.onNextDialog([&](QWidget* dialog) {
            const auto* question = qobject_cast<QMessageBox*>(dialog);
            if (question == nullptr || !question->text().contains(file))
                return false;
            rig.onNextDialog(
                [](QWidget* again) { return qobject_cast<QFileDialog*>(again) != nullptr && again->close(); });
            return dialog->close();
        });
        rig.trigger(action);
        QVERIFY(rig.settle());
        QCOMPARE(contentsOf(rig.path(file)), "earlier work");

        rig.answerFileDialog(rig.path("dose0.5"));
        rig.answerMessage(QMessageBox::YesRole);
        rig.trigger(action);
        QVERIFY(rig.settle());
        QVERIFY(contentsOf(rig.path(file)).size() > 20);
    }

    void aProjectThatChangedOnDiskIsNotReplacedUnasked() {
        const Rig rig;
        const QString path = rig.path("shared.pixtally");
        QVERIFY(rig.openNew({30, 30}, SampleType::UInt8, flat(1)));
        rig.trigger("addRectangle");
        rig.work().saver.save(path);
        QVERIFY(rig.settle());
        rig.trigger("save"); // Its own save is no change.
        QVERIFY(rig.settle());

        Project other = readProject(path);
        other.regions[0].name = "from the other window";
        writeProject(path, other);
        for (const QMessageBox::ButtonRole answer : {QMessageBox::RejectRole, QMessageBox::DestructiveRole}) {
            QCOMPARE(readProject(path).regions[0].name, "from the other window");
            rig.answerMessage(answer);
            rig.trigger("save");
            QVERIFY(rig.settle());
        }
        QCOMPARE(readProject(path).regions[0].name, "Region 1");
    }

    void anInputIsNeverOverwritten() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 9}, SampleType::UInt8, flat(7), 2));
        writeTiff(rig.path("masks.tif"), {9, 9}, SampleType::UInt8, 2, [](int x, int, int) { return x < 3 ? 255 : 0; });
        rig.work().regionJobs.import(RegionFileKind::Mask, rig.path("masks.tif"));
        QVERIFY(rig.settle());
        std::filesystem::create_symlink(rig.path("image.tif").toStdString(), rig.path("link.png").toStdString());
        for (const char* name : {"image.tif", "masks.tif", "link.png"}) {
            const QByteArray before = contentsOf(rig.path(name));
            rig.work().messages.clear();
            rig.work().regionJobs.exportMask(rig.path(name));
            QVERIFY(rig.settle());
            QVERIFY2(rig.banner().message().contains("is an input"), name);
            QCOMPARE(contentsOf(rig.path(name)), before);
        }
    }

    void nothingIsReadAcrossAChangeOfTheFile() {
        const Rig rig;
        QVERIFY(rig.openNew({30, 30}, SampleType::UInt16, flat(100), 3));
        rig.trigger("addRectangle");
        writeTiff(rig.path("new.tif"), {30, 30}, SampleType::UInt16, 4, flat(500));
        QFile image(rig.path("image.tif"));
        QVERIFY(image.open(QIODevice::WriteOnly) && image.write(contentsOf(rig.path("new.tif"))) > 0);
        image.close();

        rig.trigger("nextFrame");
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().image()->frameIndex, 0);
        QCOMPARE(rig.figures().mean, 100.0);
        rig.trigger("pool");
        QVERIFY(rig.settle());
        QVERIFY(!rig.work().measurer.measured());
        QVERIFY(rig.work().measurer.failure().contains("changed"));

        QVERIFY(rig.choose("Reload"));
        QCOMPARE(rig.banner().message(), "");
        QCOMPARE(rig.figures().count, 4U * 100);
        QCOMPARE(rig.figures().mean, 501.5);
    }

    void anImportDoesNotLandOnTheNextImage() {
        const Rig rig;
        QVERIFY(rig.openNew({30, 30}, SampleType::UInt8, flat(1)));
        writeTiff(rig.path("mask.tif"), {30, 30}, SampleType::UInt8, 1,
                  [](int x, int, int) { return x < 3 ? 255 : 0; });
        OpenImage next = *rig.document().image();
        next.path = rig.path("next.tif");
        rig.work().regionJobs.import(RegionFileKind::Mask, rig.path("mask.tif"));
        rig.document().reset(std::make_shared<const OpenImage>(next), {}, {});
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().regions().count(), 0);
        QVERIFY(rig.banner().message().contains("was not imported"));
    }

    void anExportedProfileIsOfTheStackThatWasOpen() {
        const Rig rig;
        writeTiff(rig.path("next.tif"), {9, 9}, SampleType::UInt8, 2, flat(200));
        QVERIFY(rig.open(rig.path("next.tif")));
        const OpenImagePtr next = rig.document().image();
        QVERIFY(rig.openNew({9, 9}, SampleType::UInt8, flat(10), 3));
        rig.trigger("plotFrames");
        rig.answerFileDialog(rig.path("profile.tsv"));
        rig.trigger("addRectangle");
        rig.trigger("exportPlot");
        rig.document().replaceImage(next);
        rig.child<QWidget>("plotDock").hide();
        rig.trigger("plotFrames");
        QVERIFY(rig.settle());
        QCOMPARE(columnOf(rowsOf(contentsOf(rig.path("profile.tsv")), '\t'), "mean"), QStringList({"10", "11", "12"}));
    }

    void aStrokeEndsWhenItsReleaseIsLost() {
        const Rig rig;
        QVERIFY(rig.openNew({200, 200}, SampleType::UInt8, flat(1)));
        rig.mouse(QEvent::MouseButtonPress, {20, 20});
        const Mask dab = rig.currentMask();
        rig.mouse(QEvent::MouseMove, {150, 150}, {}, false);
        rig.mouse(QEvent::MouseMove, {20, 150}, {}, false);
        QVERIFY(!dab.isEmpty() && rig.currentMask() == dab);
    }

    void aFolderIsListedAndMeasuredAgain() {
        const Rig rig;
        QDir(rig.path()).mkpath("plate/row");
        writeTiff(rig.path("plate/row/w1.tif"), {30, 30}, SampleType::UInt8, 1, flat(1));
        writeTiff(rig.path("plate/parent.tif"), {30, 30}, SampleType::UInt8, 1, flat(9));
        QVERIFY(rig.open(rig.path("plate/parent.tif")));
        rig.onNextDialog([&](QWidget* dialog) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            dialog->activateWindow();
            name->setFocus();
            if (!name->hasFocus())
                return false;
            name->clear();
            QTest::keyClicks(name, rig.path("plate/row"));

            return QMetaObject::invokeMethod(dialog, "accept");
        });
        rig.trigger("measureFolder");
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().batch.series().job.files, {rig.path("plate/row/w1.tif")});

        writeTiff(rig.path("plate/row/w2.tif"), {30, 30}, SampleType::UInt8, 1, flat(2));
        rig.trigger("measureAgain");
        QVERIFY(rig.settle());
        QCOMPARE(rig.child<BatchPanel>().table().model()->rowCount(), 2);

        rig.trigger("addRectangle");
        rig.work().batch.exportTable(rig.path("batch.csv"));
        QVERIFY(rig.settle());
        QCOMPARE(columnOf(rowsOf(contentsOf(rig.path("batch.csv"))), "sum"), QStringList({"100", "200"}));
    }

    void aProblemGoesWhenTheNextTryWorks() {
        const Rig rig;
        QVERIFY(rig.openNew({30, 30}, SampleType::UInt8, flat(1)));
        for (const int side : {5, 30}) {
            writeTiff(rig.path("mask.tif"), {side, side}, SampleType::UInt8, 1,
                      [](int x, int, int) { return x < 3 ? 255 : 0; });
            rig.work().regionJobs.import(RegionFileKind::Mask, rig.path("mask.tif"));
            QVERIFY(rig.settle());
            QCOMPARE(rig.banner().message().isEmpty(), side == 30);
        }
    }

    void numbersWithEitherDecimalMark_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("value"); // -1 where it is refused.
        QTest::newRow("a point in German") << "de_DE"
                                           << "0.05" << 0.05;
        QTest::newRow("no thousands start with 0") << "de_DE"
                                                   << "0.325" << 0.325;
        QTest::newRow("nor with four digits") << "de_DE"
                                              << "1234.567" << 1234.567;
        QTest::newRow("a comma in German") << "de_DE"
                                           << "1,234" << 1.234;
        QTest::newRow("thousands, or not, in German") << "de_DE"
                                                      << "1.234" << -1.0;
        QTest::newRow("a comma in English") << "en_US"
                                            << "2,5" << 2.5;
        QTest::newRow("thousands, or not, in English") << "en_US"
                                                       << "65,535" << -1.0;
        QTest::newRow("both marks") << "en_US"
                                    << "1,2.5" << -1.0;
    }
    void numbersWithEitherDecimalMark() {
        QFETCH(QString, locale);
        QFETCH(QString, text);
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale(locale));
        QTEST(typedNumber(text).value_or(-1), "value");
    }

    void refusedTextStaysAndIsMarked() {
        const Rig rig;
        QVERIFY(rig.openNew({9, 9}, SampleType::UInt8, flat(1)));
        auto& field = rig.child<CheckedField>("binCount");
        rig.type("binCount", "16");
        QVERIFY(rig.settle());
        field.setFocus();
        rig.type("binCount", "1,024");
        QVERIFY(rig.settle());
        QCOMPARE(field.text(), "1,024");
        QVERIFY(!field.refusal().isEmpty());
        QCOMPARE(rig.document().settings().bins.count, 16);
        QCOMPARE(rig.window().focusWidget(), &field);
        QTest::keyClick(&field, Qt::Key_Escape);
        QTRY_COMPARE(rig.window().focusWidget(), &rig.canvas());
        QCOMPARE(field.text(), "16");
        QVERIFY(field.refusal().isEmpty());
    }

    void typedTextCountsWithoutEnter_data() {
        QTest::addColumn<bool>("isByKey");
        QTest::newRow("button") << false;
        QTest::newRow("shortcut") << true;
    }

    void typedTextCountsWithoutEnter() {
        QFETCH(bool, isByKey);
        const Rig rig;
        QVERIFY(rig.openNew({90, 9}, SampleType::UInt8, [](int x, int, int) { return x; }));
        rig.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        auto* from = rig.child<QWidget>("pickRange").findChild<CheckedField*>();
        from->setFocus();
        QTest::keyClicks(from, "80");
        if (isByKey) {
            QTest::keyClick(rig.window().windowHandle(), Qt::Key_F10);
        } else {
            for (QToolButton* button : rig.child<QWidget>("pickRange").parent()->findChildren<QToolButton*>()) {
                if (button->defaultAction()->objectName() == "findObjects")
                    QTest::mouseClick(button, Qt::LeftButton);
            }
        }
        QVERIFY(rig.settle());
        QCOMPARE(forObjects(rig.document().settings()).threshold.value().range.low, 80);
    }

    void labelsKeepTheirNumbers() {
        const Rig rig;
        QVERIFY(rig.openNew({8, 2}, SampleType::UInt8, flat(1)));
        writeTiff(rig.path("in.tif"), {8, 2}, SampleType::UInt8, 1, [](int x, int, int) { return x / 2; });
        rig.work().objectFinder.importLabels(rig.path("in.tif"));
        QVERIFY(rig.settle());
        rig.trigger("gateToRegions");
        QVERIFY(rig.settle());
        rig.document().select(rig.document().regions().items().at(1)->id);
        rig.trigger("deleteRegion");
        rig.work().regionJobs.exportLabels(rig.path("out.png"));
        QVERIFY(rig.settle());
        const LabelFrame labels = LabelReader(rig.path("out.png")).read();
        QCOMPARE(*labels.numbers, (std::vector<std::int64_t>{1, 3}));
        QVERIFY(labels.plane->maskOf(1).contains(7, 0));
    }

    void recoveredWorkKeepsItsProject() {
        const QTemporaryDir home;
        const QString project = home.filePath("named.pixtally");
        {
            const Rig lost(home.path());
            QVERIFY(lost.openNew({30, 30}, SampleType::UInt8, flat(1)));
            lost.work().saver.save(project);
            QVERIFY(lost.settle());
            lost.trigger("addEllipse");
            QTRY_VERIFY_WITH_TIMEOUT(!recoveryFilesIn(home.path()).isEmpty(), 60000);
        }
        const Rig rig(home.path());
        QVERIFY(rig.settle());
        rig.child<RecoveryOffer>().findChild<QPushButton*>()->click();
        QVERIFY(rig.settle());
        QCOMPARE(rig.work().saver.projectPath(), project);
        rig.trigger("save");
        QVERIFY(rig.settle());
        QCOMPARE(readProject(project).regions.size(), 1U);
    }

    void lackOfMemoryReachesWhoeverWaits() {
        const Rig rig;
        std::optional<ErrorCode> heard;
        const TaskPtr task = makeTask();
        task->failed = [&](const Error& error) { heard = error.code(); };
        rig.work().tasks.runOnEngine(Lane::Live, task,
                                     [](const EngineTurn&) -> Continuation { throw std::bad_alloc(); });
        QVERIFY(rig.settle());
        QVERIFY(heard == ErrorCode::OutOfMemory);
    }
};

PIXTALLY_SUITE(TestHurriedUser, QApplication)
#include "TestHurriedUser.moc"
