#include "core/io/decode/tiff/TiffDirectories.h"

#include "core/io/decode/tiff/TiffBlocks.h"

#include <cmath>
#include <limits>

namespace pixtally {
namespace {

TiffDirectory currentDirectory(const TiffHandle& tiff) {
    const auto side = [&](std::uint32_t tag) {
        return static_cast<int>(std::min<std::uint32_t>(tiff.tag<std::uint32_t>(tag), std::numeric_limits<int>::max()));
    };
    const auto kind = tiff.tag<std::uint32_t>(TIFFTAG_SUBFILETYPE);
    return {.offset = tiff.directory(),
            .size = {side(TIFFTAG_IMAGEWIDTH), side(TIFFTAG_IMAGELENGTH)},
            .samplesPerPixel = std::max<int>(1, tiff.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL)),
            .isTiled = TIFFIsTiled(tiff.get()) != 0,
            .isReduced = (kind & FILETYPE_REDUCEDIMAGE) != 0,
            .isMask = (kind & FILETYPE_MASK) != 0};
}

} // namespace

bool TiffDirectory::isSmallerCopyOf(const TiffDirectory& other) const {
    if (isMask || samplesPerPixel != other.samplesPerPixel || size.width >= other.size.width ||
        size.height > other.size.height)
        return false;
    // Each side may have been rounded either way.
    const double shape = static_cast<double>(other.size.height) / other.size.width;
    return std::abs(size.width * shape - size.height) <= 1 + shape;
}

TiffDirectories scanDirectories(TiffHandle& tiff) {
    TiffDirectories directories;
    std::optional<std::size_t> lastPicture;
    do {
        checkDataPresent(tiff);
        const TiffDirectory directory = currentDirectory(tiff);
        // A mask follows its picture, with or without the picture's smaller copies between them.
        if (directory.isPicture())
            lastPicture = directories.size();
        else if (directory.isMask && !directory.isReduced && lastPicture && !directories[*lastPicture].mask)
            directories[*lastPicture].mask = static_cast<int>(directories.size());
        directories.push_back(directory);
    } while (tiff.nextDirectory());
    return directories;
}

TiffDirectories scanSubdirectories(TiffHandle& tiff, const TiffDirectory& parent) {
    tiff.select(parent.offset);
    std::uint16_t count = 0;
    const std::uint64_t* offsets = nullptr;
    TIFFGetField(tiff.get(), TIFFTAG_SUBIFD, &count, &offsets);
    TiffDirectories directories;
    for (const std::uint64_t offset : std::vector(offsets, offsets + count)) {
        // Makers also keep directories here that are no images.
        if (offset == 0 || !TiffEntries(tiff.file(), offset).has(TIFFTAG_IMAGELENGTH))
            continue;
        tiff.select(offset);
        directories.push_back(currentDirectory(tiff));
    }
    return directories;
}

std::vector<int> picturesAmong(const TiffDirectories& directories) {
    std::vector<int> pictures;
    for (std::size_t i = 0; i < directories.size(); ++i) {
        if (directories[i].isPicture())
            pictures.push_back(static_cast<int>(i));
    }
    return pictures;
}

} // namespace pixtally
