#include "app/table/FigureTitles.h"

#include <algorithm>

namespace pixtally {

std::vector<TitledFigure> FigureTitles::of(const FigureChoice& choice, const std::optional<PixelSize>& pixelSize) {
    const QString area = pixelSize ? tr("Area (%1)").arg(QString::fromStdString(pixelSize->unit + "²")) : tr("Area");
    const std::vector<TitledFigure> known{
        {{"count"}, tr("Count"), tr("Samples measured")},
        {{"mean"}, tr("Mean"), tr("The sum divided by the count")},
        {{"corrected_mean"}, tr("Corrected"), tr("The mean minus the background's mean")},
        {{"snr"}, tr("SNR"), tr("The corrected mean divided by the background's standard deviation")},
        {{"stddev"}, tr("SD (n)"), tr("Standard deviation, divided by n, as in NumPy and OpenCV")},
        {{"stddev_sample"}, tr("SD (n−1)"), tr("Standard deviation, divided by n − 1, as in ImageJ")},
        {{"min"}, tr("Min"), tr("The lowest value")},
        {{"max"}, tr("Max"), tr("The highest value")},
        {{"median"}, tr("Median"), tr("Exact, whatever the bins"), true},
        {{"area"}, area, tr("The count times the area of a pixel")},
        {{"sum"}, tr("Sum"), tr("All values added up")},
        {{"mode"}, tr("Mode"), tr("The most frequent value, for integers of up to 16 bits")},
        {{"skewness"}, tr("Skewness"), tr("Population skewness")},
        {{"kurtosis"}, tr("Kurtosis"), tr("Population excess kurtosis")},
        {{"saturated"}, tr("Saturated"), tr("Samples at the top of the bit depth, or from the saturation level up")},
        {{"excluded"}, tr("Excluded"), tr("NaN, infinite and nodata samples, which no figure includes")},
        {{"below"}, tr("Below"), tr("Samples below the histogram's range")},
        {{"above"}, tr("Above"), tr("Samples above the histogram's range")}};

    std::vector<Figure> figures = figuresFor(choice);
    std::vector<TitledFigure> titled;
    for (const TitledFigure& each : known) {
        if (const auto found = std::ranges::find(figures, each.figure.name, &Figure::name); found != figures.end()) {
            titled.push_back({*found, each.title, each.explanation, each.isLate});
            figures.erase(found);
        }
    }
    for (const Figure& percentile : figures)
        titled.push_back({percentile, percentile.name, tr("Exact percentile, whatever the bins"), true});
    return titled;
}

} // namespace pixtally
