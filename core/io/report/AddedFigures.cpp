#include "core/io/report/AddedFigures.h"

#include "core/stats/AddedColumns.h"

#include <QCoreApplication>

namespace pixtally {
namespace {

template <typename Number>
FigureValue valueIfAny(const std::optional<Number>& number) {
    return number ? FigureValue(static_cast<double>(*number)) : FigureValue();
}

template <typename Read>
Figure fromStatistics(const ColumnSpec& spec, Read read) {
    const auto ofSamples = [read](const Statistics& figures) { return valueIfAny(read(figures)); };
    const auto value = [ofSamples](const Measurement& measurement, int region, int channel) {
        return ofSamples((*measurement.result.regions[region])[channel].statistics);
    };
    return {spec, value, {}, {}, ofSamples};
}

template <typename Whole, typename Member>
Figure fromPart(const ColumnSpec& spec, std::optional<Whole> Statistics::*whole, Member Whole::*part) {
    return fromStatistics(spec, [=](const Statistics& figures) -> std::optional<double> {
        if (const std::optional<Whole>& found = figures.*whole)
            return (*found).*part;
        return std::nullopt;
    });
}

template <typename Read>
decltype(Figure::value) fromFrame(Read read) {
    return [read](const Measurement& measurement, int, int) { return valueIfAny(read(measurement)); };
}

class AddedFigures {
    Q_DECLARE_TR_FUNCTIONS(AddedFigures)

public:
    static std::vector<Figure> all();
    static Figure ofHeader(const QString& key);
};

std::vector<Figure> AddedFigures::all() {
    using enum ColumnType;
    const auto late = [](const char* name, ColumnType type, const QString& title, const QString& explanation) {
        return ColumnSpec{name, type, title, explanation, 25, true};
    };
    const QString clipped = tr("After dropping samples more than 3 SD from the median, up to five times");
    const QString lowest = tr("Of the first sample with the lowest value");
    const QString highest = tr("Of the first sample with the highest value");
    return {
        fromStatistics({"variance", Real, tr("Variance"), tr("Divided by n"), 25}, std::mem_fn(&Statistics::variance)),
        fromStatistics(late("mad", Real, tr("MAD"), tr("The median distance from the median, unscaled")),
                       std::mem_fn(&Statistics::mad)),
        fromPart(late("clipped_count", Whole, tr("Clipped count"), clipped), &Statistics::clipped, &Clipped::count),
        fromPart(late("clipped_mean", Real, tr("Clipped mean"), clipped), &Statistics::clipped, &Clipped::mean),
        fromPart(late("clipped_median", Real, tr("Clipped median"), clipped), &Statistics::clipped, &Clipped::median),
        fromPart(late("clipped_stddev", Real, tr("Clipped SD"), clipped), &Statistics::clipped, &Clipped::stddev),
        fromPart(late("min_x", Whole, tr("Min x"), lowest), &Statistics::minPlace, &PixelPlace::x),
        fromPart(late("min_y", Whole, tr("Min y"), lowest), &Statistics::minPlace, &PixelPlace::y),
        fromPart(late("max_x", Whole, tr("Max x"), highest), &Statistics::maxPlace, &PixelPlace::x),
        fromPart(late("max_y", Whole, tr("Max y"), highest), &Statistics::maxPlace, &PixelPlace::y),
        fromStatistics(late("fraction", Real, tr("Fraction"), tr("The count over what it would be with no threshold")),
                       std::mem_fn(&Statistics::fraction)),
        {{"threshold", Real, tr("Threshold"), tr("The level that an automatic threshold found"), 25},
         fromFrame([](const Measurement& each) { return each.result.thresholdLevel; })},
        {{"z", Whole, "z", tr("The slice, from 0"), 25},
         fromFrame([](const Measurement& each) { return each.facts.z; })},
        {{"t", Whole, "t", tr("The time point, from 0"), 25},
         fromFrame([](const Measurement& each) { return each.facts.t; })},
        {{"time", Real, tr("Time (s)"), tr("The frame's time stamp, or else what the file's interval makes it"), 25},
         fromFrame([](const Measurement& each) { return each.facts.coordinates.time; })},
        {{"position", Real, tr("Position"), tr("The frame's place on the slice or spectral axis"), 25, false,
          "position_unit"},
         fromFrame([](const Measurement& each) { return each.facts.coordinates.position; }),
         [](const Measurement& each) { return QString::fromStdString(each.facts.coordinates.positionUnit); }},
        {{"image", Text, tr("Image"), tr("The well, extension or file that the frame belongs to"), 25},
         {},
         {},
         [](const Measurement& each) { return each.facts.image; }},
        {{"group", Text, tr("Group"), tr("The group that the image was given"), 1},
         {},
         {},
         [](const Measurement& each) { return each.facts.group; }},
    };
}

Figure AddedFigures::ofHeader(const QString& key) {
    return {{key, ColumnType::NumberOrText, key, tr("From the file's header"), 25},
            {},
            {},
            [key](const Measurement& each) { return each.facts.metadata.value(key); }};
}

} // namespace

Figure addedFigure(const std::string& name) {
    if (name.starts_with(metadataPrefix))
        return AddedFigures::ofHeader(QString::fromStdString(name.substr(metadataPrefix.size())));
    const std::vector<Figure> all = AddedFigures::all();
    return all.at(std::ranges::find(all, QString::fromStdString(name), &Figure::name) - all.begin());
}

} // namespace pixtally
