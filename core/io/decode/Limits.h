#pragma once

#include "core/image/SampleType.h"
#include "core/image/TileGrid.h"

#include <QString>

#include <optional>

namespace pixtally {

// Throws ErrorCode::SideTooLong, or for an image without pixels that its file is damaged.
Size checkedSize(std::int64_t width, std::int64_t height, const char* format);

// In doubles, as a header can ask for more than any integer holds.
double planeBytes(Size size, SampleType type, double planeCount);

// Throws ErrorCode::NotEnoughMemory.
void requireMemory(double bytes);

// Makes requireMemory refuse more than this, whatever is available. For the whole process.
void capMemory(double bytes);

// The least that the system, this process's control groups and its address-space limit have left; nothing where they do
// not say. root is the folder that holds proc and sys.
std::optional<double> availableMemory(const QString& root = {});

} // namespace pixtally
