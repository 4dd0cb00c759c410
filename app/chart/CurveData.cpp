#include "app/chart/CurveData.h"

#include "app/chart/Colors.h"
#include "app/chart/HistogramData.h"
#include "app/text/ChannelText.h"
#include "app/text/NumberText.h"

#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace pixtally {
namespace {

using CurveStyle = XyData::Curve::Style;

bool hasUnitOfValues(const QString& column) {
    static const QRegularExpression names(QStringLiteral(
        R"(\A((corrected_|clipped_)?(min|max|mean|stddev|stddev_sample|sum|median|mode|mad)|p[\d.]+|bin_(start|end))\z)"));
    return names.match(column).hasMatch();
}

// Rows follow one another along these, so that a line between their points means something.
bool isInOrder(const QString& column) {
    return QStringList{"frame", "z", "t", "time", "position", "index", "bin_start", "bin_end"}.contains(column);
}

bool haveSeveral(const PlotPoints& points, QString PlotSeries::*name) {
    return std::ranges::any_of(points.series(),
                               [&](const PlotSeries& each) { return each.*name != points.series()[0].*name; });
}

const ChannelInfo* channelOf(const PlotPoints& points, const PlotSeries& series) {
    return channelNamed(points.channels(), series.channel.toStdString());
}

QString titleOfAxis(const PlotPoints& points, const PlotPoints::Axis& axis) {
    QString title = axis.column.title.isEmpty() ? axis.column.name : axis.column.title;
    std::string unit = axis.units.join(u", ").toStdString();
    const ChannelInfo* channel = points.series().empty() ? nullptr : channelOf(points, points.series()[0]);
    const bool isY = &axis == &points.yAxis();
    if (isY && points.settings().band)
        title += QStringLiteral(" ± ") + points.bandAxis().column.title;
    if (channel != nullptr && isY && !haveSeveral(points, &PlotSeries::channel) && !isPlainGray(*channel))
        title += QStringLiteral(" · ") + QString::fromStdString(channel->name);
    if (channel != nullptr && hasUnitOfValues(axis.column.name) &&
        std::ranges::all_of(points.series(), [&](const PlotSeries& each) {
            return channelOf(points, each) != nullptr && channelOf(points, each)->unit == channel->unit;
        }))
        unit = channel->unit;
    return isY && points.settings().baseline ? title + QStringLiteral(", F/F0") : withUnit(title, unit);
}

// Around all that the curves have on one axis.
Scale scaleAround(const std::vector<XyData::Curve>& curves, bool isY, bool isLogarithmic) {
    Scale scale{{HUGE_VAL, -HUGE_VAL}, isLogarithmic, true};
    auto& [low, high] = scale.range;
    for (const XyData::Curve& curve : curves) {
        for (qsizetype index = 0; index < curve.points.size(); ++index) {
            const double value = isY ? curve.points[index].y() : curve.points[index].x();
            const double reach = isY && !curve.band.empty() && std::isfinite(curve.band[index]) ? curve.band[index] : 0;
            if (!std::isfinite(value + reach) || (isLogarithmic && value <= 0))
                continue;
            low = std::min(low, isLogarithmic && value <= reach ? value : value - reach);
            high = std::max(high, value + reach);
            scale.wholeNumbers = scale.wholeNumbers && !isY && value == std::floor(value);
        }
    }
    if (low > high)
        low = high = isLogarithmic ? 1 : 0;
    const double share = isY ? 16 : 40;
    const double margin = low < high ? high / share - low / share : std::max(0.5, std::abs(low) / 1024);
    const double factor = low < high ? std::exp((std::log(high) - std::log(low)) / share) : 2;
    scale.range = isLogarithmic ? ValueRange{low / factor, high * factor} : ValueRange{low - margin, high + margin};
    return scale;
}

XyData::Curve fittedCurve(const PlotPoints& points, const PlotSeries& series, const Scale& x, const QColor& color) {
    constexpr int steps = 600;
    const ValueRange fitted = points.settings().fitRange.value_or(x.range);
    const Scale part{{std::max(fitted.low, x.range.low), std::min(fitted.high, x.range.high)}, x.logarithmic};
    XyData::Curve curve{{}, color};
    for (int step = 0; step <= steps; ++step)
        curve.points.append({part.valueAt(1.0 * step / steps), series.fit->at(part.valueAt(1.0 * step / steps))});
    return curve;
}

// With their colours, which are not valid where the chart is to choose.
std::vector<std::pair<const PlotSeries*, QColor>> chartedSeries(const PlotPoints& points, const CurveLooks& looks) {
    std::vector<std::pair<const PlotSeries*, QColor>> charted;
    QMultiHash<QString, const PlotSeries*> ofRegion;
    for (const PlotSeries& series : points.series()) {
        if (looks.regions)
            ofRegion.insert(series.region, &series);
        else
            charted.emplace_back(&series, QColor());
    }
    for (const auto& [region, color] : looks.regions.value_or(std::vector<LegendEntry>())) {
        const QList<const PlotSeries*> own = ofRegion.values(region);
        std::for_each(own.rbegin(), own.rend(),
                      [&, each = color](const PlotSeries* series) { charted.emplace_back(series, each); });
        ofRegion.remove(region);
    }
    return charted;
}

QColor colorOfSeries(const PlotPoints& points, const PlotSeries& series, const QColor& ofRegion, int place) {
    const bool hasChannels = haveSeveral(points, &PlotSeries::channel);
    const ChannelInfo* channel = channelOf(points, series);
    if (!haveSeveral(points, &PlotSeries::region) && channel != nullptr && (hasChannels || !ofRegion.isValid()))
        return channelColor(*channel);
    return ofRegion.isValid() && !hasChannels ? ofRegion : distinctColor(place);
}

// Both to the second digit of the error.
QString withError(const Fit::Parameter& parameter, const QString& unit = {}) {
    const double decimals = 1 - std::floor(std::log10(parameter.error));
    const bool isPlain = decimals >= -4 && decimals <= 7 && std::abs(parameter.value) < 1e9;
    const auto text = [&](double value, int digits) {
        return isPlain ? QLocale().toString(value, 'f', std::max(static_cast<int>(decimals), 0))
                       : numberText(value, digits);
    };
    return QStringLiteral("%1 %2 ± %3 %4")
        .arg(QLatin1String(parameter.name), text(parameter.value, 6), text(parameter.error, 2), unit)
        .trimmed();
}

// What is usually looked for comes first.
QStringList partsOfFit(const PlotPoints& points, const Fit& fit) {
    const QString unit = points.xAxis().column.name == u"time" ? QStringLiteral("s") : points.xAxis().units.join(u", ");
    QStringList parts;
    for (std::size_t index = 0; index < fit.parameters().size(); ++index)
        parts.prepend(withError(fit.parameters()[index], index >= 2 ? unit : QString()));
    if (const auto& [name, slope, error] = fit.parameters().back(); fit.model() == FitModel::Line && slope != 0)
        parts.insert(1, withError({"1/slope", 1 / slope, error / slope / slope}));
    if (fit.model() == FitModel::Exponential)
        parts.swapItemsAt(0, 1);
    if (!std::isnan(fit.r2()))
        parts.append(QStringLiteral("R² ") + numberText(fit.r2(), 5));
    return parts;
}

// Of several series, each has room for one parameter.
void addToLegend(XyData& data, const PlotPoints& points, const PlotSeries& series, const QColor& color, bool namesFit) {
    QStringList parts = namesFit && series.hasCurve() ? partsOfFit(points, *series.fit) : QStringList();
    const bool isAlone = points.series().size() == 1;
    data.legend.push_back(
        {seriesLabel(points, series) + (parts.isEmpty() ? QString() : ": " + parts.takeFirst()), color});
    for (const QString& part : isAlone ? parts : QStringList())
        data.legend.push_back({part});
}

} // namespace

QString seriesLabel(const PlotPoints& points, const PlotSeries& series) {
    if (!haveSeveral(points, &PlotSeries::channel))
        return series.region;
    return haveSeveral(points, &PlotSeries::region) ? series.region + QStringLiteral(" · ") + series.channel
                                                    : series.channel;
}

QString noPointsText() {
    return XyPlot::tr("There are no points, as one of the two columns is empty.");
}

QString fitText(const PlotPoints& points, const Fit& fit) {
    if (fit.outcome() == Fit::Outcome::TooFewPoints)
        return XyPlot::tr("The fit needs at least %1 points, and has %2.")
            .arg(Fit::leastPoints(fit.model()))
            .arg(fit.pointCount());
    if (fit.outcome() == Fit::Outcome::NotConverged)
        return XyPlot::tr("The fit does not converge. Try another curve, or a narrower range.");
    return partsOfFit(points, fit).join(u";  ");
}

CurveCharts curveCharts(const PlotPoints& points, const CurveLooks& looks) {
    XyData data{{{}, titleOfAxis(points, points.xAxis())}, {{}, titleOfAxis(points, points.yAxis())}};
    XyData residuals{{}, {{}, XyPlot::tr("Residual"), 0}};
    std::vector<std::pair<const PlotSeries*, QColor>> charted = chartedSeries(points, looks);
    data.omitted = std::max(static_cast<int>(charted.size()) - maxChartedSeries, 0);
    charted.resize(charted.size() - data.omitted);
    const CurveStyle style = isInOrder(points.xAxis().column.name) ? CurveStyle::Joined : CurveStyle::Dots;
    const ValueRange fitted = points.settings().fitRange.value_or(ValueRange{-HUGE_VAL, HUGE_VAL});
    for (auto& [series, color] : charted) {
        color = colorOfSeries(points, *series, color, static_cast<int>(data.curves.size()));
        XyData::Curve curve{
            {}, color, series->hasCurve() ? CurveStyle::Dots : style, series->band, seriesLabel(points, *series)};
        XyData::Curve left{{}, color, CurveStyle::Dots};
        for (std::size_t point = 0; point < series->x.size(); ++point) {
            const double x = series->x[point];
            // Points of one category are spread a little, so that they do not hide each other.
            const bool isSpread =
                !points.categories().isEmpty() && std::ssize(series->x) > 1 &&
                (points.xAxis().column.name == u"group" || std::ssize(series->x) > points.categories().size());
            curve.points.append(
                {x + (isSpread ? 0.4 * (std::fmod(0.5 + 0.618034 * static_cast<double>(point), 1) - 0.5) : 0),
                 series->y[point]});
            if (series->hasCurve() && x >= fitted.low && x <= fitted.high)
                left.points.append({x, series->y[point] - series->fit->at(x)});
        }
        addToLegend(data, points, *series, color, looks.namesFits);
        data.curves.push_back(std::move(curve));
        if (series->hasCurve())
            residuals.curves.push_back(std::move(left));
    }
    for (const XyData::Curve& other : looks.others) {
        data.curves.push_back(other);
        data.legend.push_back({other.label, other.color});
    }
    if (looks.hasUnfitOthers && !looks.namesFits)
        data.legend.push_back({XyPlot::tr("(pinned curves have other columns or units)")});
    data.x.scale = scaleAround(data.curves, false, points.settings().isLogX() && points.categories().isEmpty());
    data.y.scale = scaleAround(data.curves, true, points.settings().isLogY());
    for (const QString& category : points.categories())
        data.x.scale.categories.append(points.xAxis().column.name == u"file" ? QFileInfo(category).completeBaseName()
                                                                             : category);
    if (!points.categories().isEmpty())
        data.x.scale.range = {-0.5, static_cast<double>(points.categories().size()) - 0.5};
    for (const auto& [series, color] : charted) {
        if (series->hasCurve())
            data.curves.push_back(
                fittedCurve(points, *series, data.x.scale, residuals.curves.size() > 1 ? color : QColor()));
    }

    data.isCompact = !residuals.curves.empty();
    residuals.x = data.x;
    const ValueRange spread = scaleAround(residuals.curves, true, false).range;
    const double reach = roundStep(std::max(-spread.low, spread.high)); // So that both ends have a label.
    residuals.y.scale = {{-reach, reach}};
    for (const Scale* scale : {&data.y.scale, &residuals.y.scale}) {
        for (const Tick& tick : scale->ticks(8))
            residuals.labelDigits = data.labelDigits = std::max(data.labelDigits, static_cast<int>(tick.label.size()));
    }
    return {std::move(data), residuals.curves.empty() ? std::nullopt : std::optional(std::move(residuals)),
            charted.size()};
}

std::optional<int> highestPoint(const std::vector<double>& values, bool innerPeak) {
    std::optional<int> highest;
    for (int place = 0; place < std::ssize(values); ++place) {
        const double value = values[place];
        const bool isPeak =
            place > 0 && place + 1 < std::ssize(values) && value > values[place - 1] && value > values[place + 1];
        if (std::isfinite(value) && (isPeak || !innerPeak) && (!highest || value > values[*highest]))
            highest = place;
    }
    return highest;
}

} // namespace pixtally
