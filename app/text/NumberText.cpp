#include "app/text/NumberText.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pixtally {
namespace {

QLocale ungroupedLocale() {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

bool isWhole(double value) {
    return std::abs(value) < 1e15 && value == std::floor(value);
}

} // namespace

QString numberText(double value, int digits) {
    if (isWhole(value))
        return QLocale().toString(static_cast<qlonglong>(value));
    // Digits before the point are never traded for an exponent.
    const int wholeDigits = std::abs(value) >= 1 && std::abs(value) < 1e15 ? int(std::log10(std::abs(value))) + 2 : 0;
    return QLocale().toString(value, 'g', std::max(digits, wholeDigits));
}

QString numberTextForStep(double value, double step) {
    if (isWhole(value))
        return editableText(value);
    const double needed = std::floor(std::log10(std::abs(value))) - std::floor(std::log10(step)) + 2;
    return ungroupedLocale().toString(value, 'g', needed > 2 ? static_cast<int>(std::min(needed, 17.0)) : 2);
}

QString editableText(double value) {
    if (isWhole(value))
        return ungroupedLocale().toString(static_cast<qlonglong>(value));
    return ungroupedLocale().toString(value, 'g', QLocale::FloatingPointShortest);
}

std::optional<double> typedNumber(const QString& text) {
    QString number = text.trimmed();
    static const QRegularExpression mayBeThousands(QStringLiteral(R"(^[+-]?[1-9]\d{0,2}([.,])\d{3}$)"));
    if (mayBeThousands.match(number).captured(1) == QLocale().groupSeparator())
        return std::nullopt;
    bool valid = false;
    double value = ungroupedLocale().toDouble(number, &valid);
    if (!valid)
        value = number.replace(u',', u'.').toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace pixtally
