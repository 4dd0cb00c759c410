#pragma once

#include "app/window/ActivityView.h"
#include "app/window/Program.h"

#include <QStatusBar>

class QLabel;

namespace pixtally {

// The pixel under the pointer or else a hint for the tool; background work; zoom; the device.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Program& work, QWidget* parent = nullptr);

    ActivityView& activity() const { return *m_activity; }
    void showPixel(std::optional<QPoint> pixel);
    void showZoom(double zoom);

private:
    QString toolHint() const;
    void showDevice();
    void showWarnings();

    Program& m_work;
    TextLine* m_pixel;
    QLabel* m_warnings;
    ActivityView* m_activity;
    TextLine* m_zoom;
    QLabel* m_device;
};

} // namespace pixtally
