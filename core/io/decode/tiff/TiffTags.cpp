#include "core/io/decode/tiff/TiffTags.h"

#include "core/io/decode/StatedImage.h"

#include <QFloat16>
#include <QXmlStreamReader>

#include <cmath>
#include <limits>
#include <map>

namespace pixtally {
namespace {

constexpr int gdalMetadataTag = 42112;
constexpr int gdalNodataTag = 42113;

} // namespace

std::optional<double> tiffNodata(const TiffEntries& entries, SampleType type) {
    bool isNumber = false;
    const double value = entries.text(gdalNodataTag).trimmed().toDouble(&isNumber);
    if (!isNumber)
        return {};
    return visitSampleType(type, [&]<typename Sample>(Sample) -> std::optional<double> {
        if constexpr (std::is_same_v<Sample, Half>) {
            return static_cast<float>(qfloat16(static_cast<float>(value)));
        } else if constexpr (std::is_same_v<Sample, float>) {
            // The lowest float is a common choice, and is often printed with too few digits.
            constexpr double largest = std::numeric_limits<float>::max();
            return std::abs(std::abs(value) / largest - 1) < 2e-6 ? std::copysign(largest, value)
                                                                  : static_cast<float>(value);
        } else if constexpr (std::is_integral_v<Sample>) {
            const bool fits = value == std::floor(value) && value >= std::numeric_limits<Sample>::min() &&
                              value <= std::numeric_limits<Sample>::max();
            return fits ? std::optional(value) : std::nullopt;
        } else {
            return value;
        }
    });
}

QStringList gdalBandItems(const TiffEntries& entries, const char* role, int bandCount) {
    QStringList items(bandCount);
    if (!entries.has(gdalMetadataTag))
        return items;
    QXmlStreamReader xml(entries.text(gdalMetadataTag));
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const int band = attributes.value("sample").toInt();
        if (attributes.value("role") == QLatin1String(role) && band >= 0 && band < bandCount)
            items[band] = xml.readElementText().simplified();
    }
    return items;
}

int bitsOfTopValue(const TiffEntries& entries) {
    // A raw file's white level is that of the values after its linearization table.
    const bool hasWhiteLevel = entries.has(TIFFTAG_WHITELEVEL) && !entries.has(TIFFTAG_LINEARIZATIONTABLE);
    const std::vector<double> tops = entries.numbers(hasWhiteLevel ? TIFFTAG_WHITELEVEL : TIFFTAG_MAXSAMPLEVALUE);
    // Some writers give the highest value that occurs, or 255 whatever the depth.
    for (int bits = 9; bits < 32 && !tops.empty(); ++bits) {
        if (std::ranges::count(tops, std::ldexp(1.0, bits) - 1) == std::ssize(tops))
            return bits;
    }
    return 0;
}

void readMosaicPattern(const TiffEntries& entries, Frame& frame) {
    std::vector<double> colors = entries.numbers(TIFFTAG_CFAPATTERN);
    if (colors.empty() || frame.channels.size() != 1)
        return;
    // 0 is red, 1 green and 2 blue.
    static const std::map<std::vector<double>, BayerPattern> patterns{{{0, 1, 1, 2}, BayerPattern::RGGB},
                                                                      {{2, 1, 1, 0}, BayerPattern::BGGR},
                                                                      {{1, 0, 2, 1}, BayerPattern::GRBG},
                                                                      {{1, 2, 0, 1}, BayerPattern::GBRG}};
    const std::vector<double> repeat = entries.numbers(TIFFTAG_CFAREPEATPATTERNDIM);
    if (!patterns.contains(colors) || (!repeat.empty() && repeat != std::vector<double>{2, 2})) {
        addNotice(frame.notices, noBayerPatternNotice());
        return;
    }
    // DNG's pattern starts at the top left corner of the active area.
    if (const std::vector<double> area = entries.numbers(TIFFTAG_ACTIVEAREA); area.size() == 4) {
        if (std::fmod(area[0], 2) == 1)
            colors = {colors[2], colors[3], colors[0], colors[1]};
        if (std::fmod(area[1], 2) == 1)
            colors = {colors[1], colors[0], colors[3], colors[2]};
    }
    frame.bayer = patterns.at(colors);
}

} // namespace pixtally
