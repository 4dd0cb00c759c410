#pragma once

#include <QString>

#include <map>
#include <optional>
#include <vector>

// How a frame's number relates to its places along the axes of a stack. The first axis varies fastest.
namespace pixtally {

struct StackAxis {
    enum class Kind : std::uint8_t { Frame, Slice, Time };

    Kind kind = Kind::Frame;
    int length = 1;

    bool operator==(const StackAxis&) const = default;
};

inline int frameCountOf(const std::vector<StackAxis>& axes) {
    int count = 1;
    for (const StackAxis& axis : axes)
        count *= axis.length;
    return count;
}

// "frames", "z" or "t"; never translated.
QString axisName(StackAxis::Kind kind);

// In all that follows, several axes of one kind count as one.

// From 0. Nothing if the stack has no such axis.
std::optional<int> placeAlong(StackAxis::Kind kind, const std::vector<StackAxis>& axes, int frame);

// The axis along which a frame's time or position changes: the first of that kind, or else the very first.
std::size_t axisFor(StackAxis::Kind kind, const std::vector<StackAxis>& axes);

// The places that a run over frames keeps while it goes along the other axes.
using FixedAxes = std::map<StackAxis::Kind, int>;

// For a run along one kind of axis that passes through this frame.
FixedAxes fixedBeside(StackAxis::Kind along, const std::vector<StackAxis>& axes, int frame);

// Throws ErrorCode::NoSuchAxis or NoSuchPlace.
int firstFrameAt(const FixedAxes& fixed, const std::vector<StackAxis>& axes);

// As in "z=3,t=0".
QString spellFixedAxes(const FixedAxes& fixed);
std::optional<FixedAxes> parseFixedAxes(const QString& text);

} // namespace pixtally
