#pragma once

#include "core/io/decode/ImageFile.h"
#include "core/stats/FormulaScope.h"

// Which frames of a stack formulas reach.
namespace pixtally {

// Which of the axes a reduction runs along, a bit for each. A plain series of frames passes for z and for t. Nothing if
// the stack has no such axis.
std::optional<unsigned> axesOf(ReductionAxis axis, const std::vector<StackAxis>& axes);
// Ascending: the frames that differ from one only along those axes.
std::vector<int> framesAlong(unsigned along, const std::vector<StackAxis>& axes, int frame);

// The frames that a formula can be worked out on have so many before and after them.
struct Neighbours {
    std::int64_t before = 0;
    std::int64_t after = 0;

    bool existFor(int frame, int count) const { return frame >= before && frame + after < count; }
};

Neighbours neighboursOf(const Formula& formula, const FormulaScope& scope);

// If the measured channels use the file only as in c0[SCI]: the first such name. Other extensions would repeat its
// figures.
std::optional<std::string> onlyExtensionOf(const Settings& settings);

// For each defined channel: the axes along which it is a projection, and so the same at every place. A bit for each.
using Projections = std::map<std::string, unsigned>;
// Says whether an input has several frames.
using StackTest = std::function<bool(const NamedInput&)>;

Projections projectionsOf(const std::vector<StackAxis>& axes, const Processing& processing, const StackTest& isStack);
// Those along which every measured channel is one.
unsigned projectedAxes(const Projections& projections, const Settings& settings);

// The frames that "every frame" means: not those that lack a neighbour, nor those that would only repeat a reduction.
class FrameVisit {
public:
    FrameVisit() = default;
    // Throws if the stack lacks one of the fixed places.
    FrameVisit(const std::vector<StackAxis>& axes, const FixedAxes& fixed, const Settings& settings,
               const StackTest& isStack);

    // Unless that leaves none.
    void keepOnly(const std::function<bool(int frame)>& isWanted);

    int count() const { return m_frames.empty() ? frameCountOf(m_axes) : static_cast<int>(m_frames.size()); }
    int frameAt(int place) const { return m_frames.empty() ? place : m_frames[place]; }
    // Of the places.
    const std::vector<StackAxis>& axes() const { return m_axes; }

private:
    std::vector<StackAxis> m_axes;
    std::vector<int> m_frames; // None means all.
};

} // namespace pixtally
