#pragma once

#include "app/chart/Scale.h"

#include <QChart>

class QCategoryAxis;

namespace pixtally {

struct LegendEntry {
    QString label; // Plain text.
    QColor color;
};

// A chart whose axes and grid come from Qt Charts, and whose data and legend are painted here: Qt's series are too
// slow to follow a brush, and its legend reads labels as HTML.
class Plot : public QChart {
    Q_OBJECT

public:
    Plot();

    void setAppearance(const QPalette& colors, const QFont& textFont);
    // In place of the plot's own, unless empty.
    void setAxisTitles(const QString& x, const QString& y);
    // Shown over the data, such as while it is not current.
    void setNotice(const QString& notice);

    // 0..1 along the horizontal axis.
    double positionAt(double x) const { return (x - m_area.left()) / m_area.width(); }
    const QRectF& area() const { return m_area; }

protected:
    // Called when size or appearance changed; ends by calling setAxes().
    virtual void rebuild() = 0;
    // Clipped to area().
    virtual void paintData(QPainter& painter) const = 0;
    // One of several small charts, which does without the title of its horizontal axis.
    virtual bool isCompact() const { return false; }

    // Also lays the plot out, so area() is valid afterwards. Tick labels get room for so many digits, which keeps the
    // plot still as they change.
    void setLegend(std::vector<LegendEntry> entries, int omitted, int labelDigits);
    void setAxes(const Scale& x, const QString& xTitle, const Scale& y, const QString& yTitle, bool compactY);
    void repaintData();
    double xOf(double position) const { return m_area.left() + position * m_area.width(); }
    double yOf(double position) const { return m_area.bottom() - position * m_area.height(); }
    QColor textColor() const { return m_colors.color(QPalette::Text); }
    const QFont& textFont() const { return m_font; }
    QColor accentColor() const { return m_colors.color(QPalette::Highlight); }

    void resizeEvent(QGraphicsSceneResizeEvent* event) override;

private:
    class Layer;
    struct Axis {
        QCategoryAxis* item = nullptr;
        std::vector<Tick> ticks;
        QString title;
        QString chosenTitle;

        const QString& shownTitle() const { return chosenTitle.isEmpty() ? title : chosenTitle; }
        void setTicks(std::vector<Tick> wanted);
    };
    struct PlacedEntry {
        LegendEntry entry;
        QPointF at;
    };

    void paintLayer(QPainter& painter) const;

    Layer* m_layer;
    Axis m_x;
    Axis m_y;
    QPalette m_colors;
    QFont m_font;
    QString m_notice;
    std::vector<PlacedEntry> m_legend;
    QRectF m_area{0, 0, 1, 1};
};

} // namespace pixtally
