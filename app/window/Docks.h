#pragma once

#include "app/window/Parts.h"

class QDockWidget;
class QToolBar;

namespace pixtally {

// The toolbar and the panels around the image, and where they are.
class Docks {
    Q_DECLARE_TR_FUNCTIONS(pixtally::Docks)

public:
    // Makes them, hidden, and enters the panels in parts.
    explicit Docks(Parts& parts);

    // Shows them as the user last had them. Until then the start page has the window to itself.
    void restore();
    void reset();
    void remember() const;

private:
    QDockWidget* add(const char* name, const QString& title, QWidget* panel);
    void addToolBar();

    Parts& m_parts;
    QToolBar* m_toolBar = nullptr;
    QDockWidget* m_regions;
    QDockWidget* m_processing;
    QDockWidget* m_image;
    QDockWidget* m_histogram;
    QDockWidget* m_statistics;
    QDockWidget* m_profile;
    QDockWidget* m_batch;
    bool m_shown = false;
};

} // namespace pixtally
