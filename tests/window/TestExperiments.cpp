#include "app/batch/ImageList.h"
#include "app/document/RegionEdits.h"
#include "app/files/RecoveryOffer.h"
#include "app/histogram/HistogramPanel.h"
#include "app/plots/PlotPresets.h"
#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/LabelFiles.h"
#include "core/io/exchange/MaskFiles.h"
#include "core/io/exchange/Project.h"
#include "tests/Suite.h"
#include "tests/window/Rig.h"

#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTest>

using namespace pixtally;
using namespace pixtally::test;

namespace {

// Each has its hundreds, plus the column, plus 1000 on the second frame. The first is then open.
bool openStudy(const Rig& rig) {
    QDir().mkpath(rig.path("study"));
    for (int level = 100; const char* name : {"ctrl_1", "ctrl_2", "drug_1"}) {
        writeTiff(rig.path("study/") + name + ".tif", {40, 20}, SampleType::UInt16, 2,
                  [level](int x, int, int frame) { return level + x + 1000 * frame; });
        level += 100;
    }
    return rig.open(rig.path("study/ctrl_1.tif"));
}

bool step(const Rig& rig, const char* action) {
    rig.trigger(action);
    return rig.settle();
}

void addColumnAt(const Rig& rig, int x, const char* name = "cell") {
    RegionEdits(rig.document()).import("Add", {{.name = name, .geometry = Shape(RectangleShape{{1.0 * x, 0, 1, 20}})}});
}

QString cellsOf(const QList<Row>& rows, const QStringList& columns) {
    QStringList cells;
    for (const Row& row : rows) {
        for (const QString& column : columns)
            cells.append(column == "file" ? QFileInfo(row[column]).baseName() : row[column]);
    }
    return cells.join(u' ');
}

QList<Row> measuredImages(const Rig& rig) {
    rig.trigger("measureImages");
    rig.work().batch.exportTable(rig.path("all.csv"));
    return rig.settle() ? rowsOf(contentsOf(rig.path("all.csv"))) : QList<Row>();
}

// Column 1 of the first image, 2 of the second and 3 of the third, each its own.
bool outlineEach(const Rig& rig) {
    bool hasStepped = openStudy(rig);
    for (const int x : {1, 2, 3}) {
        addColumnAt(rig, x);
        rig.trigger("ofThisImage");
        hasStepped = hasStepped && step(rig, "nextFile");
    }
    return hasStepped;
}

} // namespace

// Projects of many images.
class TestExperiments : public QObject {
    Q_OBJECT

private slots:
    void workOnTheNextImageLeavesTheFirstAsItWas() {
        const Rig rig;
        QVERIFY(openStudy(rig));
        addColumnAt(rig, 1);
        QVERIFY(step(rig, "nextFile"));
        QCOMPARE(rig.figures().mean, 201.0);
        RegionEdits(rig.document()).nudge(4, 0);
        addColumnAt(rig, 9, "more");
        QVERIFY(step(rig, "previousFile"));
        QCOMPARE(cellsOf(rig.exportedStatistics(), {"region", "mean"}), "cell 101");
        QCOMPARE(cellsOf(measuredImages(rig), {"file", "region", "mean"}),
                 "ctrl_1 cell 101 ctrl_2 cell 205 ctrl_2 more 209");

        // Undo goes to the image that it changes.
        QVERIFY(step(rig, "undo"));
        QCOMPARE(cellsOf(rig.exportedStatistics(), {"file", "mean"}), "ctrl_2 205");
        QVERIFY(step(rig, "undo"));
        QCOMPARE(rig.figures().mean, 201.0);
        RegionEdits(rig.document()).nudge(2, 0);
        QVERIFY(rig.choose("Change it for all images"));
        QVERIFY(step(rig, "previousFile"));
        QCOMPARE(cellsOf(rig.exportedStatistics(), {"mean"}), "103");
        QVERIFY(step(rig, "deleteRegion") && step(rig, "nextFile"));
        QCOMPARE(cellsOf(rig.exportedStatistics(), {"region", "mean"}), "cell 203");
    }

    void aThirdImageKeepsWhatIsChangedOnTheSecond() {
        const Rig rig;
        QVERIFY(openStudy(rig));
        addColumnAt(rig, 1);
        rig.document().edit("Add", [&](RegionList& list) { list.groups()[rig.path("study/drug_1.tif")]; });
        QVERIFY(step(rig, "nextFile"));
        RegionEdits(rig.document()).nudge(4, 0);
        QCOMPARE(cellsOf(measuredImages(rig), {"file", "mean"}), "ctrl_1 101 ctrl_2 205 drug_1 301");
        QVERIFY(step(rig, "undo") && step(rig, "deleteRegion") && rig.choose("Keep it only where it was drawn"));
        QCOMPARE(cellsOf(measuredImages(rig), {"file", "mean"}), "ctrl_1 101 ctrl_2 219.5 drug_1 319.5");
    }

    void imagesOfOneNameGetTheLabelsOfTheirOwnFolder() {
        const Rig rig;
        for (int x = 1; const QString folder : {"a", "b"}) {
            QVERIFY(QDir(rig.path()).mkdir(folder));
            for (const char* name : {"/f1", "/f2"}) {
                writeTiff(rig.path(folder + name + ".tif"), {9, 9}, SampleType::UInt8, 1,
                          [](int at, int, int) { return at; });
                writeLabelImage(rig.path(folder + name + "_masks.png"), {Mask::rectangle({9, 9}, {x++, 0, 1, 9})});
            }
        }
        QVERIFY(rig.open(rig.path("a/f1.tif")));
        rig.answerFileDialog(rig.path("a/f1_masks.png"));
        QVERIFY(step(rig, "importLabels") && step(rig, "nextFile"));
        QCOMPARE(rig.document().image()->path, rig.path("a/f2.tif"));
        rig.work().saver.save(rig.path("work.pixtally"));
        QVERIFY(rig.settle());
        const QString command = "cd " + rig.path() + "; pixtally objects a/f1.tif b/f1.tif --project work.pixtally";
        QCOMPARE(cellsOf(rowsOf(outputOf(command)), {"Y_mean"}), "1 3");
    }

    void theCommandGivesTheSameTableAfterTheFolderHasMoved() {
        const Rig rig;
        QVERIFY(outlineEach(rig));
        addColumnAt(rig, 0, "sky");
        rig.trigger("background");
        QVERIFY(step(rig, "nextFrame"));
        addColumnAt(rig, 7, "late");
        rig.trigger("ofThisFrame");
        rig.document().changeSettings([](Settings& settings) { settings.groupBy = "^[^_]+"; });
        rig.document().edit("Group", [&](RegionList& list) { list.groups()[rig.path("study/ctrl_2.tif")] = "=odd"; });
        const QList<Row> shown = measuredImages(rig);
        QCOMPARE(cellsOf(shown, {"group", "region", "mean", "corrected_mean"}),
                 "ctrl cell 1101 1 ctrl sky 1100 0 ctrl late 1107 7 '=odd cell 1202  drug cell 1303 ");
        rig.work().saver.save(rig.path("study/work.pixtally"));
        QVERIFY(rig.settle());
        QCOMPARE(rowsOf(outputOf("pixtally stats --project " + rig.path("study/work.pixtally"))), shown);

        QVERIFY(QDir(rig.path()).rename("study", "moved"));
        const QString project = " --project " + rig.path("moved/work.pixtally");
        QCOMPARE(
            cellsOf(rowsOf(outputOf("cd " + rig.path() + "; pixtally objects moved" + project)), {"group", "Y_mean"}),
            "ctrl 101 '=odd 202 drug 303");
        QVERIFY(rig.open(rig.path("moved/work.pixtally")));
        QCOMPARE(cellsOf(measuredImages(rig), {"group", "mean", "corrected_mean"}),
                 cellsOf(shown, {"group", "mean", "corrected_mean"}));
    }

    void aMissingImageKeepsItsRegionsAndIsFoundAgain() {
        const Rig rig;
        QVERIFY(outlineEach(rig));
        rig.work().saver.save(rig.path("work.pixtally"));
        QVERIFY(rig.settle());
        QVERIFY(QFile::rename(rig.path("study/ctrl_1.tif"), rig.path("lost.tif")));
        QVERIFY(!rig.open(rig.path("work.pixtally")));
        const QAbstractItemModel& list = *rig.child<ImageList>().model();
        QTRY_COMPARE(list.index(0, 0).data().toString(), "ctrl_1.tif (missing)");
        QTRY_VERIFY(list.index(1, 0).data(Qt::DecorationRole).isValid());
        QCOMPARE(list.index(0, 2).data().toString(), "1");
        QVERIFY(rig.banner().message().contains("ctrl_1.tif is missing"));
        QCOMPARE(cellsOf(measuredImages(rig), {"mean"}), "202 303");
        rig.work().opener.openKeepingRegions(rig.path("study/ctrl_1.tif"), 0);
        QVERIFY(rig.settle());
        QVERIFY(std::ranges::any_of(rig.work().messages.all(), &Message::isProblem));
        rig.answerFileDialog(rig.path("lost.tif"));
        rig.trigger("findImage");
        QCOMPARE(rig.banner().message(), "");
        QCOMPARE(cellsOf(measuredImages(rig), {"file", "mean"}), "lost 101 ctrl_2 202 drug_1 303");
    }

    void aGroupIsTypedInTheListAndARuleIsUndone() {
        const Rig rig;
        rig.window().resize(1400, 860);
        QVERIFY(openStudy(rig) && step(rig, "showImages"));
        auto& list = rig.child<ImageList>();
        QTRY_COMPARE_GE(list.viewport()->width(), list.header()->length());
        const QModelIndex group = list.model()->index(0, ImageListModel::Group);
        list.setFocus();
        list.edit(group);
        QTest::failOnWarning(QRegularExpression("commitData|closeEditor"));
        QTest::keyClicks(list.indexWidget(group), "mine\r");
        QVERIFY(rig.settle() && list.hasFocus());
        QCOMPARE(group.data().toString(), "mine");

        rig.trigger("groupByFolder");
        QCOMPARE(group.data().toString(), "study");
        rig.trigger("undo");
        QCOMPARE(group.data().toString(), "mine");
        QVERIFY(!rig.document().settings().groupBy);
    }

    void aStackOfFilesIsNamedByItsEnds() {
        const Rig rig;
        QVERIFY(openStudy(rig));
        rig.work().opener.openStack({rig.path("study/ctrl_1.tif"), rig.path("study/drug_1.tif")});
        QVERIFY(rig.settle());
        QCOMPARE(rig.window().windowTitle(), "ctrl_1.tif … drug_1.tif – Pixtally");
        QCOMPARE(rig.work().exporter.heading(), "ctrl_1.tif … drug_1.tif");
        QVERIFY(rig.open(rig.path("study")));
        QCOMPARE(rig.window().windowTitle(), "study – Pixtally");
    }

    void recoveryHoldsAllImagesAndRewritesFew() {
        const QTemporaryDir home;
        {
            const Rig lost(home.path());
            QVERIFY(outlineEach(lost));
            std::vector<Region> many;
            many.reserve(50);
            for (int image = 0; image < 50; ++image)
                many.push_back(
                    {.name = "far",
                     .geometry = Mask::full({9, 9}),
                     .scope = {RegionScope::Extent::Image, lost.path(QString::number(image)).toStdString()}});
            RegionEdits(lost.document()).import("Add", many);
            const auto regionsInMainFile = [&] {
                const QStringList files = recoveryFilesIn(home.path());
                return files.isEmpty() ? -1 : static_cast<int>(readProject(files.first()).regions.size());
            };
            QTRY_COMPARE_WITH_TIMEOUT(regionsInMainFile(), 0, 60000);
            const FileStamp others = FileStamp::of(recoveryFilesIn(home.path()).first() + ".images");
            RegionEdits(lost.document()).nudge(5, 0);
            QTRY_COMPARE_WITH_TIMEOUT(regionsInMainFile(), 1, 60000);
            QVERIFY(others.exists() && others == FileStamp::of(recoveryFilesIn(home.path()).first() + ".images"));
        }
        const Rig rig(home.path());
        QVERIFY(rig.settle());
        rig.child<RecoveryOffer>().findChild<QPushButton*>()->click();
        QVERIFY(rig.settle());
        QCOMPARE(rig.document().regions().toVector().size(), 53U);
        QCOMPARE(cellsOf(measuredImages(rig), {"mean"}), "106 202 303");
    }

    void groupsAreComparedInHistogramsAndPlots() {
        const Rig rig;
        QVERIFY(outlineEach(rig));
        rig.document().changeSettings([](Settings& settings) { settings.groupBy = R"(^(.*)_\d+)"; });
        QVERIFY(step(rig, "compareGroups"));
        const HistogramData& chart = rig.child<HistogramPanel>().chart().plot().histogram();
        QCOMPARE(chart.series.size(), 2U);
        QCOMPARE(chart.series[0].label + chart.series[1].label, "ctrldrug");
        QCOMPARE(chart.series[0].result().statistics.count, 40U);
        QCOMPARE(chart.series[1].result().histogram.at(chart.bins.binOf(303).value()), 20U);

        rig.trigger("regionsAsObjects");
        QVERIFY(!comparesGroups(rig.work().view.values().pins.get()));
        QVERIFY(step(rig, "measureImages") && step(rig, "showPlot"));
        PlotPresets(rig.work()).plot(PlotSource::FileObjects);
        QVERIFY(rig.settle());
        const PlotPoints& points = rig.work().plotter.plotted()->points;
        QCOMPARE(points.categories(), QStringList({"ctrl", "drug"}));
        QCOMPARE(points.series().at(0).y, (std::vector<double>{101, 202}));
    }

    void eachImageGetsItsCompanions() {
        const Rig rig;
        QVERIFY(openStudy(rig));
        for (int x = 4; const char* name : {"ctrl_1", "drug_1"})
            writeMask(rig.path("study/") + name + "_mask.png", Mask::rectangle({40, 20}, {x++, 0, 1, 20}));
        rig.work().regionJobs.import(RegionFileKind::Mask, rig.path("study/ctrl_1_mask.png"));
        QVERIFY(rig.settle() && rig.choose("Give each image its own") && rig.settle());
        QCOMPARE(cellsOf(measuredImages(rig), {"file", "mean"}), "ctrl_1 104 drug_1 305");
        QVERIFY(rig.work().batch.series().problems.value(0).contains("ctrl_2_mask.png"));

        rig.document().changeSettings([&](Settings& settings) {
            settings.processing.inputs = {{"m", rig.path("study/{stem}_mask.png").toStdString()}};
            settings.processing.definitions = {Definition::parse("lit = m", FormulaUse::Channel)};
        });
        QVERIFY(step(rig, "previousFile"));
        rig.work().opener.open({rig.path("study/drug_1.tif")});
        QCOMPARE(rig.settle() ? cellsOf(rig.exportedStatistics(), {"file", "channel", "mean"}) : "", "drug_1 lit 255");
    }

    void aWatchedFolderGrowsTheTable() {
        const Rig rig;
        QVERIFY(openStudy(rig));
        QVERIFY(QDir(rig.path()).mkdir("incoming"));
        const QByteArray whole = contentsOf(rig.path("study/drug_1.tif"));
        FileBatch& batch = rig.work().batch;
        batch.watch(rig.path("incoming"));
        QFile slow(rig.path("incoming/slow.tif"));
        QVERIFY(slow.open(QIODevice::WriteOnly) && slow.write(whole.first(whole.size() / 2)) > 0 && slow.flush());
        QVERIFY(QFile::copy(rig.path("study/ctrl_2.tif"), rig.path("incoming/quick.tif")));
        QTRY_COMPARE_WITH_TIMEOUT(batch.series().measurements.size(), 1U, 60000);
        QVERIFY(slow.write(whole.sliced(whole.size() / 2)) > 0);
        slow.close();
        QTRY_COMPARE_WITH_TIMEOUT(batch.series().measurements.size(), 2U, 60000);
        writeFileAtomically(rig.path("incoming/cut.tif"), whole.first(20));
        QTRY_COMPARE_WITH_TIMEOUT(batch.series().problems.size(), 1, 60000);
        writeFileAtomically(rig.path("incoming/cut.tif"), whole);
        QTRY_COMPARE_WITH_TIMEOUT(batch.series().problems.size(), 0, 60000);
        rig.trigger("watchFolder");
        QVERIFY(!batch.isWatching());
        batch.exportTable(rig.path("watched.csv"));
        QVERIFY(rig.settle());
        QCOMPARE(cellsOf(rowsOf(contentsOf(rig.path("watched.csv"))), {"file", "mean"}),
                 "quick 219.5 slow 319.5 cut 319.5");
    }
};

PIXTALLY_SUITE(TestExperiments, QApplication)
#include "TestExperiments.moc"
