#include "app/chart/ChartFile.h"

#include "app/chart/Colors.h"
#include "app/chart/Heading.h"
#include "app/chart/HistogramPlot.h"
#include "app/chart/PairData.h"
#include "app/chart/ProfilePlot.h"
#include "app/text/NumberText.h"
#include "core/image/Error.h"
#include "core/io/exchange/AtomicFile.h"
#include "core/io/exchange/XmlText.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QPainter>
#include <QSvgGenerator>

#include <cmath>

namespace pixtally {
namespace {

// Where the plots of one picture go.
struct Grid {
    Grid(QSize whole, std::size_t count, double rowsToColumn)
        : size(whole),
          columns(std::max(1, static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count) / rowsToColumn))))),
          rows(std::max(1, (static_cast<int>(count) + columns - 1) / columns)) {}

    // Text and lines keep their proportions at any size.
    double magnification() const {
        return std::min(size.width() / std::max(800.0, 480.0 * columns), size.height() / std::max(500.0, 190.0 * rows));
    }

    QSize size;
    int columns;
    int rows;
};

void writePlots(const QString& path, const std::vector<std::unique_ptr<Plot>>& plots, const QString& heading,
                const Grid& grid) {
    const QSize size = grid.size;
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    QFont font = QApplication::font();
    font.setPixelSize(14);
    font.setHintingPreference(QFont::PreferNoHinting);

    QGraphicsScene scene;
    const QRectF whole({}, QSizeF(size) / grid.magnification());
    const Heading title(heading, font, whole.size());
    const QSizeF cell(whole.width() / grid.columns, (whole.height() - title.height()) / grid.rows);
    for (int index = 0; index < std::ssize(plots); ++index) {
        Plot& plot = *plots[index];
        const int row = index / grid.columns;
        scene.addItem(&plot);
        plot.setGeometry(QRectF({index % grid.columns * cell.width(), title.height() + row * cell.height()}, cell));
        plot.setAppearance(paper, font);
        plot.layout()->activate();
    }
    const auto render = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size), Qt::white);
        scene.render(&painter, QRectF({}, size), whole);
        painter.scale(grid.magnification(), grid.magnification());
        title.paint(painter);
    };

    QBuffer buffer;
    if (path.endsWith(QLatin1String(".svg"), Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(heading.toHtmlEscaped()); // Qt writes the title as it is.
        svg.setDescription(QStringLiteral("Pixtally " PIXTALLY_VERSION));
        render(svg);
        // Qt writes control characters as they are too, wherever a name has one.
        buffer.buffer() = withXmlCharactersOnly(QString::fromUtf8(buffer.data())).toUtf8();
    } else {
        QImage image(size, QImage::Format_RGB32);
        render(image);
        constexpr int dotsPerMetreAt300Dpi = 11811;
        image.setDotsPerMeterX(dotsPerMetreAt300Dpi);
        image.setDotsPerMeterY(dotsPerMetreAt300Dpi);
        image.setText(QStringLiteral("Title"), heading);
        image.save(&buffer, "PNG");
    }
    for (const std::unique_ptr<Plot>& plot : plots)
        scene.removeItem(plot.get());
    if (buffer.data().isEmpty()) // Qt gives a null image where memory is short.
        throw Error(ErrorCode::OutOfMemory).inFile(path.toStdString());
    writeFileAtomically(path, buffer.data());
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
        all = {.bins = more.bins, .integerSamples = more.integerSamples, .omitted = all.omitted};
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
                         const QString& heading, QSize size) {
    const Grid grid(size, charts.size(), 4);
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

void writeHistogramChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes) {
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
    if (measurements.size() == 1)
        notes.prepend(QFileInfo(measurements[0].file).fileName());
    writeHistogramChart(path, std::move(all), {}, notes.join(u" · "), defaultChartSize);
}

void writePairChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes, QSize size) {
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
    const Grid grid(size, charts.size(), 1);
    std::vector<std::unique_ptr<Plot>> plots;
    for (XyData& data : charts) {
        auto plot = std::make_unique<XyPlot>();
        plot->setResolution(grid.magnification());
        plot->setData(std::move(data));
        plots.push_back(std::move(plot));
    }
    writePlots(path, plots, notes.join(u" · "), grid);
}

void writeProfileChart(const QString& path, const ProfileData& data, const QString& heading, QSize size) {
    auto plot = std::make_unique<ProfilePlot>();
    plot->setProfile(data);
    std::vector<std::unique_ptr<Plot>> plots;
    plots.push_back(std::move(plot));
    writePlots(path, plots, heading, Grid(size, 1, 1));
}

} // namespace pixtally
