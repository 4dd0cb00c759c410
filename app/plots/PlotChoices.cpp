#include "app/plots/PlotChoices.h"

namespace pixtally {
namespace {

bool hasAxis(const OpenImage& image, StackAxis::Kind kind) {
    return std::ranges::count(image.axes, kind, &StackAxis::kind) > 0;
}

std::vector<std::string> usualX(const OpenImage& image, PlotSource source) {
    switch (source) {
    case PlotSource::Profile:
        return {"position"};
    case PlotSource::Slices:
        return {"position", "z"};
    case PlotSource::Times:
        return {"time", "t"};
    case PlotSource::Frames:
        return image.axes.size() > 1 ? std::vector<std::string>{"frame"}
                                     : std::vector<std::string>{"position", "time", "frame"};
    case PlotSource::Objects:
        return {"area"};
    case PlotSource::Files:
    case PlotSource::FileObjects:
        return {"group", "file"};
    case PlotSource::Regions:
        break;
    }
    return {"region"};
}

} // namespace

std::vector<PlotSource> frameSourcesOf(const OpenImage& image) {
    std::vector<PlotSource> sources;
    if (image.axes.size() > 1 && hasAxis(image, StackAxis::Kind::Time))
        sources.push_back(PlotSource::Times);
    if (image.axes.size() > 1 && hasAxis(image, StackAxis::Kind::Slice))
        sources.push_back(PlotSource::Slices);
    if (image.frameCount > 1)
        sources.push_back(PlotSource::Frames);
    return sources;
}

bool isOfFrames(PlotSource source) {
    return source >= PlotSource::Frames && source <= PlotSource::Times;
}

bool isOfFiles(PlotSource source) {
    return source >= PlotSource::Files;
}

PlotSource plotSourceOf(const Document& document, bool hasBatch) {
    const std::vector<PlotSource> runs = frameSourcesOf(*document.image());
    const std::optional<PlotSource> chosen = document.settings().plot.source;
    if (!chosen || (isOfFrames(*chosen) && std::ranges::count(runs, *chosen) == 0) ||
        (chosen == PlotSource::Objects && !document.settings().objects.search) || (isOfFiles(*chosen) && !hasBatch))
        return runs.empty() || (!chosen && document.settings().profile) ? PlotSource::Profile : runs.front();
    return *chosen;
}

std::vector<std::string> axisColumnsOf(const OpenImage& image) {
    std::vector<std::string> names;
    for (const auto& [name, exists] : {std::pair{"time", image.coordinates.time.has_value()},
                                       {"position", image.coordinates.position.has_value()},
                                       {"z", image.axes.size() > 1 && hasAxis(image, StackAxis::Kind::Slice)},
                                       {"t", image.axes.size() > 1 && hasAxis(image, StackAxis::Kind::Time)}}) {
        if (exists)
            names.emplace_back(name);
    }
    return names;
}

PlotSettings plotSettingsOf(const Document& document, PlotSource source, const Table& columns) {
    const Settings& settings = document.effectiveSettings();
    PlotSettings plot = settings.plot.source.value_or(source) == source ? settings.plot : PlotSettings();
    const auto has = [&](const std::string& name, bool mayBeText) {
        const Column* column = columns.find(QString::fromStdString(name));
        return column != nullptr && (mayBeText || column->spec().type != ColumnType::Text);
    };
    const auto firstOf = [&](std::vector<std::string> names, const std::string& chosen, bool mayBeText) {
        names.insert(names.begin(), chosen);
        const auto found = std::ranges::find_if(names, [&](const std::string& name) { return has(name, mayBeText); });
        return found != names.end() ? *found : "frame";
    };
    // The spread of a Laplacian is what finds the sharpest slice; its mean is near zero.
    const bool findsEdges =
        isOfFrames(source) && settings.processing.filter && settings.processing.filter->text == "laplacian";
    const std::string ofObjects = document.measured().empty() ? "" : document.measured().front().name + "_mean";
    const PlotSettings::Columns chosen = plot.columns.value_or(PlotSettings::Columns());
    plot.source = source;
    plot.columns = {firstOf({findsEdges ? "stddev" : "mean", ofObjects, "count"}, chosen.y, false),
                    firstOf(usualX(*document.image(), source), chosen.x, true)};
    if (!plot.series || (plot.series != "none" && !has(*plot.series, true)))
        plot.series = isOfFiles(source) && has("group", true) ? std::optional<std::string>("group") : std::nullopt;
    if (plot.band && !has(*plot.band, false))
        plot.band.reset();
    if (plot.channel &&
        (columns.find("channel") == nullptr || channelNamed(document.measured(), *plot.channel) == nullptr))
        plot.channel.reset();
    return plot;
}

} // namespace pixtally
