#pragma once

#include "core/io/decode/tiff/TiffStack.h"

namespace pixtally {

// For stacks of gray pages of one size, which ScanImage or tifffile may declare to be channels. Nothing if the first
// directory says no such thing. Each page is a frame, with a notice, if the pages do not fit what it says.
std::optional<TiffStack> stackOfChannelPages(const TiffEntries& first, const std::vector<int>& pages);

// Notes where each page is in a stack of one series. Version 1.0 gave those pages as frames.
void rememberFormerFrames(TiffStack& stack, const std::vector<int>& formerPages);

// How many pages share the directory of a MetaMorph stack or of a "truncated" one by tifffile; else 1.
int rawPageCount(const TiffEntries& first, double samplesPerPage);

// Adds a notice if tifffile has stored an array of three or four planes as colours, which it does unless told not to.
void notePlanesAsColors(const TiffEntries& first, Notices& notices);

} // namespace pixtally
