#include "core/jobs/ReadAhead.h"

#include "core/io/decode/Limits.h"
#include "core/io/exchange/Companions.h"
#include "core/io/exchange/Project.h"
#include "core/regions/RegionImport.h"
#include "core/stats/AddedColumns.h"

#include <QElapsedTimer>
#include <QThread>

namespace pixtally {
namespace {

// Frames that wait for the engine beyond this only push each other out of the caches.
constexpr std::size_t maxReadyBytes = std::size_t{12} << 20;
// For frames being decoded, waiting and being measured together. A larger frame is alone in memory.
constexpr std::size_t maxTotalBytes = std::size_t{384} << 20;
constexpr std::size_t maxFilesBegun = 64;
constexpr int maxThreads = 8;

// A frame that is read on demand holds no pixels, but it takes long, so few need to wait for the engine.
std::size_t bytesOf(const Frame& frame) {
    if (!frame.isInMemory())
        return maxReadyBytes;
    const std::size_t operands =
        frame.operands ? frame.operands->frames.size() + 4 * frame.operands->reductions.size() : 0;
    return (frame.channels.size() + operands) * frame.channels.front().plane->bytes().size();
}

bool runsAlongZ(const FrameVisit& visit) {
    return std::ranges::any_of(
        visit.axes(), [](const StackAxis& axis) { return axis.kind == StackAxis::Kind::Slice && axis.length > 1; });
}

Notice flatObjectsNotice() {
    return {"objects-flat", QT_TRANSLATE_NOOP("Notice", "Objects are flat: each slice has its own, so one that reaches "
                                                        "through several slices is counted in each.")};
}

} // namespace

// Until the first frame has shown its size, it is expected to need the whole budget.
ReadAhead::ReadAhead(const BatchJob& job)
    : m_job(job), m_masks(job.regions, job.background, job.settings, job.pool,
                          job.pool || job.wantsHistograms || job.isPair || job.isOfProfiles),
      m_operands(job.device), m_expectedBytes(maxTotalBytes),
      m_maxDecoding(std::min(QThread::idealThreadCount(), maxThreads)), m_queue(m_maxDecoding) {
    if (!job.isPair && !job.isOfObjects && !job.isOfProfiles && job.settings.rows != RowRules())
        m_ruled.emplace(FigureChoice::of(job.settings, true, true));
    const std::lock_guard lock(m_mutex);
    startDecoding();
}

ReadAhead::~ReadAhead() {
    const std::lock_guard lock(m_mutex);
    m_stopping = true;
}

// The earliest file that has a frame to decode, if the budget allows. The consumer is never left without a frame.
std::shared_ptr<ReadAhead::BegunFile> ReadAhead::nextToDecode() {
    const bool starving = m_takenBytes == 0 && (m_begun.empty() || m_begun.front()->ready.empty());
    const bool hasRoom =
        m_readyBytes < maxReadyBytes &&
        m_readyBytes + m_takenBytes + m_decodingBytes + m_expectedBytes <= std::min(maxTotalBytes, pixelMemory());
    for (const std::shared_ptr<BegunFile>& begun : m_begun) {
        if (!begun->busy && begun->nextPlace < begun->placeCount && (hasRoom || (starving && begun == m_begun.front())))
            return begun;
    }
    if (m_nextFile == m_job.files.size() || m_begun.size() >= maxFilesBegun)
        return nullptr;
    if (!hasRoom && !(starving && m_begun.empty()))
        return nullptr;
    m_begun.push_back(std::make_shared<BegunFile>());
    m_begun.back()->file = m_nextFile++;
    return m_begun.back();
}

std::shared_ptr<LabelReader> ReadAhead::labelsFor(const QString& image) {
    const QString path = companionPath(QString::fromStdString(*m_job.settings.objects.labels), image);
    if (const std::lock_guard lock(m_mutex); m_lastLabels && m_lastLabels->path() == path)
        return m_lastLabels;
    const auto opened = std::make_shared<LabelReader>(path);
    const std::lock_guard lock(m_mutex);
    return m_lastLabels = opened;
}

void ReadAhead::open(BegunFile& begun) {
    const QString& path = m_job.files[begun.file];
    begun.source = {path, m_job.readOptions()};
    if (needsOperands(m_job.settings.processing))
        begun.source.stamp = imageStamp(path, m_job.input.stack);
    begun.image = std::make_unique<ImageFile>(path, begun.source.options);
    begun.source.axes = begun.image->axes();
    if (m_job.isOfObjects && m_job.settings.objects.labels)
        begun.labels = labelsFor(path);
    if (m_job.pool || !m_job.frame)
        begun.visit = m_operands.visitOf(begun.source, m_job.settings, m_job.fixed);
    if (needsOperands(m_job.settings.processing) && std::ranges::any_of(m_job.settings.added, isFrameFact))
        begun.projected =
            projectedAxes(m_operands.projectionsOf(begun.source, m_job.settings.processing), m_job.settings);
}

Decoded ReadAhead::decode(BegunFile& begun, int place) {
    const QString& path = m_job.files[begun.file];
    const Progress progress = [&](double) { return !m_stopping && !begun.abandoned; };
    Decoded decoded{.file = begun.file, .place = place};
    try {
        if (!begun.image)
            open(begun);
        const std::optional<int> onlyFrame = m_job.pool ? std::nullopt : m_job.frame;
        decoded.frame = onlyFrame ? *onlyFrame : begun.visit.frameAt(place);
        decoded.placeCount = onlyFrame ? 1 : begun.visit.count();
        decoded.pixels = m_operands.withOperands(begun.image->readFrame(decoded.frame, progress), begun.source,
                                                 decoded.frame, m_job.settings.processing, progress);
        decoded.facts = FrameFacts::of(*begun.image, decoded.frame, m_job.settings.added);
        decoded.facts.group = m_job.groupOf(path);
        decoded.facts.keepAcross(begun.projected, begun.source.axes);
        if (m_ruled)
            m_ruled->rows().checkChannels(measuredChannels(*decoded.pixels, m_job.settings));
        FrameLayout layout = FrameLayout::of(*decoded.pixels, decoded.frame, begun.image->axes());
        if (std::ranges::any_of(m_job.regions, needsCoordinates))
            layout.readCoordinates(*begun.image);
        if (m_job.projectImageSize && onlyFrame)
            checkProjectImage(*m_job.projectImageSize, layout.size);
        decoded.bytes = bytesOf(*decoded.pixels);
        FrameMasks placed = m_masks.forFrame(layout, progress, path);
        decoded.masks = std::move(placed.masks);
        decoded.notices = std::move(placed.notices);
        decoded.labelRegions = std::move(placed.labels);
        if (begun.labels)
            decoded.labels = labelsOnFrame(*begun.labels, layout, m_job.settings.regionGrid, progress);
        if (m_job.isOfObjects && !onlyFrame && runsAlongZ(begun.visit))
            decoded.notices.push_back(flatObjectsNotice());
    } catch (const Error& error) {
        decoded.error = error.inFile(path.toStdString());
    } catch (const std::bad_alloc&) {
        decoded.error = Error(ErrorCode::OutOfMemory).inFile(path.toStdString());
    } catch (const std::exception& thrown) {
        decoded.error = Error(ErrorCode::CannotRead, {}, thrown.what()).inFile(path.toStdString());
    }
    if (decoded.error || place + 1 == decoded.placeCount)
        begun.image.reset();
    return decoded;
}

// Called with the mutex locked, after anything that may have made room.
void ReadAhead::startDecoding() {
    while (!m_stopping && m_decoding < m_maxDecoding) {
        const std::shared_ptr<BegunFile> begun = nextToDecode();
        if (!begun)
            return;
        m_queue.add([this, begun, place = begun->nextPlace, reserved = m_expectedBytes] {
            try {
                decodeAndQueue(*begun, place, reserved);
            } catch (...) {
                const std::lock_guard lock(m_mutex);
                m_failure = std::current_exception();
            }
        });
        begun->busy = true;
        ++begun->nextPlace;
        ++m_decoding;
        m_decodingBytes += m_expectedBytes;
    }
}

void ReadAhead::decodeAndQueue(BegunFile& begun, int place, std::size_t reservedBytes) {
    QElapsedTimer timer;
    timer.start();
    Decoded decoded = decode(begun, place);
    const double elapsedMs = static_cast<double>(timer.nsecsElapsed()) / 1e6;

    const std::lock_guard lock(m_mutex);
    m_decodeMs += elapsedMs;
    --m_decoding;
    m_decodingBytes -= reservedBytes;
    // Rises at once and sinks by halves, so that one thumbnail among huge files does not let several of them in.
    if (decoded.bytes > 0)
        m_expectedBytes = std::max(decoded.bytes, m_expectedBytes / 2);
    begun.busy = false;
    begun.placeCount = decoded.error ? 0 : decoded.placeCount;
    if (!begun.abandoned) {
        m_readyBytes += decoded.bytes;
        begun.ready.push_back(std::move(decoded));
    }
    m_frameReady.notify_one();
    startDecoding();
}

void ReadAhead::dropFirst() {
    BegunFile& begun = *m_begun.front();
    begun.abandoned = true;
    for (const Decoded& decoded : begun.ready)
        m_readyBytes -= decoded.bytes;
    begun.ready.clear();
    m_begun.pop_front();
}

std::optional<Decoded> ReadAhead::take(std::chrono::milliseconds patience) {
    std::unique_lock lock(m_mutex);
    if (m_failure)
        std::rethrow_exception(m_failure);
    const auto isReady = [this] { return !m_begun.empty() && !m_begun.front()->ready.empty(); };
    if (patience.count() > 0 ? !m_frameReady.wait_for(lock, patience, isReady) : !isReady())
        return {};
    Decoded decoded = std::move(m_begun.front()->ready.front());
    m_begun.front()->ready.pop_front();
    m_readyBytes -= decoded.bytes;
    m_takenBytes += decoded.bytes;
    if (decoded.error || (!m_job.pool && decoded.place + 1 == decoded.placeCount))
        dropFirst();
    startDecoding();
    return decoded;
}

void ReadAhead::release(Decoded decoded) {
    decoded.pixels.reset();
    const std::lock_guard lock(m_mutex);
    m_takenBytes -= decoded.bytes;
    startDecoding();
}

void ReadAhead::rewind() {
    const std::lock_guard lock(m_mutex);
    const qsizetype file = m_begun.front()->file;
    dropFirst();
    m_begun.push_front(std::make_shared<BegunFile>());
    m_begun.front()->file = file;
    startDecoding();
}

void ReadAhead::skip(qsizetype file) {
    const std::lock_guard lock(m_mutex);
    if (!m_begun.empty() && m_begun.front()->file == file)
        dropFirst();
    startDecoding();
}

bool ReadAhead::isExhausted() const {
    const std::lock_guard lock(m_mutex);
    return m_begun.empty() && m_nextFile == m_job.files.size();
}

double ReadAhead::decodeMs() const {
    const std::lock_guard lock(m_mutex);
    return m_decodeMs;
}

} // namespace pixtally
