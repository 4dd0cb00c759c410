#include "app/chart/ProfileView.h"

#include "app/text/NumberText.h"

#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace pixtally {

ProfileView::ProfileView(QWidget* parent) : ProfileView(new ProfilePlot, parent) {}

ProfileView::ProfileView(ProfilePlot* plot, QWidget* parent) : PlotView(plot, parent), m_profile(plot) {
    setAccessibleName(tr("Stack profile chart"));
    setFocusPolicy(Qt::NoFocus);
}

void ProfileView::mousePressEvent(QMouseEvent* event) {
    emit framePicked(m_profile->frameAt(event->position().x()));
}

void ProfileView::mouseMoveEvent(QMouseEvent* event) {
    const int frame = m_profile->frameAt(event->position().x());
    if (event->buttons() != Qt::NoButton)
        emit framePicked(frame);
    QString tip = QStringLiteral("<b>%1</b>").arg(tr("Frame %1").arg(frame));
    for (const ProfileLine& line : m_profile->profile().lines) {
        if (frame < static_cast<int>(line.values.size()) && std::isfinite(line.values[frame]))
            tip += QStringLiteral("<br>%1: %2").arg(line.legend.label.toHtmlEscaped(), numberText(line.values[frame]));
    }
    QToolTip::showText(event->globalPosition().toPoint(),
                       m_profile->area().contains(event->position()) ? tip : QString(), viewport());
}

} // namespace pixtally
