#include "core/mask/FarOutlines.h"

#include <cmath>

namespace pixtally {
namespace {

// The first pixel beyond a crossing, within 0..width. The crossing is counted in pixel centres and is right to many
// digits, so only the nearest pixel can be in doubt; the exact test decides on that one.
template <typename Test>
int pixelAfter(long double crossing, int width, const Test& isBeyond) {
    if (crossing < -1 || crossing > width)
        return crossing < 0 ? 0 : width;
    const int nearest = static_cast<int>(std::lround(crossing));
    return std::clamp(isBeyond(nearest) ? nearest : nearest + 1, 0, width);
}

} // namespace

bool reachesFar(std::initializer_list<double> coordinates) {
    return std::ranges::any_of(coordinates, [](double each) { return std::abs(each) > 2 * maxImageSide; }) &&
           std::ranges::all_of(coordinates, [](double each) { return std::isfinite(each); });
}

FarEdge::FarEdge(Point top, Point bottom)
    : m_run(ExactNumber(bottom.x) - top.x), m_rise(ExactNumber(bottom.y) - top.y),
      m_start((ExactNumber(top.x) - 0.5) * m_rise - (ExactNumber(top.y) - 0.5) * m_run),
      m_offset(m_start.rounded() / m_rise.rounded()), m_slope(m_run.rounded() / m_rise.rounded()) {}

int FarEdge::firstBeyond(int y, int width) const {
    // Rounded numbers are much quicker, and will do unless a centre is within their error of the edge.
    const long double estimate = m_offset + y * m_slope;
    const long double error = (1 + std::abs(m_offset) + std::abs(y * m_slope)) * 1e-15L;
    const auto pixelAt = [&](long double crossing) {
        return static_cast<int>(std::clamp<long double>(crossing + 1, 0, width));
    };
    if (const int pixel = pixelAt(estimate - error); pixel == pixelAt(estimate + error))
        return pixel;
    const ExactNumber scaled = m_start + m_run * y;
    return pixelAfter(scaled.rounded() / m_rise.rounded(), width,
                      [&](int x) { return (m_rise * x - scaled).rounded() > 0; });
}

Span spanOfFarEllipse(const Box& box, int y, int width) {
    const ExactNumber fromTop = ExactNumber(y + 0.5) - box.y;
    const ExactNumber toBottom = ExactNumber(box.height) - fromTop;
    if (box.width <= 0 || fromTop.rounded() <= 0 || toBottom.rounded() < 0)
        return {y, 0, 0};
    const ExactNumber centre = ExactNumber(box.x) + box.width / 2.0L - 0.5;
    // The row's half length and its square, and how far a pixel is outside, are all kept times the height.
    const ExactNumber squaredReach = fromTop * toBottom * box.width * box.width;
    const auto outside = [&](int x) {
        const ExactNumber offset = (x - centre) * box.height;
        return (offset * offset - squaredReach).rounded();
    };
    const auto isRightOfCentre = [&](int x) { return (x - centre).rounded() > 0; };

    // One end of the row is a difference of huge numbers. It follows from the other end and the product of the two.
    const long double middle = centre.rounded();
    const long double outer = middle + std::copysign(std::sqrt(squaredReach.rounded()) / box.height, middle);
    const long double inner = outer != 0 ? outside(0) / box.height / box.height / outer : 0;
    Span span{y, pixelAfter(std::min(inner, outer), width, [&](int x) { return isRightOfCentre(x) || outside(x) < 0; }),
              pixelAfter(std::max(inner, outer), width, [&](int x) { return isRightOfCentre(x) && outside(x) > 0; })};
    if (toBottom.rounded() == 0 && outside(span.end - 1) == 0)
        span.begin = span.end - 1; // The lowest point is a bottom edge.
    return span;
}

} // namespace pixtally
