#include "core/io/decode/blocks/BlockedImage.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/blocks/BlockSource.h"
#include "core/threads/Background.h"

#include <QThread>

#include <atomic>

namespace pixtally {
namespace {

constexpr std::int64_t mostBlocksOfAPlane = 1 << 26;
// Less is not worth starting a thread for, least of all in a batch, whose files already share the cores.
constexpr double bytesPerThread = 3 << 20;
constexpr double bytesOfAllReaders = 192 << 20;

// Ends a thread's block after another has failed; that one's error is the one to tell.
struct Stopped : std::exception {};

// Lets a large block report progress and be stopped halfway.
class CountingSink : public PixelSink {
public:
    CountingSink(PlaneSet& planes, std::function<void(std::int64_t)> written)
        : PixelSink(planes[0].type(), planes.count()), m_planes(planes), m_written(std::move(written)) {}

    void writeRow(int plane, int x, int y, int count, const void* samples, int stride) override {
        m_planes[plane].writeRow(x, y, count, samples, stride);
        if ((m_untold += count) >= tilePixels)
            m_written(std::exchange(m_untold, 0));
    }

private:
    PlaneSet& m_planes;
    std::function<void(std::int64_t)> m_written;
    std::int64_t m_untold = 0;
};

int threadsFor(const BlockedImage& image) {
    const double useful =
        std::min({planeBytes(image.size, image.type, image.planeCount) / bytesPerThread,
                  bytesOfAllReaders / (image.readerBytes + 1), static_cast<double>(image.blockCount())});
    return useful < 2 ? 1 : static_cast<int>(std::min<double>(useful, QThread::idealThreadCount()));
}

std::vector<PlanePtr> readWhole(const BlockedImage& image, const Progress& progress) {
    PlaneSet planes(image.size, image.type, image.planeCount, image.bitDepth, image.readerBytes);
    const auto samples = static_cast<double>(image.size.area()) * image.planeCount;
    std::atomic<std::int64_t> done{0};
    std::atomic<bool> stopped{false};
    double reported = 0; // Only by the calling thread.
    struct Worker {
        std::unique_ptr<BlockReader> reader;
        std::optional<CountingSink> sink;
    };
    std::vector<Worker> workers(threadsFor(image));
    const auto start = [&](Worker& worker, bool isCaller) {
        worker.reader = image.makeReader();
        worker.sink.emplace(planes, [&, isCaller](std::int64_t written) {
            if (stopped)
                throw Stopped();
            const double fraction = static_cast<double>(done += written) / samples;
            if (isCaller && fraction - reported >= 0.002)
                reportProgress(progress, reported = fraction);
        });
    };
    forEachInParallel(static_cast<int>(image.blockCount()), std::ssize(workers), [&](int index, int thread) {
        try {
            Worker& worker = workers[thread];
            if (!worker.reader)
                start(worker, thread == 0);
            worker.reader->read(image.blockAt(index), *worker.sink);
        } catch (const Stopped&) {
            return;
        } catch (...) {
            stopped = true;
            throw;
        }
    });
    return planes.planes();
}

} // namespace

Block BlockedImage::blockAt(std::int64_t index) const {
    const auto column = static_cast<int>(index % columns());
    const auto row = static_cast<int>(index / columns() % rows());
    const PixelRect rect{column * block.width, row * block.height, block.width, block.height};
    return {index, column, row, static_cast<int>(index / columns() / rows()), overlap(rect, wholeRect(size))};
}

Size blockOfPlainRows(Size image, int bitsPerPixel) {
    constexpr std::int64_t blockBits = 8 * (128 << 10);
    const int width = std::min(image.width, 16384);
    return {width, static_cast<int>(std::clamp<std::int64_t>(blockBits / bitsPerPixel / width, 1, image.height))};
}

std::vector<PlanePtr> readPlanes(const BlockedImage& image, Residence residence, int planesOfFrame,
                                 const Progress& progress) {
    if (std::int64_t{image.columns()} * image.rows() > mostBlocksOfAPlane) {
        throw Error(ErrorCode::TooManyBlocks, {std::to_string(image.block.width), std::to_string(image.block.height),
                                               std::to_string(mostBlocksOfAPlane)});
    }
    if (residence == Residence::InMemory)
        return readWhole(image, progress);
    // A single block can only be read whole, and then fails as a whole.
    const bool isOneBlock = image.blockCount() == 1;
    const bool fits = planeBytes(image.size, image.type, planesOfFrame) <= static_cast<double>(pixelMemory());
    if (residence == Residence::InMemoryIfItFits && (fits || isOneBlock)) {
        try {
            return readWhole(image, progress);
        } catch (const Error& error) {
            if (isOneBlock || (error.code() != ErrorCode::FileDamaged && error.code() != ErrorCode::CannotRead))
                throw;
        }
    }
    return planesOnDemand(image, progress);
}

} // namespace pixtally
