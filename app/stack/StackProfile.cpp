#include "app/stack/StackProfile.h"

#include "app/chart/Colors.h"
#include "app/table/FigureTitles.h"

#include <cmath>

namespace pixtally {

ProfileData profileOf(const Series& series, const ProfileChoice& choice) {
    ProfileData profile{.frameCount = choice.frameCount};
    if (series.measurements.empty())
        return profile;
    const Measurement& first = series.measurements.front();
    const std::vector<TitledFigure> figures = FigureTitles::of(series.figures, first.pixelSize);
    const auto figure =
        std::ranges::find_if(figures, [&](const TitledFigure& each) { return each.figure.name == choice.figure; });
    if (figure == figures.end() || choice.channel < 0 || choice.channel >= std::ssize(first.result.channels))
        return profile;
    profile.figureTitle = figure->title;

    std::vector<RegionPtr> regions;
    for (const Region& region : series.job.regions)
        regions.push_back(std::make_shared<const Region>(region));
    for (const ChartedRegion& region : chartedRegions(regions, choice.selection, 1)) {
        if (profile.lines.size() == maxChartedSeries) {
            ++profile.omitted;
            continue;
        }
        const QColor color =
            region.color.isValid() ? region.color : channelColor(first.result.channels[choice.channel]);
        ProfileLine line{{first.regionNames[region.index], color}};
        for (const Measurement& each : series.measurements) {
            line.values.resize(each.frame.value_or(0) + 1, std::nan(""));
            if (choice.channel < std::ssize(each.result.channels))
                line.values.back() =
                    toDouble(figure->figure.value(each, region.index, choice.channel)).value_or(std::nan(""));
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
