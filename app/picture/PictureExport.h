#pragma once

#include "app/workspace/Workspace.h"

namespace pixtally {

// A part of the image on show, to be drawn in a style.
struct PictureExport {
    Q_DECLARE_TR_FUNCTIONS(pixtally::PictureExport)

public:
    // In the view's style. Where that has no size, what is in view is as large as on the screen.
    static PictureExport of(const Workspace& work, bool isOfView);
    // What is in view at the size that it has there, without a title.
    static PictureExport ofScreen(const Workspace& work);

    // Draws the document as it is at the call, in the background. With no path the picture goes to the clipboard.
    void start(Workspace& work, const QString& path) const;

    PixelRect area;
    IllustrationStyle style;
};

} // namespace pixtally
