#pragma once

#include "core/io/decode/tiff/TiffDirectories.h"
#include "core/io/decode/tiff/TiffStack.h"

namespace pixtally {

// Which of a file's pages are its frames and channels, and where they are.
struct TiffLayout {
    const char* format = tiffFormat;
    TiffDirectories directories;
    TiffStack stack;
    TiffProperties imageJ; // Empty unless the description is ImageJ's.
    bool palettesAreForDisplay = false;
    bool isSlide = false;           // A scanner wrote it.
    std::uint64_t rawPageBytes = 0; // Not zero where all pages follow the first directory's data.

    const TiffDirectory& directoryOf(int page) const { return directories[rawPageBytes > 0 ? 0 : page]; }
};

// The handle is at the first directory. Reads no pixels.
TiffLayout readTiffLayout(TiffHandle& tiff);

// For one of a set of OME-TIFF files, which their description puts together: each directory is a frame.
TiffLayout layoutOfSetMember(TiffHandle& tiff);

// Many makers put their raw files into a TIFF, with previews and with directories that are no images.
bool isCameraRaw(SourceFile& file);
// Narrower than that: an ordinary picture with a maker's name and further directories does not count.
bool mayHoldSensorData(SourceFile& file, const TiffEntries& first);

} // namespace pixtally
