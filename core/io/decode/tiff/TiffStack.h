#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/io/decode/tiff/TiffScale.h"

#include <numeric>

namespace pixtally {

inline std::vector<int> firstPages(std::size_t count) {
    std::vector<int> pages(count);
    std::iota(pages.begin(), pages.end(), 0);
    return pages;
}

// Frames that have the same channels: one image of an OME-TIFF, or the whole of any other TIFF.
struct TiffSeries {
    int pagesPerFrame = 1;
    std::vector<int> pages;                               // Frame by frame; directories count from 0.
    std::vector<std::string> pageNames;                   // For the pages of one frame; there may be fewer.
    std::optional<TiffScale> scale;                       // Goes before what the pages say.
    int significantBits = 0;                              // Likewise, unless it is 0.
    std::vector<std::optional<std::uint32_t>> pageColors; // As pageNames.
    StackCoordinates coordinates;
    // These two are known for OME-TIFF only.
    std::string name;
    std::vector<StackAxis> axes;

    int frameCount() const { return static_cast<int>(pages.size()) / pagesPerFrame; }
};

// The pages that are the channels of one frame.
struct FramePages {
    const TiffSeries& series;
    std::span<const int> pages;
};

// How a file's pages make up its frames. Frame numbers run through one series after another.
struct TiffStack {
    std::vector<TiffSeries> series;
    std::vector<StackAxis> axes;
    Notices notices;
    // By the frame numbers of version 1.0. Empty where those still hold.
    std::vector<FormerFrame> formerFrames;

    FramePages pagesOf(int frame) const;
    FrameCoordinates coordinatesOf(int frame) const;
    std::vector<FramePart> parts() const;
    // Keeps the chosen series alone, or without a choice all. Returns the names of all.
    std::vector<std::string> choose(const std::optional<std::string>& image);
};

inline TiffStack stackOfPages(std::vector<int> pages) {
    const StackAxis axis{StackAxis::Kind::Frame, static_cast<int>(pages.size())};
    return {.series = {{.pages = std::move(pages)}}, .axes = {axis}};
}

// For pages that were taken out of a stack, or added to one, while its description was kept.
inline Notice staleDescriptionNotice(std::size_t pageCount) {
    return {.cause = "stack-description",
            .text =
                QT_TRANSLATE_NOOP("Notice", "The description is that of another stack than the file holds, as in an "
                                            "extract. So each page, %1 in all, is read as a frame of its own."),
            .arguments = {std::to_string(pageCount)}};
}

} // namespace pixtally
