#include "app/cli/Commands.h"

#include "app/cli/MeasureRun.h"
#include "app/cli/SubjectReader.h"
#include "app/illustration/Illustration.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Units.h"
#include "core/io/exchange/FilteredTiff.h"
#include "core/io/report/FileInfo.h"
#include "core/io/report/Folder.h"
#include "core/labels/Remaking.h"
#include "core/operands/OperandReader.h"
#include "core/regions/RegionExport.h"
#include "core/threads/Background.h"

#include <future>

namespace pixtally::cli {
namespace {

// For a command that takes one image.
Error blamingImage(const Error& error, const Plan& plan) {
    const bool isOfDevice = error.code() == ErrorCode::NoDevice || error.code() == ErrorCode::NoSuchDevice ||
                            error.code() == ErrorCode::DeviceFailed || error.code() == ErrorCode::DeviceWrong;
    return isOfDevice ? error : error.inFile(plan.job.files.first().toStdString());
}

} // namespace

ExitStatus Commands::measure(const Plan& plan, const QElapsedTimer& clock) {
    ProgressLine progress(plan.job.files.size());
    MeasureRun run(plan, progress);
    if (plan.watchedFolders.isEmpty())
        run.measureAll();
    else
        run.watch();
    progress.clear();
    return run.finish(clock);
}

ExitStatus Commands::filter(const Plan& plan, const QElapsedTimer& clock) try {
    const BatchJob& job = plan.job;
    MeasuredFile source{job.files.first(), job.readOptions(), imageStamp(job.files.first(), job.input.stack)};
    ImageFile image(source.path, source.options);
    source.axes = image.axes();
    OperandReader operands(plan.device);
    const FrameVisit visit = job.frame ? FrameVisit() : operands.visitOf(source, job.settings, job.fixed);
    double decodeMs = 0;
    const auto decode = [&](int page) {
        QElapsedTimer timer;
        timer.start();
        const int index = job.frame.value_or(visit.frameAt(page));
        FramePtr frame = operands.withOperands(image.readFrame(index), source, index, job.settings.processing, {});
        decodeMs += elapsedMs(timer);
        return frame;
    };
    // The first frame is decoded while OpenCL starts.
    std::packaged_task<FramePtr(int)> decodeFirst(decode);
    std::shared_future<FramePtr> first = decodeFirst.get_future();
    JobQueue queue;
    queue.add([&] { decodeFirst(0); });
    ProgressLine progress(1);
    NoticePrinter notices(progress);
    notices.print(plan.notices);
    Engine engine(engineOptions(plan, notices, [&] {
        return workloadOf({first.get(), job.settings}).times(visit.count());
    }));
    queue.waitUntilEmpty();
    decodeFirst = {}; // So that it does not keep the frame.
    const auto frameOfPage = [&](int page) {
        FramePtr frame = first.valid() && page == 0 ? std::exchange(first, {}).get() : decode(page);
        Notices doubts = noticesFor(image.path(), *frame, job.settings);
        if (!frame->pixelSize)
            dropPixelSizeNotices(doubts);
        notices.print(doubts);
        return frame;
    };
    const auto coordinatesOfPage = [&](int page) {
        return image.coordinatesOf(job.frame.value_or(visit.frameAt(page)));
    };
    if (plan.writesHyperstack)
        writeFilteredHyperstack(plan.outputPath, engine, visit.axes(), frameOfPage, job.settings, progress.shower(),
                                coordinatesOfPage);
    else
        writeFilteredPages(plan.outputPath, engine, visit.count(), frameOfPage, job.settings, progress.shower());
    progress.clear();
    if (plan.printsTimings)
        printTimings(decodeMs, engine, clock);
    return Done;
} catch (const Error& error) {
    throw blamingImage(error, plan);
} catch (const std::bad_alloc&) {
    throw Error(ErrorCode::OutOfMemory).inFile(plan.job.files.first().toStdString());
}

ExitStatus Commands::render(const Plan& plan, const Arguments& arguments, const QElapsedTimer& clock) try {
    const RenderOptions options(arguments, plan.projectView);
    ProgressLine progress(1);
    NoticePrinter notices(progress);
    notices.print(plan.notices);
    Notices doubts;
    const Subject subject = readSubject(plan, options, doubts);
    const double decodeMs = elapsedMs(clock);
    notices.print(doubts);
    std::optional<Engine> engine;
    if (subject.needsEngine() || plan.printsTimings)
        engine.emplace(engineOptions(plan, notices, [&] { return workloadOf({subject.measured, plan.job.settings}); }));
    const Illustration illustration(subject, options.area(), engine ? &*engine : nullptr, progress.shower());
    progress.clear();
    notices.print(illustration.notices());
    illustration.write(plan.outputPath);
    if (engine && plan.printsTimings)
        printTimings(decodeMs, *engine, clock);
    return Done;
} catch (const Error& error) {
    throw blamingImage(error, plan);
} catch (const std::bad_alloc&) {
    throw blamingImage(Error(ErrorCode::OutOfMemory), plan);
}

ExitStatus Commands::regions(const Plan& plan) try {
    const BatchJob& job = plan.job;
    ImageFile image(job.files.first(), job.readOptions());
    const int index = job.frame ? *job.frame : firstFrameAt(job.fixed, image.axes());
    const FramePtr frame = image.readLevel(index, 0);
    if (job.projectImageSize)
        checkProjectImage(*job.projectImageSize, frame->size());
    Notices notices = plan.notices;
    const Placement placement = placementOf(job, image, *frame, index, notices);
    std::erase_if(notices, [](const Notice& each) { return each.cause == "roi-position"; }); // Nothing is measured.
    const auto isElsewhere = [&](const Region& region) {
        return region.scope.isOwn() && !isSameFile(QString::fromStdString(region.scope.image), job.files.first());
    };
    if (std::ranges::any_of(job.regions, isElsewhere)) {
        notices.push_back(
            {.cause = "regions-of-other-images",
             .text = QT_TRANSLATE_NOOP("Notice", "Only this image's regions are written. For those of the project's "
                                                 "other images, name each after the command."),
             .file = job.files.first().toStdString()});
    }
    std::ranges::for_each(notices, printNotice);
    const RegionExport what{.regions = placement.regions(),
                            .line = profileLineOf(job.settings),
                            .orientation = frame->orientation,
                            .inTiles = !fitsInPixelMemory(*frame)};
    std::ranges::for_each(writeRegions(plan.outputPath, what), printNotice);
    return Done;
} catch (const Error& error) {
    throw blamingImage(error, plan);
} catch (const std::bad_alloc&) {
    throw blamingImage(Error(ErrorCode::OutOfMemory), plan);
}

ExitStatus Commands::info(const Plan& plan) {
    ImageFile image(plan.job.files.first(), plan.job.readOptions());
    const FileInfo info = fileInfoOf(image, plan.job.settings);
    for (const Notice& notice : info.notices)
        printNotice(notice);
    printResult(info.json);
    return Done;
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
