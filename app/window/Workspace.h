#pragma once

#include "app/canvas/Scene.h"
#include "app/files/Autosave.h"
#include "app/files/Exporter.h"
#include "app/files/Opener.h"
#include "app/files/RegionJobs.h"
#include "app/tools/ToolBox.h"
#include "app/worker/DeviceChoice.h"
#include "app/worker/Measurer.h"

namespace pixtally {

// The program without its widgets. It outlives the window, which is built anew when the language changes.
// Each part uses only parts above it.
struct Workspace {
    // Starts the device and restores the remembered settings.
    Workspace();
    ~Workspace();
    Q_DISABLE_COPY_MOVE(Workspace)

    Document document;
    ViewOptions view;
    Tasks tasks;

    DeviceChoice devices{tasks};
    Measurer measurer{document, tasks};
    Highlighter highlighter{document, tasks};
    Warnings warnings{document, view, tasks};
    FilterPreview preview{document, tasks};
    SeriesRun stackRun{tasks};
    SeriesRun batchRun{tasks};

    Scene scene{document, view, preview, highlighter, warnings};
    ToolBox tools{document, view, tasks, scene};

    ImageLoader loader{document, tasks};
    Opener opener{document, view, tasks, loader};
    RegionJobs regionJobs{document, tasks};
    Exporter exporter{document, view, tasks};
    Autosave autosave{document, view, tasks};
};

} // namespace pixtally
