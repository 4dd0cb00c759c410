#pragma once

#include "core/io/report/Figures.h"
#include "core/io/report/ObjectResult.h"

namespace pixtally {

// What a column of a table of objects holds.
struct ObjectFigure : ColumnSpec {
    enum class Source : std::uint8_t { Label, Outline, Unit, Sums, Samples, Ring, Frame };

    Source source = Source::Label;
    QString figure;                     // Its name without the channel's.
    std::optional<std::size_t> channel; // Among the measured ones.
    Figure added;                       // For Samples and Frame.
};

// In the table's order, without the user's own. A figure of a frame that has a unit is followed by a column for that.
std::vector<ObjectFigure> objectFigures(const Settings& settings, const std::vector<ChannelInfo>& channels);
// A table with those columns and no rows.
Table objectColumns(const Settings& settings, const std::vector<ChannelInfo>& channels);

// Throws as RuledTable does for a rule that suits no channels whatever.
void checkObjectRules(const Settings& settings);

} // namespace pixtally
