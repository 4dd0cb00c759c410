#include "core/io/decode/fits/FitsScale.h"

#include "core/io/decode/Units.h"
#include "core/io/decode/fits/Wcs.h"

#include <QRegularExpression>

#include <wcs.h>

#include <array>
#include <cmath>

namespace pixtally {
namespace {

// From a step in x and y to one in the two world coordinates, row by row.
using ScaleMatrix = std::array<double, 4>;

double areaOf(const ScaleMatrix& matrix) {
    return std::abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]);
}

struct WorldScale {
    ScaleMatrix matrix;
    bool isFromPlate = false;    // From a plate solution of the Digitized Sky Survey, and so in degrees.
    bool isContradicted = false; // PC with CDELT has won over a CD that says something else.
};

// wcslib gets only what sets the scale of the first two axes. Axis types and units would make it convert to degrees,
// and it would refuse the whole header for a projection or a third axis that it does not understand.
Wcs::Cards scaleCards(const FitsHeader& header) {
    static const QRegularExpression wanted(QStringLiteral(
        "^(CDELT[12]|(PC|CD)(0?[12]_0?[12]|00[12]00[12])|AMD[XY](1?[1-9]|[12]0)|PPO[1-6]|[XY]PIXELSZ|CNPIX[12]|"
        "PLTRA[HMS]|PLTDEC[DMS])$"));
    Wcs::Cards cards(2);
    for (const auto& [key, text] : header.cards) {
        if (!wanted.match(QString::fromStdString(key)).hasMatch())
            continue;
        if (const std::optional<double> value = FitsHeader::numberIn(QString::fromStdString(text)))
            cards.add(key, *value);
    }
    return cards;
}

std::optional<WorldScale> worldScale(const FitsHeader& header) {
    const Wcs::Cards cards = scaleCards(header);
    if (cards.isEmpty())
        return {};
    const Wcs parsed(cards);
    if (!parsed.get())
        return {};
    const wcsprm& wcs = *parsed.get();
    WorldScale scale{.matrix = {wcs.cdelt[0] * wcs.pc[0], wcs.cdelt[0] * wcs.pc[1], wcs.cdelt[1] * wcs.pc[2],
                                wcs.cdelt[1] * wcs.pc[3]},
                     .isFromPlate = wcs.lng >= 0};
    constexpr int hasPcAndCd = 3;
    if ((wcs.altlin & hasPcAndCd) == hasPcAndCd && !scale.isFromPlate)
        scale.isContradicted =
            std::abs(areaOf({wcs.cd[0], wcs.cd[1], wcs.cd[2], wcs.cd[3]}) / areaOf(scale.matrix) - 1) > 0.01;
    return scale;
}

// The standard makes degrees the unit of a longitude or latitude that names none.
QString axisUnit(const FitsHeader& header, char axis) {
    static const QRegularExpression celestial(QStringLiteral("^(RA|DEC|[A-Z](LON|LAT)|[A-Z]{2}L[NT])(-|$)"));
    const QString unit = header.text(std::string("CUNIT") + axis);
    return unit.isEmpty() && celestial.match(header.text(std::string("CTYPE") + axis)).hasMatch() ? "deg" : unit;
}

// Where a header leaves it out, wcslib takes a step of 1.
bool statesStep(const FitsHeader& header, char axis) {
    const std::string i(1, axis);
    const std::array keys{"CDELT" + i,        "CD" + i + "_1",    "CD" + i + "_2",   "PC" + i + "_1",  "PC" + i + "_2",
                          "CD00" + i + "001", "CD00" + i + "002", "CD0" + i + "_01", "CD0" + i + "_02"};
    return std::ranges::any_of(keys, [&](const std::string& key) { return header.number(key).has_value(); });
}

bool hasUnitSteps(const ScaleMatrix& matrix) {
    return std::abs(std::hypot(matrix[0], matrix[2]) - 1) < 1e-6 && std::abs(areaOf(matrix) - 1) < 1e-6;
}

// Maps of the whole sky are the only images whose pixels really are a degree wide.
bool mayBeSkyMap(const FitsHeader& header, Size size) {
    static const QRegularExpression wholeSky(QStringLiteral("-(CAR|CEA|MER|AIT|MOL|SFL|GLS|PAR|ZEA|ARC|HPX)$"));
    const bool runsEast = header.number("CDELT1") == -1;
    return size.width <= 361 && size.height <= 361 && (runsEast || wholeSky.match(header.text("CTYPE1")).hasMatch());
}

} // namespace

std::optional<PixelSize> fitsPixelSize(const FitsHeader& header, Size size, Notices& notices) {
    const std::optional<WorldScale> scale = worldScale(header);
    if (!scale || !(scale->isFromPlate || (statesStep(header, '1') && statesStep(header, '2'))))
        return {};
    const QString xUnit = scale->isFromPlate ? "deg" : axisUnit(header, '1');
    const QString yUnit = scale->isFromPlate ? "deg" : axisUnit(header, '2');
    ScaleMatrix matrix = scale->matrix;
    if (xUnit.isEmpty() || yUnit.isEmpty()) {
        if (!hasUnitSteps(matrix) && !header.text("CTYPE1").startsWith(u"PIXEL"))
            addNotice(notices, missingUnitNotice(std::hypot(matrix[0], matrix[2])));
        return {};
    }
    if (hasUnitSteps(matrix) && convertUnit(1, xUnit, "deg") == 1 && !mayBeSkyMap(header, size)) {
        addNotice(notices,
                  pixelSizeNotice("placeholder-size",
                                  QT_TRANSLATE_NOOP("Notice", "The header gives a pixel size of 1 degree, as "
                                                              "programs do that know none, so it is not used."),
                                  {}));
        return {};
    }
    // The size of one y unit in x units.
    std::optional<PixelSize> pixel = pixelSizeFrom(1, xUnit, 1, yUnit, notices);
    if (!pixel)
        return {};
    matrix[2] *= pixel->height;
    matrix[3] *= pixel->height;
    pixel->width = std::hypot(matrix[0], matrix[2]);
    pixel->height = std::abs(matrix[0] / pixel->width * matrix[3] - matrix[2] / pixel->width * matrix[1]);
    if (scale->isContradicted) {
        addNotice(notices, pixelSizeNotice("two-pixel-sizes",
                                           QT_TRANSLATE_NOOP("Notice", "The header's PC and CD matrices give different "
                                                                       "pixel sizes. That of PC and CDELT is used."),
                                           {}));
    }
    return std::isnormal(pixel->width * pixel->height) ? pixel : std::nullopt;
}

} // namespace pixtally
