#include "app/chart/Page.h"

#include "core/image/Error.h"
#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/XmlText.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

#include <cmath>

namespace pixtally {
namespace {

void paintOnWhite(QPainter& painter, const Page& page, const PaintPage& paint) {
    painter.fillRect(QRect({}, page.size), Qt::white);
    paint(painter);
}

void writeSvg(QBuffer& buffer, const Page& page, const PaintPage& paint) {
    QSvgGenerator svg;
    svg.setOutputDevice(&buffer);
    svg.setSize(page.size);
    svg.setResolution(page.dpi);
    svg.setViewBox(QRect({}, page.size));
    svg.setTitle(page.title.toHtmlEscaped()); // Qt writes the title as it is.
    svg.setDescription(QStringLiteral("Pixtally " PIXTALLY_VERSION));
    QPainter painter(&svg);
    paintOnWhite(painter, page, paint);
    painter.end();
    // Qt writes control characters as they are too, wherever a name has one.
    buffer.buffer() = withXmlCharactersOnly(QString::fromUtf8(buffer.data())).toUtf8();
}

void writePdf(QBuffer& buffer, const Page& page, const PaintPage& paint) {
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    const QSizeF millimetres = QSizeF(page.size) * millimetresOf(1, page.dpi);
    pdf.setPageSize(QPageSize(millimetres.expandedTo({1, 1}), QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    pdf.setTitle(page.title);
    pdf.setCreator(QStringLiteral("Pixtally " PIXTALLY_VERSION));
    QPainter painter(&pdf);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    // Qt rounds the sheet to whole points.
    const QSizeF shares(1.0 * pdf.width() / page.size.width(), 1.0 * pdf.height() / page.size.height());
    const double scale = std::min(shares.width(), shares.height());
    painter.scale(scale, scale);
    paintOnWhite(painter, page, paint);
}

} // namespace

QSize checkedPageSize(QSizeF pixels) {
    constexpr int mostMillions = 100;
    constexpr int longestSide = 32000; // QPainter draws no further.
    const double width = std::max(std::round(pixels.width()), 1.0);
    const double height = std::max(std::round(pixels.height()), 1.0);
    if (!(width * height <= mostMillions * 1e6) || std::max(width, height) > longestSide) {
        throw Error(ErrorCode::PictureTooLarge,
                    {QString::number(width, 'g', 12).toStdString(), QString::number(height, 'g', 12).toStdString(),
                     std::to_string(mostMillions), std::to_string(longestSide)});
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

QFont pageFont(int pixelSize) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixelSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QImage pageImage(const Page& page, const PaintPage& paint) {
    QImage image(checkedPageSize(page.size), QImage::Format_RGB32);
    if (image.isNull())
        throw Error(ErrorCode::OutOfMemory);
    QPainter painter(&image);
    paintOnWhite(painter, page, paint);
    painter.end();
    image.setDotsPerMeterX(qRound(pixelsIn(1000, page.dpi)));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    if (!page.title.isEmpty())
        image.setText(QStringLiteral("Title"), page.title);
    return image;
}

void writePage(const QString& path, const Page& page, const PaintPage& paint) try {
    checkedPageSize(page.size);
    QBuffer buffer;
    if (path.endsWith(QLatin1String(".svg"), Qt::CaseInsensitive))
        writeSvg(buffer, page, paint);
    else if (path.endsWith(QLatin1String(".pdf"), Qt::CaseInsensitive))
        writePdf(buffer, page, paint);
    else if (!pageImage(page, paint).save(&buffer, "PNG"))
        throw Error(ErrorCode::OutOfMemory);
    writeFileAtomically(path, buffer.data());
} catch (const Error& error) {
    throw error.inFile(path.toStdString());
}

} // namespace pixtally
