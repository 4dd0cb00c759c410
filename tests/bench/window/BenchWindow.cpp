// Drives the real window with pointer events at a mouse's rate, and reads the latency that the window itself logs.
// Each image is measured in a process of its own, so that peak memory is that image's.

#include "tests/bench/window/SceneFile.h"
#include "tests/window/Rig.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QMouseEvent>
#include <QProcess>

#include <sys/resource.h>

#include <cstdio>

using namespace pixtally;
using namespace std::chrono_literals;

namespace {

std::vector<double> latencies;

void collectLatency(QtMsgType, const QMessageLogContext&, const QString& message) {
    if (message.startsWith(u"latency_ms="))
        latencies.push_back(message.section(u'=', 1).toDouble());
    else
        std::fprintf(stderr, "%s\n", qPrintable(message));
}

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile95(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? std::nan("") : values[(values.size() - 1) * 95 / 100];
}

// Notes the longest time for which the GUI thread did not get to its timers.
class StallWatch {
public:
    StallWatch() {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            m_longest = std::max(m_longest, millisecondsSince(std::exchange(m_last, Clock::now())));
        });
        m_timer.start(4ms);
    }
    double longestMs() const { return m_longest; }

private:
    QTimer m_timer;
    Clock::time_point m_last = Clock::now();
    double m_longest = 0;
};

void runEventsFor(std::chrono::milliseconds duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

void settle(const test::Rig& rig) {
    do {
        runEventsFor(50ms);
    } while (!rig.work().tasks.running().empty() || !rig.work().measurer.isSettled());
}

struct StrokeFigures {
    double latency95;
    double updatesPerSecond;
};

// Three seconds along a wave over unselected pixels, 125 events a second, sent by another thread as a mouse would.
StrokeFigures stroke(const test::Rig& rig, int brush, double zoom) {
    constexpr int events = 375;
    constexpr auto interval = 8ms;
    Canvas& canvas = rig.canvas();
    const Size size = rig.document().size();
    rig.work().view.change([&](ViewValues& view) { view.brushSize = brush; });
    canvas.setZoom(zoom);
    canvas.centreOn({size.width / 2.0, size.height * 0.75});
    settle(rig);
    latencies.clear();

    QEventLoop loop;
    std::thread mouse([&, area = QRectF(canvas.rect())] {
        const Clock::time_point start = Clock::now();
        for (int i = 0; i <= events; ++i) {
            std::this_thread::sleep_until(start + i * interval);
            const QPointF at(area.width() * (0.05 + 0.9 * i / events), area.center().y() + 180 * std::sin(i / 24.0));
            const QEvent::Type type = i == 0        ? QEvent::MouseButtonPress
                                      : i == events ? QEvent::MouseButtonRelease
                                                    : QEvent::MouseMove;
            auto* event = new QMouseEvent(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                                          Qt::LeftButton, {});
            event->setTimestamp(std::chrono::floor<std::chrono::milliseconds>(Clock::now().time_since_epoch()).count());
            QCoreApplication::postEvent(&canvas, event);
        }
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec();
    mouse.join();
    const StrokeFigures figures{percentile95(latencies), static_cast<double>(latencies.size()) /
                                                             std::chrono::duration<double>(events * interval).count()};

    settle(rig);
    if (static_cast<std::int64_t>(rig.figures(rig.document().regions().count() - 1).count) != rig.currentMask().count())
        qFatal("The count is not that of the painted pixels");
    rig.document().undo();
    return figures;
}

void setBins(const test::Rig& rig, int count) {
    rig.document().changeSettings([count](Settings& settings) { settings.bins.count = count; });
}

double slowestRebin(const test::Rig& rig) {
    settle(rig);
    latencies.clear();
    for (const int count : {100, 4096, 65536, 17, 256}) {
        setBins(rig, count);
        settle(rig);
    }
    return std::ranges::max(latencies);
}

// Zooms from the whole image to single pixels, panning on the way.
double frameTime95(const test::Rig& rig) {
    Canvas& canvas = rig.canvas();
    const Size size = rig.document().size();
    std::vector<double> times;
    canvas.fit();
    for (int step = 0; canvas.viewport().zoom() < 32; ++step) {
        const Clock::time_point start = Clock::now();
        canvas.setZoom(canvas.viewport().zoom() * 1.03);
        canvas.centreOn({size.width / 2.0 + 150 * std::sin(step / 5.0) / canvas.viewport().zoom(), size.height * 0.49});
        canvas.repaint();
        times.push_back(millisecondsSince(start));
        QCoreApplication::processEvents();
    }
    return percentile95(times);
}

// Prints one line of numbers.
void measureImage(const QString& path, int regionCount) {
    QLoggingCategory::setFilterRules("pixtally.latency.debug=true");
    qInstallMessageHandler(collectLatency);
    const test::Rig rig;
    rig.window().resize(1500, 900);
    settle(rig);
    const StallWatch stalls;
    rig.work().opener.open({path});
    settle(rig);
    if (!rig.document().image())
        qFatal("%s", qPrintable(rig.banner().message()));
    const Size size = rig.document().size();
    std::vector<Region> regions;
    for (int i = 1; i < regionCount; ++i) {
        const int row = i / 25;
        regions.push_back({.geometry = EllipseShape{{i % 25 * size.width / 25.0, row * size.height / 20.0, 120, 120}}});
    }
    regions.push_back({.geometry = Mask::firstPixels(size, size.area() / 2)});
    RegionEdits(rig.document()).import({}, regions);

    setBins(rig, 256);
    const StrokeFigures small = stroke(rig, 100, 1);
    const StrokeFigures large = stroke(rig, 2000, 0.1);
    setBins(rig, maxBinCount);
    const StrokeFigures smallFine = stroke(rig, 100, 1);
    const StrokeFigures largeFine = stroke(rig, 2000, 0.1);
    const double rebin = slowestRebin(rig);
    const double frame = frameTime95(rig);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("%f %f %f %f %f %f %f %f\n", small.latency95, smallFine.latency95, large.updatesPerSecond,
                largeFine.updatesPerSecond, rebin, frame, stalls.longestMs(),
                static_cast<double>(usage.ru_maxrss) * 1024 / 1e6);
}

std::vector<double> measureInChild(int side, SampleType type, int regionCount) {
    const QTemporaryDir folder;
    bench::writeSceneFile(folder.filePath("scene.tif"), side, type);
    QProcess child;
    child.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    child.start(QCoreApplication::applicationFilePath(), {folder.filePath("scene.tif"), QString::number(regionCount)});
    child.waitForFinished(-1);
    std::vector<double> numbers;
    for (const QByteArray& word : child.readAllStandardOutput().simplified().split(' '))
        numbers.push_back(word.toDouble());
    if (numbers.size() != 8)
        qFatal("The measurement failed");
    return numbers;
}

void printRow(int side, SampleType type, int regionCount) {
    const std::vector<double> small = measureInChild(1024, type, 1);
    const std::vector<double> large = measureInChild(side, type, regionCount);
    const double limit = 1.35 * side * side * static_cast<double>(sampleBytes(type)) / 1e6 + 400;
    std::printf("| %d² %s | %d | %.1f (%.2fx) | %.1f (%.2fx) | %.0f | %.0f | %.1f | %.1f | %.0f | %.0f (%.0f) |\n",
                side, std::string(sampleTypeName(type)).c_str(), regionCount, large[0], large[0] / small[0], large[1],
                large[1] / small[1], large[2], large[3], large[4], large[5], large[6], large[7], limit);
    std::fflush(stdout);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc > 2) {
        measureImage(QApplication::arguments()[1], QApplication::arguments()[2].toInt());
        return 0;
    }
    std::puts("| Image | Regions | 100 px brush, ms | with 65,536 bins | 2,000 px brush, updates/s | with 65,536 bins "
              "| New bins, ms "
              "| Pan and zoom, ms | Longest stall, ms | Peak MB (limit) |\n|---|---|---|---|---|---|---|---|---|---|");
    printRow(32768, SampleType::UInt8, 1);
    printRow(16384, SampleType::UInt16, 1);
    printRow(16384, SampleType::Float32, 1);
    printRow(4096, SampleType::UInt16, 500);
    return 0;
}
