#include "app/tools/LineTool.h"

#include <QPainter>

#include <cmath>

namespace pixtally {
namespace {

QLineF lineOf(const Along& along) {
    return {along.from.x, along.from.y, along.to.x, along.to.y};
}

// To the centre of a pixel, where a level or upright line needs no interpolation. Zoomed far in, to a quarter of one.
QPointF onPixelCentre(QPointF at, double screenPixel) {
    const double steps = screenPixel < 1.0 / 16 ? 4 : 1;
    const auto snap = [&](double place) {
        return std::round((std::clamp<double>(place, -maxImageSide, 2 * maxImageSide - 1) - 0.5) * steps) / steps + 0.5;
    };
    return {snap(at.x()), snap(at.y())};
}

QPointF inStepsOf45Degrees(QPointF fixed, QPointF moved) {
    QPointF apart = moved - fixed;
    const double longer = std::max(std::abs(apart.x()), std::abs(apart.y()));
    for (double* side : {&apart.rx(), &apart.ry()})
        *side = std::abs(*side) > 0.414 * longer ? std::copysign(longer, *side) : 0;
    return fixed + apart;
}

} // namespace

void LineTool::press(const ToolEvent& event) {
    const std::optional<Along>& along = m_document.settings().profile;
    const QLineF line = along && along->kind == Along::Kind::Line ? lineOf(*along) : QLineF();
    const auto isOn = [&](QPointF handle) { return !line.isNull() && event.isNear(handle, 7); };
    using enum Grip::Part;
    m_grip = {along && along->kind == Along::Kind::Radius ? Centre
              : isOn(line.p2())                           ? To
              : isOn(line.p1())                           ? From
              : isOn(line.center())                       ? Middle
                                                          : New,
              event.at, along};
    if (m_grip->part == Centre)
        drag(event);
}

void LineTool::drag(const ToolEvent& event) {
    if (!m_grip)
        return;
    Along along = m_grip->before.value_or(Along());
    QLineF line = lineOf(along);
    const QPointF at = onPixelCentre(event.at, event.screenPixel);
    const QPointF pressed = onPixelCentre(m_grip->pressed, event.screenPixel);
    const auto endFrom = [&](QPointF fixed) {
        return event.modifiers.testFlag(Qt::ShiftModifier) ? inStepsOf45Degrees(fixed, at) : at;
    };
    using enum Grip::Part;
    if (m_grip->part == New)
        line = {pressed, endFrom(pressed)};
    else if (m_grip->part == From)
        line.setP1(endFrom(line.p2()));
    else if (m_grip->part == To)
        line.setP2(endFrom(line.p1()));
    else if (m_grip->part == Middle)
        line.translate(at - pressed);
    if (m_grip->part == Centre)
        along.centre = toPoint(at);
    else if (!line.isNull())
        along = {Along::Kind::Line, along.centre, toPoint(line.p1()), toPoint(line.p2()), along.width};
    else
        return;
    m_document.changeSettings([&](Settings& settings) {
        settings.profile = along;
        if (settings.plot.source != PlotSource::Profile) // The other choices were made for another table.
            settings.plot = {PlotSource::Profile};
    });
}

bool LineTool::key(int key) {
    if (key != Qt::Key_Escape || !m_grip)
        return false;
    m_document.changeSettings([before = m_grip->before](Settings& settings) { settings.profile = before; });
    finish();
    return true;
}

void LineTool::paint(QPainter& painter, const QTransform& imageToWidget) const {
    const std::optional<Along>& along = m_document.settings().profile;
    if (!along || along->kind != Along::Kind::Line || along->from == along->to)
        return;
    const QLineF line = imageToWidget.map(lineOf(*along));
    for (const QPointF handle : {line.p1(), line.center(), line.p2()})
        paintHandle(painter, handle);
}

} // namespace pixtally
