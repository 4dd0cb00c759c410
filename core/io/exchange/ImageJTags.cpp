#include "core/io/exchange/ImageJTags.h"

#include <QLocale>

#include <cmath>
#include <limits>
#include <utility>

namespace pixtally {
namespace {

struct Fraction {
    double numerator;
    double denominator;

    bool isWithin(double share, double value) const {
        return denominator > 0 && std::abs(numerator / denominator - value) <= share * value;
    }
};

// By continued fractions, so that a size with few digits, such as 0.325, comes out exactly: 13 / 40.
Fraction nearestFraction(double value) {
    constexpr double largest = std::numeric_limits<std::int32_t>::max(); // Some readers take the terms as signed.
    Fraction before{0, 1};
    Fraction best{1, 0};
    for (double rest = value; !best.isWithin(4e-16, value); rest = 1 / (rest - std::floor(rest))) {
        const Fraction next{std::floor(rest) * best.numerator + before.numerator,
                            std::floor(rest) * best.denominator + before.denominator};
        if (!(rest >= 0 && next.numerator <= largest && next.denominator <= largest))
            break;
        before = std::exchange(best, next);
    }
    return best;
}

// So that no character can end the line.
QString javaEscaped(const std::string& unit) {
    QString text;
    for (const QChar letter : QString::fromStdString(unit))
        text += letter.unicode() < 128 && letter.isLetter() ? letter : QString::asprintf("\\u%04X", letter.unicode());
    return text;
}

} // namespace

QByteArray imageJDescription(const std::optional<PixelSize>& size, const HyperstackShape& shape, bool isRgb) {
    QString text = QStringLiteral("ImageJ=1.11a\n");
    if (shape.pageCount() > 1) {
        text += QStringLiteral("images=%1\nchannels=%2\nslices=%3\nframes=%4\nhyperstack=true\nmode=%5\n")
                    .arg(shape.pageCount())
                    .arg(shape.channels)
                    .arg(shape.slices)
                    .arg(shape.times)
                    .arg(isRgb ? u"composite" : u"grayscale");
    }
    const auto exact = [](double number) { return QString::number(number, 'g', QLocale::FloatingPointShortest); };
    if (size) {
        // ImageJ ignores the last two. They keep the digits that the resolution tags lose.
        text += QStringLiteral("unit=%1\npixelwidth=%2\npixelheight=%3\n")
                    .arg(javaEscaped(size->unit), exact(size->width), exact(size->height));
    }
    if (shape.spacing > 0) {
        text += QStringLiteral("spacing=%1\n").arg(exact(shape.spacing));
        if (!size || size->unit != shape.spacingUnit)
            text += QStringLiteral("zunit=%1\n").arg(javaEscaped(shape.spacingUnit));
        if (shape.firstPosition != 0)
            text += QStringLiteral("zorigin=%1\n").arg(exact(-shape.firstPosition / shape.spacing));
    }
    if (shape.interval > 0)
        text += QStringLiteral("finterval=%1\n").arg(exact(shape.interval));
    return text.toLatin1();
}

std::optional<std::array<std::uint32_t, 4>> resolutionFractions(const PixelSize& size) {
    const Fraction width = nearestFraction(size.width);
    const Fraction height = nearestFraction(size.height);
    if (!width.isWithin(1e-6, size.width) || !height.isWithin(1e-6, size.height))
        return {};
    const auto whole = [](double term) { return static_cast<std::uint32_t>(term); };
    return {{whole(width.denominator), whole(width.numerator), whole(height.denominator), whole(height.numerator)}};
}

ImageJLabels imageJLabels(const std::vector<std::string>& channelNames, std::int64_t pageCount) {
    ImageJLabels labels;
    const auto addPart = [&](const void* bytes, std::size_t count) {
        labels.parts.append(static_cast<const char*>(bytes), static_cast<qsizetype>(count));
        labels.lengths.push_back(static_cast<std::uint32_t>(count));
    };
    // The first part says what follows: the letters "IJIJ", the letters "labl", and how many labels there are.
    const std::array<std::uint32_t, 3> index{0x494a494a, 0x6c61626c, static_cast<std::uint32_t>(pageCount)};
    addPart(index.data(), sizeof index);
    for (std::int64_t page = 0; page < pageCount; ++page) {
        // Only the first line of a label is shown.
        const QString name = QString::fromStdString(channelNames[page % channelNames.size()]).simplified();
        addPart(name.utf16(), sizeof(char16_t) * name.size());
    }
    return labels;
}

} // namespace pixtally
