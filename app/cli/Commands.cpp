#include "app/cli/Commands.h"

#include "app/cli/Destination.h"
#include "app/cli/SubjectReader.h"
#include "app/illustration/Illustration.h"
#include "app/text/ErrorText.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/Units.h"
#include "core/io/exchange/Companions.h"
#include "core/io/exchange/FilteredTiff.h"
#include "core/io/report/FileInfo.h"
#include "core/io/report/Folder.h"
#include "core/jobs/Batch.h"
#include "core/labels/Remaking.h"
#include "core/operands/OperandReader.h"
#include "core/regions/RegionExport.h"
#include "core/threads/Background.h"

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

// Says once that a mask or an input is missing, instead of once for every image.
void checkOtherFiles(const BatchJob& job) {
    for (const NamedInput& input : job.settings.processing.inputs) {
        if (const QString path = QString::fromStdString(input.path); !isFolderOfImages(path))
            const ImageFile opened(path, {job.input.format});
    }
    for (const Region& region : job.regions) {
        if (const auto* file = std::get_if<MaskFile>(&region.geometry))
            const ImageFile opened(QString::fromStdString(file->path));
    }
    if (const QString labels = QString::fromStdString(job.settings.objects.labels.value_or(""));
        job.isOfObjects && !labels.isEmpty() && !isCompanionPattern(labels))
        const ImageFile opened(labels);
}

bool holdsNoImage(const QString& path) try {
    const ImageFile opened(path);
    return false;
} catch (const Error& error) {
    return error.code() == ErrorCode::UnknownFormat || error.code() == ErrorCode::FileEmpty;
}

// Prints each notice once for its file and cause, and keeps it for JSON.
class NoticePrinter {
public:
    explicit NoticePrinter(ProgressLine& progress) : m_progress(progress) {}

    void print(const Notices& notices) {
        for (const Notice& notice : m_log.add(notices)) {
            m_progress.clear();
            printNotice(notice);
        }
    }
    const Notices& printed() const { return m_log.all(); }

private:
    ProgressLine& m_progress;
    NoticeLog m_log;
};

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

EngineOptions engineOptions(const Plan& plan, NoticePrinter& notices) {
    return {plan.device, [&notices](const Error& cause, const DeviceInfo& replacement) {
                notices.print({fallbackNotice(cause, replacement)});
            }};
}

// For a command that takes one image.
Error blamingImage(const Error& error, const Plan& plan) {
    const bool isOfDevice = error.code() == ErrorCode::NoDevice || error.code() == ErrorCode::NoSuchDevice ||
                            error.code() == ErrorCode::DeviceFailed || error.code() == ErrorCode::DeviceWrong;
    return isOfDevice ? error : error.inFile(plan.job.files.first().toStdString());
}

} // namespace

QString Commands::breachText(const Measurement& measurement, const Report::Breach& breach) {
    QString row = tr("frame %1, region \"%2\"")
                      .arg(measurement.frame ? QString::number(*measurement.frame) : "all", breach.region);
    if (!breach.channel.isEmpty())
        row = tr("%1, channel \"%2\"").arg(row, breach.channel);
    if (!breach.object.isEmpty())
        row = tr("%1, object %2").arg(row, breach.object);
    return tr("\"%1\", %2: The requirement \"%3\" is not met.").arg(measurement.file, row, breach.requirement);
}

ExitStatus Commands::measure(const Plan& plan, const QElapsedTimer& clock) {
    ExitStatus status = plan.foldersWithoutImages.isEmpty() ? Done : Failed;
    for (const QString& folder : plan.foldersWithoutImages)
        printMessage(
            tr("\"%1\": No image was found directly in this folder. Name the files or their own folder.").arg(folder));
    if (!plan.jobOfFile)
        checkOtherFiles(plan.job);

    ProgressLine progress(plan.job.files.size());
    NoticePrinter notices(progress);
    notices.print(plan.notices);
    Destination destination(plan);
    const auto skipped = [&](const Error& error) {
        progress.clear();
        printMessage(errorText(error));
        status = Failed;
    };
    const auto measured = [&](Measurement measurement) {
        if (!plan.report.figures.area && !plan.job.isOfProfiles)
            dropPixelSizeNotices(measurement.notices);
        notices.print(std::exchange(measurement.notices, {}));
        for (const RegionFailure& failure : measurement.failures) {
            progress.clear();
            printMessage(failureText(failure.region, failure.error));
            status = Failed;
        }
        if (measurement.regionIds.empty() && !measurement.failures.empty())
            return;
        if (plan.outputPath.isEmpty())
            progress.makeWayForResults();
        try {
            for (const Report::Breach& breach : destination.add(measurement)) {
                printMessage(breachText(measurement, breach));
                status = status == Done ? RequirementNotMet : status;
            }
        } catch (const Error& error) {
            if (error.code() != ErrorCode::ObjectColumnsDiffer && error.code() != ErrorCode::NoSuchColumn &&
                error.code() != ErrorCode::NoSuchChannel)
                throw;
            skipped(error.inFile(measurement.file.toStdString()));
        } catch (const std::bad_alloc&) {
            skipped(Error(ErrorCode::OutOfMemory).inFile(measurement.file.toStdString()));
        }
    };
    const auto passedOver = [&](const QString& file) {
        notices.print({{.cause = "no-image",
                        .text = QT_TRANSLATE_NOOP("Notice", "The file holds no image and is passed over."),
                        .file = file.toStdString()}});
    };
    std::optional<Engine> engine;
    double decodeMs = 0;
    const auto run = [&](const BatchJob& job, const Progress& shown) {
        Batch batch(job, {measured, skipped, passedOver});
        if (!engine) // In this order, the first file is decoded while OpenCL starts.
            engine.emplace(engineOptions(plan, notices));
        while (batch.step(*engine, shown))
            shown(batch.fractionDone());
        decodeMs += batch.decodeMs();
    };
    if (!plan.jobOfFile)
        run(plan.job, progress.shower());
    const auto count = static_cast<double>(plan.job.files.size());
    for (int index = 0; plan.jobOfFile && index < plan.job.files.size(); ++index) {
        const QString& file = plan.job.files[index];
        std::optional<BatchJob> job;
        try {
            Notices own;
            if (plan.job.mayBeNotes.contains(file) && holdsNoImage(file))
                passedOver(file);
            else
                job = plan.jobOfFile(plan.job, file, own);
            notices.print(own);
        } catch (const Error& error) {
            skipped(error);
        } catch (const UsageError& error) {
            progress.clear();
            printMessage(QStringLiteral("\"%1\": %2").arg(file, error.message()));
            status = Failed;
        }
        if (job)
            run(*job, shareOf(progress.shower(), index / count, (index + 1) / count));
    }
    progress.clear();
    if (!destination.finish(notices.printed()))
        status = Failed;
    if (plan.printsTimings && engine)
        printTimings(decodeMs, *engine, clock);
    return destination.isEmpty() ? Failed : status;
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
    std::future<FramePtr> first = decodeFirst.get_future();
    JobQueue queue;
    queue.add([&] { decodeFirst(0); });
    ProgressLine progress(1);
    NoticePrinter notices(progress);
    notices.print(plan.notices);
    Engine engine(engineOptions(plan, notices));
    queue.waitUntilEmpty();
    decodeFirst = {}; // So that it does not keep the frame.
    const auto frameOfPage = [&](int page) {
        FramePtr frame = first.valid() && page == 0 ? first.get() : decode(page);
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
        engine.emplace(engineOptions(plan, notices));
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
    std::ranges::for_each(notices, printNotice);
    const RegionExport what{
        .regions = placement.regions(), .orientation = frame->orientation, .inTiles = !fitsInPixelMemory(*frame)};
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
