#pragma once

#include "core/image/Frame.h"
#include "core/io/decode/SourceFile.h"
#include "core/io/decode/Values.h"

#include <fitsio.h>

namespace pixtally {

inline constexpr const char* fitsFormat = "FITS";

// A header-and-data unit that holds pixels.
struct FitsImage {
    int unit = 1;
    Size size;
    std::vector<int> stackLengths; // NAXIS3 and up.
    int planeCount = 1;
    int bitpix = 8;
    bool compressed = false;
    std::vector<std::int64_t> tileLengths; // If compressed: along every axis.
    std::uint64_t dataOffset = 0;
    Rescale rescale;
    std::optional<std::int64_t> blank;
    bool topDown = false;
    std::optional<PixelSize> pixelSize;
};

// cfitsio on one file.
class FitsFile {
public:
    explicit FitsFile(SourceFile& file);
    FitsFile(const FitsFile&) = delete;
    FitsFile& operator=(const FitsFile&) = delete;
    ~FitsFile();

    // Throws if any unit is cut short.
    std::vector<FitsImage> images();
    // A row of a tile-compressed image, before BSCALE and BZERO. Rows count from 0, through all planes.
    void decompress(const FitsImage& image, std::int64_t row, std::span<double> samples);

private:
    std::optional<FitsImage> currentImage();
    void checkGzipTiles(const FitsImage& image, std::int64_t row);
    std::optional<double> number(const char* key);
    std::string text(const char* key);

    SourceFile& m_file;
    fitsfile* m_fits = nullptr;
    std::pair<int, std::int64_t> m_checked; // The unit and the first of the tiles that were checked last.
};

} // namespace pixtally
