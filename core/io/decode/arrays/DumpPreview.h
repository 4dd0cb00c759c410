#pragma once

#include "core/io/decode/DumpLayout.h"
#include "core/io/decode/ImageFile.h"

namespace pixtally {

// Up to so many evenly spread rows of a dump's first frame, as far as the file holds it, whether or not the layout
// fits its length. The plane is in memory. Throws an Error that names the file.
PlanePtr readDumpPreview(const QString& path, const DumpLayout& layout, int mostRows, const Progress& progress);

} // namespace pixtally
