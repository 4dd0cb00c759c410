#include "core/io/decode/tiff/TiffPixels.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/SignificantBits.h"
#include "core/io/decode/tiff/NdpiBlocks.h"
#include "core/io/decode/tiff/TiffBlockReader.h"
#include "core/io/decode/tiff/TiffJpeg2000.h"

#include <QScopeGuard>
#include <QtEndian>

namespace pixtally {
namespace {

// Without a way to read it.
BlockedImage blockedImageOf(const TiffPage& page) {
    BlockedImage image{.size = page.size,
                       .block = TiffBlockReader::blockSize(page),
                       .type = page.type,
                       .bitDepth = page.wideIntegers ? 0 : significantDepth(page.type, page.bits, page.declaredBits),
                       .planeCount = page.samplesPerPixel,
                       .isPlanar = page.planar};
    if (page.palette) {
        image.type = page.palette->type();
        image.bitDepth = page.palette->bitDepth();
        image.planeCount = page.palette->planeCount();
    }
    return image;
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

std::vector<PlanePtr> standInPlanes(const TiffPage& page) {
    const BlockedImage image = blockedImageOf(page);
    return std::vector(image.planeCount, std::make_shared<const Plane>(Size{1, 1}, image.type, image.bitDepth));
}

TiffPlanes readTiffPixels(TiffHandle& tiff, const TiffPage& page, const TiffReading& reading,
                          const Progress& progress) {
    if (!TIFFIsCODECConfigured(page.compression) && !isJpeg2000(page))
        throw unsupported(tiffFormat, "Compression " + std::to_string(page.compression));
    if (page.tiled || isJpeg2000(page))
        checkBlockBytes(page.block, page.blockBytes());
    if (page.viaRgba)
        return {readViaRgba(tiff, page, progress).planes()};
    const auto data = std::make_shared<const TiffPageData>(
        TiffPageData{tiff.file().shared_from_this(), page, listExtents(tiff, page), reading.fill});
    BlockedImage image = blockedImageOf(page);
    image.file = data->file->path().toStdString();
    if (!readAsNdpi(tiff, page, image)) {
        image.readerBytes = TiffBlockReader::bufferBytes(*data);
        image.makeReader = [data] { return std::make_unique<TiffBlockReader>(data); };
    }
    image.checkUnchanged = [file = data->file] { file->checkUnchanged(); };
    // Only all samples together tell the type of these, or whether they are gray.
    const bool needsAll = page.wideIntegers || (page.palette && page.palette->hasAnnotations());
    return {readPlanes(image, needsAll ? Residence::InMemory : reading.residence,
                       reading.pagesOfFrame * image.planeCount, progress),
            std::ranges::any_of(data->extents, &TiffExtent::isLeftOut)};
}

} // namespace pixtally
