#include "core/io/decode/Units.h"

#include <QStringList>

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

enum class Dimension : std::uint8_t { Length, Angle, Duration };

struct KnownUnit {
    QString symbol;
    QStringList words; // In lower case and the singular.
    double size = 1;   // In picometres, milliarcseconds or picoseconds, of which nearly all are whole numbers.
    Dimension dimension = Dimension::Length;
};

const KnownUnit* findUnit(const QString& text) {
    using enum Dimension;
    static const std::vector<KnownUnit> units{
        {"pm", {"picometer", "picometre"}, 1},
        {"Å", {"angstrom", "ångström", "å"}, 1e2},
        {"nm", {"nanometer", "nanometre"}, 1e3},
        {"µm", {"um", "μm", "micron", "micrometer", "micrometre"}, 1e6},
        {"mm", {"millimeter", "millimetre"}, 1e9},
        {"cm", {"centimeter", "centimetre"}, 1e10},
        {"dm", {"decimeter", "decimetre"}, 1e11},
        {"m", {"meter", "metre"}, 1e12},
        {"km", {"kilometer", "kilometre"}, 1e15},
        {"in", {"inch", "inches"}, 2.54e10},
        {"ft", {"foot", "feet"}, 3.048e11},
        {"yd", {"yard"}, 9.144e11},
        {"mi", {"mile"}, 1.609344e15},
        {"mas", {"milliarcsecond"}, 1, Angle},
        {"arcsec", {"arcsecond"}, 1e3, Angle},
        {"arcmin", {"arcminute"}, 6e4, Angle},
        {"°", {"deg", "degree"}, 3.6e6, Angle},
        {"rad", {"radian"}, 6.48e8 / std::numbers::pi, Angle},
        {"ps", {"picosecond"}, 1, Duration},
        {"ns", {"nsec", "nanosecond"}, 1e3, Duration},
        {"µs", {"us", "μs", "usec", "µsec", "microsecond"}, 1e6, Duration},
        {"ms", {"msec", "millisecond"}, 1e9, Duration},
        {"cs", {"centisecond"}, 1e10, Duration},
        {"ds", {"decisecond"}, 1e11, Duration},
        {"s", {"sec", "second"}, 1e12, Duration},
        {"ks", {"kilosecond"}, 1e15, Duration},
        {"min", {"min", "minute"}, 6e13, Duration},
        {"h", {"hr", "hour"}, 3.6e15, Duration},
        {"d", {"day"}, 8.64e16, Duration},
        {"a", {"yr", "year"}, 3.15576e19, Duration},
    };
    // A symbol's case counts: "Mm" is a megametre.
    const QString symbol = text.trimmed();
    const QString word = symbol.toLower();
    for (const KnownUnit& unit : units) {
        if (symbol == unit.symbol || unit.words.contains(word) ||
            (word.endsWith(u's') && unit.words.contains(word.chopped(1))))
            return &unit;
    }
    return nullptr;
}

} // namespace

std::string standardUnit(const QString& unit) {
    static const QStringList placeholders{"pixel", "pixels", "px",      "pix",          "reference frame",
                                          "none",  "null",   "unknown", "uncalibrated", "-"};
    if (const KnownUnit* known = findUnit(unit); known && known->symbol == u"µm")
        return "µm";
    return placeholders.contains(unit.trimmed().toLower()) ? std::string() : unit.trimmed().toStdString();
}

std::optional<double> convertUnit(double value, const QString& from, const QString& to) {
    if (standardUnit(from) == standardUnit(to))
        return value;
    const KnownUnit* source = findUnit(from);
    const KnownUnit* target = findUnit(to);
    if (!source || !target || source->dimension != target->dimension)
        return {};
    // The larger size divided by the smaller is exact for metric units, so the result is rounded only once.
    return source->size > target->size ? value * (source->size / target->size) : value / (target->size / source->size);
}

double inSeconds(double value, const QString& unit) {
    return convertUnit(value, unit, "s").value_or(std::nan(""));
}

double micronsOfMetres(double metres) {
    return QByteArray::number(metres * 1e6, 'g', 15).toDouble();
}

std::optional<PixelSize> pixelSizeFrom(double width, const QString& widthUnit, double height, const QString& heightUnit,
                                       Notices& notices) {
    std::string unit = standardUnit(widthUnit);
    if (unit.empty() || !(width > 0 && height > 0 && std::isnormal(width * height)))
        return {};
    if (const std::optional<double> converted = convertUnit(height, heightUnit, widthUnit))
        return PixelSize{width, *converted, std::move(unit)};
    addNotice(notices,
              pixelSizeNotice("pixel-units",
                              QT_TRANSLATE_NOOP("Notice", "A pixel's width is in %1 and its height in %2. These cannot "
                                                          "be converted, so the pixel size is not used."),
                              {unit, heightUnit.toStdString()}));
    return {};
}

Notice pixelSizeNotice(const char* cause, const char* text, std::vector<std::string> arguments) {
    return {.cause = cause,
            .text = text,
            .arguments = std::move(arguments),
            .options = {"--pixel-size", "--pixel-size none"}};
}

void dropPixelSizeNotices(Notices& notices) {
    std::erase_if(notices, [](const Notice& notice) {
        return !notice.options.empty() && notice.options.front().starts_with("--pixel-size");
    });
}

Notice missingUnitNotice(double width) {
    return pixelSizeNotice(
        "pixel-unit-missing",
        QT_TRANSLATE_NOOP("Notice", "The header gives a pixel size of %1 without a unit, so it is not used."),
        {QByteArray::number(width, 'g', 10).toStdString()});
}

} // namespace pixtally
