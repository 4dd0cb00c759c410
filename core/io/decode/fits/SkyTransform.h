#pragma once

#include "core/io/decode/fits/FitsHeader.h"
#include "core/io/decode/fits/Wcs.h"

#include <QPointF>

#include <mutex>

namespace pixtally {

// In degrees. The longitude is from 0 up to 360.
struct SkyPlace {
    double longitude = 0;
    double latitude = 0;
};

// Between the stored grid of a frame and the sky. Any thread may use it.
//
// Points are in our own pixels, where the centre of the first is (0.5, 0.5). FITS and DS9 call that (1, 1).
class SkyTransform {
public:
    // Null unless the first two axes are a longitude and a latitude, in a projection that wcslib knows.
    static std::shared_ptr<const SkyTransform> of(const FitsHeader& header);
    explicit SkyTransform(const Wcs::Cards& cards) : m_wcs(cards) {}

    // Each gives nothing where the projection has no such point.
    std::optional<SkyPlace> toSky(QPointF point) const;
    std::optional<QPointF> toPixel(SkyPlace place) const;

    // As FITS names them, such as "RA" and "DEC", or "GLON" and "GLAT".
    QString longitudeName() const;
    QString latitudeName() const;
    bool isEquatorial() const { return longitudeName() == u"RA"; }
    // Such as "ICRS" or "FK5". Empty unless the coordinates are equatorial or ecliptic.
    QString system() const;
    // In years, for the systems that have one.
    std::optional<double> equinox() const;

private:
    Wcs m_wcs;
    mutable std::mutex m_mutex; // wcslib keeps its working memory with the parameters.
};

} // namespace pixtally
