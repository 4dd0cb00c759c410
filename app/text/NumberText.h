#pragma once

#include <QString>

#include <optional>

namespace pixtally {

// Numbers for people, in their locale. Exports use exactText() instead.

// Whole numbers in full, others to so many significant digits.
QString numberText(double value, int digits = 6);

// With enough digits to tell apart values that lie step apart.
QString numberTextForStep(double value, double step);

// As it would be typed: every digit, and no group separators.
QString editableText(double value);

// Nothing unless the text is a finite number. The decimal mark may be a point or a comma in every locale, except
// where it could also mark thousands, as in "1.234" in German.
std::optional<double> typedNumber(const QString& text);

} // namespace pixtally
