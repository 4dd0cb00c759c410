#pragma once

#include "app/display/Picture.h"
#include "app/worker/FilterPreview.h"
#include "app/worker/Highlighter.h"
#include "app/worker/Warnings.h"

namespace pixtally {

// Everything that is drawn in image coordinates: the picture, the regions over it, and marked pixels.
class Scene : public QObject {
    Q_OBJECT

public:
    struct Reading {
        ChannelInfo channel;
        double value;
    };

    Scene(Document& document, ViewOptions& view, FilterPreview& preview, Highlighter& highlighter, Warnings& warnings);

    const Picture& picture() const { return m_picture; }
    // False while the unfiltered picture stands in for a filtered one.
    bool showsMeasuredValues() const;
    QImage render(const Sampling& sampling) const;
    void setView(PixelRect visible, double scale) { m_preview.setView(visible, scale); }

    // The values on show at a pixel.
    std::vector<Reading> shownAt(int x, int y) const;
    // The values of the measured channels there, as far as they are at hand.
    std::vector<double> measuredAt(int x, int y) const;

signals:
    void pictureChanged();
    // In image pixels; a null rectangle means everywhere.
    void changed(const QRect& area);

private:
    bool showsFiltered() const;
    void compose();
    void onRegionsChanged();

    Document& m_document;
    ViewOptions& m_view;
    FilterPreview& m_preview;
    Highlighter& m_highlighter;
    Warnings& m_warnings;
    Picture m_picture;
    std::vector<RegionPtr> m_drawn;
    const void* m_drawnHighlight = nullptr;
};

} // namespace pixtally
