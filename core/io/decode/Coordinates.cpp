#include "core/io/decode/Coordinates.h"

#include <algorithm>
#include <cmath>

namespace pixtally {

void FrameCoordinates::dropPosition() {
    position.reset();
    positionUnit.clear();
    positionName.clear();
}

void FrameCoordinates::tidy() {
    for (std::optional<double>* value : {&time, &position}) {
        if (*value && std::abs(**value) < 1e300)
            *value = QByteArray::number(**value, 'g', 15).toDouble();
        else
            value->reset();
    }
    if (!position)
        dropPosition();
    if (stage && !std::isfinite(stage->x + stage->y))
        stage.reset();
}

AxisValues AxisValues::even(double step, double start) {
    AxisValues values;
    if (step > 0 && std::isnormal(step) && std::isfinite(start)) {
        values.m_step = step;
        values.m_start = start;
    }
    return values;
}

AxisValues AxisValues::listed(std::vector<double> values, int frameCount) {
    AxisValues all;
    if (std::ssize(values) == frameCount &&
        std::ranges::all_of(values, [](double each) { return std::isfinite(each); }))
        all.m_listed = std::move(values);
    return all;
}

AxisValues AxisValues::summed(std::vector<double> steps, int frameCount) {
    if (std::ranges::any_of(steps, [](double step) { return step < 0; }))
        return {};
    // The wider type keeps thousands of steps from adding up their rounding.
    long double sum = 0;
    for (double& step : steps) {
        sum += step;
        step = static_cast<double>(sum);
    }
    return sum > 0 ? listed(std::move(steps), frameCount) : AxisValues();
}

std::optional<double> AxisValues::at(int frame, StackAxis::Kind kind, const std::vector<StackAxis>& axes) const {
    if (isListed())
        return frame < std::ssize(m_listed) ? std::optional(m_listed[frame]) : std::nullopt;
    if (axes.size() == 1 && axes.front().kind == StackAxis::Kind::Frame)
        kind = StackAxis::Kind::Frame;
    const std::optional<int> place = placeAlong(kind, axes, frame);
    if (isEmpty() || !place || (m_start == 0 && placeAlong(kind, axes, frameCountOf(axes) - 1) == 0))
        return {};
    return m_start + m_step * *place;
}

FrameCoordinates StackCoordinates::at(int frame, const std::vector<StackAxis>& axes) const {
    return {.time = times.at(frame, StackAxis::Kind::Time, axes),
            .position = positions.at(frame, StackAxis::Kind::Slice, axes),
            .positionUnit = positionUnit,
            .positionName = positionName,
            .stage = frame < std::ssize(stages) ? std::optional(stages[frame]) : std::nullopt};
}

} // namespace pixtally
