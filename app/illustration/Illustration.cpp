#include "app/illustration/Illustration.h"

#include "app/display/OverlayRenderer.h"
#include "app/display/Turning.h"
#include "app/illustration/WholePicture.h"
#include "core/mask/Resample.h"

#include <QPainter>

#include <cmath>

namespace pixtally {
namespace {

// 1, unless the picture would be too small for its lettering, or larger than anybody prints.
double automaticScale(double longerSide) {
    double scale = 1;
    while (longerSide * scale < 256)
        scale *= 2;
    while (longerSide * scale > 8192)
        scale /= 2;
    return scale;
}

// 8 points where the size on paper is chosen, and else in proportion to the picture.
int textSizeFor(QSize picture, const IllustrationStyle& style) {
    const double side = std::sqrt(1.0 * picture.width() * picture.height());
    return qRound(std::max(style.size ? std::min(style.dpi * 8.0 / 72, side / 12) : side / 32, 11.0));
}

Sampling samplingOf(PixelRect area, QSize grid, Size image) {
    const auto along = [](int first, int length, int count) {
        std::vector<int> pixels(count);
        for (int i = 0; i < count; ++i)
            pixels[i] = first + underCentre(i, length, count);
        return pixels;
    };
    // The longer side has lost the least in rounding.
    const double scale = area.width > area.height ? 1.0 * grid.width() / area.width : 1.0 * grid.height() / area.height;
    return {scale, along(area.x, area.width, grid.width()), along(area.y, area.height, grid.height()), image};
}

QImage turnedImage(QImage image, Orientation turn) {
    if (swapsAxes(turn))
        image = image.transformed(QTransform().rotate(90)).mirrored(true, false);
    image.mirror(mirrorsX(turn), mirrorsY(turn));
    if (image.isNull())
        throw Error(ErrorCode::OutOfMemory);
    return image;
}

} // namespace

QSize pictureSizeOf(PixelRect area, Orientation orientation, const IllustrationStyle& style) {
    const QSizeF shown = swapsAxes(orientation) ? QSizeF(area.height, area.width) : QSizeF(area.width, area.height);
    double scale = style.scale.value_or(automaticScale(std::max({area.width, area.height, 1})));
    if (style.size) {
        scale = pixelsIn(style.size->width(), style.dpi) / shown.width();
        if (style.size->height() > 0)
            scale = std::min(scale, pixelsIn(style.size->height(), style.dpi) / shown.height());
    }
    return checkedPageSize({shown.width() * scale, shown.height() * scale});
}

Illustration::Illustration(const Subject& subject, PixelRect area, Engine* engine, const Progress& progress) {
    const IllustrationStyle& style = subject.view.illustration;
    const Size whole = subject.frame->size();
    const Orientation turn = subject.frame->orientation;
    area = overlap(area, wholeRect(whole));
    if (area.isEmpty())
        throw Error(ErrorCode::CropOutsideImage, {std::to_string(whole.width), std::to_string(whole.height)});
    const QSize size = pictureSizeOf(area, turn, style);
    m_font = pageFont(textSizeFor(size, style));
    m_turning = turningOf(turn, size);

    const Picture picture = subject.picture(engine, [&](double) { return !progress || progress(0); });
    const bool hasText = style.colorBar || !style.title.isEmpty();
    const int width = std::max(size.width(), hasText ? 10 * m_font.pixelSize() : 0);
    m_heading.emplace(style.title, m_font, QSizeF(width, std::max(width, size.height())));
    if (style.colorBar)
        m_colorBars.emplace(picture, m_font, width);
    const int top = style.title.isEmpty() ? 0 : static_cast<int>(m_heading->height()) + m_font.pixelSize() / 3;
    m_corner = {(width - size.width()) / 2, top};
    const int height = m_corner.y() + size.height() + (m_colorBars ? m_colorBars->height() : 0);
    m_page = {checkedPageSize(QSize(width, height)), style.dpi, style.title};

    const Sampling sampling = samplingOf(area, swapsAxes(turn) ? size.transposed() : size, whole);
    m_picture = renderWholePicture(picture, sampling, engine, progress);
    addRegions(subject, sampling, area);
    m_picture = turnedImage(std::move(m_picture), turn);
    if (style.scaleBar)
        addScaleBar(subject, 1.0 * size.width() / (swapsAxes(turn) ? area.height : area.width));
}

// While the picture is not yet turned.
void Illustration::addRegions(const Subject& subject, const Sampling& sampling, PixelRect area) {
    const IllustrationStyle& style = subject.view.illustration;
    if (style.names) {
        const QTransform toGrid =
            QTransform::fromTranslate(-area.x, -area.y) *
            QTransform::fromScale(1.0 * m_picture.width() / area.width, 1.0 * m_picture.height() / area.height);
        m_labels = placeLabels(subject.regions, nullptr, toGrid * m_turning,
                               m_turning.mapRect(QRectF(m_picture.rect())).toRect(), QFontMetrics(m_font));
    }
    if (!style.outlines)
        return;
    for (const PlacedRegion& placed : subject.regions) {
        if (placed.region->visible && placed.isMeasured())
            paintThinParts(m_picture, sampling, placed.mask, placed.region->color);
    }
    m_outlines.emplace(subject.regions, sampling, 2 * std::max(std::round(m_font.pixelSize() / 20.0), 1.0));
    if (m_outlines->areTooManyForVectors()) {
        QPainter painter(&m_picture);
        m_outlines->paint(painter);
        m_outlines.reset();
    }
}

void Illustration::addScaleBar(const Subject& subject, double scale) {
    const std::optional<Length>& wanted = subject.view.illustration.barLength;
    const std::optional<Length> pixel =
        ScaleBar::pixelWidthOf(subject.settings.pixelSize.of(*subject.frame), subject.frame->orientation);
    if (pixel)
        m_scaleBar = ScaleBar::place(*pixel, scale, m_picture.rect(), m_font, wanted);
    if (wanted && !pixel) {
        m_notices.push_back({"no-scale-bar",
                             QT_TRANSLATE_NOOP("Notice", "There is no scale bar, as the pixel size is not known."),
                             {},
                             {"--pixel-size"}});
    } else if (wanted && !(m_scaleBar && m_scaleBar->hasWantedLength)) {
        m_notices.push_back({"scale-bar-length",
                             QT_TRANSLATE_NOOP("Notice", "The scale bar's length is not used: it does not fit the "
                                                         "picture, or cannot be converted to %1."),
                             {pixel->unit}});
    }
}

void Illustration::paint(QPainter& painter) const {
    m_heading->paint(painter);
    painter.translate(m_corner);
    painter.drawImage(0, 0, m_picture);
    if (m_outlines) {
        painter.save();
        painter.setClipRect(m_picture.rect());
        painter.setTransform(m_turning, true);
        m_outlines->paint(painter);
        painter.restore();
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_font);
    paintLabels(painter, m_labels);
    if (m_scaleBar)
        m_scaleBar->paint(painter);
    painter.translate(-m_corner.x(), m_picture.height());
    if (m_colorBars)
        m_colorBars->paint(painter);
}

QImage Illustration::image() const {
    return pageImage(m_page, [this](QPainter& painter) { paint(painter); });
}

void Illustration::write(const QString& path) const {
    writePage(path, m_page, [this](QPainter& painter) { paint(painter); });
}

} // namespace pixtally
