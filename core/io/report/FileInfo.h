#pragma once

#include "core/io/decode/ImageFile.h"

namespace pixtally {

// What "pixtally info" prints.
struct FileInfo {
    QByteArray json;
    Notices notices; // Those that the settings leave open; the JSON lists them too.
};

// Reads no pixels where the format allows that.
FileInfo fileInfoOf(ImageFile& image, const Settings& settings);

} // namespace pixtally
