#include "core/labels/ObjectShape.h"

#include "core/mask/Spans.h"

#include <cmath>
#include <numbers>

namespace pixtally {
namespace {

// How many pixels have one of the object in the next row, so many columns to the right.
std::int64_t pixelsContinued(const Spans& spans, int across) {
    std::int64_t count = 0;
    auto next = spans.begin();
    for (const Span& span : spans) {
        const Span moved{span.y + 1, span.begin + across, span.end + across};
        while (next != spans.end() && (next->y < moved.y || (next->y == moved.y && next->end <= moved.begin)))
            ++next;
        for (auto other = next; other != spans.end() && other->y == moved.y && other->begin < moved.end; ++other)
            count += std::min(other->end, moved.end) - std::max(other->begin, moved.begin);
    }
    return count;
}

// Of the whole numbers from 0 up to, but not, the end.
std::int64_t sumOfSquaresBelow(std::int64_t end) {
    return (end - 1) * end * (2 * end - 1) / 6;
}

} // namespace

ObjectShape::ObjectShape(const Spans& spans) : box(boundsOf(spans)) {
    // Whole sums are exact, so that a symmetrical shape has an angle of exactly 0, 45 or 90 degrees.
    __extension__ using Whole = __int128;
    Whole sumX = 0, sumY = 0, squaresX = 0, squaresY = 0, product = 0;
    for (const Span& span : spans) {
        const std::int64_t row = span.y - box.y;
        const std::int64_t length = span.end - span.begin;
        const std::int64_t columns = length * (span.begin + span.end - 1 - 2 * box.x) / 2;
        pixels += length;
        sumX += columns;
        sumY += length * row;
        squaresX += sumOfSquaresBelow(span.end - box.x) - sumOfSquaresBelow(span.begin - box.x);
        squaresY += length * row * row;
        product += columns * row;
    }
    if (pixels == 0)
        return;
    const auto count = static_cast<double>(pixels);
    const auto meanOf = [&](Whole sum, int corner) {
        return static_cast<double>(2 * sum + Whole{pixels} * (2 * corner + 1)) / (2 * count);
    };
    x = meanOf(sumX, box.x);
    y = meanOf(sumY, box.y);
    varianceX = static_cast<double>(pixels * squaresX - sumX * sumX) / count / count;
    varianceY = static_cast<double>(pixels * squaresY - sumY * sumY) / count / count;
    covariance = static_cast<double>(pixels * product - sumX * sumY) / count / count;

    // How often lines across, down and along the two diagonals enter the object.
    const auto straight = static_cast<double>(std::ssize(spans) + pixels - pixelsContinued(spans, 0));
    const auto diagonal = static_cast<double>(2 * pixels - pixelsContinued(spans, -1) - pixelsContinued(spans, 1));
    perimeter = std::numbers::pi / 4 * (straight + diagonal / std::numbers::sqrt2);
}

ObjectShape::Axes ObjectShape::axes(double pixelWidth, double pixelHeight) const {
    const double across = varianceX * pixelWidth * pixelWidth;
    const double down = varianceY * pixelHeight * pixelHeight;
    const double both = covariance * pixelWidth * pixelHeight;
    const double larger = (across + down) / 2 + std::hypot((across - down) / 2, both);
    const double determinant = std::max(varianceX * varianceY - covariance * covariance, 0.0);
    const double smaller = larger > 0 ? determinant * std::pow(pixelWidth * pixelHeight, 2) / larger : 0;
    return {4 * std::sqrt(larger), 4 * std::sqrt(std::min(smaller, larger)),
            std::atan2(2 * both, across - down) / std::numbers::pi * 90};
}

} // namespace pixtally
