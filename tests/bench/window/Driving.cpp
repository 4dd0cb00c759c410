#include "tests/bench/window/Driving.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QMouseEvent>

#include <sys/resource.h>

#include <cstdio>

using namespace std::chrono_literals;

namespace pixtally::bench {
namespace {

void collectLatency(QtMsgType, const QMessageLogContext&, const QString& message) {
    if (message.startsWith(u"latency_ms="))
        latencies().push_back(message.section(u'=', 1).toDouble());
    else
        std::fprintf(stderr, "%s\n", qPrintable(message));
}

} // namespace

std::vector<double>& latencies() {
    static std::vector<double> logged = [] {
        QLoggingCategory::setFilterRules("pixtally.latency.debug=true");
        qInstallMessageHandler(collectLatency);
        return std::vector<double>();
    }();
    return logged;
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double percentile95(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? std::nan("") : values[(values.size() - 1) * 95 / 100];
}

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

StrokeFigures stroke(const test::Rig& rig, int brush, double zoom) {
    constexpr int events = 375;
    constexpr auto interval = 8ms;
    Canvas& canvas = rig.canvas();
    const Size size = rig.document().size();
    rig.work().view.change([&](ViewValues& view) { view.brushSize = brush; });
    canvas.setZoom(zoom);
    canvas.centreOn({size.width / 2.0, size.height * 0.75});
    settle(rig);
    latencies().clear();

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
    const StrokeFigures figures{percentile95(latencies()),
                                static_cast<double>(latencies().size()) /
                                    std::chrono::duration<double>(events * interval).count()};

    settle(rig);
    if (rig.document().current() == nullptr) // The line tool makes no region.
        return figures;
    if (static_cast<std::int64_t>(rig.figures(rig.document().regions().count() - 1).count) != rig.currentMask().count())
        qFatal("The count is not that of the painted pixels");
    rig.document().undo();
    return figures;
}

} // namespace pixtally::bench
