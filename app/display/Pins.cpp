#include "app/display/Pins.h"

#include "app/chart/Colors.h"

#include <QJsonArray>

#include <cmath>

namespace pixtally {
namespace {

template <typename Range, typename Convert>
QJsonArray arrayOf(const Range& items, Convert convert) {
    QJsonArray array;
    std::ranges::transform(items, std::back_inserter(array), convert);
    return array;
}

template <typename Convert>
auto listFrom(const QJsonValue& json, Convert convert) {
    std::vector<decltype(convert(json))> items;
    std::ranges::transform(json.toArray(), std::back_inserter(items),
                           [&](const QJsonValue& item) { return convert(item); });
    return items;
}

QJsonValue numberOrNull(double value) {
    return std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

double numberFrom(const QJsonValue& json) {
    return json.toDouble(NAN);
}

std::uint64_t countFrom(const QJsonValue& json) {
    return std::max<qint64>(json.toInteger(), 0);
}

QJsonObject seriesToJson(const HistogramSeries& series) {
    const auto& [statistics, histogram] = std::tie(series.result().statistics, series.result().histogram);
    const auto whole = [](std::uint64_t count) { return static_cast<qint64>(count); };
    return {{"label", series.label},
            {"color", series.color.name()},
            {"first", histogram.first},
            {"counts", arrayOf(histogram.counts, whole)},
            {"count", whole(statistics.count)},
            {"below", whole(statistics.below)},
            {"mean", numberOrNull(statistics.mean.value_or(NAN))},
            {"stddev", numberOrNull(statistics.stddev.value_or(NAN))}};
}

HistogramSeries seriesFrom(const QJsonValue& json) {
    ChannelResult result;
    result.histogram = {std::clamp(json["first"].toInt(), 0, maxBinCount), listFrom(json["counts"], countFrom)};
    result.statistics.count = countFrom(json["count"]);
    result.statistics.below = countFrom(json["below"]);
    if (json["mean"].isDouble() && json["stddev"].isDouble()) {
        result.statistics.mean = json["mean"].toDouble();
        result.statistics.stddev = json["stddev"].toDouble();
    }
    return {json["label"].toString(), QColor(json["color"].toString()),
            std::make_shared<const std::vector<ChannelResult>>(1, result)};
}

QJsonObject chartToJson(const HistogramData& chart) {
    return {{"channel", QString::fromStdString(chart.channel)},
            {"range", QJsonArray{chart.bins.range.low, chart.bins.range.high}},
            {"bins", chart.bins.count},
            {"series", arrayOf(chart.series, seriesToJson)}};
}

HistogramData chartFrom(const QJsonValue& json) {
    return {.bins = {{json["range"][0].toDouble(), json["range"][1].toDouble()}, json["bins"].toInt()},
            .series = listFrom(json["series"], seriesFrom),
            .channel = json["channel"].toString().toStdString()};
}

QJsonObject curveToJson(const XyData::Curve& curve) {
    return {{"label", curve.label},
            {"color", curve.color.name()},
            {"dots", curve.style == XyData::Curve::Style::Dots},
            {"x", arrayOf(curve.points, [](QPointF point) { return numberOrNull(point.x()); })},
            {"y", arrayOf(curve.points, [](QPointF point) { return numberOrNull(point.y()); })},
            {"band", arrayOf(curve.band, numberOrNull)}};
}

XyData::Curve curveFrom(const QJsonValue& json) {
    XyData::Curve curve{{},
                        QColor(json["color"].toString()),
                        json["dots"].toBool() ? XyData::Curve::Style::Dots : XyData::Curve::Style::Joined,
                        listFrom(json["band"], numberFrom),
                        json["label"].toString()};
    const std::vector<double> x = listFrom(json["x"], numberFrom);
    const std::vector<double> y = listFrom(json["y"], numberFrom);
    for (std::size_t point = 0; point < std::min(x.size(), y.size()); ++point)
        curve.points.append({x[point], y[point]});
    curve.band.resize(curve.band.empty() ? 0 : curve.points.size(), NAN);
    return curve;
}

} // namespace

QColor Pins::nextColor(int offset) const {
    constexpr std::array<QRgb, 5> colors{0x8d8d8d, 0xb05fd0, 0xa8743c, 0x6f8f2f, 0xd0607c}; // Those of no region.
    std::size_t place = offset;
    for (const Histograms& pin : histograms)
        place += pin.charts.empty() ? 0 : pin.charts.front().series.size();
    for (const Curves& pin : curves)
        place += pin.curves.size();
    return {colors[place % colors.size()]};
}

const HistogramData* chartFor(const HistogramData& pinned, std::span<const HistogramData> charts) {
    const auto found = std::ranges::find_if(charts, [&](const HistogramData& chart) {
        return chart.channel == pinned.channel || chart.channel.empty() || pinned.channel.empty();
    });
    return found != charts.end() ? &*found : nullptr;
}

bool comparesGroups(const Pins* pins) {
    return pins != nullptr && std::ranges::any_of(pins->histograms, &Pins::Histograms::isOfGroups);
}

std::vector<HistogramData> withPinned(std::vector<HistogramData> charts, const Pins* pins) {
    for (const Pins::Histograms& pin :
         pins != nullptr ? std::span(pins->histograms) : std::span<const Pins::Histograms>()) {
        for (const HistogramData& pinned : pin.charts) {
            const HistogramData* found = chartFor(pinned, charts);
            if (found == nullptr)
                continue;
            HistogramData& chart = charts[found - charts.data()];
            if (pin.isOfGroups && chart.bins == pinned.bins)
                chart.series.clear();
            if (chart.bins == pinned.bins &&
                chart.series.size() + pinned.series.size() <= std::size_t{2} * maxChartedSeries)
                chart.series.insert(chart.series.end(), pinned.series.begin(), pinned.series.end());
            else
                chart.omitted += static_cast<int>(pinned.series.size());
        }
    }
    return charts;
}

QJsonObject toJson(const Pins& pins) {
    const auto curvesToJson = [](const Pins::Curves& pin) {
        return QJsonObject{{"axes", pin.axes}, {"curves", arrayOf(pin.curves, curveToJson)}};
    };
    const auto chartsToJson = [](const Pins::Histograms& pin) {
        return QJsonObject{{"charts", arrayOf(pin.charts, chartToJson)}, {"groups", pin.isOfGroups}};
    };
    return {{"histograms", arrayOf(pins.histograms, chartsToJson)}, {"curves", arrayOf(pins.curves, curvesToJson)}};
}

std::shared_ptr<const Pins> pinsFrom(const QJsonValue& json) {
    const auto chartsFrom = [](const QJsonValue& pin) {
        return Pins::Histograms{0, listFrom(pin["charts"], chartFrom), pin["groups"].toBool()};
    };
    const auto curvesFrom = [](const QJsonValue& pin) {
        return Pins::Curves{pin["axes"].toString(), listFrom(pin["curves"], curveFrom)};
    };
    Pins pins{listFrom(json["histograms"], chartsFrom), listFrom(json["curves"], curvesFrom)};
    return pins.histograms.empty() && pins.curves.empty() ? nullptr : std::make_shared<const Pins>(std::move(pins));
}

} // namespace pixtally
