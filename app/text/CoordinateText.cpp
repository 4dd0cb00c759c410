#include "app/text/CoordinateText.h"

#include "app/text/NumberText.h"

#include <QLocale>

#include <cmath>

namespace pixtally {
namespace {

// A frequency in hertz needs all its digits to differ from the next.
QString quantityText(double value, const std::string& unit) {
    const QString number = numberText(std::abs(value) >= 1e6 ? std::round(value) : value, 7);
    return unit.empty() ? number : number + u' ' + QString::fromStdString(unit);
}

// It counts in the last digit, so that rounding never leaves 60 seconds.
QString sexagesimal(qint64 ticks, int decimals) {
    const qint64 perSecond = std::llround(std::pow(10, decimals));
    const qint64 seconds = ticks / perSecond;
    return QString::asprintf("%02lld:%02lld:%02lld.%0*lld", seconds / 3600, seconds / 60 % 60, seconds % 60, decimals,
                             ticks % perSecond);
}

} // namespace

QString timeText(const FrameCoordinates& coordinates) {
    return coordinates.time ? quantityText(*coordinates.time, "s") : QString();
}

QString positionText(const FrameCoordinates& coordinates) {
    return coordinates.position ? quantityText(*coordinates.position, coordinates.positionUnit) : QString();
}

QString stageText(const FrameCoordinates& coordinates) {
    const std::optional<StagePlace>& stage = coordinates.stage;
    return stage ? QStringLiteral("x %1  y %2").arg(quantityText(stage->x, {}), quantityText(stage->y, stage->unit))
                 : QString();
}

QString skyText(const SkyTransform& sky, QPointF point) {
    const std::optional<SkyPlace> place = sky.toSky(point);
    if (!place)
        return {};
    if (sky.isEquatorial()) {
        constexpr qint64 millisecondsPerDay = 86'400'000;
        const qint64 ascension = std::llround(place->longitude / 360 * millisecondsPerDay) % millisecondsPerDay;
        const qint64 declination = std::llround(place->latitude * 360'000);
        return QStringLiteral("RA %1  Dec %2%3  %4")
            .arg(sexagesimal(ascension, 3), declination < 0 ? u"-" : u"+", sexagesimal(std::abs(declination), 2),
                 sky.system());
    }
    // Longitudes on the Sun count both ways from its centre.
    const bool isSigned = sky.longitudeName() == u"HPLN" || sky.longitudeName() == u"HGLN";
    const double longitude = isSigned ? std::remainder(place->longitude, 360) : place->longitude;
    return QStringLiteral("%1 %2°  %3 %4°")
        .arg(sky.longitudeName(), QLocale().toString(longitude, 'f', 6), sky.latitudeName(),
             QLocale().toString(place->latitude, 'f', 6));
}

} // namespace pixtally
