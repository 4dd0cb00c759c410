#include "app/stack/StackProfile.h"

#include "app/chart/Colors.h"
#include "app/table/FigureModel.h"
#include "app/text/ChannelText.h"

#include <cmath>

namespace pixtally {
namespace {

bool hasUnitOfValues(const QString& figure, const Settings& settings) {
    static const QStringList names{
        "min",           "max",  "mean",           "stddev", "stddev_sample", "sum",
        "median",        "mode", "corrected_mean", "mad",    "clipped_mean",  "clipped_median",
        "clipped_stddev"};
    const bool isPercentile = figure.startsWith(u'p') &&
                              std::ranges::count(settings.percentiles, figure.sliced(1).toDouble()) > 0 &&
                              figure.back().isDigit();
    return names.contains(figure) || isPercentile;
}

} // namespace

ProfileData profileOf(const Series& series, const ProfileChoice& choice) {
    ProfileData profile{.frameCount = choice.frameCount};
    if (series.measurements.empty())
        return profile;
    const Measurement& first = series.measurements.front();
    const std::vector<Figure> figures = figuresFor(series.figures);
    const auto figure = std::ranges::find(figures, choice.figure, &Figure::name);
    if (figure == figures.end() || choice.channel < 0 || choice.channel >= std::ssize(first.result.channels))
        return profile;
    profile.figureTitle = titleOf(*figure, figure->unit ? figure->unit(first) : QString());
    const ChannelInfo& channel = first.result.channels[choice.channel];
    if (!isPlainGray(channel))
        profile.figureTitle += QStringLiteral(" · ") + QString::fromStdString(channel.name);
    if (hasUnitOfValues(figure->name, series.job.settings))
        profile.figureTitle = withUnit(profile.figureTitle, channel.unit);

    std::vector<RegionPtr> regions;
    for (const Region& region : series.job.regions)
        regions.push_back(std::make_shared<const Region>(region));
    for (const ChartedRegion& region : chartedRegions(regions, choice.selection, 1)) {
        if (profile.lines.size() == maxChartedSeries) {
            ++profile.omitted;
            continue;
        }
        const QColor color = region.color.isValid() ? region.color : channelColor(channel);
        const RegionId id = regions.empty() ? Placement::wholeFrameId : regions[region.index]->id;
        ProfileLine line{
            {regions.empty() ? first.regionNames.value(0) : QString::fromStdString(regions[region.index]->name),
             color}};
        for (const Measurement& each : series.measurements) {
            line.values.resize(each.frame.value_or(0) + 1, std::nan(""));
            const int index = static_cast<int>(std::ranges::find(each.regionIds, id) - each.regionIds.begin());
            if (index < std::ssize(each.regionIds) && choice.channel < std::ssize(each.result.channels))
                line.values.back() = toDouble(figure->value(each, index, choice.channel)).value_or(std::nan(""));
        }
        profile.lines.push_back(std::move(line));
    }
    return profile;
}

std::optional<int> highestFrame(const std::vector<double>& values, bool innerPeak) {
    std::optional<int> highest;
    for (int frame = 0; frame < std::ssize(values); ++frame) {
        const double value = values[frame];
        const bool isPeak =
            frame > 0 && frame + 1 < std::ssize(values) && value > values[frame - 1] && value > values[frame + 1];
        if (std::isfinite(value) && (isPeak || !innerPeak) && (!highest || value > values[*highest]))
            highest = frame;
    }
    return highest;
}

} // namespace pixtally
