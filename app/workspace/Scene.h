#pragma once

#include "app/display/ObjectRenderer.h"
#include "app/display/OverlayRenderer.h"
#include "app/display/Picture.h"
#include "app/display/ViewOptions.h"
#include "app/document/Document.h"

#include <QPainterPath>

namespace pixtally {

// Everything that is drawn in image coordinates: the picture, the regions over it, and marked pixels.
class Scene : public QObject {
    Q_OBJECT

public:
    struct Reading {
        ChannelInfo channel;
        double value;
    };

    // Channels whose samples the engine makes.
    struct Computed {
        Processing processing;
        std::vector<ChannelInfo> channels;

        bool operator==(const Computed&) const = default;
    };

    // Lines over the picture that are no region, in image pixels.
    struct Guide {
        QPainterPath outline;
        QPainterPath mark; // The place that is pointed at in a plot.
        QString label;
        QPointF labelAt;

        bool operator==(const Guide&) const = default;
    };

    Scene(Document& document, ViewOptions& view);

    // Those that the picture needs, or would need to show the filter. The document has an image.
    Computed wantedChannels() const;
    // Until they are there, the stored channels stand in.
    void setComputedChannels(std::vector<DisplayChannel> channels);
    // Later layers are drawn over earlier ones. A layer is empty while its marks are null.
    std::size_t addMarkLayer();
    void setMarks(std::size_t layer, std::shared_ptr<const PixelMarks> marks);

    // Drawn between the regions and the marks. The spotlight is a ring around an area, in image pixels.
    void setObjects(std::shared_ptr<const ObjectMarks> objects, std::optional<QRectF> spotlight);
    const std::optional<QRectF>& spotlight() const { return m_spotlight; }

    void setGuide(Guide guide);
    const Guide& guide() const { return m_guide; }

    const Picture& picture() const { return m_picture; }
    // False while the unfiltered picture stands in for a filtered one.
    bool showsMeasuredValues() const;
    // A Bayer split has its colours in the picture only where they are filtered.
    bool showsMosaic() const;
    // Whether stored channels stand in because the view holds too much of a large image to work out.
    bool needsCloserView() const;
    // Of stored channels only.
    const Picture& storedPicture() const { return m_storedPicture; }
    QImage render(const Sampling& sampling) const;
    // The stored picture with the regions, for a small map of the whole image.
    QImage renderOverview(const Sampling& sampling) const;

    // These take a channel's name, or none for all. A contrast that is not typed is automatic.
    void setContrast(const std::string& channel, std::optional<ValueRange> range);
    std::optional<ValueRange> typedContrast(const std::string& channel) const;
    // Nothing unless its measured values are on show.
    std::optional<ValueRange> contrastOf(const std::string& channel) const;
    // What a channel would be shown with. Nothing if its samples would have to be worked out for that.
    std::optional<ValueRange> contrastIfShown(const ChannelInfo& channel);
    ContrastRule contrastRule() const;
    void findContrastAnew();

    // Told by the canvas: the part of the image on screen, and the screen pixels to one of its pixels.
    void setView(PixelRect visible, double scale);
    PixelRect visible() const { return m_visible; }
    double scale() const { return m_scale; }

    // The values on show at a pixel.
    std::vector<Reading> shownAt(int x, int y) const;
    // The values of the measured channels there, or of the named one, as far as they are at hand.
    std::vector<double> measuredAt(int x, int y, const std::string& name = {}) const;

signals:
    void pictureChanged();
    void viewMoved();
    // Sent by the canvas. Nothing when the pointer is not over the image.
    void pointerMoved(std::optional<QPoint> pixel);
    // Sent by the canvas for a click that is no tool's: with the right button, or with a tool that draws nothing.
    void pointedAt(QPoint pixel);
    // The canvas brings the area into view.
    void wantedInView(const QRectF& area);
    // Sent by the list of channels.
    void channelChosen(const std::string& name);
    // Tiles of the picture have been read.
    void samplesArrived();
    // In image pixels; a null rectangle means everywhere.
    void changed(const QRect& area);

private:
    struct HeldContrast {
        std::string channel;
        std::optional<Processing> processing;
        ContrastRule rule;
        ValueRange range;
    };

    Computed shownChannels(bool isFiltered) const;
    const DisplayChannel* computed(const ChannelInfo& channel) const;
    bool canComputeView() const;
    ValueRange automaticContrast(const DisplayChannel& channel);
    std::vector<DisplayChannel> storedAmong(const std::vector<ChannelInfo>& channels) const;
    void compose();
    void paintRegions(QImage& image, const Sampling& sampling) const;
    void onRegionsChanged();

    Document& m_document;
    ViewOptions& m_view;
    std::vector<DisplayChannel> m_computed;
    std::vector<HeldContrast> m_held; // From the first frame that showed each channel.
    bool m_showsFiltered = false;
    std::vector<std::shared_ptr<const PixelMarks>> m_marks;
    std::shared_ptr<const ObjectMarks> m_objects;
    std::optional<QRectF> m_spotlight;
    Guide m_guide;
    Picture m_picture;
    Picture m_storedPicture;
    PixelRect m_visible;
    double m_scale = 1;
    std::vector<RegionPtr> m_drawn;
};

} // namespace pixtally
