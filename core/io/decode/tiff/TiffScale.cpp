#include "core/io/decode/tiff/TiffScale.h"

#include "core/io/decode/Units.h"

#include <array>
#include <cmath>

namespace pixtally {
namespace {

constexpr int modelPixelScaleTag = 33550;
constexpr int modelTransformationTag = 34264;
constexpr int geoKeyDirectoryTag = 34735;

// The inverse of the resolution tags, in whatever unit.
struct Pitch {
    double across;
    double down;
};

std::optional<Pitch> pitchOf(const TiffEntries& entries) {
    // Micro-Manager divides by a size of zero, and writes the largest number that fits.
    if (entries.number(TIFFTAG_XRESOLUTION) == 0xffffffffU || entries.number(TIFFTAG_XRESOLUTION) == 0x7fffffff)
        return {};
    const std::optional<double> across = entries.reciprocal(TIFFTAG_XRESOLUTION);
    const std::optional<double> down =
        entries.has(TIFFTAG_YRESOLUTION) ? entries.reciprocal(TIFFTAG_YRESOLUTION) : across;
    return across && down ? std::optional(Pitch{*across, *down}) : std::nullopt;
}

// Empty without the tag.
QString resolutionUnitOf(const TiffEntries& entries) {
    const std::optional<double> unit = entries.number(TIFFTAG_RESOLUTIONUNIT);
    return unit == RESUNIT_CENTIMETER ? "cm" : unit == RESUNIT_INCH ? "in" : "";
}

enum class Resolution : std::uint8_t { Measured, MaybePrint, Print, Screen };

Resolution judgeResolution(double pitch, const QString& unit) {
    const bool isInInches = convertUnit(1, unit, "in") == 1;
    if (!isInInches && convertUnit(1, unit, "cm") != 1)
        return Resolution::Measured;
    // Dots per inch that were converted to centimetres are often cut to a whole number.
    const auto isAbout = [&](int dpi) {
        return isInInches ? std::abs(1 / pitch - dpi) <= 0.5 : std::abs(1 / pitch - dpi / 2.54) < 0.85;
    };
    if (isAbout(72) || isAbout(96))
        return Resolution::Screen;
    if (std::ranges::any_of(std::array{150, 180, 240, 300, 350, 600, 1200}, isAbout) ||
        (isInInches && std::ranges::any_of(std::array{75, 100, 120, 144, 200, 360, 400, 720, 2400}, isAbout)))
        return Resolution::Print;
    return isInInches && 1 / pitch < 2400 ? Resolution::MaybePrint : Resolution::Measured;
}

void doubtPrintResolution(TiffScale& scale, double pitch, const QString& unit) {
    const char* text =
        scale.pixelSize
            ? QT_TRANSLATE_NOOP("Notice", "The pixel size comes from a resolution of %1 dpi, which may be meant for "
                                          "printing and say nothing of the specimen.")
            : QT_TRANSLATE_NOOP("Notice",
                                "The resolution of %1 dpi is a usual setting for printing, so it is not taken "
                                "for the pixel size. In a scan, a pixel would measure %2 µm.");
    const double micrometres = convertUnit(pitch, unit, "µm").value_or(pitch);
    scale.notices.push_back(pixelSizeNotice("print-resolution", text,
                                            {QString::number(25400 / micrometres, 'g', 4).toStdString(),
                                             QString::number(micrometres, 'g', 10).toStdString()}));
}

// Empty where the keys do not say.
QString geoUnit(const TiffEntries& entries) {
    constexpr int modelTypeKey = 1024;
    constexpr int angularUnitsKey = 2054;
    constexpr int projectedSystemKey = 3072;
    constexpr int linearUnitsKey = 3076;
    constexpr int geographicModel = 2;
    const std::vector<double> keys = entries.numbers(geoKeyDirectoryTag);
    const auto value = [&](int key) {
        for (std::size_t i = 4; i + 3 < keys.size(); i += 4) {
            if (keys[i] == key && keys[i + 1] == 0)
                return keys[i + 3];
        }
        return 0.0;
    };
    // Units and coordinate systems have the numbers of the EPSG register.
    static const QMap<double, QString> units{{9001, "m"},  {9002, "ft"},     {9003, "ft"},
                                             {9036, "km"}, {9101, "rad"},    {9102, "°"},
                                             {9122, "°"},  {9103, "arcmin"}, {9104, "arcsec"}};
    if (value(modelTypeKey) == geographicModel)
        return value(angularUnitsKey) == 0 ? "°" : units.value(value(angularUnitsKey));
    const bool isUtm = value(projectedSystemKey) > 32600 && value(projectedSystemKey) <= 32761;
    return value(linearUnitsKey) == 0 && isUtm ? "m" : units.value(value(linearUnitsKey));
}

std::optional<Pitch> geoPitch(const TiffEntries& entries) {
    if (const std::vector<double> scale = entries.numbers(modelPixelScaleTag); scale.size() >= 2)
        return Pitch{std::abs(scale[0]), std::abs(scale[1])};
    const std::vector<double> matrix = entries.numbers(modelTransformationTag);
    if (matrix.size() != 16)
        return {};
    // The height is measured at right angles to the rows, so that a sheared pixel has its true area.
    const double width = std::hypot(matrix[0], matrix[4]);
    return Pitch{width, width > 0 ? std::abs(matrix[0] * matrix[5] - matrix[1] * matrix[4]) / width : 0};
}

} // namespace

TiffScale scaleOf(double width, const QString& widthUnit, double height, const QString& heightUnit) {
    TiffScale scale;
    scale.pixelSize = pixelSizeFrom(width, widthUnit, height, heightUnit, scale.notices);
    return scale;
}

std::optional<TiffScale> imageJScale(const TiffEntries& entries, const TiffProperties& imageJ) {
    const QString unit = imageJ.value("unit");
    if (unit.isEmpty())
        return {};
    std::optional<Pitch> pitch = pitchOf(entries);
    const QString tagUnit = resolutionUnitOf(entries);
    if (!pitch || (pitch->across == 1 && !tagUnit.isEmpty() && convertUnit(1, tagUnit, unit) != 1))
        return TiffScale();
    // Pixtally repeats the size in full, since libtiff rounds the resolution that it writes.
    const Pitch exact{imageJ.value("pixelwidth").toDouble(), imageJ.value("pixelheight").toDouble()};
    if (std::abs(exact.across / pitch->across - 1) < 1e-6 && std::abs(exact.down / pitch->down - 1) < 1e-6)
        return scaleOf(exact.across, unit, exact.down, unit);

    // This is the only pair of units that ImageJ converts.
    const bool isConverted = unit == u"um" && tagUnit == u"cm";
    if (isConverted)
        pitch = Pitch{pitch->across * 1e4, pitch->down * 1e4};
    const Resolution resolution = judgeResolution(pitch->across, unit);
    if (resolution == Resolution::Screen && !tagUnit.isEmpty() && convertUnit(1, unit, "in") == 1)
        return TiffScale();
    const QString heightUnit = imageJ.value("yunit");
    TiffScale scale = scaleOf(pitch->across, unit, pitch->down, heightUnit.isEmpty() ? unit : heightUnit);
    if (!scale.pixelSize)
        return scale;
    if (!isConverted && !tagUnit.isEmpty() && convertUnit(1, tagUnit, unit) != 1) {
        scale.notices.push_back(pixelSizeNotice(
            "pixel-units",
            QT_TRANSLATE_NOOP("Notice",
                              "The resolution counts pixels per %1 according to its tag, but per %2 according "
                              "to the description. It is read as ImageJ reads it, per %2."),
            {tagUnit.toStdString(), scale.pixelSize->unit}));
    } else if (resolution == Resolution::Print || resolution == Resolution::Screen) {
        // ImageJ takes a print resolution over as its scale, but a user may also have set just that.
        doubtPrintResolution(scale, pitch->across, unit);
    }
    return scale;
}

std::optional<TiffScale> geoTiffScale(const TiffEntries& entries) {
    const std::optional<Pitch> pitch = geoPitch(entries);
    if (!pitch)
        return {};
    const QString unit = geoUnit(entries);
    TiffScale scale = scaleOf(pitch->across, unit, pitch->down, unit);
    if (unit.isEmpty() && (pitch->across != 1 || pitch->down != 1)) {
        scale.notices.push_back(pixelSizeNotice(
            "pixel-units",
            QT_TRANSLATE_NOOP("Notice", "A pixel measures %1 by %2 in a unit of the map that is not known, so the "
                                        "pixel size is not used."),
            {QString::number(pitch->across, 'g', 15).toStdString(),
             QString::number(pitch->down, 'g', 15).toStdString()}));
    }
    return scale;
}

TiffScale resolutionScale(const TiffEntries& entries) {
    const std::optional<Pitch> pitch = pitchOf(entries);
    const QString unit = entries.has(TIFFTAG_RESOLUTIONUNIT) ? resolutionUnitOf(entries) : "in";
    if (!pitch || unit.isEmpty() || pitch->across == 1)
        return {};
    const Resolution resolution = judgeResolution(pitch->across, unit);
    TiffScale scale;
    if (resolution != Resolution::Measured && entries.has(TIFFTAG_CFAPATTERN)) // A camera's sensor, so no scan.
        return scale;
    if (resolution == Resolution::Measured || resolution == Resolution::MaybePrint)
        scale = scaleOf(pitch->across, unit, pitch->down, unit);
    if (resolution == Resolution::Print || resolution == Resolution::MaybePrint)
        doubtPrintResolution(scale, pitch->across, unit);
    return scale;
}

} // namespace pixtally
