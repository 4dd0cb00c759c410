#pragma once

#include "app/panels/ActivityView.h"
#include "app/window/Workspace.h"

#include <QStatusBar>

class QLabel;

namespace pixtally {

// The pixel under the pointer or else a hint for the tool; background work; zoom; device and kernel time.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& work, QWidget* parent = nullptr);

    ActivityView& activity() const { return *m_activity; }
    void showPixel(std::optional<QPoint> pixel);
    void showZoom(double zoom);
    void announce(const QString& message);

private:
    QString toolHint() const;
    void showDevice();
    void showWarnings();

    Workspace& m_work;
    TextLine* m_pixel;
    QLabel* m_warnings;
    ActivityView* m_activity;
    TextLine* m_zoom;
    TextLine* m_device;
    TextLine* m_kernelTime;
};

} // namespace pixtally
