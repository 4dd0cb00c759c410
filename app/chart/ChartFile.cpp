#include "app/chart/ChartFile.h"

#include "app/chart/Colors.h"
#include "app/chart/HistogramPlot.h"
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

// Text and lines keep their proportions at any size.
double magnificationFor(QSize size) {
    return std::min(size.width() / 800.0, size.height() / 500.0);
}

void writePlot(const QString& path, Plot& plot, const QString& heading, QSize size) {
    QPalette paper(Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    paper.setColor(QPalette::Text, Qt::black);
    QFont font = QApplication::font();
    font.setPixelSize(14);
    font.setHintingPreference(QFont::PreferNoHinting);

    QGraphicsScene scene;
    scene.addItem(&plot);
    plot.resize(QSizeF(size) / magnificationFor(size));
    plot.setAppearance(paper, font);
    plot.setHeading(heading);
    plot.layout()->activate();
    const auto render = [&](QPaintDevice& device) {
        QPainter painter(&device);
        scene.render(&painter, QRectF({}, size), plot.rect());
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
        image.fill(Qt::white);
        render(image);
        constexpr int dotsPerMetreAt300Dpi = 11811;
        image.setDotsPerMeterX(dotsPerMetreAt300Dpi);
        image.setDotsPerMeterY(dotsPerMetreAt300Dpi);
        image.save(&buffer, "PNG");
    }
    scene.removeItem(&plot);
    if (buffer.data().isEmpty()) // Qt gives a null image where memory is short.
        throw Error(ErrorCode::OutOfMemory).inFile(path.toStdString());
    writeFileAtomically(path, buffer.data());
}

} // namespace

void writeHistogramChart(const QString& path, HistogramData data, HistogramStyle style, const QString& heading,
                         QSize size) {
    if (data.series.size() <= 4) { // A figure in a paper has no table beside it.
        for (HistogramSeries& series : data.series) {
            const Statistics& statistics = series.result().statistics;
            if (statistics.mean && statistics.stddev) {
                series.label = HistogramPlot::tr("%1: n = %2, mean %3, SD %4")
                                   .arg(series.label, numberText(static_cast<double>(statistics.count)),
                                        numberText(*statistics.mean, 5), numberText(*statistics.stddev, 4));
            }
        }
    }
    HistogramPlot plot;
    plot.setResolution(magnificationFor(size));
    plot.setHistogram(std::move(data), style);
    writePlot(path, plot, heading, size);
}

void writeHistogramChart(const QString& path, const std::vector<Measurement>& measurements, QStringList notes) {
    HistogramData all;
    for (const Measurement& measurement : measurements) {
        std::vector<ChartedRegion> regions;
        regions.reserve(measurement.regionNames.size());
        for (int i = 0; i < measurement.regionNames.size(); ++i)
            regions.push_back({i, measurement.regionNames.size() > 1 ? distinctColor(i) : QColor()});
        HistogramData data = histogramData(measurement, regions);
        if (measurements.size() == 1) {
            all = std::move(data);
            break;
        }
        if (all.series.empty()) {
            all.bins = data.bins;
            all.integerSamples = data.integerSamples;
        }
        all.omitted += data.omitted;
        for (HistogramSeries& series : data.series) {
            // Bars over other bins cannot share the axis.
            if (data.bins != all.bins || all.series.size() == maxChartedSeries) {
                ++all.omitted;
                continue;
            }
            const QString frame = measurement.frame ? QStringLiteral(" [%1]").arg(*measurement.frame) : QString();
            series.label = QStringLiteral("%1%2 · %3").arg(QFileInfo(measurement.file).fileName(), frame, series.label);
            series.color = distinctColor(static_cast<int>(all.series.size()));
            all.series.push_back(std::move(series));
        }
    }
    if (measurements.size() == 1)
        notes.prepend(QFileInfo(measurements[0].file).fileName());
    writeHistogramChart(path, std::move(all), {}, notes.join(u" · "), defaultChartSize);
}

void writeProfileChart(const QString& path, const ProfileData& data, const QString& heading, QSize size) {
    ProfilePlot plot;
    plot.setProfile(data);
    writePlot(path, plot, heading, size);
}

} // namespace pixtally
