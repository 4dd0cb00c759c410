#pragma once

#include "app/shell/Shell.h"

namespace pixtally {

// The Image panel, and the commands for contrast and colour map.
class ImageFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ImageFeature)

public:
    explicit ImageFeature(Shell& shell);
};

} // namespace pixtally
