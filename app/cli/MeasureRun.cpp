#include "app/cli/MeasureRun.h"

#include "app/cli/Commands.h"
#include "app/text/ErrorText.h"
#include "core/io/decode/ImageFile.h"
#include "core/io/decode/Units.h"
#include "core/io/exchange/Companions.h"
#include "core/io/report/Folder.h"
#include "core/labels/Remaking.h"

#include <atomic>
#include <csignal>
#include <thread>

namespace pixtally::cli {
namespace {

// Says once that a mask or an input is missing, instead of once for every image.
void checkOtherFiles(const BatchJob& job) {
    for (const NamedInput& input : job.settings.processing.inputs) {
        if (const QString path = QString::fromStdString(input.path); !isFolderOfImages(path))
            const ImageFile opened(path, {.inputFormat = job.input.format, .dump = dumpOfInput(path, job.input.dump)});
    }
    for (const Region& region : job.regions) {
        if (const auto* file = std::get_if<MaskFile>(&region.geometry); file != nullptr && !region.scope.isOwn())
            const ImageFile opened(QString::fromStdString(file->path));
    }
    if (const QString labels = QString::fromStdString(job.settings.objects.labels.value_or(""));
        job.isOfObjects && !labels.isEmpty() && !isCompanionPattern(labels))
        const ImageFile opened(labels);
}

QString breachText(const Measurement& measurement, const Report::Breach& breach) {
    QString row = Commands::tr("frame %1, region \"%2\"")
                      .arg(measurement.frame ? QString::number(*measurement.frame) : "all", breach.region);
    if (!breach.channel.isEmpty())
        row = Commands::tr("%1, channel \"%2\"").arg(row, breach.channel);
    if (!breach.object.isEmpty())
        row = Commands::tr("%1, object %2").arg(row, breach.object);
    return Commands::tr("\"%1\", %2: The requirement \"%3\" is not met.")
               .arg(measurement.file, row, breach.requirement) +
           (breach.values.isEmpty() ? QString() : u' ' + Commands::tr("Here %1.").arg(breach.values));
}

const std::atomic<bool>& catchInterruptions() {
    static std::atomic<bool> isInterrupted = false;
    struct sigaction action {};
    action.sa_handler = [](int) { isInterrupted = true; };
    action.sa_flags = SA_RESTART;
    for (const int number : {SIGINT, SIGTERM})
        ::sigaction(number, &action, nullptr);
    return isInterrupted;
}

} // namespace

MeasureRun::MeasureRun(const Plan& plan, Audience& audience, const TableSink& rows)
    : m_plan(plan), m_audience(audience) {
    for (const QString& folder : plan.foldersWithoutImages)
        fail(Commands::tr("\"%1\": No image was found directly in this folder. Name the files or their own folder.")
                 .arg(folder));
    if (!plan.jobOfFile)
        checkOtherFiles(plan.job);
    m_notices.print(plan.notices);
    m_destination.emplace(plan, audience, rows);
}

Engine& MeasureRun::engine(const std::function<Workload()>& workload) {
    if (m_engine == nullptr)
        m_engine = &m_ownEngine.emplace(engineOptions(m_plan, m_notices, workload));
    return *m_engine;
}

void MeasureRun::fail(const QString& message) {
    m_audience.tell(message);
    m_status = Failed;
}

void MeasureRun::passOver(const QString& file) {
    m_notices.print({{.cause = "no-image",
                      .text = QT_TRANSLATE_NOOP("Notice", "The file holds no image and is passed over."),
                      .file = file.toStdString()}});
}

void MeasureRun::deliver(Measurement measurement) {
    if (!m_plan.report.figures.area && !m_plan.job.isOfProfiles)
        dropPixelSizeNotices(measurement.notices);
    m_notices.print(std::exchange(measurement.notices, {}));
    for (const RegionFailure& failure : measurement.failures)
        fail(failureText(failure.region, failure.error));
    if (measurement.regionIds.empty() && !measurement.failures.empty())
        return;
    if (m_plan.outputPath.isEmpty())
        m_audience.makeWayForResults();
    try {
        for (const Report::Breach& breach : m_destination->add(measurement)) {
            m_audience.tell(breachText(measurement, breach));
            m_status = m_status == Done ? RequirementNotMet : m_status;
        }
    } catch (const Error& error) {
        if (error.code() != ErrorCode::ObjectColumnsDiffer && error.code() != ErrorCode::NoSuchColumn &&
            error.code() != ErrorCode::NoSuchChannel)
            throw;
        fail(errorText(error.inFile(measurement.file.toStdString())));
    } catch (const std::bad_alloc&) {
        fail(errorText(Error(ErrorCode::OutOfMemory).inFile(measurement.file.toStdString())));
    }
}

void MeasureRun::run(const BatchJob& job, const Listener& listener, const Progress& shown) {
    Batch batch(
        job, {listener.measured, [&](const Error& error) { listener.failed(errorText(error)); }, listener.passedOver});
    // In this order, the first file is decoded while OpenCL starts.
    Engine& chosen =
        engine([&] { return batch.workloadOfFirstFile().times(static_cast<double>(m_plan.job.files.size())); });
    while (batch.step(chosen, shown))
        reportProgress(shown, batch.fractionDone());
    m_decodeMs += batch.decodeMs();
}

void MeasureRun::runOne(const QString& file, bool mayBeNotes, const Listener& listener, const Progress& shown) {
    if (mayBeNotes && holdsNoImage(file)) {
        listener.passedOver(file);
        return;
    }
    BatchJob job = m_plan.job;
    job.files = {file};
    try {
        Notices own;
        if (m_plan.jobOfFile)
            job = m_plan.jobOfFile(job, file, own);
        m_notices.print(own);
    } catch (const Error& error) {
        if (error.code() == ErrorCode::Cancelled)
            throw;
        listener.failed(errorText(error));
        return;
    } catch (const UsageError& error) {
        listener.failed(QStringLiteral("\"%1\": %2").arg(file, error.message()));
        return;
    }
    run(job, listener, shown);
}

void MeasureRun::measureAll() {
    const Listener listener{std::bind_front(&MeasureRun::deliver, this), std::bind_front(&MeasureRun::fail, this),
                            std::bind_front(&MeasureRun::passOver, this)};
    const BatchJob& job = m_plan.job;
    if (!m_plan.jobOfFile)
        run(job, listener, m_audience.shower());
    const auto count = static_cast<double>(job.files.size());
    for (int index = 0; m_plan.jobOfFile && index < job.files.size(); ++index) {
        runOne(job.files[index], job.mayBeNotes.contains(job.files[index]), listener,
               shareOf(m_audience.shower(), index / count, (index + 1) / count));
    }
    if (m_destination->isEmpty())
        m_status = Failed;
}

void MeasureRun::measureChunks(const PassRunner& runPass) {
    if (!suitsChunks(m_plan.job.settings.processing))
        throw UsageError(Commands::tr("A formula that reads other frames cannot be worked out chunk by chunk."));
    measureInChunks(m_plan.job, runPass, std::bind_front(&MeasureRun::deliver, this), m_audience.shower());
}

// A file's rows are held back until all are there, so that another attempt repeats none.
void MeasureRun::measureWatched(FolderWatch& folder, const QString& file, const Progress& goesOn) try {
    using enum FolderWatch::Outcome;
    FolderWatch::Outcome outcome = Measured;
    std::vector<Measurement> measurements;
    QString failure;
    const auto failed = [&](const QString& message) {
        outcome = Failed;
        failure = message;
    };
    runOne(file, hasTextEnding(file),
           {[&](Measurement each) { measurements.push_back(std::move(each)); }, failed,
            [&](const QString&) { outcome = NoImage; }},
           goesOn);
    if (!folder.conclude(file, outcome))
        return;
    if (outcome == Measured) {
        for (Measurement& each : measurements)
            deliver(std::move(each));
    } else if (outcome == NoImage) {
        passOver(file);
    } else {
        m_audience.tell(failure + u' ' + Commands::tr("It is tried again when it changes."));
    }
    if (outcome == Measured && m_plan.report.format != ReportFormat::Json) { // JSON lists them at its end.
        m_notices.forget(file);
        for (const QString& pattern : m_plan.watch.companions) {
            if (pattern.contains(u"{stem}"))
                m_notices.forget(companionPath(pattern, file));
        }
    }
} catch (const Error& error) {
    if (error.code() != ErrorCode::Cancelled)
        throw;
}

void MeasureRun::watch() {
    const std::atomic<bool>& isInterrupted = catchInterruptions();
    engine();
    std::vector<FolderWatch> folders;
    for (const QString& folder : m_plan.watchedFolders)
        folders.emplace_back(folder, m_plan.watch);
    while (!isInterrupted) {
        const auto nextLook = FolderWatch::Clock::now() + FolderWatch::lookEvery;
        for (FolderWatch& folder : folders) {
            const FolderImages found = folder.look();
            m_notices.print(found.notices);
            for (qsizetype i = 0; i < found.files.size() && !isInterrupted; ++i)
                measureWatched(folder, found.files[i], [&](double) { return !isInterrupted; });
        }
        std::this_thread::sleep_until(nextLook);
    }
    if (std::ranges::any_of(folders, &FolderWatch::hasFailures))
        m_status = ExitStatus::Failed;
}

ExitStatus MeasureRun::finish(const QElapsedTimer& clock) {
    if (!m_destination->finish(m_notices.printed()))
        m_status = Failed;
    if (m_plan.printsTimings && m_engine != nullptr)
        printTimings(m_decodeMs, *m_engine, clock);
    return m_status;
}

} // namespace pixtally::cli
