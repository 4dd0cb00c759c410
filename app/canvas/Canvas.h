#pragma once

#include "app/canvas/Viewport.h"
#include "app/display/RegionLabels.h"
#include "app/tools/ToolBox.h"
#include "app/workspace/Scene.h"

#include <QWidget>

namespace pixtally {

// Shows the scene, zooms and pans, and hands all other input to the tool in image coordinates.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Document& document, ViewOptions& view, Scene& scene, ToolBox& tools, QWidget* parent = nullptr);

    const Viewport& viewport() const { return m_viewport; }
    const std::optional<ScaleBar>& scaleBar() const { return m_scaleBar; }
    // About the pointer, if that is over the canvas.
    void setZoom(double zoom);
    void fit();
    void centreOn(QPointF inImage);

signals:
    void viewChanged();
    // Nothing when the pointer is not over the image.
    void hovered(std::optional<QPoint> pixel);
    // Esc was pressed, and the tool had no use for it.
    void escaped();
    // Sent around each event that a tool gets: first with its time, then with nothing.
    void inputTimeChanged(std::optional<pixtally::Clock::time_point> time);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    // Unless it is there already, and large enough to be seen.
    void bringIntoView(const QRectF& inImage);
    void onImageChanged();
    void onSceneChanged(const QRect& area);
    void onViewChanged();
    void updateLabels();
    void updateScaleBar();
    void updateToolOverlay();
    void sendToTool(void (Tool::*handler)(const ToolEvent&), const QMouseEvent& event);
    ToolEvent toolEventAt(QPointF inWidget, Qt::KeyboardModifiers modifiers) const;
    void endGesture();
    void reportHover();
    QRect widgetArea(const QRectF& inImage, int margin) const;

    Document& m_document;
    ViewOptions& m_view;
    Scene& m_scene;
    ToolBox& m_tools;
    Viewport m_viewport;
    std::vector<RegionLabel> m_labels;
    std::optional<ScaleBar> m_scaleBar;
    QRect m_toolArea;
    std::optional<QPointF> m_pointer;
    QPointF m_pressedAt;
    Qt::MouseButton m_panButton = Qt::NoButton;
    bool m_spaceHeld = false;
    bool m_dragging = false;
};

} // namespace pixtally
