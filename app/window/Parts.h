#pragma once

#include "app/widgets/Actions.h"
#include "app/window/Prompts.h"
#include "app/window/Workspace.h"

class QMainWindow;

namespace pixtally {

class BatchPanel;
class Canvas;
class HistogramPanel;
class ProcessingPanel;
class ProfilePanel;
class RegionPanel;
class StatusBar;

// What the commands act on. The widgets are made after the menus, as their buttons need the actions; they are all
// there before any action runs.
struct Parts {
    QMainWindow* window;
    Workspace& work;
    Actions actions;
    Prompts prompts;

    QMenu* regionMenu = nullptr;
    QMenu* channelMenu = nullptr;
    QMenu* panelMenu = nullptr;

    Canvas* canvas = nullptr;
    StatusBar* status = nullptr;
    HistogramPanel* histogram = nullptr;
    RegionPanel* regions = nullptr;
    ProcessingPanel* processing = nullptr;
    ProfilePanel* profile = nullptr;
    BatchPanel* batch = nullptr;

    std::function<void()> resetLayout;
    std::function<void()> languageChosen;

    Actions::Condition hasImage() const {
        return [this] { return work.document.image() != nullptr; };
    }
    Actions::Condition hasRegion() const {
        return [this] { return work.document.regions().count() > 0; };
    }
    Actions::Condition hasStack() const {
        return [this] { return work.document.image() && work.document.image()->frameCount > 1; };
    }
    Actions::Condition hasFilter() const {
        return [this] { return work.document.image() && work.document.settings().processing.filter; };
    }
};

// Shows the dock that holds a panel, in front of its tab neighbours.
void reveal(QWidget* panel);

} // namespace pixtally
