#pragma once

#include "app/workspace/Workspace.h"

namespace pixtally {

// The usual graphs. Each only sets what the user could have, and can change afterwards. The document has an image.
class PlotPresets {
    Q_DECLARE_TR_FUNCTIONS(pixtally::PlotPresets)

public:
    explicit PlotPresets(Workspace& work) : m_work(work) {}

    void plotAlong(Along::Kind kind) const;
    void plot(PlotSource source) const;

    void timeCourse() const;
    void spectrum() const;
    void widthAtHalfHeight() const;
    // Variance against mean, from a stack whose frames are pairs of equal flats.
    void cameraGain() const;

private:
    // The run along that axis, or else through all frames.
    PlotSource runAlong(PlotSource wanted) const;
    std::string level() const;
    // Takes away what cameraGain() has set.
    void leaveGain() const;

    Workspace& m_work;
};

} // namespace pixtally
