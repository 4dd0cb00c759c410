#include "core/io/report/Figures.h"

#include "core/io/report/AddedFigures.h"

#include <QCoreApplication>

#include <cmath>

namespace pixtally {
namespace {

FigureValue valueOf(std::uint64_t whole) {
    return Int128{whole};
}

FigureValue valueOf(double real) {
    return std::isnan(real) ? FigureValue() : FigureValue(real);
}

template <typename Number>
FigureValue valueOf(const std::optional<Number>& number) {
    return number ? valueOf(*number) : FigureValue();
}

const Statistics& statisticsOf(const Measurement& measurement, int region, int channel) {
    return (*measurement.result.regions[region])[channel].statistics;
}

using Reading = decltype(Figure::value);

// A figure that an empty region has too.
Reading tally(std::uint64_t Statistics::*member) {
    return [member](const Measurement& measurement, int region, int channel) {
        return valueOf(statisticsOf(measurement, region, channel).*member);
    };
}

Reading ofSamples(std::function<FigureValue(const Statistics&)> read) {
    return [read = std::move(read)](const Measurement& measurement, int region, int channel) {
        const Statistics& statistics = statisticsOf(measurement, region, channel);
        return statistics.count > 0 ? read(statistics) : FigureValue();
    };
}

template <typename Member>
Reading ofSamples(Member Statistics::*member) {
    return ofSamples([member](const Statistics& statistics) { return valueOf(statistics.*member); });
}

Reading percentile(std::size_t index) {
    return ofSamples([index](const Statistics& statistics) {
        return index < statistics.percentiles.size() ? valueOf(statistics.percentiles[index]) : FigureValue();
    });
}

FigureValue exactSum(const Statistics& statistics) {
    return statistics.integerSum ? FigureValue(*statistics.integerSum) : valueOf(statistics.sum);
}

FigureValue correctedMean(const Measurement& measurement, int region, int channel) {
    if (!measurement.background)
        return {};
    const std::optional<double> mean = statisticsOf(measurement, region, channel).mean;
    const std::optional<double> level = statisticsOf(measurement, *measurement.background, channel).mean;
    return mean && level ? valueOf(*mean - *level) : FigureValue();
}

FigureValue signalToNoise(const Measurement& measurement, int region, int channel) {
    const std::optional<double> signal = toDouble(correctedMean(measurement, region, channel));
    if (!signal || !measurement.background)
        return {};
    const double noise = statisticsOf(measurement, *measurement.background, channel).stddev.value_or(0);
    return noise > 0 ? valueOf(*signal / noise) : FigureValue();
}

FigureValue area(const Measurement& measurement, int region, int channel) {
    const std::uint64_t count = statisticsOf(measurement, region, channel).count;
    if (count == 0)
        return {};
    if (!measurement.pixelSize && measurement.pixelsOfLevel0 == 1)
        return valueOf(count);
    if (!measurement.pixelSize)
        return valueOf(static_cast<double>(count) * measurement.pixelsOfLevel0);
    return valueOf(static_cast<double>(count) * measurement.pixelSize->width * measurement.pixelSize->height);
}

class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    static std::vector<Figure> fixed();
    static void addChosen(std::vector<Figure>& figures, const FigureChoice& choice);
};

// The number is the column's place in the table view, which has the most used ones first.
std::vector<Figure> Figures::fixed() {
    using enum ColumnType;
    return {
        {{"count", Whole, tr("Count"), tr("Samples measured"), 10}, tally(&Statistics::count)},
        {{"excluded", Whole, tr("Excluded"), tr("NaN, infinite and nodata samples, which no figure includes"), 160},
         tally(&Statistics::excluded)},
        {{"min", Real, tr("Min"), tr("The lowest value"), 70}, ofSamples(&Statistics::min)},
        {{"max", Real, tr("Max"), tr("The highest value"), 80}, ofSamples(&Statistics::max)},
        {{"mean", Real, tr("Mean"), tr("The sum divided by the count"), 20}, ofSamples(&Statistics::mean)},
        {{"stddev", Real, tr("SD (n)"), tr("Standard deviation, divided by n, as in NumPy and OpenCV"), 50},
         ofSamples(&Statistics::stddev)},
        {{"stddev_sample", Real, tr("SD (n−1)"), tr("Standard deviation, divided by n − 1, as in ImageJ"), 60},
         ofSamples(&Statistics::stddevSample)},
        {{"sum", Real, tr("Sum"), tr("All values added up"), 110}, ofSamples(exactSum)},
        {{"median", Real, tr("Median"), tr("Exact, whatever the bins"), 90, true}, ofSamples(&Statistics::median)},
        {{"mode", Real, tr("Mode"), tr("The most frequent value, for integers of up to 16 bits"), 120},
         ofSamples(&Statistics::mode)},
        {{"skewness", Real, tr("Skewness"), tr("Population skewness"), 130}, ofSamples(&Statistics::skewness)},
        {{"kurtosis", Real, tr("Kurtosis"), tr("Population excess kurtosis"), 140}, ofSamples(&Statistics::kurtosis)},
        {{"saturated", Whole, tr("Saturated"),
          tr("Samples at the top of the bit depth, or from the saturation level up"), 150},
         ofSamples(&Statistics::saturated)},
        {{"below", Whole, tr("Below"), tr("Samples below the histogram's range"), 170}, ofSamples(&Statistics::below)},
        {{"above", Whole, tr("Above"), tr("Samples above the histogram's range"), 180}, ofSamples(&Statistics::above)},
    };
}

void Figures::addChosen(std::vector<Figure>& figures, const FigureChoice& choice) {
    using enum ColumnType;
    for (std::size_t i = 0; i < choice.percentiles.size(); ++i) {
        const QString name = u'p' + exactText(choice.percentiles[i]);
        figures.push_back({{name, Real, name, tr("Exact percentile, whatever the bins"), 190, true}, percentile(i)});
    }
    if (choice.background) {
        figures.push_back(
            {{"corrected_mean", Real, tr("Corrected"), tr("The mean minus the background's mean"), 30}, correctedMean});
        figures.push_back({{"snr", Real, tr("Contrast/noise"),
                            tr("Contrast over the background's noise: the corrected mean divided by the background's "
                               "standard deviation"),
                            40},
                           signalToNoise});
    }
    if (choice.area) {
        figures.push_back(
            {{"area", Real, tr("Area"), tr("The count times the area of a pixel"), 100, false, "area_unit"},
             area,
             areaUnit});
    }
}

} // namespace

QString areaUnit(const Measurement& measurement) {
    return measurement.pixelSize ? QString::fromStdString(measurement.pixelSize->unit) + u'²'
                                 : QStringLiteral("pixels");
}

std::vector<Figure> figuresFor(const FigureChoice& choice) {
    std::vector<Figure> figures = Figures::fixed();
    Figures::addChosen(figures, choice);
    std::ranges::transform(choice.added, std::back_inserter(figures), addedFigure);
    return figures;
}

} // namespace pixtally
