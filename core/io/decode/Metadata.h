#pragma once

#include "core/io/decode/Description.h"

#include <QString>

namespace pixtally {

// To describe a file without reading its pixels, a decoder builds its frame as usual, but of this size.
inline constexpr Size onePixel{1, 1};

// The values of a repeated key become the lines of one value.
Description descriptionOf(const Frame& standIn, Size size, const Metadata& metadata);

// A part's own header, followed by those keys of the whole file's that it lacks.
Metadata withInherited(Metadata own, const Metadata& ofFile);

// The shortest text that reads back as the same number.
std::string shortestText(double value);

} // namespace pixtally
