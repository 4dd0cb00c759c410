#pragma once

#include "app/document/OpenImage.h"
#include "core/io/report/Figures.h"
#include "core/stats/Channels.h"

namespace pixtally {

// What is left of the user's settings on one image, and why the rest does not apply there.
struct ApplicableSettings {
    ApplicableSettings() = default;
    ApplicableSettings(const Settings& chosen, const OpenImage& image, bool hasBackground);

    // Without the choices that do not apply to the frame, and with those that the window makes for the user.
    Settings onFrame;
    // The same, but with the formulas, which may suit other frames, and all that builds on them.
    Settings lasting;
    std::vector<ChannelInfo> measured; // On the frame.
    Notices notices;
};

// Of the rules of these figures, those that may work where the channels are not known yet.
RowRules rulesForAnyChannels(const FigureChoice& figures);

} // namespace pixtally
