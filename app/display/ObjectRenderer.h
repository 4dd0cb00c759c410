#pragma once

#include "app/display/Sampling.h"
#include "core/mask/LabelPlane.h"

#include <QImage>

namespace pixtally {

// Objects as they are drawn. Their plane covers the image, whatever its size.
struct ObjectMarks {
    LabelPlanePtr plane;
    std::shared_ptr<const std::vector<QRgb>> colors; // One for each, 0 for none, if they are coloured by a column.
    std::vector<bool> isLit;                         // Empty without a gate.
    std::size_t litCount = 0;
    std::optional<ObjectIndex> selected;
};

// Outlines them in a rendered picture. Where they are few, or few are lit, none vanishes however far it is zoomed out.
void paintObjects(QImage& image, const Sampling& sampling, const ObjectMarks& marks);

} // namespace pixtally
