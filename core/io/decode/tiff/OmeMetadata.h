#pragma once

#include "core/io/decode/tiff/TiffStack.h"

namespace pixtally {

inline constexpr const char* omeFormat = "OME-TIFF";

bool isOmeDescription(const QByteArray& description);

// The frames that this file holds of the images that its OME-XML describes; fileName tells it from the other files
// of a set. If they do not form whole frames, the stack has a notice and one series without pages. Throws if the XML is
// broken.
TiffStack readOmeStack(const QByteArray& description, const QString& fileName, int pageCount, int samplesPerPage);

} // namespace pixtally
