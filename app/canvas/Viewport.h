#pragma once

#include "app/display/Sampling.h"
#include "app/display/Turning.h"

#include <QTransform>

namespace pixtally {

// Zoom, pan and orientation. Besides image and widget coordinates there is the upright grid: device pixels whose
// axes run as the image's do, in which everything is rendered before it is turned.
class Viewport {
public:
    void setImage(Size size, Orientation orientation);
    void setWidget(QSize size, double pixelRatio);

    // Widget pixels to an image pixel.
    double zoom() const { return m_zoom; }
    double deviceScale() const { return m_zoom * m_pixelRatio; }
    // Lasts through resizes until the user zooms or pans.
    void fit();
    void setZoom(double zoom, QPointF fixedInWidget);
    void panBy(QPointF inWidget);
    void centreOn(QPointF inImage);

    QTransform imageToWidget() const;
    QTransform uprightToWidget() const;
    QPointF toImage(QPointF inWidget) const { return imageToWidget().inverted().map(inWidget); }
    PixelRect visiblePixels() const;

    // The part of the upright grid that shows the image within an area of the widget.
    QRect uprightArea(const QRectF& inWidget) const;
    Sampling samplingOf(const QRect& uprightArea) const;

private:
    bool swapsAxes() const { return pixtally::swapsAxes(m_orientation); }
    QSize deviceSize() const;
    double fittingZoom() const;
    // Of the image's corner in the upright grid; whole, so that panning never resamples.
    QPointF offset() const;

    Size m_image{1, 1};
    Orientation m_orientation = Orientation::Normal;
    QSize m_widget{1, 1};
    double m_pixelRatio = 1;
    double m_zoom = 1;
    QPointF m_centre;
    bool m_fitted = true;
};

} // namespace pixtally
