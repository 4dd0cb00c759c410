#pragma once

#include "core/io/decode/SourceFile.h"

namespace pixtally {

// The FITS file inside a gzip file. It unpacks only what the headers declare, and only if that fits in memory.
QByteArray unpackFits(SourceFile& file);

} // namespace pixtally
