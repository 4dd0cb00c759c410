#pragma once

#include "core/io/report/Measurement.h"
#include "core/objects/ObjectFinding.h"

namespace pixtally {

// The objects of one frame, before any is dropped or the user's rules are applied.
struct MeasuredObjects {
    Measurement measurement; // It names the regions that were searched, which the background is not.
    ObjectResult objects;
};

// Where the request's frame is from.
struct FrameOfObjects {
    QString file;
    int index = 0;
    FrameFacts facts;
    Notices notices;
};

// The labels are the frame's, if the settings name any. A gap where it has to look is thrown.
MeasuredObjects measureObjects(Engine& engine, Request request, const LabelFrame* labels, const Labeller& labeller,
                               const FrameOfObjects& source, const Progress& progress);

} // namespace pixtally
