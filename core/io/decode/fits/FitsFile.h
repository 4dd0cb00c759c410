#pragma once

#include "core/io/decode/SourceFile.h"
#include "core/io/decode/Values.h"
#include "core/io/decode/fits/FitsHeader.h"

#include <fitsio.h>

#include <mutex>

namespace pixtally {

// A header-and-data unit that holds an array.
struct FitsImage {
    int unit = 1;
    std::string name; // EXTNAME.
    // Set for an array of one axis, such as a list of wavelengths. One that is too long for a frame has no size.
    std::optional<std::int64_t> listLength;
    Size size;
    std::vector<int> stackLengths; // NAXIS3 and up.
    int planeCount = 1;
    int bitpix = 8;
    bool compressed = false;
    std::vector<std::int64_t> tileLengths; // If compressed: along every axis.
    std::uint64_t dataOffset = 0;
    Rescale rescale;
    std::optional<std::int64_t> blank;
};

// cfitsio on one file, which may be packed with gzip.
class FitsFile {
public:
    explicit FitsFile(SourceFile& file);
    FitsFile(const FitsFile&) = delete;
    FitsFile& operator=(const FitsFile&) = delete;
    ~FitsFile();

    // Throws if any unit is cut short.
    std::vector<FitsImage> images();
    FitsHeader header(int unit);
    // Of the unpacked file. Throws past its end.
    void read(std::uint64_t offset, std::span<std::uint8_t> target);
    // A row of a tile-compressed image, before BSCALE and BZERO. Rows count from 0, through all planes.
    void decompress(const FitsImage& image, std::int64_t row, std::span<double> samples);
    // Hold this while decompressing the rows of one band of tiles, as cfitsio keeps only the last band.
    std::unique_lock<std::mutex> lockBand() { return std::unique_lock(m_bandMutex); }
    const SourceFile& file() const { return *m_file; }

private:
    // Throws unless the status of a call to cfitsio is 0.
    static void check(int status);
    bool holdsImage();
    std::optional<FitsImage> currentImage();
    void readEncoding(FitsImage& image, const std::vector<LONGLONG>& lengths);
    void checkGzipTiles(const FitsImage& image, std::int64_t row);
    std::optional<double> number(const char* key);
    std::string text(const char* key);

    // cfitsio keeps tables and messages in globals, and guards them only in some builds.
    static inline std::mutex libraryMutex;

    std::shared_ptr<SourceFile> m_file;
    std::mutex m_bandMutex;
    std::uint64_t m_size;  // When unpacked.
    QByteArray m_unpacked; // Empty for a plain file.
    // cfitsio keeps the addresses of these two.
    void* m_memory = nullptr;
    std::size_t m_memorySize = 0;
    fitsfile* m_fits = nullptr;
    std::pair<int, std::int64_t> m_checked; // The unit and the first of the tiles that were checked last.
};

} // namespace pixtally
