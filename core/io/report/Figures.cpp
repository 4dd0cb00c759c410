#include "core/io/report/Figures.h"

#include <array>
#include <charconv>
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

template <typename Member>
auto reader(Member Statistics::*member) {
    return [member](const Statistics& statistics) { return valueOf(statistics.*member); };
}

using Read = std::function<FigureValue(const Statistics&)>;

// A figure that an empty region has too.
Figure tally(const char* name, std::uint64_t Statistics::*member) {
    return {QString::fromLatin1(name), [member](const Measurement& measurement, int region, int channel) {
                return valueOf(statisticsOf(measurement, region, channel).*member);
            }};
}

Figure ofSamples(QString name, Read read) {
    return {std::move(name), [read = std::move(read)](const Measurement& measurement, int region, int channel) {
                const Statistics& statistics = statisticsOf(measurement, region, channel);
                return statistics.count > 0 ? read(statistics) : FigureValue();
            }};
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
    if (!measurement.pixelSize)
        return valueOf(count);
    return valueOf(static_cast<double>(count) * measurement.pixelSize->width * measurement.pixelSize->height);
}

QByteArray wholeBytes(Int128 value) {
    constexpr qlonglong chunk = 1'000'000'000'000'000'000;
    if (value > -chunk && value < chunk)
        return QByteArray::number(static_cast<qlonglong>(value));
    const auto lastDigits = static_cast<qlonglong>(value % chunk);
    return wholeBytes(value / chunk) + QByteArray::number(std::abs(lastDigits)).rightJustified(18, '0');
}

QByteArray realBytes(double value) {
    if (value == 0)
        return "0";
    // The shortest form alone would turn 100000 into 1e+05.
    const bool plain = std::abs(value) >= 1e-4 && std::abs(value) < 1e16;
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value,
                                    plain ? std::chars_format::fixed : std::chars_format::scientific)
                          .ptr;
    return {text.data(), end - text.data()};
}

} // namespace

std::vector<Figure> figuresFor(const FigureChoice& choice) {
    std::vector<Figure> figures{tally("count", &Statistics::count), tally("excluded", &Statistics::excluded)};
    const auto add = [&](const char* name, Read read) {
        figures.push_back(ofSamples(QString::fromLatin1(name), std::move(read)));
    };
    add("min", reader(&Statistics::min));
    add("max", reader(&Statistics::max));
    add("mean", reader(&Statistics::mean));
    add("stddev", reader(&Statistics::stddev));
    add("stddev_sample", reader(&Statistics::stddevSample));
    add("sum", exactSum);
    add("median", reader(&Statistics::median));
    add("mode", reader(&Statistics::mode));
    add("skewness", reader(&Statistics::skewness));
    add("kurtosis", reader(&Statistics::kurtosis));
    add("saturated", reader(&Statistics::saturated));
    add("below", reader(&Statistics::below));
    add("above", reader(&Statistics::above));
    for (std::size_t i = 0; i < choice.percentiles.size(); ++i) {
        figures.push_back(ofSamples(u'p' + exactText(choice.percentiles[i]), [i](const Statistics& statistics) {
            return i < statistics.percentiles.size() ? valueOf(statistics.percentiles[i]) : FigureValue();
        }));
    }
    if (choice.background) {
        figures.push_back({QStringLiteral("corrected_mean"), correctedMean});
        figures.push_back({QStringLiteral("snr"), signalToNoise});
    }
    if (choice.area)
        figures.push_back({QStringLiteral("area"), area});
    return figures;
}

std::optional<double> toDouble(const FigureValue& value) {
    if (const auto* whole = std::get_if<Int128>(&value))
        return static_cast<double>(*whole);
    if (const auto* real = std::get_if<double>(&value))
        return *real;
    return {};
}

QString areaUnit(const Measurement& measurement) {
    return measurement.pixelSize ? QString::fromStdString(measurement.pixelSize->unit) + u'²'
                                 : QStringLiteral("pixels");
}

QByteArray exactBytes(const FigureValue& value) {
    if (const auto* whole = std::get_if<Int128>(&value))
        return wholeBytes(*whole);
    const auto* real = std::get_if<double>(&value);
    return real != nullptr ? realBytes(*real) : QByteArray();
}

QString exactText(const FigureValue& value) {
    return QString::fromLatin1(exactBytes(value));
}

} // namespace pixtally
