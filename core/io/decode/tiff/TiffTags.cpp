#include "core/io/decode/tiff/TiffTags.h"

#include <QFloat16>
#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamReader>

#include <cmath>
#include <limits>

namespace pixtally {
namespace {

constexpr std::uint32_t modelPixelScaleTag = 33550;
constexpr std::uint32_t metaMorphPlanesTag = 33629;
constexpr std::uint32_t geoKeyDirectoryTag = 34735;
constexpr std::uint32_t gdalMetadataTag = 42112;
constexpr std::uint32_t gdalNodataTag = 42113;

QByteArray textTag(const TiffHandle& tiff, std::uint32_t id) {
    const std::span<const char> text = tiff.array<char>(id, TIFF_ASCII);
    return {text.data(), std::find(text.begin(), text.end(), '\0') - text.begin()};
}

// Empty where the keys do not say.
std::string geoUnit(const TiffHandle& tiff) {
    constexpr int modelTypeKey = 1024;
    constexpr int linearUnitsKey = 3076;
    constexpr int geographicModel = 2;
    const auto keys = tiff.array<std::uint16_t>(geoKeyDirectoryTag, TIFF_SHORT);
    const auto value = [&](int key) {
        for (std::size_t i = 4; i + 3 < keys.size(); i += 4) {
            if (keys[i] == key && keys[i + 1] == 0)
                return int{keys[i + 3]};
        }
        return 0;
    };
    if (value(modelTypeKey) == geographicModel)
        return "°";
    const int unit = value(linearUnitsKey);
    return unit == 9001 ? "m" : unit == 9002 || unit == 9003 ? "ft" : "";
}

} // namespace

std::optional<double> tiffNodata(const TiffHandle& tiff, SampleType type) {
    bool isNumber = false;
    const double value = textTag(tiff, gdalNodataTag).trimmed().toDouble(&isNumber);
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

std::optional<PixelSize> tiffPixelSizeIn(const TiffHandle& tiff, std::string unit) {
    const auto across = tiff.tag<float>(TIFFTAG_XRESOLUTION);
    const auto down = tiff.tag<float>(TIFFTAG_YRESOLUTION, across);
    if (!(across > 0 && down > 0))
        return {};
    // libtiff hands the fraction over as a float. Its noise would turn 0.1 into 0.100000001.
    const auto inverse = [](double resolution) { return QByteArray::number(1 / resolution, 'g', 6).toDouble(); };
    return PixelSize{inverse(across), inverse(down), std::move(unit)};
}

std::optional<PixelSize> tiffPixelSize(const TiffHandle& tiff) {
    const auto scale = tiff.array<double>(modelPixelScaleTag, TIFF_DOUBLE);
    if (scale.size() >= 2) {
        std::string unit = geoUnit(tiff);
        if (unit.empty() || !std::isnormal(scale[0]) || !std::isnormal(scale[1]))
            return {};
        return PixelSize{std::abs(scale[0]), std::abs(scale[1]), std::move(unit)};
    }
    const auto unit = tiff.tag<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT);
    const double resolution = tiff.tag<float>(TIFFTAG_XRESOLUTION);
    const double perInch = std::round(unit == RESUNIT_CENTIMETER ? resolution * 2.54 : resolution);
    if (unit == RESUNIT_NONE || resolution == 1 || perInch == 72 || perInch == 96)
        return {};
    return tiffPixelSizeIn(tiff, unit == RESUNIT_CENTIMETER ? "cm" : "in");
}

int tiffRawPageCount(const TiffHandle& tiff, const QByteArray& description) {
    auto count = static_cast<double>(tiff.array<std::byte>(metaMorphPlanesTag, TIFF_RATIONAL).size());
    if (description.startsWith('{') && description.contains("\"truncated\": true")) {
        count = 1;
        const QJsonArray shape = QJsonDocument::fromJson(description)[u"shape"].toArray();
        for (const auto& length : shape)
            count *= length.toDouble();
        count /= 1.0 * tiff.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH) * tiff.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH) *
                 tiff.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    }
    return count >= 1 && count <= std::numeric_limits<int>::max() ? static_cast<int>(count) : 1;
}

std::vector<std::string> tiffBandNames(const TiffHandle& tiff, int bandCount) {
    const QByteArray metadata = textTag(tiff, gdalMetadataTag);
    if (metadata.isEmpty())
        return {};
    std::vector<std::string> names(bandCount);
    QXmlStreamReader xml(metadata);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes attributes = xml.attributes();
        const int band = attributes.value("sample").toInt();
        if (attributes.value("role") == u"description" && band >= 0 && band < bandCount)
            names[band] = xml.readElementText().simplified().toStdString();
    }
    return names;
}

} // namespace pixtally
