#pragma once

#include "core/io/decode/Coordinates.h"
#include "core/io/decode/fits/FitsHeader.h"
#include "core/io/decode/fits/Wcs.h"

namespace pixtally {

// The world coordinates of a cube's planes, from its axes after the first two.
class FitsAxes {
public:
    // The lengths are NAXIS3 and up.
    FitsAxes(const FitsHeader& header, const std::vector<int>& lengths);

    FrameCoordinates at(int plane) const;

private:
    struct Axis {
        int stride = 1;
        int length = 1;
        QString type; // CTYPE without its algorithm.
        QString unit;
        double reference = 0;
        double referencePixel = 0;
        double step = 1;
        bool isLogarithm = false;      // IRAF's way to give a wavelength.
        std::shared_ptr<Wcs> spectral; // Where wcslib has to work the values out.
        double unitInSi = 1;           // As those come in SI units.

        // NaN where there is none.
        double at(int plane) const;
        StackAxis::Kind kind() const { return stride == 1 ? StackAxis::Kind::Slice : StackAxis::Kind::Frame; }
    };

    static bool readNumbers(const FitsHeader& header, const std::string& number, Axis& axis);
    static bool readAlgorithm(const FitsHeader& header, const std::string& number, Axis& axis);

    std::optional<Axis> m_time;
    std::optional<Axis> m_position;
};

} // namespace pixtally
