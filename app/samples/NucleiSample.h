#pragma once

#include <QString>

namespace pixtally {

// A 16-bit TIFF of 60 cells in DAPI, GFP and mCherry, at 0.325 µm. The nuclei of 20 touch in pairs. In every third
// cell the GFP has moved into the nucleus.
void writeNucleiSample(const QString& path);

} // namespace pixtally
