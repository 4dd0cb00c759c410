#pragma once

#include "tests/window/Rig.h"

#include <QTimer>

// Drives the real window, and reads the latency that the window itself logs.
namespace pixtally::bench {

// In ms, since it was last cleared. Nothing is logged before the first call.
std::vector<double>& latencies();

double millisecondsSince(Clock::time_point start);
double percentile95(std::vector<double> values);
double peakMegabytes();

// Notes the longest time for which the GUI thread did not get to its timers.
class StallWatch {
public:
    StallWatch() {
        m_timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            m_longest = std::max(m_longest, millisecondsSince(std::exchange(m_last, Clock::now())));
        });
        m_timer.start(std::chrono::milliseconds(4));
    }
    double longestMs() const { return m_longest; }

private:
    QTimer m_timer;
    Clock::time_point m_last = Clock::now();
    double m_longest = 0;
};

void runEventsFor(std::chrono::milliseconds duration);
void settle(const test::Rig& rig);

struct StrokeFigures {
    double latency95;
    double updatesPerSecond;
};

// Three seconds along a wave over unselected pixels, 125 events a second, sent by another thread as a mouse would.
StrokeFigures stroke(const test::Rig& rig, int brush, double zoom);

} // namespace pixtally::bench
