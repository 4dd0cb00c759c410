#pragma once

#include <QString>

namespace pixtally {

// A FITS image of 200 stars and a faint galaxy, with sky coordinates at 1 arcsecond a pixel. The sky has 1000 counts
// and a noise of 20. All stars are 4 pixels wide at half height, and the one at 300,400 has 200,000 counts.
void writeStarSample(const QString& path);

} // namespace pixtally
