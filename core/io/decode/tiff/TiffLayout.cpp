#include "core/io/decode/tiff/TiffLayout.h"

#include "core/io/decode/Decoder.h"
#include "core/io/decode/Limits.h"
#include "core/io/decode/tiff/ImageJMetadata.h"
#include "core/io/decode/tiff/OmeMetadata.h"
#include "core/io/decode/tiff/TiffBlocks.h"
#include "core/io/decode/tiff/TiffChannelPages.h"
#include "core/io/decode/tiff/TiffCoordinates.h"
#include "core/io/decode/tiff/TiffPyramids.h"

#include <QFileInfo>

namespace pixtally {
namespace {

// For a stack with fewer directories than pages, whose pages follow the first one's data. False where the count is
// stale: another program has rewritten some pages and kept their tags.
bool adoptRawPages(TiffHandle& tiff, TiffLayout& layout, std::size_t count) {
    tiff.select(layout.directories.front().offset);
    const TiffPage page = preparePage(tiff);
    const std::optional<std::uint64_t> start = plainRunOffset(tiff, page);
    if (!start)
        return false;
    const std::uint64_t pageBytes = page.blockRowBytes() * page.size.height * (page.planar ? page.samplesPerPixel : 1);
    std::uint64_t end = tiff.file().size();
    for (const TiffDirectory& directory : layout.directories)
        end = directory.offset > *start ? std::min(end, directory.offset) : end;
    if (layout.directories.size() > 1) {
        // What follows the first page may be anything, unless the second one does.
        tiff.select(layout.directories[1].offset);
        if (TIFFGetStrileOffset(tiff.get(), 0) != *start + pageBytes)
            return false;
    }
    if ((end - *start) / pageBytes >= count) {
        requireMemory(static_cast<double>(count * sizeof(int)));
        layout.rawPageBytes = pageBytes;
        return true;
    }
    // Nothing was cut off if a directory follows the data. A page taken from an ImageJ stack may also end its file.
    const bool isOnePage = !layout.imageJ.isEmpty() && end - *start <= pageBytes + pageBytes % 2;
    if (layout.directories.size() > 1 || *start < page.directory || isOnePage)
        return false;
    throw damaged(layout.format, "fewer than the " + std::to_string(count) + " pages that it declares");
}

// DNG and TIFF/EP put a thumbnail first and the picture below it.
TiffStack stackWithoutPictures(TiffHandle& tiff, TiffDirectories& directories) {
    const TiffDirectories below = scanSubdirectories(tiff, directories.front());
    const auto picture = std::ranges::find_if(below, &TiffDirectory::isPicture);
    if (picture != below.end())
        directories = {*picture};
    TiffStack stack = stackOfPages(firstPages(directories.size()));
    if (picture == below.end() && isCameraRaw(tiff.file())) {
        stack.notices.push_back({.cause = "preview-only",
                                 .text = QT_TRANSLATE_NOOP(
                                     "Notice", "Only the preview of this camera raw is read, not the sensor's data.")});
    }
    return stack;
}

// Each picture is a frame.
TiffStack plainStack(TiffHandle& tiff, TiffDirectories& directories) {
    std::vector<int> pictures = picturesAmong(directories);
    return pictures.empty() ? stackWithoutPictures(tiff, directories) : stackOfPages(std::move(pictures));
}

void arrangeOme(TiffHandle& tiff, const QByteArray& description, TiffLayout& layout) {
    layout.format = omeFormat;
    layout.palettesAreForDisplay = true;
    OmeDocument document = readOmeDocument(description);
    dropForeignRuns(document, QFileInfo(tiff.file().path()).fileName());
    layout.stack = omeStack(std::move(document), static_cast<int>(layout.directories.size()),
                            layout.directories.front().samplesPerPixel);
    if (TiffSeries& series = layout.stack.series.front(); series.pages.empty()) {
        TiffStack plain = plainStack(tiff, layout.directories);
        series.pages = std::move(plain.series.front().pages);
        layout.stack.axes = plain.axes;
    }
}

void arrangeImageJ(TiffHandle& tiff, const TiffEntries& first, TiffLayout& layout) {
    layout.format = "ImageJ TIFF";
    layout.palettesAreForDisplay = true;
    const ImageJMetadata metadata = readImageJMetadata(first, layout.imageJ);
    const auto images = static_cast<std::size_t>(metadata.images);
    const std::size_t pages = layout.directories.size();
    if (pages == images || (pages < images && adoptRawPages(tiff, layout, images))) {
        layout.stack = metadata.stack();
        layout.stack.series.front().coordinates = imageJCoordinates(layout.imageJ, layout.stack.axes);
    } else {
        layout.stack = plainStack(tiff, layout.directories);
        const std::size_t pictures = layout.stack.series.front().pages.size();
        if (pictures < images || metadata.channels > 1)
            layout.stack.notices.push_back(staleDescriptionNotice(pictures));
    }
    layout.stack.series.front().scale = imageJScale(first, layout.imageJ);
}

void arrangeOther(TiffHandle& tiff, const TiffEntries& first, TiffLayout& layout) {
    if (std::optional<TiffStack> slide = slideStack(tiff.file(), layout.directories)) {
        layout.stack = std::move(*slide);
        layout.isSlide = true;
        return;
    }
    const TiffDirectory front = layout.directories.front();
    const int rawPages = rawPageCount(first, static_cast<double>(front.size.area()) * front.samplesPerPixel);
    const bool isRaw = layout.directories.size() == 1 && rawPages > 1 && adoptRawPages(tiff, layout, rawPages);
    layout.stack = isRaw ? stackOfPages(firstPages(rawPages)) : plainStack(tiff, layout.directories);

    const std::vector<int> pages = layout.stack.series.front().pages;
    const auto isGrayLikeFirst = [&](int page) {
        return layout.directoryOf(page).size == front.size && layout.directoryOf(page).samplesPerPixel == 1;
    };
    if (!std::ranges::all_of(pages, isGrayLikeFirst)) {
        if (!isRaw)
            noteUnflaggedLevels(layout.directories, pages, layout.stack.notices);
        notePlanesAsColors(first, layout.stack.notices);
    } else if (std::optional<TiffStack> channels = stackOfChannelPages(first, pages)) {
        layout.stack = std::move(*channels);
    }
    TiffSeries& series = layout.stack.series.front();
    series.coordinates = instrumentCoordinates(tiff.file(), first, series.frameCount());
}

} // namespace

TiffLayout readTiffLayout(TiffHandle& tiff) {
    const TiffEntries first(tiff.file());
    TiffLayout layout{.directories = scanDirectories(tiff), .imageJ = imageJProperties(first)};
    if (const QByteArray description = first.text(TIFFTAG_IMAGEDESCRIPTION); isOmeDescription(description))
        arrangeOme(tiff, description, layout);
    else if (!layout.imageJ.isEmpty())
        arrangeImageJ(tiff, first, layout);
    else
        arrangeOther(tiff, first, layout);
    return layout;
}

TiffLayout layoutOfSetMember(TiffHandle& tiff) {
    TiffLayout layout{.format = omeFormat, .directories = scanDirectories(tiff), .palettesAreForDisplay = true};
    layout.stack = stackOfPages(firstPages(layout.directories.size()));
    return layout;
}

bool mayHoldSensorData(SourceFile& file, const TiffEntries& first) {
    const QByteArray mark = file.bytes(8, 4); // Of Canon, or of Phase One.
    if (mark.startsWith("CR\2") || mark == "IIII" || mark == "MMMM" || first.has(TIFFTAG_DNGVERSION))
        return true;
    const bool isPicture = first.has(TIFFTAG_IMAGEWIDTH) && first.number(TIFFTAG_PHOTOMETRIC) != PHOTOMETRIC_CFA &&
                           (first.offsetIn(TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) == 0;
    return first.has(TIFFTAG_MAKE) && !isPicture;
}

bool isCameraRaw(SourceFile& file) {
    const TiffEntries first(file);
    const bool isCanon = file.bytes(8, 3) == "CR\2";
    return isCanon || first.has(TIFFTAG_DNGVERSION) || first.has(TIFFTAG_DNGPRIVATEDATA) ||
           (first.has(TIFFTAG_MAKE) &&
            (first.has(TIFFTAG_SUBIFD) || first.number(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_CFA));
}

} // namespace pixtally
