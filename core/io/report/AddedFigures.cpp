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
decltype(Figure::value) fromStatistics(Read read) {
    return [read](const Measurement& measurement, int region, int channel) {
        return valueIfAny(read((*measurement.result.regions[region])[channel].statistics));
    };
}

template <typename Whole, typename Part>
decltype(Figure::value) fromPart(std::optional<Whole> Statistics::*whole, Part Whole::*part) {
    return fromStatistics([=](const Statistics& figures) -> std::optional<double> {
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
        {{"variance", Real, tr("Variance"), tr("Divided by n"), 25},
         fromStatistics(std::mem_fn(&Statistics::variance))},
        {late("mad", Real, tr("MAD"), tr("The median distance from the median, unscaled")),
         fromStatistics(std::mem_fn(&Statistics::mad))},
        {late("clipped_count", Whole, tr("Clipped count"), clipped), fromPart(&Statistics::clipped, &Clipped::count)},
        {late("clipped_mean", Real, tr("Clipped mean"), clipped), fromPart(&Statistics::clipped, &Clipped::mean)},
        {late("clipped_median", Real, tr("Clipped median"), clipped), fromPart(&Statistics::clipped, &Clipped::median)},
        {late("clipped_stddev", Real, tr("Clipped SD"), clipped), fromPart(&Statistics::clipped, &Clipped::stddev)},
        {late("min_x", Whole, tr("Min x"), lowest), fromPart(&Statistics::minPlace, &PixelPlace::x)},
        {late("min_y", Whole, tr("Min y"), lowest), fromPart(&Statistics::minPlace, &PixelPlace::y)},
        {late("max_x", Whole, tr("Max x"), highest), fromPart(&Statistics::maxPlace, &PixelPlace::x)},
        {late("max_y", Whole, tr("Max y"), highest), fromPart(&Statistics::maxPlace, &PixelPlace::y)},
        {late("fraction", Real, tr("Fraction"), tr("The count over what it would be with no threshold")),
         fromStatistics(std::mem_fn(&Statistics::fraction))},
        {{"threshold", Real, tr("Threshold"), tr("The level that an automatic threshold found"), 25},
         fromFrame([](const Measurement& each) { return each.result.thresholdLevel; })},
        {{"z", Whole, "z", tr("The slice, from 0"), 25},
         fromFrame([](const Measurement& each) { return each.facts.z; })},
        {{"t", Whole, "t", tr("The time point, from 0"), 25},
         fromFrame([](const Measurement& each) { return each.facts.t; })},
        {{"image", Text, tr("Image"), tr("The well, extension or file that the frame belongs to"), 25},
         {},
         {},
         [](const Measurement& each) { return each.facts.image; }},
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
