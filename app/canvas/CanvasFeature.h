#pragma once

#include "app/canvas/Canvas.h"
#include "app/shell/Shell.h"

namespace pixtally {

// The image in the middle of the window, with the commands that zoom it and choose what is drawn over it.
class CanvasFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::CanvasFeature)

public:
    CanvasFeature(Shell& shell, ToolBox& tools);

    // The window takes it into its layout.
    Canvas& canvas() const { return *m_canvas; }

private:
    void addZoom(Shell& shell);
    static void addOverlays(Shell& shell);

    Canvas* m_canvas;
};

} // namespace pixtally
