#pragma once

#include "core/image/Frame.h"

namespace pixtally {

// A header may say that a camera uses only some of a sample's bits. A decoder makes its planes with the depth that
// significantDepth() gives, and once they are filled it calls checkSignificantBits().

// The declared bits where they are fewer than the stored ones of an integer type, else the stored ones.
int significantDepth(SampleType type, int storedBits, int declaredBits);

// Gives the frame's planes the stored depth.
void widenDepth(Frame& frame, int storedBits);

// If any sample exceeds the frame's depth, the frame gets the stored depth and a notice.
void checkSignificantBits(Frame& frame, int storedBits);

} // namespace pixtally
