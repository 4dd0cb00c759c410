#pragma once

#include "app/shell/Shell.h"
#include "app/stack/FrameBar.h"

namespace pixtally {

// The frame sliders, and the commands for stacks.
class StackFeature {
    Q_DECLARE_TR_FUNCTIONS(pixtally::StackFeature)

public:
    explicit StackFeature(Shell& shell);

    // The window takes it into its layout.
    FrameBar& frameBar() const { return *m_frameBar; }

private:
    FrameBar* m_frameBar = nullptr;
};

} // namespace pixtally
