#pragma once

#include "app/canvas/Canvas.h"

#include <QTimer>

namespace pixtally {

// A small picture of a large image in the canvas's corner, while that shows only a part of it. Dragging moves the view.
class OverviewMap : public QWidget {
    Q_OBJECT

public:
    OverviewMap(const Document& document, const Scene& scene, Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void followView();

    const Document& m_document;
    const Scene& m_scene;
    Canvas& m_canvas;
    Viewport m_viewport;
    QImage m_picture; // Null when it is to be rendered again.
    QTimer m_pace;
};

} // namespace pixtally
