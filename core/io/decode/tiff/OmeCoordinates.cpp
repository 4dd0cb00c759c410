#include "core/io/decode/tiff/OmeCoordinates.h"

#include "core/io/decode/Units.h"

#include <cmath>

namespace pixtally {
namespace {

// That of the frame's first channel that has one.
OmePlane planeOf(const OmeImage& image, const Czt& frame) {
    const auto found = image.planes.lower_bound({frame[1], frame[2], frame[0]});
    const bool isOfFrame = found != image.planes.end() && found->first[0] == frame[1] && found->first[1] == frame[2];
    return isOfFrame ? found->second : OmePlane();
}

double inUnit(const OmeQuantity& quantity, const QString& unit) {
    return quantity.unit == unit ? quantity.value : convertUnit(quantity.value, quantity.unit, unit).value_or(NAN);
}

// The axis is an index into Czt.
class OmeAxis {
public:
    OmeAxis(const OmeImage& image, const std::vector<Czt>& frames, int axis)
        : m_image(image), m_frames(frames), m_axis(axis) {}

    // Some writers repeat one stamp or stage position along the whole axis, which says nothing of it.
    AxisValues listed(OmeQuantity OmePlane::*part, const QString& unit) const {
        std::vector<double> values;
        bool varies = m_frames.front()[m_axis] == m_frames.back()[m_axis];
        for (const Czt& frame : m_frames) {
            values.push_back(inUnit(planeOf(m_image, frame).*part, unit));
            if (!std::isfinite(values.back()))
                return {};
            varies = varies || (frame[3 - m_axis] == m_frames.front()[3 - m_axis] && values.back() != values.front());
        }
        return varies ? AxisValues::listed(std::move(values), static_cast<int>(m_frames.size())) : AxisValues();
    }

    // A file of a set may hold any of the places.
    AxisValues stepped(double step) const {
        if (!(step > 0) || m_image.lengths[m_axis] == 1)
            return {};
        std::vector<double> values;
        values.reserve(m_frames.size());
        for (const Czt& frame : m_frames)
            values.push_back(step * frame[m_axis]);
        return AxisValues::listed(std::move(values), static_cast<int>(m_frames.size()));
    }

private:
    const OmeImage& m_image;
    const std::vector<Czt>& m_frames;
    int m_axis;
};

std::vector<StagePlace> stagesOf(const OmeImage& image, const std::vector<Czt>& frames) {
    std::vector<StagePlace> stages;
    for (const Czt& frame : frames) {
        const OmePlane plane = planeOf(image, frame);
        if (!std::isfinite(plane.x.value))
            return {};
        stages.push_back({plane.x.value, inUnit(plane.y, plane.x.unit), standardUnit(plane.x.unit)});
    }
    return stages;
}

} // namespace

StackCoordinates omeCoordinates(const OmeImage& image, const std::vector<Czt>& frames) {
    constexpr qsizetype longestUnit = 32;
    const OmeAxis slices(image, frames, 1);
    const OmeAxis times(image, frames, 2);
    const QString planeUnit = planeOf(image, frames.front()).z.unit.left(longestUnit);
    StackCoordinates coordinates{.times = times.listed(&OmePlane::time, "s"),
                                 .positions = slices.listed(&OmePlane::z, planeUnit),
                                 .positionUnit = standardUnit(planeUnit),
                                 .stages = stagesOf(image, frames)};
    if (coordinates.times.isEmpty())
        coordinates.times = times.stepped(inUnit(image.interval, "s"));
    // A stage's own counts are of less use than a spacing that has a unit.
    if (coordinates.positions.isEmpty() || coordinates.positionUnit.empty()) {
        AxisValues spaced = slices.stepped(image.spacing.value);
        if (std::string unit = standardUnit(image.spacing.unit); !spaced.isEmpty() && !unit.empty()) {
            coordinates.positions = std::move(spaced);
            coordinates.positionUnit = std::move(unit);
        }
    }
    return coordinates;
}

} // namespace pixtally
