#pragma once

#include "core/io/decode/arrays/LentArray.h"

namespace pixtally {

enum class LentPart : std::uint8_t { Samples, Validity };

// The rows and columns at one place on the other axes. A small plane is copied. A large one reads its tiles from the
// array as they are asked for, and keeps none.
PlanePtr lentPlane(const std::shared_ptr<Loan>& loan, const LentArray::PerAxis& place, LentPart part);

} // namespace pixtally
