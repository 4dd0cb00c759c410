#pragma once

#include "core/mask/Region.h"

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace pixtally {

inline constexpr char roiSignature[] = "Iout";

// One ImageJ selection.
struct RoiRecord {
    QString name;               // Empty where the record holds none.
    std::optional<Shape> shape; // Missing for lines and points.
    StackPosition position;
};

// The polygon's points are taken from pointBudget, which bounds what a small file of many curves can ask for.
// Throws ErrorCode::RoiDamaged.
RoiRecord parseRoiRecord(QByteArrayView bytes, std::int64_t& pointBudget);

} // namespace pixtally
