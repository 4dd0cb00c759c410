#include "core/io/decode/tiff/TiffPixels.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/tiff/TiffBlockReader.h"

#include <QScopeGuard>
#include <QThread>
#include <QtEndian>

#include <atomic>
#include <future>

namespace pixtally {
namespace {

// Less is not worth starting a thread for, least of all in a batch, whose files already share the cores.
constexpr double bytesPerThread = 3 << 20;
constexpr double buffersOfAllThreads = 192 << 20;

// What the threads that decode one page share.
struct Job {
    const TiffPage& page;
    PlaneSet& planes;
    double gap;
    std::vector<TiffBlock> blocks;
    std::uint8_t* mapping = nullptr;
    std::atomic<std::size_t> nextBlock{0};
    std::atomic<std::int64_t> pixelsDone{0};
    std::atomic<bool> stopped{false};
};

// Ends a thread's share after another has failed; that one's error is the one to tell.
struct Stopped : std::exception {};

void takeBlocks(Job& job, TiffHandle& tiff, const Progress& progress) {
    const auto pixels = static_cast<double>(job.page.size.area() * (job.page.planar ? job.page.samplesPerPixel : 1));
    double reported = 0;
    TiffBlockReader reader(tiff, job.page, job.planes, job.gap, [&](const PixelRect& rect) {
        if (job.stopped)
            throw Stopped();
        const double fraction = static_cast<double>(job.pixelsDone += Size{rect.width, rect.height}.area()) / pixels;
        if (fraction - reported >= 0.002)
            reportProgress(progress, reported = fraction);
    });
    try {
        for (std::size_t i = job.nextBlock++; i < job.blocks.size(); i = job.nextBlock++)
            reader.read(job.blocks[i]);
    } catch (const Stopped&) {
        return;
    } catch (...) {
        job.stopped = true;
        throw;
    }
}

void takeBlocksOnOwnHandle(Job& job, SourceFile& file, const Progress& progress) {
    TiffHandle tiff(file, job.mapping);
    tiff.select(job.page.directory);
    preparePage(tiff);
    takeBlocks(job, tiff, progress);
}

int threadCount(const Job& job) {
    const double useful = std::min({planeBytes(job.page.size, job.page.type, job.page.samplesPerPixel) / bytesPerThread,
                                    buffersOfAllThreads / TiffBlockReader::bufferBytes(job.page),
                                    static_cast<double>(job.blocks.size())});
    return useful < 2 ? 1 : static_cast<int>(std::min<double>(useful, QThread::idealThreadCount()));
}

void readBlocks(Job& job, TiffHandle& tiff, const Progress& progress) {
    SourceFile& file = tiff.file();
    // libtiff would read a strip whole before its first row, unless the file is mapped.
    if (TiffBlockReader::goesRowByRow(job.page) && file.device().size() == static_cast<qint64>(file.size()))
        job.mapping = file.device().map(0, file.device().size());
    const auto unmap = qScopeGuard([&] {
        if (job.mapping)
            file.device().unmap(job.mapping);
    });

    std::vector<std::future<void>> helpers; // Their destructors wait.
    for (int i = threadCount(job); i > 1; --i)
        helpers.push_back(std::async([&] { takeBlocksOnOwnHandle(job, file, {}); }));
    if (job.mapping)
        takeBlocksOnOwnHandle(job, file, progress);
    else
        takeBlocks(job, tiff, progress);
    for (std::future<void>& helper : helpers)
        helper.get();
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

PlaneSet readTiffPixels(TiffHandle& tiff, const TiffPage& page, double gap, const Progress& progress) {
    if (page.viaRgba)
        return readViaRgba(tiff, page, progress);
    const double bufferBytes = TiffBlockReader::bufferBytes(page);
    PlaneSet planes = page.palette ? page.palette->makePlanes(page.size, bufferBytes)
                                   : PlaneSet(page.size, page.type, page.samplesPerPixel,
                                              page.wideIntegers ? 0 : page.bits, bufferBytes);
    Job job{.page = page, .planes = planes, .gap = gap, .blocks = listBlocks(tiff, page)};
    readBlocks(job, tiff, progress);
    return planes;
}

} // namespace pixtally
