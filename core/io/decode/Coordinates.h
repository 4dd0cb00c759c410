#pragma once

#include "core/io/decode/StackAxes.h"

#include <string>

namespace pixtally {

// Where a microscope's stage stood.
struct StagePlace {
    double x = 0;
    double y = 0;
    std::string unit;

    bool operator==(const StagePlace&) const = default;
};

// When and where a frame was taken, as far as its file says. Texts are UTF-8.
struct FrameCoordinates {
    std::optional<double> time;     // In seconds, from the file's own zero.
    std::optional<double> position; // On the slice or spectral axis.
    std::string positionUnit;       // May be empty.
    std::string positionName;       // What the file calls an axis that is no depth, such as "FREQ".
    std::optional<StagePlace> stage;
    // The axes that they belong to; see axisFor().
    StackAxis::Kind timeAxis = StackAxis::Kind::Time;
    StackAxis::Kind positionAxis = StackAxis::Kind::Slice;

    void dropPosition();
    // Drops what is not finite, and rounds to 15 digits, so that three steps of 0.1 make 0.3.
    void tidy();
    bool operator==(const FrameCoordinates&) const = default;
};

// The times or the positions of a stack's frames. It holds none if it was made of numbers that cannot be right.
class AxisValues {
public:
    AxisValues() = default;
    // By the place along the axis. The step has to be positive.
    static AxisValues even(double step, double start = 0);
    // One for each frame of the whole stack.
    static AxisValues listed(std::vector<double> values, int frameCount);
    // From each frame's distance to the one before. None may be negative, and not all zero.
    static AxisValues summed(std::vector<double> steps, int frameCount);

    bool isEmpty() const { return m_step == 0 && m_listed.empty(); }
    bool isListed() const { return !m_listed.empty(); }
    // A plain series of frames passes for any kind of axis. A step alone says nothing of an axis of length 1.
    std::optional<double> at(int frame, StackAxis::Kind kind, const std::vector<StackAxis>& axes) const;

private:
    double m_step = 0;
    double m_start = 0;
    std::vector<double> m_listed;
};

// What a reader fills in from a header.
struct StackCoordinates {
    AxisValues times; // In seconds.
    AxisValues positions;
    std::string positionUnit;
    std::string positionName;
    std::vector<StagePlace> stages; // One for each frame, or none.

    FrameCoordinates at(int frame, const std::vector<StackAxis>& axes) const;
};

} // namespace pixtally
