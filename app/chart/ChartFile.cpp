#include "app/chart/ChartFile.h"

#include "app/chart/Colors.h"
#include "app/chart/CurveData.h"
#include "app/chart/Heading.h"
#include "app/chart/HistogramPlot.h"
#include "app/chart/PairData.h"
#include "app/text/NumberText.h"

#include <QFileInfo>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPainter>
#include <QScopeGuard>

#include <cmath>

namespace pixtally {
namespace {

// Where the plots of one picture go.
struct Grid {
    Grid(ChartPage whole, std::size_t count, double rowsToColumn)
        : page(std::move(whole)),
          columns(std::max(1, static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count) / rowsToColumn))))),
          rows(std::max(1, (static_cast<int>(count) + columns - 1) / columns)) {}

    // Text and lines keep their proportions on a large page, and as far as there is room their size on a small one.
    double magnification() const {
        const auto toHold = [this](double width, double height) {
            return std::min(page.size.width() / std::max(width, columns > 1 ? 480.0 * columns : 0),
                            page.size.height() / std::max(height, 190.0 * rows));
        };
        constexpr double unitsPerInch = 150; // Text then has nearly 7 points.
        return std::max(toHold(800, 500), std::min(page.dpi / unitsPerInch, toHold(400, 250)));
    }

    ChartPage page;
    int columns;
    int rows;
    bool endsInResiduals = false; // The second of two plots is then lower, and keeps the name of its y axis.
};

void writePlots(const QString& path, const std::vector<std::unique_ptr<Plot>>& plots, const QString& usualHeading,
                const Grid& grid) {
    const QSize size = grid.page.size;
    const QString heading = grid.page.title.value_or(usualHeading);
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    const QFont font = pageFont(14);

    QGraphicsScene scene;
    const QRectF whole({}, QSizeF(size) / grid.magnification());
    const Heading title(heading, font, whole.size());
    const QSizeF cell(whole.width() / grid.columns, (whole.height() - title.height()) / grid.rows);
    for (int index = 0; index < std::ssize(plots); ++index) {
        Plot& plot = *plots[index];
        const int row = index / grid.columns;
        scene.addItem(&plot);
        plot.setGeometry(QRectF({index % grid.columns * cell.width(), title.height() + row * cell.height()}, cell));
        if (const double more = 0.4 * cell.height(); grid.endsInResiduals)
            plot.setGeometry(plot.geometry().adjusted(0, row * more, 0, (1 - row) * more));
        plot.setAxisTitles(grid.page.xTitle, grid.endsInResiduals && row > 0 ? QString() : grid.page.yTitle);
        plot.setAppearance(paper, font);
        plot.layout()->activate();
    }
    const auto release = qScopeGuard([&] {
        for (const std::unique_ptr<Plot>& plot : plots)
            scene.removeItem(plot.get());
    });
    writePage(path, {size, grid.page.dpi, heading}, [&](QPainter& painter) {
        scene.render(&painter, QRectF({}, size), whole);
        painter.scale(grid.magnification(), grid.magnification());
        title.paint(painter);
    });
}

// A figure in a paper has no table beside it.
void addFiguresToLabels(HistogramData& data) {
    for (HistogramSeries& series : data.series.size() <= 4 ? std::span(data.series) : std::span<HistogramSeries>()) {
        const Statistics& statistics = series.result().statistics;
        if (statistics.mean && statistics.stddev) {
            series.label = HistogramPlot::tr("%1: n = %2, mean %3, SD %4")
                               .arg(series.label, numberText(static_cast<double>(statistics.count)),
                                    numberText(*statistics.mean, 5), numberText(*statistics.stddev, 4));
        }
    }
}

QString originOf(const Measurement& measurement) {
    return QFileInfo(measurement.file).fileName() +
           (measurement.frame ? QStringLiteral(" [%1]").arg(*measurement.frame) : QString());
}

void addSeries(HistogramData& all, HistogramData more, const QString& origin) {
    if (all.series.empty())
        all = {.bins = more.bins,
               .integerSamples = more.integerSamples,
               .omitted = all.omitted,
               .valueTitle = more.valueTitle};
    if (more.valueTitle != all.valueTitle)
        all.valueTitle.clear();
    all.omitted += more.omitted;
    for (HistogramSeries& series : more.series) {
        // Bars over other bins cannot share the axis.
        if (more.bins != all.bins || all.series.size() == maxChartedSeries) {
            ++all.omitted;
            continue;
        }
        series.label = QStringLiteral("%1 · %2").arg(origin, series.label);
        series.color = distinctColor(static_cast<int>(all.series.size()));
        all.series.push_back(std::move(series));
    }
}

} // namespace

void writeHistogramChart(const QString& path, std::vector<HistogramData> charts, HistogramStyle style,
                         const QString& heading, const ChartPage& page) {
    const Grid grid(page, charts.size(), 4);
    std::vector<std::unique_ptr<Plot>> plots;
    for (HistogramData& data : charts) {
        addFiguresToLabels(data);
        data.isCompact = false;
        auto plot = std::make_unique<HistogramPlot>();
        plot->setResolution(grid.magnification());
        plot->setHistogram(std::move(data), style);
        plots.push_back(std::move(plot));
    }
    writePlots(path, plots, heading, grid);
}

void writeHistogramChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes,
                         const ChartPage& page, HistogramStyle style) {
    std::vector<HistogramData> all(1);
    for (const Measurement& measurement : measurements) {
        std::vector<ChartedRegion> regions;
        regions.reserve(measurement.regionNames.size());
        for (int i = 0; i < measurement.regionNames.size(); ++i)
            regions.push_back({i, measurement.regionNames.size() > 1 ? distinctColor(i) : QColor()});
        const std::vector<Bins>& bins = measurement.result.bins;
        std::vector<HistogramData> charts =
            histogramData(measurement, regions, std::ranges::adjacent_find(bins, std::not_equal_to()) != bins.end());
        if (measurements.size() == 1) {
            all = std::move(charts);
            break;
        }
        all.resize(std::max(all.size(), charts.size()));
        for (std::size_t i = 0; i < charts.size(); ++i)
            addSeries(all[i], std::move(charts[i]), originOf(measurement));
    }
    if (measurements.size() == 1 && !measurements[0].file.isEmpty())
        notes.prepend(QFileInfo(measurements[0].file).fileName());
    writeHistogramChart(path, std::move(all), style, notes.join(u" · "), page);
}

void writePairChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes,
                    const ChartPage& page) {
    std::vector<XyData> charts;
    std::size_t total = 0;
    for (const Measurement& measurement : measurements) {
        total += measurement.result.pairs.size();
        for (int region = 0; region < std::ssize(measurement.result.pairs) && charts.size() < maxChartedSeries;
             ++region) {
            XyData& chart = charts.emplace_back(pairData(measurement, region));
            if (measurements.size() > 1)
                chart.legend.insert(chart.legend.begin(), {originOf(measurement)});
        }
    }
    if (measurements.size() == 1)
        notes.prepend(QFileInfo(measurements[0].file).fileName());
    if (total > charts.size())
        notes.append(Plot::tr("and %1 more").arg(total - charts.size()));
    const Grid grid(page, charts.size(), 1);
    std::vector<std::unique_ptr<Plot>> plots;
    for (XyData& data : charts) {
        auto plot = std::make_unique<XyPlot>();
        plot->setResolution(grid.magnification());
        plot->setData(std::move(data));
        plots.push_back(std::move(plot));
    }
    writePlots(path, plots, notes.join(u" · "), grid);
}

void writeCurveChart(const QString& path, const CurveCharts& charts, const QString& heading, const ChartPage& page) {
    Grid grid(page, charts.residuals ? 2 : 1, 4);
    grid.endsInResiduals = charts.residuals.has_value();
    std::vector<std::unique_ptr<Plot>> plots;
    for (int row = 0; row < grid.rows; ++row) {
        auto plot = std::make_unique<XyPlot>();
        plot->setResolution(grid.magnification());
        plot->setData(row == 0 ? charts.curves : *charts.residuals);
        plots.push_back(std::move(plot));
    }
    writePlots(path, plots, heading, grid);
}

} // namespace pixtally
