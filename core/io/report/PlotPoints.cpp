#include "core/io/report/PlotPoints.h"

#include "core/io/report/ResultTables.h"
#include "core/io/settings/PlotOptions.h"

#include <QJsonObject>

#include <cmath>

namespace pixtally {
namespace {

const Column& plottedColumn(const Table& table, const std::string& name, bool mayBeText) {
    const QString wanted = QString::fromStdString(name);
    QStringList known;
    for (const Column& column : table.columns) {
        if (column.spec().type == ColumnType::List || (column.spec().type == ColumnType::Text && !mayBeText))
            continue;
        if (column.spec().name == wanted ||
            (table.find(wanted) == nullptr && column.spec().otherNames.contains(wanted)))
            return column;
        known.append(column.spec().name);
    }
    throw Error(ErrorCode::NoSuchColumn, {name, known.join(u", ").toStdString()});
}

// Null where all rows are one series.
const Column* seriesColumn(const Table& table, const PlotSettings& settings) {
    const Column* column = table.find(QString::fromStdString(settings.series.value_or("region")));
    if (settings.series == "none" || (column != nullptr && column->spec().holdsTexts()))
        return column;
    QStringList known;
    for (const Column& each : table.columns)
        known += each.spec().holdsTexts() ? QStringList{each.spec().name} : QStringList();
    throw Error(ErrorCode::NoSuchColumn, {settings.series.value_or(""), known.join(u", ").toStdString()});
}

const ChannelInfo& plottedChannel(const std::vector<ChannelInfo>& channels, const std::string& name) {
    if (const ChannelInfo* channel = channelNamed(channels, name))
        return *channel;
    std::string known;
    for (const ChannelInfo& channel : channels)
        known.append(known.empty() ? "" : ", ").append(channel.name);
    throw Error(ErrorCode::NoSuchChannel, {name, known});
}

void noteColumn(PlotPoints::Axis& axis, const Table& table, const Column& column) {
    axis.column = column.spec();
    if (const Column* units = table.find(column.spec().unitColumn))
        axis.units += units->distinctTexts();
    axis.units.removeDuplicates();
}

void divideByBaseline(PlotSeries& series, int count) {
    double sum = 0;
    int found = 0;
    for (const double value : std::span(series.y).first(std::min<std::size_t>(count, series.y.size()))) {
        sum += std::isnan(value) ? 0 : value;
        found += std::isnan(value) ? 0 : 1;
    }
    const double level = sum != 0 ? sum / found : NAN;
    for (double& value : series.y)
        value /= level;
    for (double& value : series.band)
        value /= std::abs(level);
}

Fit fitOf(const PlotSeries& series, FitModel model, ValueRange range) {
    std::vector<double> x;
    std::vector<double> y;
    for (std::size_t point = 0; point < series.x.size(); ++point) {
        if (std::isfinite(series.x[point] + series.y[point]) && series.x[point] >= range.low &&
            series.x[point] <= range.high) {
            x.push_back(series.x[point]);
            y.push_back(series.y[point]);
        }
    }
    return {model, x, y};
}

} // namespace

void PlotPoints::check(const Table& table) const {
    plottedColumn(table, m_settings.columns->x, true);
    plottedColumn(table, m_settings.columns->y, false);
    if (m_settings.band)
        plottedColumn(table, *m_settings.band, false);
    seriesColumn(table, m_settings);
}

std::vector<double> PlotPoints::placesOfTexts(const Column& column) {
    std::vector<double> places;
    for (const QString& text : column.spec().type == ColumnType::Text ? column.distinctTexts() : QStringList()) {
        if (!m_placeOfCategory.contains(text)) {
            m_placeOfCategory.insert(text, static_cast<int>(m_categories.size()));
            m_categories.append(text);
        }
        places.push_back(m_placeOfCategory[text]);
    }
    return places;
}

bool PlotPoints::hasAny() const {
    return std::ranges::any_of(m_series, [](const PlotSeries& series) {
        return !std::ranges::equal(series.x, series.y, [](double x, double y) { return std::isnan(x + y); });
    });
}

void PlotPoints::add(const Table& table, const Measurement& measurement) {
    const std::vector<ChannelInfo>& channels = measurement.result.channels;
    const Column& x = plottedColumn(table, m_settings.columns->x, true);
    const Column& y = plottedColumn(table, m_settings.columns->y, false);
    const Column* band = m_settings.band ? &plottedColumn(table, *m_settings.band, false) : nullptr;
    const Column* channel = table.find("channel");
    const ChannelInfo* only =
        m_settings.channel && channel != nullptr ? &plottedChannel(channels, *m_settings.channel) : nullptr;
    noteColumn(m_x, table, x);
    noteColumn(m_y, table, y);
    if (band != nullptr)
        noteColumn(m_band, table, *band);
    if (const std::string& name = measurement.facts.coordinates.positionName;
        x.spec().name == u"position" && !name.empty())
        m_x.column.title = QString::fromStdString(name);
    if (m_channels.empty())
        m_channels = channels;

    const std::vector<double> places = placesOfTexts(x);
    const Column* region = seriesColumn(table, m_settings);
    std::optional<std::pair<std::uint32_t, std::uint32_t>> last;
    PlotSeries* series = nullptr;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        if (const std::pair own(region != nullptr ? region->textIndex(row) : 0,
                                channel != nullptr ? channel->textIndex(row) : 0);
            own != last) {
            last = own;
            const std::pair names(region != nullptr ? region->text(row) : QStringLiteral("all"),
                                  channel != nullptr ? channel->text(row) : QString());
            series = nullptr;
            if (only != nullptr && names.second.toStdString() != only->name)
                continue;
            const auto [entry, isNew] = m_placeOfSeries.try_emplace(names, m_series.size());
            series = isNew ? &m_series.emplace_back(PlotSeries{names.first, names.second}) : &m_series[entry->second];
        }
        if (series == nullptr)
            continue;
        series->x.push_back(places.empty() ? x.number(row) : places[x.textIndex(row)]);
        series->y.push_back(y.number(row));
        series->frames.push_back(static_cast<int>(std::fmax(table.columns[FrameColumn].number(row), -1)));
        if (band != nullptr)
            series->band.push_back(std::abs(band->number(row)));
    }
}

void PlotPoints::finish() {
    for (PlotSeries& series : m_series) {
        if (m_settings.baseline)
            divideByBaseline(series, *m_settings.baseline);
        if (m_settings.fit)
            series.fit = fitOf(series, *m_settings.fit, m_settings.fitRange.value_or(ValueRange{-HUGE_VAL, HUGE_VAL}));
    }
}

Table PlotPoints::table() const {
    using enum ColumnType;
    Table table;
    for (const ColumnSpec& spec : std::initializer_list<ColumnSpec>{{"region", Text},
                                                                    {"channel", Text},
                                                                    {"x", m_categories.isEmpty() ? Real : Text},
                                                                    {"y"},
                                                                    {"band"},
                                                                    {"fit"},
                                                                    {"residual"}})
        table.columns.emplace_back(spec);
    for (const PlotSeries& series : m_series) {
        table.columns[0].appendText(series.region, series.x.size());
        table.columns[1].appendText(series.channel, series.x.size());
        for (std::size_t point = 0; point < series.x.size(); ++point) {
            if (m_categories.isEmpty())
                table.columns[2].append(series.x[point]);
            else
                table.columns[2].appendText(m_categories[static_cast<int>(series.x[point])]);
            const double fitted = series.hasCurve() ? series.fit->at(series.x[point]) : NAN;
            auto column = table.columns.begin() + 3;
            for (const double value :
                 {series.y[point], series.band.empty() ? NAN : series.band[point], fitted, series.y[point] - fitted})
                (column++)->append(value);
        }
    }
    return table;
}

QJsonArray PlotPoints::fitsToJson() const {
    constexpr Spelling<Fit::Outcome, 3> outcomes{{"converged", "too-few-points", "not-converged"}};
    const auto number = [](double value) { return std::isfinite(value) ? QJsonValue(value) : QJsonValue(); };
    QJsonArray fits;
    for (const PlotSeries& series : m_series) {
        if (!series.fit)
            continue;
        QJsonObject parameters;
        QJsonObject errors;
        for (const auto& [name, value, error] : series.fit->parameters()) {
            parameters.insert(QLatin1String(name), number(value));
            errors.insert(QLatin1String(name), number(error));
        }
        const bool isThere = series.hasCurve();
        fits.append(QJsonObject{{"region", series.region},
                                {"channel", series.channel.isEmpty() ? QJsonValue() : series.channel},
                                {"model", fitModelSpelling[series.fit->model()]},
                                {"outcome", outcomes[series.fit->outcome()]},
                                {"points", static_cast<qint64>(series.fit->pointCount())},
                                {"parameters", isThere ? parameters : QJsonValue()},
                                {"errors", isThere ? errors : QJsonValue()},
                                {"r2", number(isThere ? series.fit->r2() : NAN)}});
    }
    return fits;
}

} // namespace pixtally
