#include "core/io/decode/tiff/ImageJCalibration.h"

#include <array>
#include <cmath>
#include <limits>

namespace pixtally {
namespace {

constexpr int straightLine = 0;
constexpr int noFunction = 20;
constexpr int opticalDensity = 21;
constexpr double undefinedValue = std::numeric_limits<double>::quiet_NaN();

// The description's c0 to c4. Those that a function does not use are zero.
struct Coefficients {
    double a, b, c, d, e;
};

double polynomial(const Coefficients& k, double x) {
    return k.a + x * (k.b + x * (k.c + x * (k.d + x * k.e)));
}

double gammaVariate(const Coefficients& k, double x) {
    if (x <= k.a)
        return 0;
    return k.b > 0 && k.c > 0 && k.d > 0 ? k.b * std::pow(x - k.a, k.c) * std::exp((k.a - x) / k.d) : undefinedValue;
}

double inverseRodbard(const Coefficients& k, double x) {
    return x < k.a || x >= k.d ? 0 : k.c * std::pow((x - k.a) / (k.d - x), 1 / k.b);
}

struct ImageJFunction {
    const char* name;
    int coefficientCount;
    double (*value)(const Coefficients& k, double x);
};

// In the order of ImageJ's numbers for them.
const std::array<ImageJFunction, 14> imageJFunctions{{
    {"a + b x", 2, polynomial},
    {"a + b x + c x²", 3, polynomial},
    {"a + b x + c x² + d x³", 4, polynomial},
    {"a + b x + c x² + d x³ + e x⁴", 5, polynomial},
    {"a exp(b x)", 2, [](const Coefficients& k, double x) { return k.a * std::exp(k.b * x); }},
    {"a x^b", 2, [](const Coefficients& k, double x) { return k.a * std::pow(x, k.b); }},
    {"a ln(b x)", 2, [](const Coefficients& k, double x) { return k.a * (x == 0 ? -1000 : std::log(k.b * x)); }},
    {"Rodbard", 4, [](const Coefficients& k, double x) { return k.d + (k.a - k.d) / (1 + std::pow(x / k.c, k.b)); }},
    {"Gamma Variate", 4, gammaVariate},
    {"a + b ln(x - c)", 3,
     [](const Coefficients& k, double x) { return x > k.c ? k.a + k.b * std::log(x - k.c) : undefinedValue; }},
    {"Rodbard (NIH Image)", 4, inverseRodbard},
    {"a exp(-b x) + c", 3, [](const Coefficients& k, double x) { return k.a * std::exp(-k.b * x) + k.c; }},
    {"Gaussian", 4,
     [](const Coefficients& k, double x) {
         return k.a + (k.b - k.a) * std::exp(-(x - k.c) * (x - k.c) / (2 * k.d * k.d));
     }},
    {"a (1 - exp(-b x)) + c", 3, [](const Coefficients& k, double x) { return k.a * (1 - std::exp(-k.b * x)) + k.c; }},
}};

std::optional<Coefficients> readCoefficients(const TiffProperties& imageJ, int count) {
    std::array<double, 5> values{};
    for (int i = 0; i < count; ++i) {
        bool isNumber = false;
        values[i] = imageJ.value(u'c' + QString::number(i)).toDouble(&isNumber);
        if (!isNumber)
            return {};
    }
    return Coefficients{values[0], values[1], values[2], values[3], values[4]};
}

Calibration densityCalibration(bool isInverted) {
    const auto density = [isInverted](double stored) {
        constexpr double toBaseTen = 0.434294481; // With as few digits as ImageJ has.
        return toBaseTen * std::log(255 / std::max(0.5, isInverted ? 255 - stored : stored));
    };
    return {"ImageJ, Uncalibrated OD", {density}};
}

} // namespace

std::optional<Calibration> imageJCalibration(const TiffProperties& imageJ, const TiffPage& page, Notices& notices) {
    const bool hasBytes = page.type == SampleType::UInt8;
    const int number = imageJ.value("cf").toInt();
    // ImageJ calibrates neither colours nor floats.
    if (page.photometric == PHOTOMETRIC_RGB || number == noFunction ||
        (!hasBytes && page.type != SampleType::UInt16 && page.type != SampleType::Int16))
        return {};
    if (number == opticalDensity && hasBytes)
        return densityCalibration(page.isInverted);
    const bool isKnown = number >= 0 && number < std::ssize(imageJFunctions);
    const std::optional<Coefficients> coefficients =
        isKnown ? readCoefficients(imageJ, imageJFunctions[number].coefficientCount) : std::nullopt;
    if (!coefficients) {
        addNotice(notices, {.cause = "calibration-unknown",
                            .text = QT_TRANSLATE_NOOP("Notice", "ImageJ's calibration function %1 cannot be worked out "
                                                                "from the file, so the stored values are measured."),
                            .arguments = {std::to_string(number)},
                            .options = {"--uncalibrated"}});
        return {};
    }

    // ImageJ holds signed samples with the offset, and that is what its function takes.
    const double offset = page.type == SampleType::Int16 ? signOffset : 0;
    const bool onlyShifts = number == straightLine && coefficients->b == 1;
    if (onlyShifts && coefficients->a == -offset)
        return {};
    if (onlyShifts && coefficients->a == -signOffset && page.type == SampleType::UInt16)
        return Calibration{.isSignOffset = true};
    const ImageJFunction& function = imageJFunctions[number];
    const bool clipsAtZero = hasBytes && imageJ.value("zeroclip") == u"true";
    const auto calibrated = [&function, k = *coefficients, offset, clipsAtZero](double stored) {
        const double value = function.value(k, stored + offset);
        return clipsAtZero && value < 0 ? 0 : value;
    };
    const std::string unit = imageJ.value("vunit").toStdString();
    return Calibration{std::string("ImageJ, ") + function.name + (unit.empty() ? "" : ", " + unit), {calibrated}};
}

} // namespace pixtally
