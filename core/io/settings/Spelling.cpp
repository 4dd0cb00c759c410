#include "core/io/settings/Spelling.h"

#include <QRegularExpression>
#include <QStringList>

#include <charconv>
#include <cmath>

namespace pixtally {

void appendNumber(QByteArray& text, double number) {
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    const double size = std::abs(number);
    const char* end = nullptr;
    // The shortest form alone would turn 100000 into 1e+05.
    if (size < 1e15 && number == std::trunc(number))
        end = std::to_chars(first, last, static_cast<std::int64_t>(number)).ptr;
    else if (size >= 1e-4 && size < 1e16)
        end = std::to_chars(first, last, number, std::chars_format::fixed).ptr;
    else
        end = std::to_chars(first, last, number, std::chars_format::scientific).ptr;
    text.append(first, end - first);
}

QString spellNumbers(const std::vector<double>& numbers, QChar separator) {
    QByteArray text;
    for (const double number : numbers) {
        if (!text.isEmpty())
            text.append(separator.toLatin1());
        appendNumber(text, number);
    }
    return QString::fromLatin1(text);
}

std::optional<std::vector<double>> parseNumbers(const QString& text, QChar separator) {
    std::vector<double> numbers;
    for (const QString& part : text.split(separator)) {
        bool isNumber = false;
        numbers.push_back(part.toDouble(&isNumber));
        if (!isNumber || std::isnan(numbers.back()))
            return {};
    }
    return numbers;
}

std::optional<PixelSize> parsePixelSize(const QString& text) {
    static const QRegularExpression numbersAndUnit(QStringLiteral(R"(\A(.*[\d.])\s*([\p{L}°′″]+)\s*\z)"));
    const QRegularExpressionMatch match = numbersAndUnit.match(text);
    const std::optional<std::vector<double>> sides = parseNumbers(match.captured(1), u',');
    if (!sides || sides->size() > 2 || sides->front() <= 0 || sides->back() <= 0 ||
        !std::isnormal(sides->front() * sides->back()))
        return {};
    const QString unit = match.captured(2);
    const bool isMicrometre = unit == u"um" || unit == u"\u03bcm"; // Keyboards also give the Greek letter.
    return PixelSize{sides->front(), sides->back(), isMicrometre ? "µm" : unit.toStdString()};
}

QString spellPixelSize(const PixelSize& size) {
    const QString sides =
        spellNumbers(size.width == size.height ? std::vector{size.width} : std::vector{size.width, size.height});
    return sides + QString::fromStdString(size.unit);
}

std::optional<std::size_t> parseByteCount(const QString& text) {
    static const QRegularExpression form(QStringLiteral(R"(\A(\d{1,9}(?:\.\d+)?) ?([KMGT])(?:I?B)?\z)"));
    const QRegularExpressionMatch match = form.match(text.toUpper());
    const auto unit = static_cast<int>(QStringLiteral("KMGT").indexOf(match.captured(2))) + 1;
    const double bytes = std::ldexp(match.captured(1).toDouble(), 10 * unit);
    return bytes >= 1 && bytes < 0x1p60 ? std::optional(static_cast<std::size_t>(bytes)) : std::nullopt;
}

} // namespace pixtally
