#include "core/threads/Background.h"
#include "tests/Suite.h"

#include <atomic>
#include <latch>
#include <numeric>
#include <thread>

using namespace pixtally;

class TestBackground : public QObject {
    Q_OBJECT

private slots:
    void everyIndexIsTakenOnce() {
        std::vector<std::atomic<int>> calls(1000);
        std::vector<int> callsOfWorker(4); // Not atomic, as a worker's number belongs to one thread.
        const std::thread::id caller = std::this_thread::get_id();
        std::atomic<int> wrongThreads{0};
        forEachInParallel(1000, 4, [&](int index, int worker) {
            ++calls[index];
            ++callsOfWorker.at(worker);
            wrongThreads += (worker == 0) != (std::this_thread::get_id() == caller) ? 1 : 0;
        });
        QCOMPARE(std::count(calls.begin(), calls.end(), 1), 1000);
        QCOMPARE(std::reduce(callsOfWorker.begin(), callsOfWorker.end()), 1000);
        QCOMPARE(wrongThreads.load(), 0);
    }

    // The latch holds each call until the other has begun, so one of them runs on another thread.
    void exceptionOfAnotherThreadReachesTheCaller() {
        std::latch bothBegun(2);
        const auto work = [&](int, int worker) {
            bothBegun.arrive_and_wait();
            if (worker != 0)
                throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, forEachInParallel(2, 2, work));
    }

    void noCallBeginsAfterAnException() {
        int calls = 0;
        const auto work = [&](int, int) {
            if (++calls == 3)
                throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, forEachInParallel(100, 1, work));
        QCOMPARE(calls, 3);
    }

    void queueKeepsItsOrderAndIsWaitedFor() {
        std::vector<int> done;
        {
            JobQueue queue;
            for (int i = 0; i < 200; ++i)
                queue.add([&done, i] { done.push_back(i); });
        }
        QCOMPARE(done.size(), 200U);
        QVERIFY(std::ranges::is_sorted(done));
    }

    void wideQueueRunsJobsAtOnce() {
        std::latch allBegun(3);
        std::atomic<int> done{0};
        JobQueue queue(3);
        for (int i = 0; i < 3; ++i) {
            queue.add([&] {
                allBegun.arrive_and_wait();
                ++done;
            });
        }
        queue.waitUntilEmpty();
        QCOMPARE(done.load(), 3);
    }
};

PIXTALLY_SUITE(TestBackground, QCoreApplication)
#include "TestBackground.moc"
