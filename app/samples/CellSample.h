#pragma once

#include <QString>

namespace pixtally {

// A PNG of cells with blue nuclei, green bodies and red granules.
void writeCellSample(const QString& path);

} // namespace pixtally
