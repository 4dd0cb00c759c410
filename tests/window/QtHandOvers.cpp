// Debian's Qt is not built for TSan, which so misses the locks inside thread pools and the event queue and takes every
// hand-over for a race. The linker routes our calls through here (--wrap), where TSan is told the order that Qt keeps.

#include <QCoreApplication>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

#include <mutex>
#include <utility>
#include <vector>

// CMakeLists.txt defines the two mangled names.
void start(QThreadPool* pool, std::function<void()> work, int priority) __asm__("__wrap_" POOL_START);
bool invoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) __asm__("__wrap_" INVOKE);
bool qtInvoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) __asm__("__real_" INVOKE);

namespace {

class Job : public QRunnable {
public:
    explicit Job(std::function<void()> work) : m_work(std::move(work)) {}

    void run() override {
        __tsan_acquire(this);
        std::exchange(m_work, nullptr)();
    }

private:
    std::function<void()> m_work;
};

// Qt counts a queued call's owners unseen, and its sender may be the last. One more owner, on the GUI thread, keeps
// the sender from being the one who frees it.
std::mutex sentMutex;
std::vector<QtPrivate::QSlotObjectBase*> sent;

void letGoOfSent() {
    std::unique_lock lock(sentMutex);
    const auto calls = std::exchange(sent, {});
    lock.unlock();
    for (QtPrivate::QSlotObjectBase* call : calls)
        call->destroyIfLastRef();
}

class Arrivals : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() == QEvent::MetaCall) {
            __tsan_acquire(receiver);
            letGoOfSent();
        }
        return false;
    }
};

void watchArrivals() {
    qApp->installEventFilter(new Arrivals(qApp));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchArrivals)

void start(QThreadPool* pool, std::function<void()> work, int priority) {
    auto* job = new Job(std::move(work));
    __tsan_release(job);
    pool->start(job, priority);
}

bool invoke(QObject* receiver, void* slot, Qt::ConnectionType type, void* result) {
    __tsan_release(receiver);
    auto* call = static_cast<QtPrivate::QSlotObjectBase*>(slot);
    call->ref();
    const bool isInvoked = qtInvoke(receiver, slot, type, result);
    const std::scoped_lock lock(sentMutex);
    sent.push_back(call);
    return isInvoked;
}
