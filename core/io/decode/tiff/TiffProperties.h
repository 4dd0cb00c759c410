#pragma once

#include "core/io/decode/Metadata.h"
#include "core/io/decode/tiff/TiffHandle.h"

#include <QMap>

namespace pixtally {

// Keys and values that a program has written as text into a tag.
using TiffProperties = QMap<QString, QString>;

// Each of these is empty for a directory that the program did not write.
TiffProperties imageJProperties(const TiffEntries& entries);
TiffProperties scanImageProperties(const TiffEntries& entries);
// Of FEI's, Zeiss's and Tescan's electron microscopes, Aperio, MetaMorph and Micro-Manager.
TiffProperties instrumentProperties(const TiffEntries& entries);

// The tags of the handle's directory by their names, and all the properties above.
Metadata tiffMetadata(const TiffHandle& tiff, const TiffEntries& entries);

} // namespace pixtally
