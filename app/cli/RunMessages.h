#pragma once

#include "app/cli/Console.h"
#include "app/cli/Plan.h"
#include "core/compute/Engine.h"
#include "core/compute/Workload.h"

// What the commands that use the engine say on standard error.
namespace pixtally::cli {

// Prints each notice once for its file and cause, and keeps it for JSON.
class NoticePrinter {
public:
    explicit NoticePrinter(Audience& audience) : m_audience(audience) {}

    void print(const Notices& notices) {
        for (const Notice& notice : m_log.add(notices))
            m_audience.tell(notice);
    }
    void forget(const QString& file) { m_log.forget(file.toStdString()); }
    const Notices& printed() const { return m_log.all(); }

private:
    Audience& m_audience;
    NoticeLog m_log;
};

Notice fallbackNotice(const Error& cause, const DeviceInfo& replacement);
// With a notice when a device is replaced. Unless the plan names a device, a job that is too short to be worth starting
// a GPU goes to the CPU. The job's workload is asked for only if there is that choice, and after the drivers have
// loaded.
EngineOptions engineOptions(const Plan& plan, NoticePrinter& notices, const std::function<Workload()>& workload = {});

double elapsedMs(const QElapsedTimer& timer);
void printTimings(double decodeMs, const Engine& engine, const QElapsedTimer& clock);

} // namespace pixtally::cli
