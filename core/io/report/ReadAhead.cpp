#include "core/io/report/ReadAhead.h"

#include "core/io/exchange/Project.h"

#include <QElapsedTimer>
#include <QThread>

namespace pixtally {
namespace {

// Frames that wait for the engine beyond this only push each other out of the caches.
constexpr std::size_t maxReadyBytes = std::size_t{12} << 20;
// For frames being decoded, waiting and being measured together. A larger frame is alone in memory.
constexpr std::size_t maxTotalBytes = std::size_t{384} << 20;
constexpr std::size_t maxSources = 64;
constexpr int maxThreads = 8;

std::size_t bytesOf(const Frame& frame) {
    return frame.channels.size() * frame.channels.front().plane->bytes().size();
}

} // namespace

// Until the first frame has shown its size, it is expected to need the whole budget.
ReadAhead::ReadAhead(const BatchJob& job) : m_job(job), m_masks(job.regions), m_expectedBytes(maxTotalBytes) {
    const qsizetype threads = std::min<qsizetype>(std::min(QThread::idealThreadCount(), maxThreads), job.files.size());
    for (qsizetype i = 0; i < threads; ++i)
        m_threads.emplace_back([this] { work(); });
}

ReadAhead::~ReadAhead() {
    {
        const std::lock_guard lock(m_mutex);
        m_stopping = true;
    }
    m_roomChanged.notify_all();
}

// The earliest file that has a frame to decode, if the budget allows. The consumer is never left without a frame.
std::shared_ptr<ReadAhead::Source> ReadAhead::claim() {
    const bool starving = m_takenBytes == 0 && (m_sources.empty() || m_sources.front()->ready.empty());
    const bool hasRoom = m_readyBytes < maxReadyBytes &&
                         m_readyBytes + m_takenBytes + m_decodingBytes + m_expectedBytes <= maxTotalBytes;
    for (const std::shared_ptr<Source>& source : m_sources) {
        if (!source->busy && source->nextPlace < source->placeCount &&
            (hasRoom || (starving && source == m_sources.front())))
            return source;
    }
    if (m_nextFile == m_job.files.size() || m_sources.size() >= maxSources)
        return nullptr;
    if (!hasRoom && !(starving && m_sources.empty()))
        return nullptr;
    m_sources.push_back(std::make_shared<Source>());
    m_sources.back()->file = m_nextFile++;
    return m_sources.back();
}

Decoded ReadAhead::decode(Source& source, int place) {
    const QString& path = m_job.files[source.file];
    const Progress progress = [&](double) { return !m_stopping && !source.abandoned; };
    Decoded decoded{.file = source.file, .place = place};
    try {
        if (!source.image)
            source.image = std::make_unique<ImageFile>(path, readOptionsOf(m_job.inputFormat, m_job.settings));
        const int frameCount = source.image->frameCount();
        const std::optional<int> onlyFrame = m_job.pool ? std::nullopt : m_job.frame;
        decoded.frame = onlyFrame.value_or(place);
        decoded.placeCount = onlyFrame ? 1 : frameCount;
        decoded.pixels = source.image->readFrame(decoded.frame, progress);
        if (m_job.projectImageSize && onlyFrame)
            checkProjectImage(*m_job.projectImageSize, decoded.pixels->size());
        decoded.bytes = bytesOf(*decoded.pixels);
        decoded.masks = m_masks.forFrame(decoded.pixels->size(), decoded.frame, frameCount, progress);
    } catch (const Error& error) {
        decoded.error = error.inFile(path.toStdString());
    } catch (const std::bad_alloc&) {
        decoded.error = Error(ErrorCode::OutOfMemory).inFile(path.toStdString());
    }
    if (decoded.error || place + 1 == decoded.placeCount)
        source.image.reset();
    return decoded;
}

void ReadAhead::work() {
    std::unique_lock lock(m_mutex);
    while (true) {
        std::shared_ptr<Source> source;
        m_roomChanged.wait(lock, [&] { return m_stopping || (source = claim()) != nullptr; });
        if (!source)
            return;
        source->busy = true;
        const int place = source->nextPlace++;
        const std::size_t reserved = m_expectedBytes;
        m_decodingBytes += reserved;

        lock.unlock();
        QElapsedTimer timer;
        timer.start();
        Decoded decoded = decode(*source, place);
        const double elapsedMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        lock.lock();

        m_decodeMs += elapsedMs;
        m_decodingBytes -= reserved;
        // Rises at once and sinks by halves, so that one thumbnail among huge files does not let several of them in.
        if (decoded.bytes > 0)
            m_expectedBytes = std::max(decoded.bytes, m_expectedBytes / 2);
        source->busy = false;
        source->placeCount = decoded.error ? 0 : decoded.placeCount;
        if (!source->abandoned) {
            m_readyBytes += decoded.bytes;
            source->ready.push_back(std::move(decoded));
        }
        m_frameReady.notify_one();
        m_roomChanged.notify_one();
    }
}

void ReadAhead::dropFirst() {
    Source& source = *m_sources.front();
    source.abandoned = true;
    for (const Decoded& decoded : source.ready)
        m_readyBytes -= decoded.bytes;
    source.ready.clear();
    m_sources.pop_front();
}

std::optional<Decoded> ReadAhead::take(std::chrono::milliseconds patience) {
    std::unique_lock lock(m_mutex);
    const auto isReady = [this] { return !m_sources.empty() && !m_sources.front()->ready.empty(); };
    if (patience.count() > 0 ? !m_frameReady.wait_for(lock, patience, isReady) : !isReady())
        return {};
    Decoded decoded = std::move(m_sources.front()->ready.front());
    m_sources.front()->ready.pop_front();
    m_readyBytes -= decoded.bytes;
    m_takenBytes += decoded.bytes;
    if (decoded.error || (!m_job.pool && decoded.place + 1 == decoded.placeCount))
        dropFirst();
    m_roomChanged.notify_one();
    return decoded;
}

void ReadAhead::release(Decoded decoded) {
    decoded.pixels.reset();
    const std::lock_guard lock(m_mutex);
    m_takenBytes -= decoded.bytes;
    m_roomChanged.notify_one();
}

void ReadAhead::rewind() {
    const std::lock_guard lock(m_mutex);
    const qsizetype file = m_sources.front()->file;
    dropFirst();
    m_sources.push_front(std::make_shared<Source>());
    m_sources.front()->file = file;
    m_roomChanged.notify_one();
}

void ReadAhead::skip(qsizetype file) {
    const std::lock_guard lock(m_mutex);
    if (!m_sources.empty() && m_sources.front()->file == file)
        dropFirst();
    m_roomChanged.notify_one();
}

bool ReadAhead::isExhausted() const {
    const std::lock_guard lock(m_mutex);
    return m_sources.empty() && m_nextFile == m_job.files.size();
}

double ReadAhead::decodeMs() const {
    const std::lock_guard lock(m_mutex);
    return m_decodeMs;
}

} // namespace pixtally
