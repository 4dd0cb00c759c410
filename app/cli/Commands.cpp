#include "app/cli/Commands.h"

#include "app/cli/Destination.h"
#include "app/text/ErrorText.h"
#include "core/io/exchange/FilteredTiff.h"

#include <future>

namespace pixtally::cli {
namespace {

double elapsedMs(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void printTimings(double decodeMs, const Engine& engine, const QElapsedTimer& clock) {
    const EngineTimings timings = engine.timings();
    printLine(QString::asprintf("decode_ms=%.3f upload_ms=%.3f kernels_ms=%.3f total_ms=%.3f", decodeMs,
                                timings.uploadMs, timings.kernelsMs, elapsedMs(clock)));
}

// Says once that a mask is missing, instead of once for every image.
void checkMaskFiles(const std::vector<Region>& regions) {
    for (const Region& region : regions) {
        if (const auto* file = std::get_if<MaskFile>(&region.geometry))
            const ImageFile opened(QString::fromStdString(file->path));
    }
}

} // namespace

EngineOptions Commands::engineOptions(const Plan& plan, ProgressLine& progress) {
    return {
        plan.device, [&progress](const Error& cause, const DeviceInfo& replacement) {
            progress.clear();
            printMessage(
                tr("%1 The work goes on with \"%2\".").arg(errorText(cause), QString::fromStdString(replacement.name)));
        }};
}

ExitStatus Commands::measure(const Plan& plan, const QElapsedTimer& clock) {
    ExitStatus status = plan.foldersWithoutImages.isEmpty() ? Done : Failed;
    for (const QString& folder : plan.foldersWithoutImages)
        printMessage(
            tr("\"%1\": No image was found directly in this folder. Name the files or their own folder.").arg(folder));
    checkMaskFiles(plan.job.regions);

    ProgressLine progress(plan.job.files.size());
    Destination destination(plan);
    const auto measured = [&](Measurement measurement) {
        if (plan.outputPath.isEmpty())
            progress.makeWayForResults();
        destination.add(std::move(measurement));
    };
    const auto skipped = [&](const Error& error) {
        progress.clear();
        printMessage(errorText(error));
        status = Failed;
    };
    const auto passedOver = [&](const QString& file) {
        progress.clear();
        printMessage(tr("\"%1\" holds no image and is passed over.").arg(file));
    };
    // In this order, the first file is decoded while OpenCL starts.
    Batch batch(plan.job, {measured, skipped, passedOver});
    Engine engine(engineOptions(plan, progress));
    while (batch.step(engine))
        progress.show(batch.fractionDone());
    progress.clear();
    destination.finish();
    if (plan.printsTimings)
        printTimings(batch.decodeMs(), engine, clock);
    return destination.isEmpty() ? Failed : status;
}

ExitStatus Commands::filter(const Plan& plan, const QElapsedTimer& clock) try {
    const BatchJob& job = plan.job;
    ImageFile image(job.files.first(), readOptionsOf(job.inputFormat, job.settings));
    double decodeMs = 0;
    const auto decode = [&](int page) {
        QElapsedTimer timer;
        timer.start();
        FramePtr frame = image.readFrame(job.frame.value_or(page));
        decodeMs += elapsedMs(timer);
        return frame;
    };
    std::future<FramePtr> first = std::async(std::launch::async, decode, 0);
    ProgressLine progress(1);
    Engine engine(engineOptions(plan, progress));
    const auto frameOfPage = [&](int page) { return page == 0 ? first.get() : decode(page); };
    first.wait();
    writeFilteredPages(plan.outputPath, engine, job.frame ? 1 : image.frameCount(), frameOfPage, job.settings,
                       [&](double fraction) {
                           progress.show(fraction);
                           return true;
                       });
    progress.clear();
    if (plan.printsTimings)
        printTimings(decodeMs, engine, clock);
    return Done;
} catch (const Error& error) {
    const bool isOfDevice = error.code() == ErrorCode::NoDevice || error.code() == ErrorCode::NoSuchDevice ||
                            error.code() == ErrorCode::DeviceFailed;
    throw isOfDevice ? error : error.inFile(plan.job.files.first().toStdString());
}

ExitStatus Commands::devices() {
    const std::vector<DeviceInfo> all = listDevices();
    if (all.empty())
        throw Error(ErrorCode::NoDevice);
    for (const DeviceInfo& device : all) {
        const QString details =
            tr("%1, driver %2, %3 compute units, %4 MB")
                .arg(QString::fromStdString(device.platform), QString::fromStdString(device.driver),
                     QString::number(device.computeUnits), QString::number(device.memoryBytes / 1'000'000));
        const QStringList cells{QString::number(device.index), device.isGpu ? "gpu" : "cpu",
                                QString::fromStdString(device.name), details};
        printResult(cells.join(u'\t').toUtf8() + '\n');
    }
    return Done;
}

} // namespace pixtally::cli
