#include "core/io/decode/fits/SkyTransform.h"

#include <QRegularExpression>

#include <wcs.h>
#include <wcsmath.h>

#include <array>
#include <cmath>

namespace pixtally {
namespace {

// Nothing if there is no scale or one of them is no number, as the default would give a wrong place.
std::optional<Wcs::Cards> skyCards(const FitsHeader& header) {
    static const QRegularExpression texts(QStringLiteral("^(CTYPE[12]|CUNIT[12]|RADESYS|RADECSYS)$"));
    static const QRegularExpression numbers(QStringLiteral(
        "^((CRVAL|CRPIX|CDELT|CROTA)[12]|(PC|CD)(0?[12]_0?[12]|00[12]00[12])|PV[12]_[1-3]?[0-9]|LONPOLE|LATPOLE)$"));
    static const QRegularExpression sip(QStringLiteral("^[AB]_[0-9]_[0-9]$"));
    static const QRegularExpression plate(
        QStringLiteral("^(AMD[XY](1?[1-9]|[12]0)|PPO[1-6]|[XY]PIXELSZ|CNPIX[12]|PLTRA[HMS]|PLTDEC[DMS])$"));
    const bool hasSip = header.text("CTYPE1").endsWith(u"-SIP");
    const bool isPlate = !hasSip && header.number("AMDX1") && header.number("AMDY1") && header.number("PLTRAH");
    bool hasScale = isPlate;
    Wcs::Cards cards(2);
    for (const auto& [key, stored] : header.cards) {
        const QString name = QString::fromStdString(key);
        const QString text = QString::fromStdString(stored);
        const std::optional<double> value = FitsHeader::numberIn(text);
        if (isPlate ? key == "PLTDECSN" : texts.match(name).hasMatch()) {
            cards.add(key, text);
        } else if (value && (key == "EQUINOX" || key == "EPOCH")) {
            cards.add(key, *value);
        } else if (hasSip && key.starts_with("PV")) {
            continue; // They are the same distortion in another form.
        } else if ((isPlate ? plate : numbers).match(name).hasMatch() || (hasSip && sip.match(name).hasMatch())) {
            if (!value)
                return {};
            cards.add(key, *value);
            hasScale = hasScale || key.starts_with("CD") || key.starts_with("PC");
        }
    }
    return hasScale ? std::optional(cards) : std::nullopt;
}

} // namespace

std::shared_ptr<const SkyTransform> SkyTransform::of(const FitsHeader& header) {
    // IRAF's projections need its WAT cards.
    const QString type = header.text("CTYPE1");
    const std::optional<Wcs::Cards> cards = skyCards(header);
    if (!cards || type.endsWith(u"-TNX") || type.endsWith(u"-ZPX"))
        return {};
    const auto sky = std::make_shared<const SkyTransform>(*cards);
    const wcsprm* wcs = sky->m_wcs.get();
    return wcs && wcs->lng >= 0 && wcs->lat >= 0 ? sky : nullptr;
}

std::optional<SkyPlace> SkyTransform::toSky(QPointF point) const {
    const std::lock_guard lock(m_mutex);
    wcsprm* wcs = m_wcs.get();
    const std::array pixel{point.x() + 0.5, point.y() + 0.5};
    std::array<double, 2> intermediate{};
    std::array<double, 2> world{};
    double phi = 0;
    double theta = 0;
    int status = 0;
    if (wcsp2s(wcs, 1, 2, pixel.data(), intermediate.data(), &phi, &theta, world.data(), &status) != 0 ||
        !std::isfinite(world[wcs->lng]) || !(std::abs(world[wcs->lat]) <= 90))
        return {};
    return SkyPlace{std::fmod(std::fmod(world[wcs->lng], 360) + 360, 360), world[wcs->lat]};
}

std::optional<QPointF> SkyTransform::toPixel(SkyPlace place) const {
    if (!std::isfinite(place.longitude) || !(std::abs(place.latitude) <= 90))
        return {};
    const std::lock_guard lock(m_mutex);
    wcsprm* wcs = m_wcs.get();
    std::array<double, 2> world{};
    world[wcs->lng] = place.longitude;
    world[wcs->lat] = place.latitude;
    std::array<double, 2> intermediate{};
    std::array<double, 2> pixel{};
    double phi = 0;
    double theta = 0;
    int status = 0;
    if (wcss2p(wcs, 1, 2, world.data(), &phi, &theta, intermediate.data(), pixel.data(), &status) != 0 ||
        !std::isfinite(pixel[0] + pixel[1]))
        return {};
    return QPointF(pixel[0] - 0.5, pixel[1] - 0.5);
}

QString SkyTransform::longitudeName() const {
    return QString::fromLatin1(m_wcs.get()->lngtyp);
}

QString SkyTransform::latitudeName() const {
    return QString::fromLatin1(m_wcs.get()->lattyp);
}

QString SkyTransform::system() const {
    return QString::fromLatin1(m_wcs.get()->radesys);
}

std::optional<double> SkyTransform::equinox() const {
    const double year = m_wcs.get()->equinox;
    return undefined(year) ? std::nullopt : std::optional(year);
}

} // namespace pixtally
