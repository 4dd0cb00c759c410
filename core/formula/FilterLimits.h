#pragma once

namespace pixtally {

// With these, a filter reaches no further than into the next tile.
inline constexpr int maxGaussianSigma = 64;
inline constexpr int maxBoxSide = 513;

} // namespace pixtally
