#pragma once

#include <QImage>

namespace pixtally {

// A made-up fluorescence micrograph: cells with blue nuclei, green bodies and red granules. Always the same.
QImage sampleImage();

} // namespace pixtally
