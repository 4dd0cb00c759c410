#include "app/widgets/Icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace pixtally {
namespace {

QSvgRenderer& sheet() {
    static QSvgRenderer renderer(QStringLiteral(":/icons.svg"));
    return renderer;
}

// An icon that is painted afresh for each size, and so is sharp at any pixel ratio.
class PaintedIcon : public QIconEngine {
public:
    using Draw = std::function<void(QPainter&, const QRect&, const QColor& ink)>;

    PaintedIcon(QString name, Draw draw) : m_name(std::move(name)), m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new PaintedIcon(m_name, m_draw); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        const QColor ink = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        const QString key = QStringLiteral("icon %1 %2 %3").arg(m_name, ink.name()).arg(size.width());
        QPixmap result;
        if (QPixmapCache::find(key, &result) || size.isEmpty())
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        painter.setRenderHint(QPainter::Antialiasing);
        m_draw(painter, result.rect(), ink);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    Draw m_draw;
};

} // namespace

QIcon themedIcon(const QString& name) {
    if (!sheet().elementExists(name))
        return {};
    return QIcon(new PaintedIcon(name, [name](QPainter& painter, const QRect& rect, const QColor& ink) {
        // Every icon is drawn on the same 20-unit square, of which its own bounds are only a part.
        painter.scale(rect.width() / 20.0, rect.height() / 20.0);
        sheet().render(&painter, name, sheet().boundsOnElement(name));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(QRect(0, 0, 20, 20), ink);
    }));
}

QIcon applicationIcon() {
    QIcon icon;
    QSvgRenderer logo(QStringLiteral(":/pixtally.svg"));
    for (const int side : {32, 64, 128, 256}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        logo.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QIcon swatchIcon(const QColor& color) {
    return QIcon(new PaintedIcon(color.name(), [color](QPainter& painter, const QRect& rect, const QColor&) {
        const double unit = rect.width() / 8.0;
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(rect).adjusted(unit, unit, -unit, -unit), unit, unit);
    }));
}

} // namespace pixtally
