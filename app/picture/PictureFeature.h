#pragma once

#include "app/shell/Shell.h"

namespace pixtally {

// The commands that export and copy the picture.
class PictureFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::PictureFeature)

public:
    explicit PictureFeature(Shell& shell);

private:
    static void askAndExport(Shell& shell);
};

} // namespace pixtally
