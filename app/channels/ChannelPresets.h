#pragma once

#include "app/channels/ChannelEditor.h"

namespace pixtally {

class ChannelPresets {
    Q_DECLARE_TR_FUNCTIONS(pixtally::ChannelPresets)

public:
    // The same ones in the same order for any stack, whose axes only decide what they offer.
    static std::vector<ChannelEditor::Preset> all(const std::vector<StackAxis>& axes);
    // For a formula that is typed, with or without a name.
    static ChannelEditor::Preset typed(const QString& formula, bool isExclusion);

private:
    static ChannelEditor::Preset difference(bool isStack);
    static ChannelEditor::Preset projection(const std::vector<StackAxis>& axes);
};

} // namespace pixtally
