#pragma once

#include "app/display/Picture.h"
#include "app/display/ViewOptions.h"
#include "core/compute/Engine.h"
#include "core/regions/Placement.h"

namespace pixtally {

// A frame with all that decides how it looks. It shares nothing that changes, so any thread may draw it.
struct Subject {
    FramePtr frame;    // Level 0.
    FramePtr measured; // The chosen level, with the operands of formulas.
    std::vector<FramePtr> smallerLevels;
    std::vector<DisplayChannel> stored; // Drawing fills and empties their resolutions; see withOwnResolutions().
    Settings settings;
    ViewValues view;
    ContrastRule contrastRule = ContrastRule::Percentiles;
    std::map<std::string, ValueRange> heldContrasts; // They stand in for the automatic ones.
    std::vector<PlacedRegion> regions;

    bool needsEngine() const;
    // The engine may be null where it is not needed.
    Picture picture(Engine* engine, const Progress& progress) const;
};

// Copies that leave the tiles of the window alone.
std::vector<DisplayChannel> withOwnResolutions(std::vector<DisplayChannel> channels);

} // namespace pixtally
