#include "core/io/decode/fits/FitsAxes.h"

#include "core/io/decode/Units.h"

#include <QMap>

#include <wcs.h>
#include <wcsunits.h>

#include <array>
#include <cmath>

namespace pixtally {
namespace {

// The standard's spectral types, each with the unit that it has unless the header names one.
const QMap<QString, QString>& spectralUnits() {
    static const QMap<QString, QString> units{{"FREQ", "Hz"},  {"ENER", "J"},   {"WAVN", "m-1"}, {"VRAD", "m/s"},
                                              {"WAVE", "m"},   {"VOPT", "m/s"}, {"ZOPT", ""},    {"AWAV", "m"},
                                              {"VELO", "m/s"}, {"BETA", ""},    {"FELO", "m/s"}};
    return units;
}

bool isTimeType(const QString& type) {
    static const QStringList types{"TIME", "UTC", "TAI", "TT", "TDB", "TCB", "TCG", "GPS", "UT1", "LOCAL", "MJD", "JD"};
    return types.contains(type.toUpper());
}

QString unitOfAxis(const FitsHeader& header, const std::string& number, const QString& type) {
    if (QString unit = header.text("CUNIT" + number); !unit.isEmpty())
        return unit;
    if (!isTimeType(type))
        return spectralUnits().value(type);
    if (type.endsWith(u"JD", Qt::CaseInsensitive))
        return "d";
    return header.text("TIMEUNIT").isEmpty() ? "s" : header.text("TIMEUNIT");
}

} // namespace

double FitsAxes::Axis::at(int plane) const {
    const int place = plane / stride % length;
    const double pixel = place + 1;
    if (!spectral) {
        const double value = reference + step * (pixel - referencePixel);
        return isLogarithm ? std::pow(10, value) : value;
    }
    double intermediate = 0;
    double phi = 0;
    double theta = 0;
    double world = 0;
    int status = 0;
    return wcsp2s(spectral->get(), 1, 1, &pixel, &intermediate, &phi, &theta, &world, &status) == 0 ? world / unitInSi
                                                                                                    : NAN;
}

// False if the header gives none, or one that is no number.
bool FitsAxes::readNumbers(const FitsHeader& header, const std::string& number, Axis& axis) {
    const auto has = [&](const std::string& key) { return !header.text(key).isEmpty(); };
    const auto read = [&](const std::string& key, double usual) {
        return has(key) ? header.number(key).value_or(NAN) : usual;
    };
    const std::string diagonal = number + '_' + number;
    axis.reference = read("CRVAL" + number, 0);
    axis.referencePixel = read("CRPIX" + number, 0);
    axis.step = has("CD" + diagonal) && !has("PC" + diagonal) ? read("CD" + diagonal, 1)
                                                              : read("CDELT" + number, 1) * read("PC" + diagonal, 1);
    const bool hasStep = has("CD" + diagonal) || has("PC" + diagonal) || has("CDELT" + number);
    // Many writers number the planes in this way, and mean nothing by it.
    const bool onlyCounts = axis.step == 1 && axis.unit.isEmpty();
    return (hasStep || has("CRVAL" + number)) && !onlyCounts && std::isfinite(axis.reference + axis.referencePixel) &&
           (std::isnormal(axis.step) || (axis.length == 1 && axis.step == 0));
}

// False for an algorithm that cannot be worked out, such as a table in another extension.
bool FitsAxes::readAlgorithm(const FitsHeader& header, const std::string& number, Axis& axis) {
    static const QStringList restFrames{"LSR", "HEL", "OBS", "LSD", "GEO", "TOP", "BAR"}; // As AIPS appends them.
    const QString type = header.text("CTYPE" + number);
    const bool hasAlgorithm = type.size() >= 8 && type[4] == u'-' && !restFrames.contains(type.sliced(5));
    if (!hasAlgorithm && axis.type != u"FELO") {
        axis.isLogarithm = header.number("DC-FLAG") == 1;
        return true;
    }
    if (type.endsWith(u"-TAB"))
        return false;
    Wcs::Cards cards(1);
    cards.add("CTYPE1", type);
    cards.add("CUNIT1", axis.unit);
    cards.add("CRVAL1", axis.reference);
    cards.add("CRPIX1", axis.referencePixel);
    cards.add("CDELT1", axis.step);
    for (const char* key : {"RESTFRQ", "RESTFREQ", "RESTWAV"}) {
        if (const std::optional<double> value = header.number(key))
            cards.add(key, *value);
    }
    constexpr int grismParameters = 7;
    for (int i = 0; i < grismParameters; ++i) {
        if (const std::optional<double> value = header.number("PV" + number + '_' + std::to_string(i)))
            cards.add("PV1_" + std::to_string(i), *value);
    }
    axis.spectral = std::make_shared<Wcs>(cards);
    const wcsprm* wcs = axis.spectral->get();
    if (!wcs)
        return false;
    if (!spectralUnits().contains(axis.type) || axis.unit.isEmpty())
        return true;
    std::array<char, 72> unit{};
    qstrncpy(unit.data(), axis.unit.toLatin1().constData(), 25);
    wcsutrn(0, unit.data());
    double offset = 0;
    double power = 1;
    return wcsunits(unit.data(), wcs->cunit[0], &axis.unitInSi, &offset, &power) == 0;
}

FitsAxes::FitsAxes(const FitsHeader& header, const std::vector<int>& lengths) {
    constexpr std::size_t mostAxes = 7;
    // An axis that runs goes before one that does not, and then a spectral one before any other.
    const auto rank = [](const Axis& axis) { return std::pair(axis.length > 1, spectralUnits().contains(axis.type)); };
    int stride = 1;
    for (std::size_t i = 0; i < std::min(lengths.size(), mostAxes); stride *= lengths[i++]) {
        const std::string number = std::to_string(i + 3);
        Axis axis{.stride = stride, .length = lengths[i], .type = header.text("CTYPE" + number).section(u'-', 0, 0)};
        axis.unit = unitOfAxis(header, number, axis.type);
        if (axis.type == u"STOKES" || !readNumbers(header, number, axis) || !readAlgorithm(header, number, axis))
            continue;
        std::optional<Axis>& chosen = std::isfinite(inSeconds(1, axis.unit)) ? m_time : m_position;
        if (!chosen || rank(axis) > rank(*chosen))
            chosen = std::move(axis);
    }
}

FrameCoordinates FitsAxes::at(int plane) const {
    FrameCoordinates coordinates;
    if (m_time) {
        coordinates.time = inSeconds(m_time->at(plane), m_time->unit);
        coordinates.timeAxis = m_time->kind();
    }
    if (m_position) {
        coordinates.position = m_position->at(plane);
        coordinates.positionUnit = standardUnit(m_position->unit);
        coordinates.positionName = m_position->type.toStdString();
        coordinates.positionAxis = m_position->kind();
    }
    return coordinates;
}

} // namespace pixtally
