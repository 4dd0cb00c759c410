#pragma once

#include "core/image/Frame.h"

class QImage;

namespace pixtally {

// The samples of an image that Qt holds, such as a pasted one, without premultiplication.
FramePtr frameFromQImage(const QImage& image);

} // namespace pixtally
