#include "core/io/decode/Exif.h"
#include "core/io/decode/Formats.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/tiff/ImageJMetadata.h"
#include "core/io/decode/tiff/OmeMetadata.h"
#include "core/io/decode/tiff/TiffBlocks.h"
#include "core/io/decode/tiff/TiffChannels.h"
#include "core/io/decode/tiff/TiffPixels.h"
#include "core/io/decode/tiff/TiffRows.h"
#include "core/io/decode/tiff/TiffTags.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <cmath>

namespace pixtally {
namespace {

// Not a thumbnail, a level of a pyramid or a transparency mask.
bool isPicture(const TiffHandle& tiff) {
    return (tiff.tag<std::uint32_t>(TIFFTAG_SUBFILETYPE) & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) == 0;
}

class TiffDecoder : public Decoder {
public:
    explicit TiffDecoder(SourceFile& file);

    const char* formatName() const override { return m_format; }
    std::vector<StackAxis> axes() const override { return m_stack.axes; }
    Frame readFrame(int index, const Progress& progress) override;

private:
    std::vector<int> scanDirectories();
    std::vector<int> scanSubdirectories();
    bool adoptRawPages(std::size_t count);
    Frame readPage(int index, int pagesToCome, const Progress& progress);

    SourceFile& m_file;
    std::unique_ptr<TiffHandle> m_tiff; // Dropped after a failure, which leaves libtiff in no known state.
    const char* m_format = tiffFormat;
    std::vector<std::uint64_t> m_directories;
    TiffStack m_stack;
    bool m_palettesAreForDisplay = false;
    std::uint64_t m_rawPageBytes = 0; // Not zero where all pages follow the first directory's data.
};

TiffDecoder::TiffDecoder(SourceFile& file) : m_file(file), m_tiff(std::make_unique<TiffHandle>(file)) {
    // An absurd size says more than the damage that follows from it.
    const Size size = checkedSize(m_tiff->tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
                                  m_tiff->tag<std::uint32_t>(TIFFTAG_IMAGELENGTH), tiffFormat);
    const int samples = std::max<int>(1, m_tiff->tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL));
    const int bytes = (m_tiff->tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) + 7) / 8;
    requireMemory(planeBytes(size, SampleType::UInt8, 1.0 * samples * bytes));

    const QByteArray description(m_tiff->tag<const char*>(TIFFTAG_IMAGEDESCRIPTION));
    const std::optional<ImageJMetadata> imageJ = readImageJMetadata(*m_tiff, description);
    std::vector<int> pictures = scanDirectories();

    if (isOmeDescription(description)) {
        m_format = omeFormat;
        m_palettesAreForDisplay = true;
        if (auto stack = readOmeStack(description, QFileInfo(file.path()).fileName(),
                                      static_cast<int>(m_directories.size()), samples)) {
            m_stack = std::move(*stack);
            return;
        }
    } else if (imageJ) {
        m_format = "ImageJ TIFF";
        m_palettesAreForDisplay = true;
        const auto images = static_cast<std::size_t>(imageJ->images);
        if (m_directories.size() == images || (m_directories.size() < images && adoptRawPages(images))) {
            m_stack = imageJ->stack();
            return;
        }
    } else if (m_directories.size() == 1) {
        if (const int count = tiffRawPageCount(*m_tiff, description); count > 1 && adoptRawPages(count))
            pictures = firstPages(count);
    }
    if (pictures.empty())
        pictures = scanSubdirectories();
    m_stack.axes = {{StackAxis::Kind::Frame, static_cast<int>(pictures.size())}};
    m_stack.series = {{.pages = std::move(pictures), .pixelSize = imageJ ? imageJ->pixelSize : std::nullopt}};
}

// Returns the pages that are pictures.
std::vector<int> TiffDecoder::scanDirectories() {
    std::vector<int> pictures;
    do {
        checkDataPresent(*m_tiff);
        if (isPicture(*m_tiff))
            pictures.push_back(static_cast<int>(m_directories.size()));
        m_directories.push_back(m_tiff->directory());
    } while (m_tiff->nextDirectory());
    return pictures;
}

// DNG and TIFF/EP put a thumbnail first and the picture below it.
std::vector<int> TiffDecoder::scanSubdirectories() {
    m_tiff->select(m_directories.front());
    std::uint16_t count = 0;
    const std::uint64_t* offsets = nullptr;
    TIFFGetField(m_tiff->get(), TIFFTAG_SUBIFD, &count, &offsets);
    for (const std::uint64_t offset : std::vector(offsets, offsets + count)) {
        m_tiff->select(offset);
        if (isPicture(*m_tiff)) {
            m_directories = {offset};
            break;
        }
    }
    return firstPages(m_directories.size());
}

// For a stack with fewer directories than pages, whose pages follow the first one's data. False where the count is
// stale: another program has rewritten one page and kept its tags.
bool TiffDecoder::adoptRawPages(std::size_t count) {
    m_tiff->select(m_directories.front());
    const TiffPage page = preparePage(*m_tiff);
    const std::optional<std::uint64_t> start = plainRunOffset(*m_tiff, page);
    const std::uint64_t pageBytes = page.blockRowBytes() * page.size.height * (page.planar ? page.samplesPerPixel : 1);
    std::uint64_t end = m_file.size();
    for (const std::uint64_t directory : m_directories)
        end = directory > start ? std::min(end, directory) : end;
    if (start && (end - *start) / pageBytes >= count) {
        requireMemory(static_cast<double>(count * sizeof(int)));
        m_rawPageBytes = pageBytes;
        return true;
    }
    if (m_directories.size() == 1 && (!start || *start < page.directory))
        return false;
    throw damaged(m_format, "fewer than the " + std::to_string(count) +
                                " pages that it declares; an extract needs a description of its own");
}

Frame TiffDecoder::readPage(int index, int pagesToCome, const Progress& progress) {
    TiffHandle& tiff = *m_tiff;
    tiff.select(m_directories[m_rawPageBytes > 0 ? 0 : index]);
    TiffPage page = preparePage(tiff);
    page.dataShift = m_rawPageBytes * index;
    const bool inverted = page.palette && page.palette->isDescendingRamp();
    if (m_palettesAreForDisplay)
        page.palette.reset();
    if (pagesToCome > 0)
        requireMemory(planeBytes(page.size, page.type, (1.0 + pagesToCome) * page.samplesPerPixel));

    for (;; page.type = SampleType::Float64) {
        // A palette's nodata is an index, which no channel holds once it is expanded.
        const std::optional<double> nodata = tiffNodata(tiff, page.type);
        try {
            Frame frame = describeChannels(tiff, page, readTiffPixels(tiff, page, nodata.value_or(0), progress));
            if (!page.palette || page.palette->isRamp())
                frame.nodata = nodata && std::isfinite(*nodata) ? nodata : std::nullopt;
            frame.minIsWhite = frame.minIsWhite || inverted;
            frame.orientation = orientationFromTag(tiff.tag<std::uint16_t>(TIFFTAG_ORIENTATION));
            frame.pixelSize = tiffPixelSize(tiff);
            return frame;
        } catch (const SampleTooWide&) {
            if (page.type == SampleType::Float64)
                throw unsupported(tiffFormat, "integers beyond 2^53");
        }
    }
}

Frame TiffDecoder::readFrame(int index, const Progress& progress) {
    auto series = m_stack.series.begin();
    for (; index >= series->frameCount(); ++series)
        index -= series->frameCount();
    if (!m_tiff)
        m_tiff = std::make_unique<TiffHandle>(m_file);
    auto dropHandle = qScopeGuard([this] { m_tiff.reset(); });

    const int count = series->pagesPerFrame;
    std::vector<Frame> pages;
    pages.reserve(count);
    double reported = 0;
    for (int i = 0; i < count; ++i) {
        pages.push_back(readPage(series->pages[index * count + i], count - 1 - i, [&](double fraction) {
            reported = std::max(reported, (i + fraction) / count);
            return !progress || progress(reported);
        }));
    }
    dropHandle.dismiss();

    Frame frame = joinPages(pages, series->pageNames);
    if (series->pixelSize)
        frame.pixelSize = series->pixelSize;
    return frame;
}

} // namespace

std::unique_ptr<Decoder> openTiff(SourceFile& file, const ReadOptions&) {
    return std::make_unique<TiffDecoder>(file);
}

} // namespace pixtally
