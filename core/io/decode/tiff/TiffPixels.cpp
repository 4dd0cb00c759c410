#include "core/io/decode/tiff/TiffPixels.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/SignificantBits.h"
#include "core/io/decode/tiff/TiffBlockReader.h"
#include "core/threads/Background.h"

#include <QScopeGuard>
#include <QThread>
#include <QtEndian>

#include <atomic>

namespace pixtally {
namespace {

// Less is not worth starting a thread for, least of all in a batch, whose files already share the cores.
constexpr double bytesPerThread = 3 << 20;
constexpr double buffersOfAllThreads = 192 << 20;

// What one thread needs to decode blocks.
struct BlockWorker {
    std::optional<TiffHandle> handle; // The calling thread has one already.
    std::optional<TiffBlockReader> reader;
};

// Ends a thread's block after another has failed; that one's error is the one to tell.
struct Stopped : std::exception {};

// libtiff holds the stored bytes of a strip whole, also when it decodes row by row.
double bytesOfOneThread(const TiffPage& page, const std::vector<TiffBlock>& blocks) {
    const bool holdsStrip = TiffBlockReader::goesRowByRow(page) && !page.isDeflated();
    const std::uint64_t stored = holdsStrip ? std::ranges::max(blocks, {}, &TiffBlock::storedBytes).storedBytes : 0;
    return TiffBlockReader::bufferBytes(page) + static_cast<double>(stored);
}

int threadCount(const TiffPage& page, const std::vector<TiffBlock>& blocks) {
    const double useful =
        std::min({planeBytes(page.size, page.type, page.samplesPerPixel) / bytesPerThread,
                  buffersOfAllThreads / bytesOfOneThread(page, blocks), static_cast<double>(blocks.size())});
    return useful < 2 ? 1 : static_cast<int>(std::min<double>(useful, QThread::idealThreadCount()));
}

void readBlocks(TiffHandle& tiff, const TiffPage& page, PlaneSet& planes, double gap, const Progress& progress) {
    const std::vector<TiffBlock> blocks = listBlocks(tiff, page);
    if (TiffBlockReader::goesRowByRow(page))
        requireMemory(planeBytes(page.size, page.type, planes.count()) + bytesOfOneThread(page, blocks));
    const auto pixels = static_cast<double>(page.size.area() * (page.planar ? page.samplesPerPixel : 1));
    std::atomic<std::int64_t> pixelsDone{0};
    std::atomic<bool> stopped{false};
    double reported = 0; // Only by the calling thread.
    const auto countPixels = [&](const PixelRect& rect, bool isCaller) {
        if (stopped)
            throw Stopped();
        const double fraction = static_cast<double>(pixelsDone += Size{rect.width, rect.height}.area()) / pixels;
        if (isCaller && fraction - reported >= 0.002)
            reportProgress(progress, reported = fraction);
    };
    const auto start = [&](BlockWorker& worker, bool isCaller) -> TiffBlockReader& {
        TiffHandle& handle = isCaller ? tiff : worker.handle.emplace(tiff.file());
        if (!isCaller) {
            handle.select(page.directory);
            preparePage(handle);
        }
        return worker.reader.emplace(handle, page, planes, gap,
                                     [&countPixels, isCaller](const PixelRect& rect) { countPixels(rect, isCaller); });
    };

    std::vector<BlockWorker> workers(threadCount(page, blocks));
    forEachInParallel(static_cast<int>(blocks.size()), static_cast<int>(workers.size()), [&](int block, int thread) {
        try {
            BlockWorker& worker = workers[thread];
            (worker.reader ? *worker.reader : start(worker, thread == 0)).read(blocks[block]);
        } catch (const Stopped&) {
            return;
        } catch (...) {
            stopped = true;
            throw;
        }
    });
}

PlaneSet readViaRgba(TiffHandle& tiff, const TiffPage& page, const Progress& progress) {
    const auto bandPixels = static_cast<std::size_t>(page.size.width) * std::min(page.block.height, page.size.height);
    PlaneSet planes(page.size, SampleType::UInt8, 3, 8, 4.0 * static_cast<double>(bandPixels) + 2 * page.blockBytes());
    TIFFRGBAImage image{};
    std::array<char, 1024> refusal{};
    if (!TIFFRGBAImageBegin(&image, tiff.get(), 1, refusal.data()))
        throw unsupported(tiffFormat, refusal.data());
    const auto end = qScopeGuard([&] { TIFFRGBAImageEnd(&image); });
    image.req_orientation = image.orientation;
    const auto band = std::make_unique_for_overwrite<std::uint32_t[]>(bandPixels);
    for (int top = 0; top < page.size.height; top += page.block.height) {
        reportProgress(progress, static_cast<double>(top) / page.size.height);
        const int rows = std::min(page.block.height, page.size.height - top);
        image.row_offset = top;
        tiff.check(TIFFRGBAImageGet(&image, band.get(), page.size.width, rows) != 0);
        qToLittleEndian<std::uint32_t>(band.get(), qsizetype{rows} * page.size.width, band.get());
        for (int y = 0; y < rows; ++y)
            planes.writePixels(0, top + y, page.size.width, band.get() + qsizetype{y} * page.size.width, 4);
    }
    return planes;
}

} // namespace

PlaneSet makeTiffPlanes(const TiffPage& page, Size size, double workingBytes) {
    if (page.palette)
        return page.palette->makePlanes(size, workingBytes);
    const int depth = page.wideIntegers ? 0 : significantDepth(page.type, page.bits, page.declaredBits);
    return {size, page.type, page.samplesPerPixel, depth, workingBytes};
}

PlaneSet readTiffPixels(TiffHandle& tiff, const TiffPage& page, double gap, const Progress& progress) {
    if (!TIFFIsCODECConfigured(page.compression))
        throw unsupported(tiffFormat, "Compression " + std::to_string(page.compression));
    if (page.viaRgba)
        return readViaRgba(tiff, page, progress);
    PlaneSet planes = makeTiffPlanes(page, page.size, TiffBlockReader::bufferBytes(page));
    readBlocks(tiff, page, planes, gap, progress);
    return planes;
}

} // namespace pixtally
