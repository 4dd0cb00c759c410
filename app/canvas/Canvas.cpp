#include "app/canvas/Canvas.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace pixtally {
namespace {

// When the event happened, which includes its wait in the queue. X11 and Wayland stamp events with the monotonic
// clock's milliseconds; a stamp that is plainly from another clock counts as now.
Clock::time_point timeOf(const QInputEvent& event) {
    using std::chrono::milliseconds;
    const Clock::time_point now = Clock::now();
    const auto nowMs = std::chrono::floor<milliseconds>(now);
    const auto age = static_cast<std::uint32_t>(nowMs.time_since_epoch().count() - event.timestamp());
    return age < 10'000 ? Clock::time_point(nowMs - milliseconds(age)) : now;
}

void paintGuide(QPainter& painter, const Scene::Guide& guide, const QTransform& imageToWidget) {
    paintOutline(painter, imageToWidget.map(guide.outline));
    QPainterPath mark = imageToWidget.map(guide.mark);
    if (!guide.mark.isEmpty() && mark.length() < 10) // As across a thin line.
        mark.addEllipse(mark.boundingRect().center(), 5, 5);
    painter.strokePath(mark.translated(0.8, 0.8), QPen(Qt::black, 0));
    painter.strokePath(mark, QPen(QColor(0xfff34d), 0));
    if (guide.label.isEmpty())
        return;
    QRectF plate(imageToWidget.map(guide.labelAt) + QPointF(10, 10),
                 QSizeF(painter.fontMetrics().size(0, guide.label)) + QSizeF(8, 2));
    plate.moveRight(std::min<double>(plate.right(), painter.window().right()));
    painter.fillRect(plate, QColor(0, 0, 0, 170));
    painter.setPen(Qt::white);
    painter.drawText(plate, Qt::AlignCenter, guide.label);
}

QPointF directionOf(int key) {
    return {key == Qt::Key_Left    ? -1.0
            : key == Qt::Key_Right ? 1.0
                                   : 0.0,
            key == Qt::Key_Up     ? -1.0
            : key == Qt::Key_Down ? 1.0
                                  : 0.0};
}

} // namespace

Canvas::Canvas(Document& document, ViewOptions& view, Scene& scene, ToolBox& tools, QWidget* parent)
    : QWidget(parent), m_document(document), m_view(view), m_scene(scene), m_tools(tools) {
    setAccessibleName(tr("Image"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 160);
    connect(&document, &Document::imageChanged, this, &Canvas::onImageChanged);
    connect(&scene, &Scene::changed, this, &Canvas::onSceneChanged);
    connect(&scene, &Scene::pictureChanged, this, &Canvas::reportHover);
    connect(&scene, &Scene::samplesArrived, this, &Canvas::reportHover);
    connect(&scene, &Scene::wantedInView, this, &Canvas::bringIntoView);
    connect(&tools, &ToolBox::changed, this, &Canvas::updateToolOverlay);
    onImageChanged();
}

void Canvas::onImageChanged() {
    if (!m_document.image())
        return;
    m_viewport.setImage(m_document.size(), m_document.image()->frame->orientation);
    onViewChanged();
}

void Canvas::onSceneChanged(const QRect& area) {
    update(area.isNull() ? rect() : widgetArea(area, 2));
    updateLabels();
    updateScaleBar();
    updateToolOverlay();
}

void Canvas::onViewChanged() {
    if (m_pointer && !m_dragging && m_document.image())
        m_tools.tool().hover(toolEventAt(*m_pointer, {}));
    m_scene.setView(m_viewport.visiblePixels(), m_viewport.deviceScale());
    onSceneChanged({});
    reportHover();
    emit viewChanged();
}

QRect Canvas::widgetArea(const QRectF& inImage, int margin) const {
    const QRectF area = m_viewport.imageToWidget().mapRect(inImage) + QMarginsF(margin, margin, margin, margin);
    return (area & rect()).toAlignedRect();
}

void Canvas::updateLabels() {
    std::vector<RegionLabel> labels;
    if (m_view.values().showRegions && m_document.placed().size() > 1)
        labels =
            placeLabels(m_document.placed(), m_document.current(), m_viewport.imageToWidget(), rect(), fontMetrics());
    if (labels == m_labels)
        return;
    for (const auto* each : {&labels, &m_labels}) {
        for (const RegionLabel& label : *each)
            update(label.rect);
    }
    m_labels = std::move(labels);
}

// Whatever changes it repaints the whole canvas.
void Canvas::updateScaleBar() {
    m_scaleBar.reset();
    if (!m_document.image() || !m_view.values().showScaleBar)
        return;
    const Frame& frame = *m_document.image()->frame;
    if (const auto pixel =
            ScaleBar::pixelWidthOf(m_document.effectiveSettings().pixelSize.of(frame), frame.orientation)) {
        const QRect shown = widgetArea(QRectF(0, 0, frame.size().width, frame.size().height), 0);
        m_scaleBar = ScaleBar::place(*pixel, m_viewport.zoom(), shown, font(), m_view.values().illustration.barLength);
    }
}

void Canvas::updateToolOverlay() {
    const std::optional<QRectF> bounds = m_tools.tool().overlayBounds();
    update(std::exchange(m_toolArea, bounds ? widgetArea(*bounds, 8) : QRect()));
    update(m_toolArea);
    const bool pans = m_spaceHeld || m_tools.kind() == ToolKind::Pan;
    const Qt::CursorShape shape = m_panButton != Qt::NoButton ? Qt::ClosedHandCursor
                                  : pans                      ? Qt::OpenHandCursor
                                                              : m_tools.tool().cursor();
    if (shape != cursor().shape())
        setCursor(shape);
}

void Canvas::reportHover() {
    std::optional<QPoint> pixel;
    if (m_pointer) {
        const QPointF at = m_viewport.toImage(*m_pointer);
        if (const QPoint whole(std::floor(at.x()), std::floor(at.y()));
            m_document.size().contains(whole.x(), whole.y()))
            pixel = whole;
    }
    emit m_scene.pointerMoved(pixel);
    emit hovered(pixel);
}

void Canvas::setZoom(double zoom) {
    m_viewport.setZoom(zoom, m_pointer.value_or(QRectF(rect()).center()));
    onViewChanged();
}

void Canvas::fit() {
    m_viewport.fit();
    onViewChanged();
}

void Canvas::centreOn(QPointF inImage) {
    m_viewport.centreOn(inImage);
    onViewChanged();
}

void Canvas::bringIntoView(const QRectF& inImage) {
    constexpr double leastSide = 8; // On screen.
    const double side = std::max(inImage.width(), inImage.height());
    const double zoom = std::min(std::max(m_viewport.zoom(), std::min(3 * leastSide / side, leastSide)),
                                 0.8 * std::min(width(), height()) / side);
    const bool isLargeEnough = side * m_viewport.zoom() >= leastSide;
    if (isLargeEnough && QRectF(rect()).contains(m_viewport.imageToWidget().mapRect(inImage)))
        return;
    m_viewport.setZoom(zoom, QRectF(rect()).center());
    centreOn(inImage.center());
}

void Canvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(event->rect(), palette().color(QPalette::Dark));
    if (!m_document.image())
        return;
    m_viewport.setWidget(size(), devicePixelRatioF()); // The ratio changes without an event of its own.
    const QRegion dirty = event->region().rectCount() <= 6 ? event->region() : QRegion(event->rect());
    for (const QRect& part : dirty) {
        // With a margin, so that outlines at the part's border see their neighbours.
        const QRect area = m_viewport.uprightArea(part + QMargins(1, 1, 1, 1));
        if (area.isEmpty())
            continue;
        painter.save();
        painter.setClipRect(part);
        painter.setTransform(m_viewport.uprightToWidget());
        painter.drawImage(area.topLeft(), m_scene.render(m_viewport.samplingOf(area)));
        painter.restore();
    }
    painter.setClipRect(event->rect()); // Lets Qt draw hairlines directly.
    painter.setRenderHint(QPainter::Antialiasing);
    paintLabels(painter, m_labels);
    if (const std::optional<QRectF>& spotlight = m_scene.spotlight()) {
        const QRectF area = m_viewport.imageToWidget().mapRect(*spotlight) & QRectF(rect() + QMargins(50, 50, 50, 50));
        QPainterPath ring;
        ring.addRoundedRect(area + QMarginsF(9, 9, 9, 9), 10, 10);
        if (!area.isEmpty()) {
            painter.strokePath(ring, QPen(Qt::black, 4));
            painter.strokePath(ring, QPen(Qt::white, 2));
        }
    }
    paintGuide(painter, m_scene.guide(), m_viewport.imageToWidget());
    if (m_scaleBar && m_scaleBar->plate.intersects(event->rect()))
        m_scaleBar->paint(painter);
    m_tools.tool().paint(painter, m_viewport.imageToWidget());
}

void Canvas::resizeEvent(QResizeEvent*) {
    m_viewport.setWidget(size(), devicePixelRatioF());
    onViewChanged();
}

ToolEvent Canvas::toolEventAt(QPointF inWidget, Qt::KeyboardModifiers modifiers) const {
    return {m_viewport.toImage(inWidget), modifiers, 1 / m_viewport.zoom()};
}

void Canvas::sendToTool(void (Tool::*handler)(const ToolEvent&), const QMouseEvent& event) {
    if (!m_document.image())
        return;
    emit inputTimeChanged(timeOf(event));
    (m_tools.tool().*handler)(toolEventAt(event.position(), event.modifiers()));
    emit inputTimeChanged(std::nullopt);
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    m_pointer = m_pressedAt = event->position();
    if (event->button() != Qt::LeftButton || m_spaceHeld || m_tools.kind() == ToolKind::Pan) {
        m_panButton = event->button();
    } else {
        m_dragging = true;
        const bool twice = event->type() == QEvent::MouseButtonDblClick;
        sendToTool(twice ? &Tool::doubleClick : &Tool::press, *event);
    }
    updateToolOverlay();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

// A dialog or a menu that opens in mid-drag takes the button's release away.
void Canvas::endGesture() {
    m_panButton = Qt::NoButton;
    if (std::exchange(m_dragging, false))
        m_tools.tool().finish();
    updateToolOverlay();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if ((m_dragging && !event->buttons().testFlag(Qt::LeftButton)) ||
        (m_panButton != Qt::NoButton && !event->buttons().testFlag(m_panButton)))
        endGesture();
    const QPointF last = std::exchange(m_pointer, event->position()).value_or(event->position());
    if (m_panButton != Qt::NoButton) {
        m_viewport.panBy(event->position() - last);
        onViewChanged();
        return;
    }
    sendToTool(m_dragging ? &Tool::drag : &Tool::hover, *event);
    updateToolOverlay();
    reportHover();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == m_panButton)
        m_panButton = Qt::NoButton;
    if (event->button() == Qt::LeftButton && std::exchange(m_dragging, false))
        sendToTool(&Tool::release, *event);
    const bool drawsNothing =
        event->button() == Qt::RightButton || m_tools.kind() == ToolKind::Select || m_tools.kind() == ToolKind::Pan;
    if (const QPointF at = m_viewport.toImage(event->position());
        drawsNothing && QLineF(m_pressedAt, event->position()).length() < 3)
        emit m_scene.pointedAt(QPoint(std::floor(at.x()), std::floor(at.y())));
    updateToolOverlay();
}

void Canvas::wheelEvent(QWheelEvent* event) {
    m_pointer = event->position();
    m_viewport.panBy({event->angleDelta().x() / 2.0, 0});
    setZoom(m_viewport.zoom() * std::pow(2.0, event->angleDelta().y() / 360.0));
}

void Canvas::keyPressEvent(QKeyEvent* event) {
    const QPointF direction = directionOf(event->key());
    if (event->key() == Qt::Key_Space) {
        m_spaceHeld = true;
    } else if (!direction.isNull()) {
        const QPoint inImage = ((m_viewport.toImage(direction) - m_viewport.toImage({})) * m_viewport.zoom()).toPoint();
        if (event->modifiers().testFlag(Qt::ControlModifier) || !m_tools.nudge(inImage, *event)) {
            m_viewport.panBy(-64 * direction);
            onViewChanged();
        }
    } else if (!m_tools.tool().key(event->key())) {
        if (event->key() == Qt::Key_Escape)
            emit escaped();
        event->ignore();
    }
    updateToolOverlay();
}

void Canvas::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_spaceHeld = false;
    updateToolOverlay();
}

void Canvas::leaveEvent(QEvent*) {
    m_pointer.reset();
    m_tools.tool().leave();
    updateToolOverlay();
    reportHover();
}

void Canvas::focusOutEvent(QFocusEvent*) {
    m_spaceHeld = false;
    endGesture();
}

} // namespace pixtally
