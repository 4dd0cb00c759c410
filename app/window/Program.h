#pragma once

#include "app/batch/FileBatch.h"
#include "app/canvas/Warnings.h"
#include "app/channels/ChannelPreview.h"
#include "app/channels/InputWatcher.h"
#include "app/devices/DeviceChoice.h"
#include "app/files/Autosave.h"
#include "app/files/ChangeWatcher.h"
#include "app/files/Opener.h"
#include "app/histogram/Highlighter.h"
#include "app/histogram/HistogramPins.h"
#include "app/objects/ObjectMarker.h"
#include "app/plots/ProfileGuide.h"
#include "app/regions/RegionJobs.h"
#include "app/tools/ToolBox.h"

namespace pixtally {

// The program without its widgets: the workspace, and each feature's state and background work.
struct Program : Workspace {
    // Starts the device.
    Program();
    // Waits for the background work, which uses the parts below.
    ~Program();
    Q_DISABLE_COPY_MOVE(Program)

    DeviceChoice devices{tasks, messages};
    ChannelPreview preview{document, view, tasks, scene};
    InputWatcher inputWatcher{*this};
    Measurer pairMeasurer{document, tasks, pairSnapshotOf};
    Highlighter highlighter{*this};
    ObjectFinder objectFinder{*this, highlighter};
    ObjectMarker objectMarker{*this, objectFinder};
    Warnings warnings{document, view, tasks, scene};
    ToolBox tools{document, view, tasks, scene};
    RegionJobs regionJobs{*this};
    ProjectSaver saver{*this};
    Opener opener{*this, saver};
    ChangeWatcher changeWatcher{*this, opener};
    Autosave autosave{*this, saver};
    FileBatch batch{*this};
    HistogramPins histogramPins{*this};
    Plotter plotter{*this, objectFinder, batch};
    ProfileGuide profileGuide{*this, plotter, tools};
};

} // namespace pixtally
