#include "app/image/ImageFeature.h"

#include "app/image/ImagePanel.h"

namespace pixtally {

ImageFeature::ImageFeature(Shell& shell) {
    shell.addPanel("image", tr("Image"), new ImagePanel(shell.work().document));
}

} // namespace pixtally
