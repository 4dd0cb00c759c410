#pragma once

#include "core/io/decode/tiff/OmeDocument.h"
#include "core/io/decode/tiff/TiffStack.h"

namespace pixtally {

// Leaves the runs that lie in the file of this name, which the document is from.
void dropForeignRuns(OmeDocument& document, const QString& fileName);

// The frames that the document's runs make up. If they do not form whole frames, the stack has a notice and one series
// without pages.
TiffStack omeStack(OmeDocument document, int pageCount, int samplesPerPage);

} // namespace pixtally
