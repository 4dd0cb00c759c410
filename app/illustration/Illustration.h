#pragma once

#include "app/chart/Heading.h"
#include "app/display/RegionLabels.h"
#include "app/illustration/ColorBars.h"
#include "app/illustration/Outlines.h"
#include "app/illustration/Subject.h"

namespace pixtally {

// The size of an area of a frame as it is drawn, without title and colour bars. Throws ErrorCode::PictureTooLarge.
QSize pictureSizeOf(PixelRect area, Orientation orientation, const IllustrationStyle& style);

// An area of a frame as the window shows it, with what the view's illustration style puts on and around it.
// Any thread may make and write one.
class Illustration {
public:
    // Reads the pixels. The engine may be null unless the subject needs it. Throws ErrorCode::CropOutsideImage.
    Illustration(const Subject& subject, PixelRect area, Engine* engine, const Progress& progress);

    // The doubts about what was drawn.
    const Notices& notices() const { return m_notices; }
    QImage image() const;
    // As PNG, SVG or PDF, by the ending.
    void write(const QString& path) const;

private:
    void addRegions(const Subject& subject, const Sampling& sampling, PixelRect area);
    void addScaleBar(const Subject& subject, double scale);
    void paint(QPainter& painter) const;

    Page m_page;
    QFont m_font;
    QImage m_picture;
    QPoint m_corner;      // Of the picture on the page.
    QTransform m_turning; // From the sampled grid to the picture.
    std::optional<Heading> m_heading;
    std::optional<Outlines> m_outlines;
    std::vector<RegionLabel> m_labels;
    std::optional<ScaleBar> m_scaleBar;
    std::optional<ColorBars> m_colorBars;
    Notices m_notices;
};

} // namespace pixtally
