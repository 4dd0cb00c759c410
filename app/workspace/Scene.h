#pragma once

#include "app/display/OverlayRenderer.h"
#include "app/display/Picture.h"
#include "app/document/Document.h"
#include "app/document/ViewOptions.h"

namespace pixtally {

// Everything that is drawn in image coordinates: the picture, the regions over it, and marked pixels.
class Scene : public QObject {
    Q_OBJECT

public:
    struct Reading {
        ChannelInfo channel;
        double value;
    };

    Scene(Document& document, ViewOptions& view);

    // The measured channels after the filter, which can be shown instead of the stored ones.
    void setFilteredChannels(std::vector<DisplayChannel> channels);
    // Later layers are drawn over earlier ones. A layer is empty while its marks are null.
    std::size_t addMarkLayer();
    void setMarks(std::size_t layer, std::shared_ptr<const PixelMarks> marks);

    const Picture& picture() const { return m_picture; }
    // False while the unfiltered picture stands in for a filtered one.
    bool showsMeasuredValues() const;
    // The same without any filter.
    const Picture& storedPicture() const { return m_storedPicture; }
    QImage render(const Sampling& sampling) const;
    // The stored picture with the regions, for a small map of the whole image.
    QImage renderOverview(const Sampling& sampling) const;

    // Told by the canvas: the part of the image on screen, and the screen pixels to one of its pixels.
    void setView(PixelRect visible, double scale);
    PixelRect visible() const { return m_visible; }
    double scale() const { return m_scale; }

    // The values on show at a pixel.
    std::vector<Reading> shownAt(int x, int y) const;
    // The values of the measured channels there, as far as they are at hand.
    std::vector<double> measuredAt(int x, int y) const;

signals:
    void pictureChanged();
    void viewMoved();
    // Sent by the canvas. Nothing when the pointer is not over the image.
    void pointerMoved(std::optional<QPoint> pixel);
    // Tiles of the picture have been read.
    void samplesArrived();
    // In image pixels; a null rectangle means everywhere.
    void changed(const QRect& area);

private:
    bool showsFiltered() const;
    void compose();
    void paintRegions(QImage& image, const Sampling& sampling) const;
    void onRegionsChanged();

    Document& m_document;
    ViewOptions& m_view;
    std::vector<DisplayChannel> m_filtered;
    std::vector<std::shared_ptr<const PixelMarks>> m_marks;
    Picture m_picture;
    Picture m_storedPicture;
    PixelRect m_visible;
    double m_scale = 1;
    std::vector<RegionPtr> m_drawn;
};

} // namespace pixtally
