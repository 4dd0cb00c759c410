#include "app/canvas/OverviewMap.h"

#include <QMouseEvent>
#include <QPainter>

namespace pixtally {

OverviewMap::OverviewMap(const Document& document, const Scene& scene, Canvas& canvas)
    : QWidget(&canvas), m_document(document), m_scene(scene), m_canvas(canvas) {
    setObjectName("overviewMap");
    setAccessibleName(tr("Overview"));
    setToolTip(tr("The whole image. Click or drag to move the view."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::PointingHandCursor);
    m_pace.setSingleShot(true);
    m_pace.setInterval(250);
    connect(&m_pace, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(&scene, &Scene::changed, this, [this] {
        if (isHidden())
            m_picture = {};
        else if (!m_pace.isActive())
            m_pace.start();
    });
    connect(&canvas, &Canvas::viewChanged, this, &OverviewMap::followView);
    followView();
}

void OverviewMap::followView() {
    constexpr int largeSide = 8192;
    constexpr int side = 160;
    constexpr int border = 16; // The viewport keeps half of it free on each side.
    const Size image = m_document.size();
    const bool isLarge = m_document.image() &&
                         (!m_document.image()->frame->isInMemory() || std::max(image.width, image.height) > largeSide);
    setVisible(isLarge && m_scene.visible().size().area() < image.area() / 2 &&
               std::min(m_canvas.width(), m_canvas.height()) > 2 * side);
    if (isHidden())
        return;
    const Orientation orientation = m_document.image()->frame->orientation;
    QSize picture = QSize(image.width, image.height).scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    if (orientation >= Orientation::Transpose)
        picture.transpose();
    const QSize whole = picture + QSize(border, border);
    if (whole != size())
        m_picture = {};
    setGeometry({QPoint(m_canvas.width() - whole.width() - 8, m_canvas.height() - whole.height() - 8), whole});
    m_viewport.setWidget(whole, devicePixelRatioF());
    m_viewport.setImage(image, orientation);
    update();
}

void OverviewMap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(QPalette::Window));
    const QRect area = m_viewport.uprightArea(rect());
    if (m_picture.isNull())
        m_picture = m_scene.renderOverview(m_viewport.samplingOf(area));
    painter.setTransform(m_viewport.uprightToWidget());
    painter.drawImage(area.topLeft(), m_picture);
    painter.resetTransform();

    const PixelRect visible = m_scene.visible();
    const QRectF exact =
        m_viewport.imageToWidget().mapRect(QRectF(visible.x, visible.y, visible.width, visible.height));
    QRectF frame({}, exact.size().expandedTo({5, 5}));
    frame.moveCenter(exact.center());
    for (const QPen& pen : {QPen(Qt::black, 3), QPen(QColor(0xffd84d), 1)}) {
        painter.setPen(pen);
        painter.drawRect(frame.toRect());
    }
}

void OverviewMap::mousePressEvent(QMouseEvent* event) {
    m_canvas.centreOn(m_viewport.toImage(event->position()));
}

void OverviewMap::mouseMoveEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

} // namespace pixtally
