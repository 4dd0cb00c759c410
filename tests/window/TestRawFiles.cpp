#include "app/files/DumpDialog.h"
#include "core/io/exchange/AtomicFile.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/InstrumentWriters.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

using namespace pixtally;
using namespace pixtally::test;

// Dumps without a header, and camera raws.
class TestRawFiles : public QObject {
    Q_OBJECT

    static QString meansOf(const QList<Row>& rows) {
        QStringList means;
        for (const Row& row : rows)
            means.append(row["mean"]);
        return means.join(u' ');
    }

    // The window, its command and its project agree.
    static void expectMeans(const Rig& rig, const QString& means) {
        QVERIFY(rig.settle());
        QCOMPARE(meansOf(rig.exportedStatistics()), means);
        rig.trigger("copyCommand");
        QCOMPARE(meansOf(rowsOf(outputOf(QApplication::clipboard()->text()))), means);
        const QString project = rig.path("work.pixtally");
        QFile::remove(project);
        rig.answerFileDialog(project);
        rig.trigger("saveAs");
        QVERIFY(rig.settle());
        QCOMPARE(meansOf(rowsOf(outputOf("pixtally stats --project " + project))), means);
        QVERIFY(rig.open(project));
        QCOMPARE(meansOf(rig.exportedStatistics()), means);
    }

private slots:
    void dialogFollowsTheLayout() {
        const Rig rig;
        writeFileAtomically(rig.path("a.raw"), littleEndian(counting(1200), 2));
        DumpDialog dialog(rig.path("a.raw"), {}, rig.work().tasks, nullptr);
        QCOMPARE(spellDumpLayout(dialog.chosen()), "40x30:u16le");
        const auto preview = [&] { return dialog.findChild<QLabel*>("dumpPreview")->pixmap().toImage(); };
        const QPushButton* open = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Open);
        QTRY_COMPARE(preview().size(), QSize(360, 270));
        QVERIFY(open->isEnabled() && qGray(preview().pixel(0, 0)) == 0 && qGray(preview().pixel(359, 269)) == 255);
        dialog.findChild<QSpinBox*>("dumpWidth")->setValue(60);
        QTRY_COMPARE(preview().size(), QSize(360, 120));
        QVERIFY(!open->isEnabled());
    }

    void dumpIsAskedAboutAndKept() {
        const Rig rig;
        writeFileAtomically(rig.path("a.raw"), littleEndian(counting(1200), 2));
        rig.onNextDialog([](QWidget* widget) {
            auto* dialog = qobject_cast<DumpDialog*>(widget);
            if (dialog != nullptr)
                dialog->accept();
            return dialog != nullptr;
        });
        QVERIFY(rig.open(rig.path("a.raw")));
        expectMeans(rig, "599.5");
    }

    void sensorIsAppliedClickByClick() {
        const Rig rig;
        Samples mosaic;
        for (int i = 0; i < 768; ++i)
            mosaic.push_back(i < 64 || i % 32 < 4 ? 4 : 100);
        writeFileAtomically(rig.path("a.dng"), dngFile(mosaic, {10, 20, 30, 40}));
        QVERIFY(rig.open(rig.path("a.dng")));
        for (const char* name : {"sensorPattern", "sensorWhite", "sensorBlack"})
            rig.child<QCheckBox>(name).click();
        QCOMPARE(rig.document().settings().saturation, 3960);
        expectMeans(rig, "80 90 60 70");
        rig.child<QCheckBox>("sensorMargins").click();
        expectMeans(rig, "61 71 41 51");
        writeFileAtomically(rig.path("b.dng"), dngFile(mosaic, {0}));
        QVERIFY(rig.open(rig.path("b.dng")));
        QCOMPARE(rig.document().settings().saturation, std::nullopt);
    }
};

PIXTALLY_SUITE(TestRawFiles, QApplication)
#include "TestRawFiles.moc"
