#pragma once

#include "app/workspace/Exporter.h"
#include "app/workspace/ImageLoader.h"
#include "app/workspace/Measurer.h"
#include "app/workspace/NoticeBanners.h"
#include "app/workspace/PictureFeed.h"

namespace pixtally {

// What all features share, without any widget. It outlives the window, which is built anew when the language changes.
// Each part uses only parts above it.
struct Workspace {
    // Restores the remembered settings, which the destructor stores.
    Workspace();
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    Document document;
    ViewOptions view;
    Messages messages;
    NoticeBanners notices{document, messages};
    Tasks tasks{messages};
    ImageLoader loader{document, tasks};
    Measurer measurer{document, tasks};
    Scene scene{document, view};
    PictureFeed feed{scene, tasks, messages};
    Exporter exporter{document, tasks, messages};
};

} // namespace pixtally
