#include "app/samples/StarSample.h"

#include "app/samples/LightField.h"
#include "app/samples/SimpleFits.h"

namespace pixtally {
namespace {

void addStar(LightField<double>& sky, QPointF centre, double flux) {
    const double size = 4 / (2 * std::sqrt(std::numbers::ln2));
    sky.add(centre, 5 * size,
            [&](QPointF offset) { return flux / (std::numbers::pi * size * size) * softSpot(offset, size); });
}

// Two arms, seen at a slant. It is too faint to pass for a star.
void addGalaxy(LightField<double>& sky, QPointF centre) {
    sky.add(centre, 260, [](QPointF offset) {
        const QPointF inDisc(0.85 * offset.x() + 0.53 * offset.y(), 1.7 * (0.85 * offset.y() - 0.53 * offset.x()));
        const double radius = std::hypot(inDisc.x(), inDisc.y());
        const double arms = std::cos(std::atan2(inDisc.y(), inDisc.x()) - 2.4 * std::log(radius + 8));
        const double bulge = softSpot(inDisc, 26);
        return 150 * bulge + 125 * (1 - bulge) * softSpot(inDisc, 115) * (0.2 + 0.8 * std::pow(arms, 4));
    });
}

} // namespace

void writeStarSample(const QString& path) {
    constexpr QSize size(1024, 768);
    constexpr double skyLevel = 1000;
    constexpr double gain = 2.5; // Electrons a count.
    QRandomGenerator random(13);
    LightField<double> sky(size);
    addGalaxy(sky, {680, 300});
    std::vector<QPointF> stars{{299.5, 399.5}};
    scatter(stars, 200, QRectF(QPointF(), size).adjusted(12, 12, -12, -12), 30, random);
    addStar(sky, stars.front(), 200'000);
    for (std::size_t i = 1; i < stars.size(); ++i)
        addStar(sky, stars[i], 10'000 * std::pow(80, std::pow(random.generateDouble(), 3)));

    const FitsCards cards{{"OBJECT", "'Made-up star field'"},
                          {"BUNIT", "'ADU'"},
                          {"EXPTIME", "120.0"},
                          {"GAIN", QByteArray::number(gain)},
                          {"CTYPE1", "'RA---TAN'"},
                          {"CTYPE2", "'DEC--TAN'"},
                          {"CRPIX1", "512.5"},
                          {"CRPIX2", "384.5"},
                          {"CRVAL1", "150.0"},
                          {"CRVAL2", "20.0"},
                          {"CDELT1", "-2.7777777777778E-4"},
                          {"CDELT2", "2.7777777777778E-4"},
                          {"RADESYS", "'ICRS'"}};
    writeSimpleFits(path, size, 1, cards, [&](int x, int y, int) {
        const double counts = skyLevel + sky.at(x, y);
        return counts + unitNoise(random) * std::sqrt(counts / gain);
    });
}

} // namespace pixtally
