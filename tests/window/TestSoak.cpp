#include "app/chart/HistogramView.h"
#include "app/chart/XyView.h"
#include "app/document/ObjectCache.h"
#include "app/histogram/HistogramFeature.h"
#include "core/io/decode/Limits.h"
#include "tests/Suite.h"
#include "tests/decode/fixtures/HugeSlide.h"
#include "tests/window/Rig.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPixmapCache>
#include <QRandomGenerator>

#include <malloc.h>
#include <sys/resource.h>

// A sanitizer has a heap of its own. GCC installs no header for this function.
extern "C" std::size_t __sanitizer_get_current_allocated_bytes(); // NOLINT(bugprone-reserved-identifier)

using namespace pixtally;
using namespace pixtally::test;

namespace {

// Plays a restless user. PIXTALLY_SOAK_SEED chooses another series.
class Monkey {
public:
    explicit Monkey(const QString& home)
        : m_home(home), m_random(qEnvironmentVariableIntValue("PIXTALLY_SOAK_SEED") + 1) {
        const auto scene = [](int x, int y, int frame) { return (x * x / 97 + y * 3 + frame * 11) % 251; };
        writeTiff(file("a.tif"), {600, 520}, SampleType::UInt8, 1, scene);
        writeTiff(file("b.tif"), {300, 270}, SampleType::UInt16, 5, scene);
        writeTiff(file("c.tif"), {300, 270}, SampleType::Float32, 2,
                  [&](int x, int y, int frame) { return x == y ? std::nan("") : scene(x, y, frame) / 7.0; });
        writeTiff(file("d.tif"), {1, 1}, SampleType::Int32, 1, scene);
        writeHugeSlide(file("g.tif"), 1100, SlideKind::Deflate16);
        QImage color(280, 140, QImage::Format_ARGB32);
        m_random.fillRange(reinterpret_cast<quint32*>(color.bits()), color.sizeInBytes() / 4);
        color.save(file("e.png"));
        QFile::copy(file("a.tif"), file("f.tif"));
        QFile::resize(file("f.tif"), 500);
        for (const char* folder : {"in", "out"})
            QDir(m_home).mkdir(folder);
        addToWatchedFolder();
        QObject::connect(&m_dialogTimer, &QTimer::timeout, [this] { answerDialog(); });
        m_dialogTimer.start(1);
        restart();
    }

    Rig& rig() const { return *m_rig; }

    void act(bool mayClose) {
        const int kind = pick(1000);
        if (kind < 330)
            gesture();
        else if (kind < 340)
            changeFile();
        else if (kind < 355)
            switchDuringATask();
        else if (kind < 365)
            setPixelMemory(pick(2) == 0 ? 0 : 100'000); // What is opened next is in memory, or read on demand.
        else if (kind < 670)
            command();
        else if (kind < 680)
            runErrand(oneOf(m_errands));
        else if (kind < 730)
            chooseInAPanel();
        else if (kind < 755)
            gate();
        else if (kind < 775)
            formula();
        else if (kind < 780)
            addToWatchedFolder();
        else if (kind < 880)
            setting();
        else if (kind < 930)
            write();
        else if (kind < 985)
            m_rig->work().opener.open(
                {file(oneOf({"a.tif", "b.tif", "c.tif", "d.tif", "e.png", "f.tif", "g.tif", "out/saved.pixtally"}))});
        else if (kind < 990)
            m_rig->work().batch.measureFiles({file("a.tif"), file("f.tif"), file("b.tif"), file("e.png")});
        else if (kind < 995 || !mayClose)
            changeDevice();
        else
            restart(); // While busy.
        QTest::qWait(pick(4));
    }

    // Qt keeps what the first use of a font, a dialog or a panel loads.
    void tryEveryCommand() {
        for (const QAction* action : m_rig->window().actions().findChildren<QAction*>()) {
            trigger(action->objectName());
            QTest::qWait(1);
        }
        for (const QString& errand : m_errands)
            runErrand(errand);
        m_rig->trigger("resetProcessing");
    }

    // Those that were never chosen while they were enabled.
    QStringList commandsNotTaken() const {
        QStringList ids;
        for (const QAction* action : m_rig->window().actions().findChildren<QAction*>()) {
            if (!m_taken.contains(action->objectName()))
                ids.append(action->objectName());
        }
        return ids;
    }

private:
    QString file(const QString& name) const { return m_home + u'/' + name; }
    int pick(int count) { return m_random.bounded(count); }
    QString oneOf(const QStringList& words) { return words[pick(static_cast<int>(words.size()))]; }

    void restart() {
        if (m_rig && pick(2) == 0)
            m_rig->window().close();
        m_rig.reset();
        m_rig = std::make_unique<Rig>(m_home);
        m_rig->work().opener.open({file("b.tif")});
        QTRY_VERIFY_WITH_TIMEOUT(m_rig->document().image(), 180000);
    }

    // Has a generator of its own, as when a dialog comes depends on timing. One with a mistake cannot be accepted.
    void answerDialog() {
        QWidget* dialog = QApplication::activeModalWidget();
        if (auto* box = qobject_cast<QMessageBox*>(dialog))
            box->buttons()[m_dialogRandom.bounded(static_cast<int>(box->buttons().size()))]->click();
        else if (dialog != nullptr) // Queued, as the answer may bring up another dialog.
            QMetaObject::invokeMethod(dialog, fillIn(*dialog) ? "accept" : "reject", Qt::QueuedConnection);
    }

    bool fillIn(QWidget& dialog) {
        if (auto* question = qobject_cast<QInputDialog*>(&dialog);
            question != nullptr && m_dialogRandom.bounded(2) == 0)
            question->setTextValue(QString::number(m_dialogRandom.bounded(1, 4)));
        const auto* files = qobject_cast<QFileDialog*>(&dialog);
        if (files == nullptr)
            return m_dialogRandom.bounded(40) != 0;
        // A name without an ending gets that of the first format.
        const QStringList names = files->acceptMode() == QFileDialog::AcceptSave
                                      ? QStringList{"out/x", "out/x", "out/x.png", "out/x.svg", "out/x.json"}
                                  : files->fileMode() == QFileDialog::Directory
                                      ? QStringList{"in"}
                                      : QStringList{"a.tif", "b.tif", "f.tif", "in/0.tif", "out/x.zip"};
        files->findChild<QLineEdit*>("fileNameEdit")->setText(file(names[m_dialogRandom.bounded(names.size())]));
        return m_dialogRandom.bounded(5) != 0;
    }

    void gesture() {
        const Size size = m_rig->document().size();
        const auto point = [&] {
            return QPointF((m_random.bounded(1.2) - 0.1) * size.width, (m_random.bounded(1.2) - 0.1) * size.height);
        };
        const Qt::KeyboardModifiers modifiers =
            std::array{Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::AltModifier}[pick(4)];
        m_rig->mouse(QEvent::MouseButtonPress, point(), modifiers);
        for (int moves = pick(5); moves > 0; --moves) {
            m_rig->mouse(QEvent::MouseMove, point(), modifiers);
            if (pick(12) == 0)
                command(); // With the button still down.
        }
        if (pick(8) == 0) { // A dialog takes the release away.
            m_rig->mouse(QEvent::MouseMove, point(), {}, false);
            const std::uint64_t revision = m_rig->document().revision();
            m_rig->mouse(QEvent::MouseMove, point(), {}, false);
            // Only a polygon follows the pointer with no button held.
            QVERIFY(m_rig->document().revision() == revision || m_rig->work().tools.kind() == ToolKind::Polygon);
            return;
        }
        m_rig->mouse(QEvent::MouseButtonRelease, point(), modifiers);
        if (pick(4) == 0)
            QTest::keyClick(&m_rig->canvas(),
                            std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Left}[pick(4)],
                            modifiers);
    }

    // Rewrites a stack in place, as a camera's program would, whether or not it is open.
    void changeFile() {
        writeTiff(file("out/next.tif"), {300, 270}, SampleType::UInt16, 3 + pick(3),
                  [offset = pick(900)](int x, int y, int frame) { return offset + x + y * frame; });
        QFile stack(file("b.tif"));
        QVERIFY(stack.open(QIODevice::WriteOnly) && stack.write(contentsOf(file("out/next.tif"))) > 0);
        stack.close();
        m_rig->trigger(oneOf({"reload", "reload", "nextFrame", "pool"}));
    }

    void switchDuringATask() {
        Program& work = m_rig->work();
        if (pick(3) == 0)
            work.objectFinder.importLabels(file(oneOf({"a.tif", "b.tif"})));
        else if (pick(2) == 0)
            work.regionJobs.import(RegionFileKind::Mask, file(oneOf({"a.tif", "b.tif"})));
        else
            work.regionJobs.grow(9);
        const OpenImagePtr image = work.document.image();
        work.document.reset(image, {}, work.document.settings());
        QTest::qWait(20);
        QVERIFY(work.document.image() != image || work.document.regions().count() == 0);
    }

    void trigger(const QString& id) {
        if (id == u"quit" || id.startsWith(u"language:")) // These take the window away.
            return;
        if (m_rig->window().actions()[id]->isEnabled())
            m_taken.insert(id);
        m_rig->trigger(id);
    }

    template <typename Widget>
    Widget* anyOnShow() {
        QList<Widget*> all = m_rig->window().findChildren<Widget*>();
        all.removeIf([](const Widget* each) { return !each->isVisible() || !each->isEnabled(); });
        return all.isEmpty() ? nullptr : all[m_random.bounded(all.size())];
    }

    // What is plotted, paired, gated, shown and measured.
    void chooseInAPanel() {
        trigger(oneOf({"showPlot", "showPair", "showGate", "objectSteps", "channels", "showImages", "processing"}));
        if (auto* box = anyOnShow<QComboBox>(); box != nullptr && box->count() > 0) {
            box->setCurrentIndex(pick(box->count()));
            emit box->activated(box->currentIndex());
        }
    }

    void runErrand(const QString& errand) {
        Program& work = m_rig->work();
        for (const QString& step : errand.split(u' ')) {
            if (step.contains(u'.'))
                work.opener.openKeepingRegions(file(step), 0);
            else if (step == u"DRAG")
                m_rig->drag({{5, 5}, {90, 70}});
            else if (step == u"PICK")
                work.highlighter.setRange(ValueRange{100, 200});
            else if (step == u"GATE")
                work.objectMarker.setGate({{"pixels", {0, 1e9}}});
            else if (step == u"OBJECT" && work.objectFinder.objects() &&
                     work.objectFinder.objects()->plane->count() > 0)
                work.objectMarker.select(0);
            else if (step == u"TWO" && work.document.regions().count() > 0)
                work.document.select(work.document.regions().currentId(), {work.document.regions().items()[0]->id});
            else if (step.front().isLower())
                trigger(step);
            QVERIFY(m_rig->settle());
        }
    }

    void gate() {
        const bool isOfObjects = pick(3) > 0;
        trigger(isOfObjects ? "findObjects" : oneOf({"showPair", "bins"}));
        if (isOfObjects)
            trigger("showGate");
        QVERIFY(m_rig->settle());
        if (auto* chart = anyOnShow<HistogramView>(); chart != nullptr && !chart->plot().histogram().series.empty()) {
            const int last = pick(chart->plot().histogram().bins.count);
            emit chart->binsPicked(pick(last + 1), last);
        }
        if (auto* chart = anyOnShow<XyView>())
            emit chart->gateDrawn(QRectF(pick(50), pick(50), pick(400), pick(400)));
        if (const ObjectResultPtr objects = m_rig->work().objectFinder.objects();
            objects && objects->plane->count() > 0)
            m_rig->work().objectMarker.select(objects->plane->count() / 2);
        QVERIFY(m_rig->settle());
        for (int commands = 0; commands < 2; ++commands) {
            trigger(isOfObjects
                        ? oneOf({"keepGate", "keepAllObjects", "clearGate", "gateTrim", "gateDensity", "dropObject",
                                 "restoreObjects", "objectToRegion", "objectSummary", "exportObjects"})
                        : oneOf({"pickToRegion", "pickToThreshold", "pickToContrast", "clearPick", "pinHistogram"}));
        }
    }

    // Some suit only a stack, or only a photograph.
    void formula() {
        const auto parsed = [this](const QStringList& texts, FormulaUse use) {
            return Definition::parse(oneOf(texts).toStdString(), use);
        };
        Settings settings = m_rig->document().settings();
        if (pick(2) == 0)
            settings.processing.definitions = {
                parsed({"v = c0 / 3", "v = c0[+1] - c0", "v = max_over(c0, z)", "v = R / G", "v = c0 - median(c0, 3)"},
                       FormulaUse::Channel)};
        else
            settings.rows = {.columns = {parsed({"w = stddev / mean", "w = G_mean"}, FormulaUse::Column)},
                             .requirements = {Formula::parse("w < 0.5", FormulaUse::Column)}};
        m_rig->work().loader.changeFormulas(settings, [](const std::optional<Error>&) {});
    }

    void addToWatchedFolder() {
        writeTiff(file(QStringLiteral("in/%1.tif").arg(m_arrivals++ % 8)), {300, 270}, SampleType::UInt16, 1,
                  [offset = pick(900)](int x, int y, int) { return offset + x * y % 300; });
    }

    void command() {
        const QList<QAction*> all = m_rig->window().actions().findChildren<QAction*>();
        const QString id = pick(3) == 0
                               ? oneOf({"undo", "undo", "redo", "brush", "filter0", "nextFrame", "deleteRegion"})
                               : all[pick(static_cast<int>(all.size()))]->objectName();
        trigger(id);
    }

    void setting() {
        switch (pick(6)) {
        case 0:
            return m_rig->type("binCount", oneOf({"", "1", "7", "256", "65536", "0", "x"}));
        case 1:
            return m_rig->type(
                oneOf({"binRange", "pickRange", "objectSize", "objectThreshold", "grow", "ring", "lineWidth",
                       "plotBaseline", "fitRange", "contrast", "pixelSize", "headerSearch"}),
                oneOf({"", "", "10", "-3.5", "1e30"}));
        case 2:
            return m_rig->type("percentiles", oneOf({"", "5 95", "200"}));
        case 3:
            return m_rig->type("brushSize", oneOf({"1", "30", "400"}));
        case 4:
            if (const QList<QAction*> channels = m_rig->window().actions().menu("channelMenu")->actions();
                !channels.isEmpty())
                channels[pick(static_cast<int>(channels.size()))]->trigger();
            return;
        default:
            m_rig->document().changeSettings([&](Settings& settings) {
                settings.calibrated = pick(6) == 0 ? std::optional(true) : std::nullopt;
                settings.level = pick(4) == 0 ? 1 : 0;
                settings.processing.border = static_cast<Border>(pick(3));
                settings.processing.bayer = pick(4) == 0 ? std::optional(BayerPattern::GRBG) : std::nullopt;
                settings.processing.nodata = {static_cast<Nodata::Source>(pick(3)), 17};
                settings.threshold = pick(4) == 0 ? std::optional(Threshold{{5, 120}}) : std::nullopt;
            });
        }
    }

    void write() {
        Program& work = m_rig->work();
        const int kind = pick(4);
        if (kind == 0)
            work.saver.save(file("out/saved.pixtally"));
        else if (kind == 1)
            work.regionJobs.exportMask(file("out/mask.png"));
        else
            HistogramFeature::exportHistogram(work, file(oneOf({"out/h.csv", "out/h.png", "out/h.svg", "none/h.csv"})),
                                              {{400, 300}});
    }

    void changeDevice() {
        m_rig->work().devices.choose(pick(static_cast<int>(listDevices().size())));
        m_rig->work().measurer.refresh();
    }

    // Commands that need a state which chance seldom brings about. A step is a file, a command, or in capitals a
    // choice with the pointer.
    const QStringList m_errands{
        "e.png addRectangle stainsHe stainFromRegion1 stainFromRegion2 stainsHdab resetProcessing",
        "b.tif nextFrame ofThisFrame previousFrame plotFrames plotGain plotTimeCourse pool pool",
        "a.tif line DRAG showPlot pinCurves setScale unpinCurves",
        "a.tif addRectangle addEllipse TWO union undo TWO intersection undo TWO difference undo redo",
        "a.tif resetProcessing addRectangle PICK pickToRegion PICK pickToContrast PICK pickToThreshold clearPick",
        "a.tif addRectangle regionsAsObjects showGate gateTrim gateDensity GATE keepGate keepAllObjects GATE clearGate",
        "a.tif addRectangle regionsAsObjects GATE gateToRegions undo objectSummary exportObjects exportObjectLabels",
        "a.tif addRectangle regionsAsObjects OBJECT dropObject restoreObjects OBJECT objectToRegion",
        "a.tif addRectangle measureImages copyBatch exportBatch watchFolder stopBatch"};
    QString m_home;
    QRandomGenerator m_random;
    QRandomGenerator m_dialogRandom{99};
    std::unique_ptr<Rig> m_rig;
    QTimer m_dialogTimer;
    QSet<QString> m_taken;
    int m_arrivals = 0;
};

bool agree(const std::optional<double>& shown, const std::optional<double>& fresh, double scale) {
    return shown && fresh ? std::abs(*shown - *fresh) <= 1e-9 * (std::abs(*fresh) + scale) : shown == fresh;
}

QString momentsOf(const Statistics& figures) {
    return QString::asprintf("mean %.17g, stddev %.17g, kurtosis %.17g", figures.mean.value_or(NAN),
                             figures.stddev.value_or(NAN), figures.kurtosis.value_or(NAN));
}

// Another device may round a filter's values in another way.
EngineOptions onTheWindowsDevice(const Rig& rig) {
    return {.device = std::to_string(rig.work().devices.active().value().index)};
}

void compareWithAFreshMeasurement(const Rig& rig) {
    QVERIFY(rig.settle());
    Engine engine(onTheWindowsDevice(rig));
    Snapshot snapshot = snapshotOf(rig.document());
    const std::shared_ptr<const Measured> measured = rig.work().measurer.measured();
    if (measured && measured->sampledBins)
        snapshot.request.settings.bins = *measured->sampledBins;
    Result fresh;
    try {
        fresh = snapshot.readsFile() ? snapshot.measure(engine, {}).measurement.result
                                     : engine.measureEach({&snapshot.request, 1})[0];
    } catch (const Error& error) {
        if (error.code() == ErrorCode::FileChanged) // What is shown may be from before the change.
            return;
        QVERIFY(!measured && !rig.work().measurer.failure().isEmpty());
        return;
    }
    if (!fresh.failures.empty() || (measured && !measured->measurement.failures.empty())) {
        QVERIFY(snapshot.image->hasChangedOnDisk());
        return;
    }
    QVERIFY2(measured, qPrintable(rig.work().measurer.failure()));
    const Result& shown = measured->measurement.result;
    QVERIFY(shown.bins == fresh.bins && shown.channels == fresh.channels);
    QCOMPARE(shown.regions.size(), fresh.regions.size());
    for (std::size_t i = 0; i < fresh.regions.size() * fresh.channels.size(); ++i) {
        const ChannelResult& mine = (*shown.regions[i / fresh.channels.size()])[i % fresh.channels.size()];
        const ChannelResult& theirs = (*fresh.regions[i / fresh.channels.size()])[i % fresh.channels.size()];
        const Statistics& a = mine.statistics;
        const Statistics& b = theirs.statistics;
        QCOMPARE(a.count, b.count);
        QCOMPARE(a.excluded, b.excluded);
        QVERIFY(a.min == b.min && a.max == b.max && a.median == b.median && a.percentiles == b.percentiles);
        QVERIFY2(agree(a.mean, b.mean, b.stddev.value_or(0)) && agree(a.stddev, b.stddev, 0) &&
                     agree(a.kurtosis, b.kurtosis, 1),
                 qPrintable(momentsOf(a) + " shown, " + momentsOf(b) + " afresh"));
        for (int bin = 0; bin < fresh.bins[i % fresh.channels.size()].count; ++bin) {
            if (mine.histogram.at(bin) != theirs.histogram.at(bin))
                QFAIL("A bin differs");
        }
    }
}

void compareWithFreshObjects(const Rig& rig) {
    ObjectFinder& finder = rig.work().objectFinder;
    const ObjectResultPtr shown = finder.objects();
    QVERIFY(finder.isOn() || !shown);
    if (!shown || rig.document().image()->hasChangedOnDisk())
        return;
    Engine engine(onTheWindowsDevice(rig));
    const Measured fresh = objectSnapshotOf(rig.document(), std::make_shared<ObjectCache>()).measure(engine, {});
    QCOMPARE(shown->numbers(), fresh.measurement.objects->numbers());
    QVERIFY(std::ranges::equal(shown->table.find("area")->numbers(),
                               fresh.measurement.objects->table.find("area")->numbers()));
    QCOMPARE(rig.work().objectMarker.marks()->plane, shown->plane);
}

double heapMegabytes() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    return static_cast<double>(__sanitizer_get_current_allocated_bytes()) / 1e6;
#else
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
#endif
}

// What the heap holds while a document of one pixel stands in for the monkey's.
double restingMegabytes(const Rig& rig, const OpenImagePtr& onePixel) {
    Document& document = rig.document();
    const QString path = document.image()->path;
    const int frame = document.image()->frameIndex;
    const RegionList regions = document.regions();
    const Settings settings = document.settings();
    rig.work().batch.watch({});
    rig.work().batch.clear();
    rig.trigger("unpinHistograms"); // Each keeps its frame, which for a sample is several megabytes.
    document.reset(onePixel, {}, {});
    rig.trigger("resetLayout"); // The canvas keeps a picture of its own size.
    // PoCL holds over 100 MB from compiling a kernel until no device is open, so that of the operands closes first.
    bool isSettled = rig.settle();
    rig.work().devices.choose(0);
    isSettled = rig.settle() && isSettled;
    QGuiApplication::clipboard()->clear();
    const double megabytes = isSettled ? heapMegabytes() : std::nan("");
    document.reset(onePixel, regions, settings);
    rig.work().opener.openKeepingRegions(path, frame);
    return megabytes;
}

// PoCL leaks up to 3 MB when it compiles after the device was opened anew. So if the heap has climbed, the rise of each
// stretch of actions in which PoCL compiled is set aside, and another stretch takes its place.
class HeapSamples {
public:
    static constexpr int needed = 8;

    void add(double megabytes) {
        const long faults = faultsOfChildren();
        const bool hasCompiled = std::exchange(m_faults, faults) != faults && !m_judged.empty();
        const double rise = m_all.empty() ? 0 : megabytes - m_all.back();
        m_all.push_back(megabytes);
        if (hasCompiled)
            m_ofCompiler += std::max(rise, 0.0);
        else
            m_judged.push_back(megabytes - m_ofCompiler);
        qInfo("%.1f MB on the heap%s", megabytes, hasCompiled ? ", after compiling" : "");
    }

    bool isLevel() const { return staysLevel(m_all) || staysLevel(m_judged); }
    bool areEnough() const { return isLevel() || m_judged.size() >= needed; }

private:
    static bool staysLevel(const std::vector<double>& heap) {
        return heap.size() >= needed && std::ranges::all_of(heap, [](double each) { return each > 1; }) &&
               *std::min_element(heap.end() - 3, heap.end()) <= *std::min_element(heap.begin(), heap.begin() + 3) + 2;
    }

    // The only child is the linker, which PoCL runs for each kernel that is not in its cache.
    static long faultsOfChildren() {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return usage.ru_minflt;
    }

    std::vector<double> m_all;
    std::vector<double> m_judged;
    double m_ofCompiler = 0;
    long m_faults = 0;
};

} // namespace

class TestSoak : public QObject {
    Q_OBJECT

private slots:
    void randomActions() {
        const int actions = qEnvironmentVariable("PIXTALLY_SOAK_ACTIONS", "500").toInt();
        QPixmapCache::setCacheLimit(0); // Qt fills it slowly, up to 10 MB, and clearing it leaves its keys behind.
        const QTemporaryDir home;
        Monkey monkey(home.path());
        OpenImagePtr onePixel;
        monkey.rig().work().loader.load({home.filePath("d.tif")},
                                        [&](OpenImagePtr image) { onePixel = std::move(image); });
        QVERIFY(monkey.rig().settle() && onePixel);

        // The first third fills the caches, and may close the window. Later one window stays, so that its leaks show.
        const int warmUp = actions / 3;
        const int actionsPerSample = std::max((actions - warmUp) / HeapSamples::needed, 1);
        HeapSamples taken;
        for (int done = 1; done <= actions || (!taken.areEnough() && done <= 4 * actions); ++done) {
            monkey.act(done <= warmUp);
            if (done == warmUp)
                monkey.tryEveryCommand();
            if (done % 50 == 0) {
                compareWithAFreshMeasurement(monkey.rig());
                compareWithFreshObjects(monkey.rig());
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QStringLiteral("after action %1").arg(done)));
            if (done > warmUp && (done - warmUp) % actionsPerSample == 0) {
                QVERIFY(monkey.rig().settle());
                qInfo("After %d actions:", done);
                taken.add(restingMegabytes(monkey.rig(), onePixel));
            }
        }
        qInfo("Not taken: %s", qPrintable(monkey.commandsNotTaken().join(u' ')));
        QVERIFY2(taken.areEnough(), "The heap was not measured");
        QVERIFY2(taken.isLevel(), "Memory may vary, but not climb");
    }
};

PIXTALLY_SUITE(TestSoak, QApplication)
#include "TestSoak.moc"
