#include "core/io/decode/fits/FitsHeader.h"

#include <QStringList>

#include <array>
#include <cmath>

namespace pixtally {

QString FitsHeader::text(std::string_view key) const {
    const auto card = std::ranges::find(cards, key, &Metadata::value_type::first);
    return card != cards.end() ? QString::fromStdString(card->second) : QString();
}

std::optional<double> FitsHeader::numberIn(const QString& text) {
    bool isNumber = false;
    const double value = text.toUpper().replace(QChar(u'D'), QChar(u'E')).toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<BayerPattern> bayerPatternOf(const FitsHeader& header, int height) {
    // By the place of red in the 2 x 2 cell, which is x + 2 y.
    constexpr std::array patterns{BayerPattern::RGGB, BayerPattern::GRBG, BayerPattern::GBRG, BayerPattern::BGGR};
    const QStringList names{"RGGB", "GRBG", "GBRG", "BGGR"};
    qsizetype place = names.indexOf(header.text("BAYERPAT").toUpper());
    if (place < 0)
        place = names.indexOf(header.text("COLORTYP").toUpper());
    if (place < 0)
        return {};
    const auto isOdd = [&](const char* key, const char* otherKey) {
        return std::fmod(header.number(key).value_or(header.number(otherKey).value_or(0)), 2) != 0;
    };
    if (isOdd("XBAYROFF", "BAYOFFX"))
        place ^= 1;
    if (isOdd("YBAYROFF", "BAYOFFY"))
        place ^= 2;
    // The pattern counts from the picture's top. Cameras that state no row order store that row first.
    if (header.text("ROWORDER").toUpper() == u"BOTTOM-UP" && height % 2 == 0)
        place ^= 2;
    return patterns[place];
}

} // namespace pixtally
