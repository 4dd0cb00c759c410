#pragma once

#include "core/image/Frame.h"
#include "core/io/decode/Metadata.h"

#include <QByteArrayView>

namespace pixtally {

// Normal for a number that EXIF and TIFF do not define.
Orientation orientationFromTag(int value);

// From an EXIF block, with or without its "Exif" prefix. Normal where it has none or is broken.
Orientation exifOrientation(QByteArrayView exif);

// Its entries on the camera and the exposure.
Metadata exifMetadata(QByteArrayView exif);

} // namespace pixtally
