#include "app/canvas/Viewport.h"

#include <cmath>

namespace pixtally {
namespace {

constexpr double largestZoom = 256;
constexpr int fitMargin = 8;

} // namespace

void Viewport::setImage(Size size, Orientation orientation) {
    m_orientation = orientation;
    if (std::exchange(m_image, size) != size || m_fitted)
        fit();
}

void Viewport::setWidget(QSize size, double pixelRatio) {
    m_widget = size;
    m_pixelRatio = pixelRatio;
    if (m_fitted)
        fit();
}

double Viewport::fittingZoom() const {
    const QSizeF room =
        (swapsAxes() ? m_widget.transposed() : m_widget).shrunkBy(QMargins() + fitMargin).expandedTo({1, 1});
    return std::min({room.width() / m_image.width, room.height() / m_image.height, largestZoom});
}

void Viewport::fit() {
    m_zoom = fittingZoom();
    m_centre = QPointF(m_image.width, m_image.height) / 2;
    m_fitted = true;
}

void Viewport::setZoom(double zoom, QPointF fixedInWidget) {
    const QPointF fixed = toImage(fixedInWidget);
    m_zoom = std::clamp(zoom, std::min(fittingZoom() / 4, 1.0), largestZoom);
    centreOn(m_centre + fixed - toImage(fixedInWidget));
}

void Viewport::panBy(QPointF inWidget) {
    centreOn(m_centre + toImage({}) - toImage(inWidget));
}

void Viewport::centreOn(QPointF inImage) {
    // Part of the image always stays in sight.
    const double slack = 0.4 * std::min(m_widget.width(), m_widget.height()) / m_zoom;
    m_centre = {std::clamp(inImage.x(), -slack, m_image.width + slack),
                std::clamp(inImage.y(), -slack, m_image.height + slack)};
    m_fitted = false;
}

QSize Viewport::deviceSize() const {
    return m_widget * m_pixelRatio;
}

QPointF Viewport::offset() const {
    const QSizeF upright = swapsAxes() ? deviceSize().transposed() : deviceSize();
    return {std::round(upright.width() / 2 - m_centre.x() * deviceScale()),
            std::round(upright.height() / 2 - m_centre.y() * deviceScale())};
}

QTransform Viewport::uprightToWidget() const {
    return turningOf(m_orientation, deviceSize()) * QTransform::fromScale(1 / m_pixelRatio, 1 / m_pixelRatio);
}

QTransform Viewport::imageToWidget() const {
    return QTransform(deviceScale(), 0, 0, deviceScale(), offset().x(), offset().y()) * uprightToWidget();
}

PixelRect Viewport::visiblePixels() const {
    const QRectF seen = imageToWidget().inverted().mapRect(QRectF({}, m_widget));
    const QRect pixels = seen.intersected(QRectF(0, 0, m_image.width, m_image.height)).toAlignedRect();
    return {pixels.x(), pixels.y(), pixels.width(), pixels.height()};
}

QRect Viewport::uprightArea(const QRectF& inWidget) const {
    const QSizeF image(std::max(std::round(m_image.width * deviceScale()), 1.0),
                       std::max(std::round(m_image.height * deviceScale()), 1.0));
    return uprightToWidget().inverted().mapRect(inWidget).intersected(QRectF(offset(), image)).toAlignedRect();
}

Sampling Viewport::samplingOf(const QRect& uprightArea) const {
    const auto along = [&](int first, int count, double corner, int limit) {
        std::vector<int> pixels(count);
        for (int i = 0; i < count; ++i)
            pixels[i] = std::clamp(static_cast<int>((first + i + 0.5 - corner) / deviceScale()), 0, limit - 1);
        return pixels;
    };
    return {deviceScale(), along(uprightArea.x(), uprightArea.width(), offset().x(), m_image.width),
            along(uprightArea.y(), uprightArea.height(), offset().y(), m_image.height), m_image};
}

} // namespace pixtally
