#include "core/jobs/Batch.h"

#include "core/compute/Pool.h"
#include "core/io/report/Folder.h"
#include "core/jobs/ObjectRun.h"
#include "core/jobs/ReadAhead.h"
#include "core/objects/LabelFigures.h"
#include "core/profiles/Profiler.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr std::chrono::milliseconds longestWait{3};

// A group of frames for one call to the engine closes at either limit, so that a step stays short.
constexpr std::size_t groupBytes = std::size_t{8} << 20;
constexpr std::size_t groupRegions = 256;

// Such an error would be the same for every file.
bool stopsBatch(const Error& error) {
    return error.code() == ErrorCode::Cancelled || error.code() == ErrorCode::DeviceFailed ||
           error.code() == ErrorCode::DeviceWrong || error.code() == ErrorCode::NoDevice;
}

// Runs the work, and returns what it found wrong with a file.
std::optional<Error> faultOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        if (stopsBatch(error))
            throw;
        return error;
    } catch (const std::bad_alloc&) {
        return Error(ErrorCode::OutOfMemory);
    }
    return {};
}

} // namespace

class Batch::State {
public:
    State(BatchJob job, BatchListener listener);

    bool step(Engine& engine, const Progress& progress);
    Workload workloadOfFirstFile();
    double fractionDone() const {
        return m_job.files.isEmpty() ? 1 : m_filesDone / static_cast<double>(m_job.files.size());
    }
    double decodeMs() const { return m_readAhead.decodeMs(); }

private:
    void gather();
    void measureGroup(Engine& engine, const Progress& progress);
    void addToPool(Engine& engine, const Progress& progress);
    void measureObjectsOrLabels(Engine& engine, const Progress& progress);
    void measureProfiles(Engine& engine, const Progress& progress);
    void notePooled(const Decoded& decoded, bool isFirst);
    Request requestFor(const Decoded& decoded) const {
        return {.frame = decoded.pixels,
                .settings = m_job.settings,
                .regions = decoded.masks,
                .wantsHistograms = m_job.wantsHistograms,
                .isPair = m_job.isPair};
    }
    double filesDoneAt(const Decoded& decoded, double ofFrame) const;
    void releaseFirst();
    Measurement labelFirst(const Request& request, Result result, Notices notices) const;
    void deliverFirst(Measurement measurement);
    void skipFirst(const Error& error);

    BatchJob m_job;
    BatchListener m_listener;
    Labeller m_labeller;
    ObjectRun m_objects{m_job, m_labeller};
    std::deque<Decoded> m_taken;
    std::size_t m_toMeasureSingly = 0; // After a group has failed, to find out which frame did.
    std::unique_ptr<Pool> m_pool;
    int m_poolPass = 0;
    Notices m_pooledNotices; // Of all frames that the pool has seen.
    FrameFacts m_pooledFacts;
    Profiles m_profiles;
    double m_filesDone = 0;
    ReadAhead m_readAhead;
};

Batch::State::State(BatchJob job, BatchListener listener)
    : m_job(std::move(job)), m_listener(std::move(listener)), m_readAhead(m_job) {
    for (const Region& region : m_job.regions)
        m_labeller.addRegion(region);
}

// Takes what is ready, and waits only for the first.
void Batch::State::gather() {
    const std::size_t regions = std::max<std::size_t>(m_job.regions.size(), 1);
    std::size_t bytes = 0;
    while (std::optional<Decoded> next =
               m_readAhead.take(m_taken.empty() ? longestWait : std::chrono::milliseconds())) {
        bytes += next->bytes;
        m_taken.push_back(std::move(*next));
        if (m_job.pool || bytes >= groupBytes || m_taken.size() * regions >= groupRegions)
            break;
    }
}

Workload Batch::State::workloadOfFirstFile() {
    while (m_taken.empty() && !m_readAhead.isExhausted())
        gather();
    Workload workload;
    // A file's fault is reported when it is measured.
    if (!m_taken.empty() && !m_taken.front().error)
        faultOf([&] { workload = workloadOf(requestFor(m_taken.front())).times(m_taken.front().placeCount); });
    return workload;
}

double Batch::State::filesDoneAt(const Decoded& decoded, double ofFrame) const {
    const double ofPass = (decoded.place + ofFrame) / decoded.placeCount;
    // The number of a pool's passes is not known ahead, so each counts for half of what is left.
    return static_cast<double>(decoded.file) + (m_pool ? 1 - std::ldexp(1 - ofPass / 2, -m_poolPass) : ofPass);
}

void Batch::State::releaseFirst() {
    m_readAhead.release(std::move(m_taken.front()));
    m_taken.pop_front();
    m_toMeasureSingly -= m_toMeasureSingly > 0 ? 1 : 0;
}

Measurement Batch::State::labelFirst(const Request& request, Result result, Notices notices) const {
    const Decoded& decoded = m_taken.front();
    Measurement measurement =
        m_labeller.label(m_job.files[decoded.file], m_job.pool ? std::nullopt : std::optional(decoded.frame), request,
                         std::move(result), std::move(notices));
    measurement.facts = m_pool ? m_pooledFacts : decoded.facts;
    return measurement;
}

void Batch::State::deliverFirst(Measurement measurement) {
    const Decoded& decoded = m_taken.front();
    m_filesDone = static_cast<double>(decoded.file) + (decoded.place + 1.0) / decoded.placeCount;
    if (m_job.pool) {
        m_pool.reset();
        m_readAhead.skip(decoded.file);
    }
    releaseFirst();
    if (m_listener.measured)
        m_listener.measured(std::move(measurement));
}

void Batch::State::skipFirst(const Error& error) {
    const qsizetype file = m_taken.front().file;
    const QString& path = std::as_const(m_job.files)[file];
    const Error named = error.inFile(path.toStdString());
    m_readAhead.skip(file);
    while (!m_taken.empty() && m_taken.front().file == file)
        releaseFirst();
    m_pool.reset();
    m_filesDone = static_cast<double>(file + 1);

    if (meansNoImage(named) && m_job.mayBeNotes.contains(QString::fromStdString(named.file()))) {
        if (m_listener.passedOver)
            m_listener.passedOver(path);
    } else if (m_listener.skipped) {
        m_listener.skipped(named);
    }
}

void Batch::State::measureGroup(Engine& engine, const Progress& progress) {
    std::vector<Request> requests;
    for (const Decoded& decoded : m_taken) {
        if (decoded.error || (m_toMeasureSingly > 0 && !requests.empty()))
            break;
        requests.push_back(requestFor(decoded));
    }
    std::vector<Result> results;
    const std::optional<Error> fault = faultOf([&] { results = engine.measureEach(requests, progress); });
    const std::size_t count = std::exchange(requests, {}).size();
    if (fault && count > 1)
        m_toMeasureSingly = count;
    else if (fault)
        skipFirst(*fault);
    for (Result& result : results)
        deliverFirst(labelFirst(requestFor(m_taken.front()), std::move(result), m_taken.front().notices));
}

void Batch::State::measureObjectsOrLabels(Engine& engine, const Progress& progress) {
    const Decoded& decoded = m_taken.front();
    Measurement measurement;
    const std::optional<Error> fault = faultOf([&] {
        if (m_job.isOfObjects) {
            measurement = m_objects.measure(engine, decoded, progress);
        } else {
            Request request = requestFor(decoded);
            Result result = measureWithLabels(engine, request, decoded.labelRegions, progress);
            measurement = labelFirst(request, std::move(result), decoded.notices);
        }
    });
    if (fault)
        skipFirst(*fault);
    else
        deliverFirst(std::move(measurement));
}

void Batch::State::notePooled(const Decoded& decoded, bool isFirst) {
    if (isFirst) {
        m_pooledNotices.clear();
        m_pooledFacts = decoded.facts;
    }
    m_pooledFacts.keepCommon(decoded.facts);
    for (const Notices* notices : {&decoded.pixels->notices, &decoded.notices}) {
        for (const Notice& notice : *notices)
            addNotice(m_pooledNotices, notice);
    }
}

void Batch::State::measureProfiles(Engine& engine, const Progress& progress) {
    const Decoded& decoded = m_taken.front();
    const bool isFirst = !m_job.pool || decoded.place == 0;
    std::optional<Measurement> measurement;
    const std::optional<Error> fault = faultOf([&] {
        const Request request = requestFor(decoded);
        if (isFirst)
            m_profiles = Profiler().measure(engine, request, progress);
        else if (!decoded.pixels->repeatsEarlierFrame)
            m_profiles.add(Profiler().measure(engine, request, progress));
        notePooled(decoded, isFirst);
        if (m_job.pool && decoded.place + 1 < decoded.placeCount)
            return;
        measurement =
            m_profiles.labelled(m_labeller, m_job.files[decoded.file],
                                m_job.pool ? std::nullopt : std::optional(decoded.frame), request, m_pooledNotices);
    });
    m_filesDone = filesDoneAt(decoded, 1);
    if (fault)
        skipFirst(*fault);
    else if (measurement)
        deliverFirst(std::move(*measurement));
    else
        releaseFirst();
}

void Batch::State::addToPool(Engine& engine, const Progress& progress) {
    const Decoded& decoded = m_taken.front();
    notePooled(decoded, !m_pool);
    if (!m_pool) {
        m_pool = std::make_unique<Pool>();
        m_poolPass = 0;
    }

    const bool endsPass = decoded.place + 1 == decoded.placeCount;
    std::optional<Result> result;
    std::optional<Error> fault;
    try {
        fault = faultOf([&] {
            if (!decoded.pixels->repeatsEarlierFrame)
                m_pool->add(engine, requestFor(decoded), progress);
            if (endsPass && !m_pool->needsAnotherPass())
                result = m_pool->result();
        });
    } catch (const Error&) {
        // The pool may hold part of the frame, so the file starts over.
        m_pool.reset();
        releaseFirst();
        m_readAhead.rewind();
        throw;
    }
    if (fault) {
        skipFirst(*fault);
    } else if (result) {
        deliverFirst(labelFirst(requestFor(decoded), std::move(*result), m_pooledNotices));
    } else {
        m_filesDone = filesDoneAt(decoded, 1);
        releaseFirst();
        if (endsPass) {
            ++m_poolPass;
            m_readAhead.rewind();
        }
    }
}

bool Batch::State::step(Engine& engine, const Progress& progress) {
    if (m_taken.empty() && !m_readAhead.isExhausted())
        gather();
    if (!m_taken.empty()) {
        const Decoded& first = m_taken.front();
        const Progress ofFirst = [&](double done) {
            return !progress || progress(filesDoneAt(first, done) / static_cast<double>(m_job.files.size()));
        };
        if (first.error)
            skipFirst(*first.error);
        else if (m_job.isOfProfiles)
            measureProfiles(engine, ofFirst);
        else if (m_job.isOfObjects || !first.labelRegions.empty())
            measureObjectsOrLabels(engine, ofFirst);
        else if (m_job.pool && first.placeCount > 1)
            addToPool(engine, ofFirst);
        else
            measureGroup(engine, ofFirst);
    }
    return !m_taken.empty() || !m_readAhead.isExhausted();
}

Batch::Batch(BatchJob job, BatchListener listener)
    : m_state(std::make_unique<State>(std::move(job), std::move(listener))) {}

Batch::~Batch() = default;

bool Batch::step(Engine& engine, const Progress& progress) {
    return m_state->step(engine, progress);
}

Workload Batch::workloadOfFirstFile() {
    return m_state->workloadOfFirstFile();
}

double Batch::fractionDone() const {
    return m_state->fractionDone();
}

double Batch::decodeMs() const {
    return m_state->decodeMs();
}

} // namespace pixtally
