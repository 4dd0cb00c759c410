#include "app/statistics/StatisticsColumns.h"

namespace pixtally {

FigureChoice StatisticsColumns::figuresOf(const Settings& settings) const {
    const FigureChoice shown = snapshotOf(document()).figures();
    return FigureChoice::of(settings, shown.area, shown.background);
}

std::vector<ColumnSpec> StatisticsColumns::usualColumns() const {
    FigureChoice choice = figuresOf(document().settings());
    choice.added.clear();
    const std::vector<Figure> figures = figuresFor(choice);
    return {figures.begin(), figures.end()};
}

std::vector<std::string> StatisticsColumns::namesForFormulas() const {
    const std::vector<ChannelInfo>& channels = document().measured();
    const std::vector<Figure> figures = figuresFor(figuresOf(document().settings()));
    std::vector<std::string> names(figures.size());
    std::ranges::transform(figures, names.begin(), [](const Figure& figure) { return figure.name.toStdString(); });
    for (std::size_t i = 0; channels.size() > 1 && i < channels.size() * figures.size(); ++i)
        names.push_back(channels[i / figures.size()].name + '_' + names[i % figures.size()]);
    return names;
}

QString StatisticsColumns::hint() const {
    return tr("Use the names of the exported columns, as in stddev / mean. A name such as GFP_mean reaches another "
              "channel's row.");
}

void StatisticsColumns::check(const Settings& settings) const {
    StatisticsTable(figuresOf(settings)).rows().checkChannels(document().measured());
}

} // namespace pixtally
