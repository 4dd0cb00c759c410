#include "app/chart/BarCanvas.h"

#include <QPaintEngine>
#include <QPainter>

namespace pixtally {

BarCanvas::BarCanvas(QPainter& painter, const QRectF& area, double resolution)
    : m_painter(painter), m_area(area), m_resolution(resolution) {
    if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        m_raster = QImage((area.size() * resolution).toSize(), QImage::Format_ARGB32_Premultiplied);
        m_raster.setDevicePixelRatio(resolution);
        m_raster.fill(Qt::transparent);
    }
}

void BarCanvas::fill(const QRectF& rect, const QColor& color) {
    if (m_raster.isNull()) {
        m_painter.fillRect(rect, color);
        return;
    }
    const QPoint from = ((rect.topLeft() - m_area.topLeft()) * m_resolution).toPoint();
    const QPoint to = ((rect.bottomRight() - m_area.topLeft()) * m_resolution).toPoint();
    const int left = std::max(from.x(), 0);
    const int right = std::min(to.x(), m_raster.width());
    const int bottom = std::min(to.y(), m_raster.height());
    const QRgb over = qPremultiply(color.rgba());
    const std::uint32_t rest = 255 - qAlpha(over);
    auto* pixels = reinterpret_cast<QRgb*>(m_raster.bits());
    const qsizetype stride = m_raster.bytesPerLine() / qsizetype{sizeof(QRgb)};
    for (int y = std::max(from.y(), 0); y < bottom; ++y) {
        for (int x = left; x < right; ++x) {
            QRgb& pixel = pixels[y * stride + x];
            pixel =
                over + ((pixel & 0xff00ffU) * rest >> 8 & 0xff00ffU) + ((pixel >> 8 & 0xff00ffU) * rest & 0xff00ff00U);
        }
    }
}

void BarCanvas::finish() {
    if (!m_raster.isNull())
        m_painter.drawImage(m_area.topLeft(), m_raster);
}

} // namespace pixtally
