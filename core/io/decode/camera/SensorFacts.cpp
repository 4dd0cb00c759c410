#include "core/io/decode/camera/SensorFacts.h"

#include <QDateTime>

#include <libraw.h>

#include <map>

namespace pixtally {
namespace {

// From the stored grid to that of the visible area, for a pattern that repeats after so many pixels.
int inVisibleGrid(int place, int margin, int period) {
    return ((place - margin) % period + period) % period;
}

// An index into LibRaw's colours.
int colorAt(LibRaw& raw, int x, int y) {
    constexpr int periodOfAll = 48;
    const libraw_image_sizes_t& sizes = raw.imgdata.sizes;
    return raw.COLOR(inVisibleGrid(y, sizes.top_margin, periodOfAll),
                     inVisibleGrid(x, sizes.left_margin, periodOfAll)) &
           3;
}

// The sum of a common level, one for each colour, and a repeating pattern.
double blackAt(LibRaw& raw, int x, int y, int color) {
    const libraw_colordata_t& levels = raw.imgdata.color;
    const libraw_image_sizes_t& sizes = raw.imgdata.sizes;
    const double black = static_cast<double>(levels.black) + levels.cblack[color];
    const std::uint64_t patternSize = std::uint64_t{levels.cblack[4]} * levels.cblack[5];
    if (patternSize == 0 || patternSize > LIBRAW_CBLACK_SIZE - 6)
        return black;
    const auto rows = static_cast<int>(levels.cblack[4]);
    const auto columns = static_cast<int>(levels.cblack[5]);
    return black + levels.cblack[6 + inVisibleGrid(y, sizes.top_margin, rows) * columns +
                                 inVisibleGrid(x, sizes.left_margin, columns)];
}

} // namespace

Sensor sensorOf(LibRaw& raw) {
    const libraw_image_sizes_t& sizes = raw.imgdata.sizes;
    Sensor sensor{.white = static_cast<double>(raw.imgdata.color.maximum),
                  .visible = overlap({sizes.left_margin, sizes.top_margin, sizes.width, sizes.height},
                                     {0, 0, sizes.raw_width, sizes.raw_height})};
    for (int i = 0; i < 4; ++i) {
        if (raw.imgdata.rawdata.raw_image)
            sensor.black[i] =
                blackAt(raw, i % 2, i / 2, raw.imgdata.idata.filters != 0 ? colorAt(raw, i % 2, i / 2) : 0);
        else
            sensor.black[i] = blackAt(raw, 0, 0, i);
    }
    return sensor;
}

std::optional<BayerPattern> bayerPatternOf(LibRaw& raw) {
    const auto letterAt = [&](int x, int y) { return raw.imgdata.idata.cdesc[colorAt(raw, x, y)]; };
    for (int i = 0; i < 16 * 16; ++i) {
        if (letterAt(i % 16, i / 16) != letterAt(i % 2, i / 16 % 2))
            return {};
    }
    using enum BayerPattern;
    static const std::map<std::string, BayerPattern> patterns{
        {"RGGB", RGGB}, {"BGGR", BGGR}, {"GRBG", GRBG}, {"GBRG", GBRG}};
    const auto found = patterns.find({letterAt(0, 0), letterAt(1, 0), letterAt(0, 1), letterAt(1, 1)});
    return found != patterns.end() ? std::optional(found->second) : std::nullopt;
}

Metadata cameraMetadata(const LibRaw& raw, const Sensor& sensor) {
    const libraw_data_t& data = raw.imgdata;
    Metadata metadata;
    const auto addText = [&](const char* key, const QString& text) {
        if (!text.trimmed().isEmpty())
            metadata.emplace_back(key, text.trimmed().toStdString());
    };
    const auto addField = [&](const char* key, const auto& field) {
        addText(key, QString::fromUtf8(field, static_cast<qsizetype>(qstrnlen(field, sizeof field))));
    };
    const auto addNumber = [&](const char* key, double value) {
        addText(key, value > 0 ? QString::number(value, 'g', 7) : QString());
    };
    addField("Make", data.idata.make);
    addField("Model", data.idata.model);
    addField("Software", data.idata.software);
    addField("LensModel", data.lens.Lens);
    addField("Artist", data.other.artist);
    addField("ImageDescription", data.other.desc);
    if (data.other.timestamp > 0) // LibRaw takes the camera's clock for local time.
        addText("DateTime", QDateTime::fromSecsSinceEpoch(data.other.timestamp).toString("yyyy-MM-ddTHH:mm:ss"));
    addNumber("ExposureTime", data.other.shutter);
    addNumber("FNumber", data.other.aperture);
    addNumber("FocalLength", data.other.focal_len);
    addNumber("ISO", data.other.iso_speed);
    QStringList blacks;
    for (const double black : sensor.black)
        blacks.append(QString::number(black));
    addText("BlackLevel", blacks.join(u' '));
    addNumber("WhiteLevel", sensor.white);
    return metadata;
}

} // namespace pixtally
