#include "app/chart/ProfilePlot.h"

#include <QPainter>

#include <cmath>
#include <limits>

namespace pixtally {

void ProfilePlot::setProfile(ProfileData data) {
    m_data = std::move(data);
    rebuild();
}

void ProfilePlot::setCurrentFrame(int frame) {
    m_currentFrame = frame;
    repaintData();
}

int ProfilePlot::frameAt(double x) const {
    return static_cast<int>(std::clamp(std::round(m_frameScale.valueAt(positionAt(x))), 0.0, m_data.frameCount - 1.0));
}

void ProfilePlot::rebuild() {
    double low = std::numeric_limits<double>::max();
    double high = -low;
    std::vector<LegendEntry> entries;
    for (const ProfileLine& line : m_data.lines) {
        entries.push_back(line.legend);
        for (const double value : line.values) {
            if (std::isfinite(value)) {
                low = std::min(low, value);
                high = std::max(high, value);
            }
        }
    }
    if (low > high)
        low = high = 0;
    const double margin = low < high ? high / 16 - low / 16 : std::max(0.5, std::abs(low) / 1024);
    m_valueScale = {{low - margin, high + margin}};
    m_frameScale = {.range = {-0.5, m_data.frameCount - 0.5}, .wholeNumbers = true};

    qsizetype digits = 5;
    for (const Tick& tick : m_valueScale.ticks(8))
        digits = std::max(digits, tick.label.size());
    setLegend(std::move(entries), m_data.omitted, static_cast<int>(digits));
    setAxes(m_frameScale, tr("Frame"), m_valueScale, m_data.figureTitle, false);
}

void ProfilePlot::paintData(QPainter& painter) const {
    if (m_currentFrame >= 0)
        painter.fillRect(QRectF(xOfFrame(m_currentFrame) - 1, area().top(), 2, area().height()), accentColor());
    // Smoothing and dots would cost seconds, and show nothing, where frames are denser than pixels.
    const bool sparse = area().width() > 4.0 * m_data.frameCount;
    painter.setRenderHint(QPainter::Antialiasing, area().width() > m_data.frameCount);
    for (const ProfileLine& line : m_data.lines) {
        painter.setPen(QPen(line.legend.color, sparse ? 1.5 : 0));
        painter.setBrush(line.legend.color);
        const auto pointOf = [&](int frame) {
            return QPointF(xOfFrame(frame), yOf(m_valueScale.positionOf(line.values[frame])));
        };
        for (int frame = 0; frame < static_cast<int>(line.values.size()); ++frame) {
            if (!std::isfinite(line.values[frame]))
                continue;
            const bool joined = frame > 0 && std::isfinite(line.values[frame - 1]);
            painter.drawLine(pointOf(joined ? frame - 1 : frame), pointOf(frame));
            if (sparse)
                painter.drawEllipse(pointOf(frame), 1.5, 1.5);
        }
    }
}

} // namespace pixtally
