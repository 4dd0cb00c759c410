#pragma once

#include "core/image/Frame.h"

#include <QString>

namespace pixtally {

// In UTF-8, as the file spells it, except that "um", "microns" and the like become "µm". Empty for a word that stands
// for "not calibrated", such as "pixel".
std::string standardUnit(const QString& unit);

// For lengths, angles and times, by symbol or name. Nothing unless the units are the same, or known and of one kind.
std::optional<double> convertUnit(double value, const QString& from, const QString& to);

// NaN for a unit that is not one of time.
double inSeconds(double value, const QString& unit);

// To 15 digits, so that 1.6e-6 gives 1.6.
double micronsOfMetres(double metres);

// In the width's unit. Nothing for a side that is not a positive number or has no unit. Nothing, and a notice, where
// the height cannot be converted to that unit.
std::optional<PixelSize> pixelSizeFrom(double width, const QString& widthUnit, double height, const QString& heightUnit,
                                       Notices& notices);

// For a notice that doubts a pixel size. text is a QT_TRANSLATE_NOOP("Notice", ...).
Notice pixelSizeNotice(const char* cause, const char* text, std::vector<std::string> arguments);

// For when such doubts change no number, as in a result without areas.
void dropPixelSizeNotices(Notices& notices);

// For a header that gives a pixel's width, but not its unit.
Notice missingUnitNotice(double width);

} // namespace pixtally
