#pragma once

#include <QString>

namespace pixtally {

// A FITS cube from an RGGB sensor with 2 electrons a count, a black level of 256 and 25 hot pixels: five pairs of ever
// dimmer flats, whose corners get 60 % of the centre's light, and then two darks.
void writeSensorSample(const QString& path);

} // namespace pixtally
