#include "core/io/decode/tiff/TiffPixels.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/tiff/TiffBlocks.h"
#include "core/io/decode/tiff/TiffRows.h"

#include <QScopeGuard>
#include <QThread>
#include <QtEndian>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <atomic>
#include <future>

namespace pixtally {
namespace {

// A compressed strip above this size is decoded row by row.
constexpr double largestWholeStrip = 16 << 20;
// Less is not worth starting a thread for, least of all in a batch, whose files already share the cores.
constexpr double bytesPerThread = 3 << 20;
constexpr double buffersOfAllThreads = 192 << 20;

double blockBytes(const TiffPage& page) {
    return static_cast<double>(page.blockRowBytes()) * page.block.height;
}

bool goesRowByRow(const TiffPage& page) {
    return !page.tiled && blockBytes(page) > largestWholeStrip && page.compression != COMPRESSION_NONE &&
           page.compression != COMPRESSION_JBIG;
}

// One block as stored and as decoded.
double bufferBytes(const TiffPage& page) {
    const bool inRows = !page.tiled && (page.compression == COMPRESSION_NONE || goesRowByRow(page));
    return 2 * (inRows ? static_cast<double>(page.blockRowBytes()) : blockBytes(page));
}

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

// One thread's share of a job.
class BlockReader {
public:
    BlockReader(Job& job, TiffHandle& tiff, Progress progress)
        : m_job(job), m_page(job.page), m_tiff(tiff), m_progress(std::move(progress)), m_rows(job.page, job.planes) {}

    void run() {
        auto stopOthers = qScopeGuard([this] { m_job.stopped = true; });
        for (std::size_t i = m_job.nextBlock++; i < m_job.blocks.size() && !m_job.stopped; i = m_job.nextBlock++)
            read(m_job.blocks[i]);
        stopOthers.dismiss();
    }

private:
    void read(const TiffBlock& block);
    void readPlain(const TiffBlock& block);
    void readCompressed(const TiffBlock& block);
    void readRowByRow(const TiffBlock& block);
    std::uint8_t* buffer(std::size_t bytes);
    void advance(const PixelRect& rect);

    Job& m_job;
    const TiffPage& m_page;
    TiffHandle& m_tiff;
    Progress m_progress;
    TiffRowWriter m_rows;
    std::unique_ptr<std::uint8_t[]> m_buffer;
    std::size_t m_bufferBytes = 0;
    double m_reported = 0;
};

std::uint8_t* BlockReader::buffer(std::size_t bytes) {
    if (bytes > m_bufferBytes) {
        m_buffer = std::make_unique_for_overwrite<std::uint8_t[]>(bytes);
        m_bufferBytes = bytes;
    }
    return m_buffer.get();
}

void BlockReader::advance(const PixelRect& rect) {
    const auto done = static_cast<double>(m_job.pixelsDone += Size{rect.width, rect.height}.area());
    const double fraction =
        done / static_cast<double>(m_page.size.area()) / (m_page.planar ? m_page.samplesPerPixel : 1);
    if (fraction - m_reported >= 0.002) {
        m_reported = fraction;
        reportProgress(m_progress, fraction);
    }
}

void BlockReader::read(const TiffBlock& block) {
    if (block.offset == 0)
        m_rows.fill(block.rect, block.plane, m_job.gap);
    else if (m_page.compression == COMPRESSION_NONE)
        readPlain(block);
    else if (goesRowByRow(m_page))
        return readRowByRow(block);
    else
        readCompressed(block);
    advance(block.rect);
}

void BlockReader::readPlain(const TiffBlock& block) {
    const auto bytes = static_cast<tmsize_t>(m_page.blockRowBytes() * block.rect.height);
    std::uint8_t* rows = buffer(bytes);
    m_tiff.file().readExactly(block.offset, rows, bytes, tiffFormat);
    if (m_tiff.tag<std::uint16_t>(TIFFTAG_FILLORDER) == FILLORDER_LSB2MSB)
        TIFFReverseBits(rows, bytes);
    if (TIFFIsByteSwapped(m_tiff.get())) {
        if (m_page.bits == 16)
            qbswap<2>(rows, bytes / 2, rows);
        else if (m_page.bits == 24)
            TIFFSwabArrayOfTriples(rows, bytes / 3);
        else if (m_page.bits == 32)
            qbswap<4>(rows, bytes / 4, rows);
        else if (m_page.bits == 64)
            qbswap<8>(rows, bytes / 8, rows);
    }
    m_rows.write(block.rect, block.plane, rows);
}

void BlockReader::readCompressed(const TiffBlock& block) {
    const auto bytes =
        static_cast<tmsize_t>(m_page.blockRowBytes() * (m_page.tiled ? m_page.block.height : block.rect.height));
    std::uint8_t* rows = buffer(bytes);
    const auto decode = m_page.tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
    m_tiff.check(decode(m_tiff.get(), block.index, rows, bytes) == bytes);
    m_rows.write(block.rect, block.plane, rows);
}

void BlockReader::readRowByRow(const TiffBlock& block) {
    m_tiff.check(TIFFScanlineSize64(m_tiff.get()) == m_page.blockRowBytes());
    std::uint8_t* samples = buffer(m_page.blockRowBytes());
    [[maybe_unused]] const int rowsPerRelease = static_cast<int>(1 + (8 << 20) / m_page.blockRowBytes());
    for (int y = 0; y < block.rect.height && !m_job.stopped; ++y) {
        const PixelRect row{0, block.rect.y + y, block.rect.width, 1};
        m_tiff.check(TIFFReadScanline(m_tiff.get(), samples, row.y, block.plane) == 1);
        m_rows.write(row, block.plane, samples);
        advance(row);
#ifdef __linux__
        // Pages of the mapping that were read would otherwise count as this process's memory.
        if (m_job.mapping && y % rowsPerRelease == 0)
            madvise(m_job.mapping, m_tiff.file().size(), MADV_DONTNEED);
#endif
    }
}

int threadCount(const Job& job) {
    const double bytes = planeBytes(job.page.size, job.page.type, job.page.samplesPerPixel);
    const double useful = std::min(
        {bytes / bytesPerThread, buffersOfAllThreads / bufferBytes(job.page), static_cast<double>(job.blocks.size())});
    return useful < 2 ? 1 : static_cast<int>(std::min<double>(useful, QThread::idealThreadCount()));
}

void runOnOwnHandle(Job& job, SourceFile& file, const Progress& progress) {
    TiffHandle tiff(file, job.mapping);
    tiff.select(job.page.directory);
    preparePage(tiff);
    BlockReader(job, tiff, progress).run();
}

void readBlocks(Job& job, TiffHandle& tiff, const Progress& progress) {
    SourceFile& file = tiff.file();
    // libtiff would read a strip whole before its first row, unless the file is mapped.
    if (goesRowByRow(job.page) && file.device().size() == static_cast<qint64>(file.size()))
        job.mapping = file.device().map(0, file.device().size());
    const auto unmap = qScopeGuard([&] {
        if (job.mapping)
            file.device().unmap(job.mapping);
    });

    std::vector<std::future<void>> helpers; // Their destructors wait.
    for (int i = threadCount(job); i > 1; --i) {
        helpers.push_back(
            std::async(std::launch::async | std::launch::deferred, [&] { runOnOwnHandle(job, file, {}); }));
    }
    if (job.mapping)
        runOnOwnHandle(job, file, progress);
    else
        BlockReader(job, tiff, progress).run();
    for (std::future<void>& helper : helpers)
        helper.get();
}

PlaneSet readViaRgba(TiffHandle& tiff, const TiffPage& page, const Progress& progress) {
    const auto bandPixels = static_cast<std::size_t>(page.size.width) * std::min(page.block.height, page.size.height);
    PlaneSet planes(page.size, SampleType::UInt8, 3, 8, 4.0 * static_cast<double>(bandPixels) + 2 * blockBytes(page));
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
    PlaneSet planes = page.palette ? page.palette->makePlanes(page.size, bufferBytes(page))
                                   : PlaneSet(page.size, page.type, page.samplesPerPixel,
                                              page.wideIntegers ? 0 : page.bits, bufferBytes(page));
    Job job{.page = page, .planes = planes, .gap = gap, .blocks = listBlocks(tiff, page)};
    readBlocks(job, tiff, progress);
    return planes;
}

} // namespace pixtally
