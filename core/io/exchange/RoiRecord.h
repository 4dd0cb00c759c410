#pragma once

#include "core/mask/Region.h"

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace pixtally {

inline constexpr char roiSignature[] = "Iout";

// A straight line, in our coordinates. ImageJ's are half a pixel less, as it counts a line's from the pixels' centres.
struct RoiLine {
    Point from;
    Point to;
    int width = 1;

    bool operator==(const RoiLine&) const = default;
};

// One ImageJ selection.
struct RoiRecord {
    QString name;               // Empty where the record holds none.
    std::optional<Shape> shape; // Missing for lines and points.
    std::optional<RoiLine> line;
    StackPosition position;
    std::uint32_t color = 0;
};

// The polygon's points are taken from pointBudget, which bounds what a small file of many curves can ask for.
// Throws ErrorCode::RoiDamaged.
RoiRecord parseRoiRecord(QByteArrayView bytes, std::int64_t& pointBudget);

} // namespace pixtally
