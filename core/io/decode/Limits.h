#pragma once

#include "core/image/Frame.h"

#include <QString>

#include <optional>

namespace pixtally {

// Throws ErrorCode::SideTooLong, or for an image without pixels that its file is damaged.
Size checkedSize(std::int64_t width, std::int64_t height, const char* format);

// Without the rows that pad the last tiles, which are never touched. In doubles, as a header can ask for more than any
// integer holds.
double planeBytes(Size size, SampleType type, double planeCount);

// Throws ErrorCode::NotEnoughMemory.
void requireMemory(double bytes);

// Throws ErrorCode::BlockTooLarge for a tile or a chunk, which is decoded as a whole, of an absurd number of bytes.
void checkBlockBytes(Size block, double bytes);

// What decoded pixels may take: a larger frame is read on demand, through a cache of this size. For the whole process.
// By default, and after setting 0, it is a quarter of the available memory.
std::size_t pixelMemory();
void setPixelMemory(std::size_t bytes);

// Has the allocator keep some freed memory. Tiles in flight and the results of many regions are tens of megabytes at a
// time, and fresh pages for them would take as long as the measuring. For the whole process.
void keepFreedMemory();

bool fitsInPixelMemory(const Frame& frame);

// Makes requireMemory refuse more than this, whatever is available. For the whole process.
void capMemory(double bytes);

// The least that the system, this process's control groups and its address-space limit have left; nothing where they do
// not say. root is the folder that holds proc and sys.
std::optional<double> availableMemory(const QString& root = {});

} // namespace pixtally
