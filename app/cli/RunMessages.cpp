#include "app/cli/RunMessages.h"

namespace pixtally::cli {

Notice fallbackNotice(const Error& cause, const DeviceInfo& replacement) {
    const std::string device = cause.arguments().empty() ? std::string() : cause.arguments().front();
    if (cause.code() == ErrorCode::DeviceWrong) {
        return {"device-wrong",
                QT_TRANSLATE_NOOP("Notice", "The OpenCL device \"%1\" gives wrong answers in a check. The work goes "
                                            "on with \"%2\"."),
                {device, replacement.name}};
    }
    return {"device-failed",
            QT_TRANSLATE_NOOP("Notice", "The OpenCL device \"%1\" failed (%3). The work goes on with \"%2\"."),
            {device, replacement.name, cause.detail()}};
}

EngineOptions engineOptions(const Plan& plan, NoticePrinter& notices, const std::function<Workload()>& workload) {
    const bool prefersCpu = plan.device.empty() && workload && isQuickerOnCpu(workload, listDevices());
    return {.device = prefersCpu ? "cpu" : plan.device,
            .onFallback =
                [&notices](const Error& cause, const DeviceInfo& replacement) {
                    notices.print({fallbackNotice(cause, replacement)});
                },
            .leavesWrongDevice = prefersCpu};
}

double elapsedMs(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void printTimings(double decodeMs, const Engine& engine, const QElapsedTimer& clock) {
    const EngineTimings timings = engine.timings();
    printLine(QString::asprintf("decode_ms=%.3f upload_ms=%.3f kernels_ms=%.3f total_ms=%.3f", decodeMs,
                                timings.uploadMs, timings.kernelsMs, elapsedMs(clock)));
}

} // namespace pixtally::cli
