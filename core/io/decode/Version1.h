#pragma once

#include "core/io/decode/ImageFile.h"

namespace pixtally {

// Changes the frame number and settings of a version 1 project so that they mean the same pixels of the file as they
// did in version 1.0. Returns a notice if the file, as it is opened, is now read in another way. Reads no pixels.
std::optional<Notice> convertFromVersion1(ImageFile& file, int& frame, Settings& settings, bool isPooled);

} // namespace pixtally
