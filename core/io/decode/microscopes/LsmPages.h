#pragma once

#include "core/io/decode/arrays/StridedPlanes.h"
#include "core/io/decode/tiff/TiffEntries.h"

// An LSM file breaks the rules of TIFF in ways that libtiff cannot follow: its offsets start again at 4 GB, the lengths
// of its strips are those before compression, and the depths of two channels are not where they belong.
namespace pixtally {

inline constexpr const char* lsmFormat = "LSM";

// A directory that is no thumbnail. It has one strip for each channel.
struct LsmPage {
    std::vector<std::uint64_t> strips;
    int compression = 0;
    int predictor = 0;
};

// Throws for pages that are not like the first.
std::vector<LsmPage> readLsmPages(SourceFile& file, const StatedImage& image);

SampleType lsmSampleType(SourceFile& file, const TiffEntries& first, int channelCount);

// For a file beyond 4 GB. order lists the pages as they were written.
void unwrapLsmOffsets(std::vector<LsmPage>& pages, const std::vector<int>& order);

// It unpacks a compressed page.
Strides lsmStrides(SourceFile& file, const StatedImage& image, const LsmPage& page);

} // namespace pixtally
