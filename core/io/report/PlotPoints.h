#pragma once

#include "core/fitting/Fit.h"
#include "core/io/report/Measurement.h"
#include "core/io/report/Table.h"
#include "core/stats/Channels.h"

#include <QJsonArray>

#include <map>

namespace pixtally {

// The points of one region and channel, in the order of the table's rows. NaN is an empty cell.
struct PlotSeries {
    QString region;  // Or what the settings' series column holds.
    QString channel; // Empty in a table whose rows are not of channels.
    std::vector<double> x;
    std::vector<double> y;
    std::vector<double> band; // Empty without one.
    std::vector<int> frames;  // -1 for a pool.
    std::optional<Fit> fit;

    bool hasCurve() const { return fit && fit->outcome() == Fit::Outcome::Converged; }
};

// Collects two columns of a table that comes piece by piece.
class PlotPoints {
public:
    struct Axis {
        ColumnSpec column;
        QStringList units; // All that its rows have.
    };

    // The settings name the columns.
    explicit PlotPoints(PlotSettings settings) : m_settings(std::move(settings)) {}

    // Throws ErrorCode::NoSuchColumn.
    void check(const Table& table) const;
    // Throws as check() does, and if the chosen channel is not among those measured.
    void add(const Table& table, const Measurement& measurement);
    // Divides by the baseline and fits, once all rows are there.
    void finish();

    const PlotSettings& settings() const { return m_settings; }
    const std::vector<PlotSeries>& series() const { return m_series; }
    const Axis& xAxis() const { return m_x; }
    const Axis& yAxis() const { return m_y; }
    const Axis& bandAxis() const { return m_band; }
    // Whether any has both an x and a y.
    bool hasAny() const;
    // Where x is a column of texts, a point's x is the place of its text among these.
    const QStringList& categories() const { return m_categories; }
    // Those of the first rows.
    const std::vector<ChannelInfo>& channels() const { return m_channels; }

    // A row for each point, with the fitted value and the residual.
    Table table() const;
    QJsonArray fitsToJson() const;

private:
    std::vector<double> placesOfTexts(const Column& column);

    PlotSettings m_settings;
    std::vector<PlotSeries> m_series;
    std::map<std::pair<QString, QString>, std::size_t> m_placeOfSeries;
    Axis m_x;
    Axis m_y;
    Axis m_band;
    QStringList m_categories;
    QHash<QString, int> m_placeOfCategory;
    std::vector<ChannelInfo> m_channels;
};

} // namespace pixtally
