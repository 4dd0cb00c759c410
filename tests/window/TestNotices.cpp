#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QAbstractButton>
#include <QApplication>

using namespace pixtally;
using namespace pixtally::test;

// What the window tells and asks when it cannot simply do as it was told.
class TestNotices : public QObject {
    Q_OBJECT

private slots:
    void aFailingDeviceIsReportedAndTheFiguresHold() {
        const Rig rig;
        QVERIFY(rig.openNew({300, 10}, SampleType::UInt16, [](int x, int, int) { return x; }));
        rig.work().devices.choose(0, {.failAtLaunch = 1});
        rig.trigger("selectAll");
        QVERIFY(rig.settle());
        QVERIFY(rig.banner().message().contains("The work has moved to"));
        QCOMPARE(rig.figures().count, 3000U);
        QCOMPARE(rig.figures().mean, 149.5);
    }

    void aChosenDeviceThatGivesWrongAnswersIsLeft() {
        const Rig rig;
        QVERIFY(rig.openNew({300, 10}, SampleType::Float32, [](int x, int, int) { return x; }));
        rig.work().devices.choose(0, {.plantedFault = {{"sums[3] += square * square", "sums[3] += square"}}});
        rig.trigger("selectAll");
        QVERIFY(rig.settle());
        QVERIFY(rig.banner().message().contains("wrong answers"));
        QVERIFY(std::abs(rig.figures().kurtosis.value_or(0) + 1.2) < 1e-3); // That of a uniform distribution.
    }

    void skippedRoisAreNamed() {
        const Rig rig;
        QVERIFY(rig.openNew({64, 64}, SampleType::UInt8, [](int, int, int) { return 1; }));
        rig.work().regionJobs.import(RegionFileKind::Rois, SOURCE_DIR "/tests/exchange/fixtures/kinds.zip");
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().regions().count(), 14);
        const QString notice = rig.banner().message().section(u'\n', -1);
        QCOMPARE(notice, "kinds.zip: Lines and points have no area and were skipped: points.");
    }

    void overlapsInALabelImageAreMentioned() {
        const Rig rig;
        QVERIFY(rig.openNew({30, 30}, SampleType::UInt8, [](int, int, int) { return 1; }));
        for (const bool overlap : {false, true}) {
            rig.trigger("addRectangle");
            rig.work().regionJobs.exportLabels(rig.path("labels.png"));
            QVERIFY(rig.settle());
            QCOMPARE(rig.banner().message().contains("overlap"), overlap);
        }
    }

    void textThatIsGridAndListIsAskedAbout_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<int>("channels");
        QTest::addColumn<double>("sum");
        QTest::newRow("grid") << "&Grid" << 1 << 63.0;
        QTest::newRow("list") << "&RGB list" << 3 << 10.0;
    }
    void textThatIsGridAndListIsAskedAbout() {
        QFETCH(QString, answer);
        const Rig rig;
        writeFileAtomically(rig.path("either.txt"), "3 10\n20 30\n");
        rig.onNextDialog([&](QWidget* dialog) {
            for (QAbstractButton* button : dialog->findChildren<QAbstractButton*>()) {
                if (button->text() == answer)
                    button->click();
            }
            return true;
        });
        QVERIFY(rig.open(rig.path("either.txt")));
        QTEST(static_cast<int>(rig.document().image()->frame->channels.size()), "channels");
        QTEST(rig.figures().sum.value_or(0), "sum");
    }
};

PIXTALLY_SUITE(TestNotices, QApplication)
#include "TestNotices.moc"
