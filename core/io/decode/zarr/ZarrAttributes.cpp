#include "core/io/decode/zarr/ZarrAttributes.h"

#include "core/io/decode/PlaneSet.h"
#include "core/io/decode/Units.h"
#include "core/io/decode/Values.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace pixtally {
namespace {

// The image's own transformations follow those of its largest level.
double scaleAlong(const QJsonObject& multiscale, std::size_t dimension) {
    double scale = 1;
    for (const QJsonValue& owner : {multiscale["datasets"][0], QJsonValue(multiscale)}) {
        for (const QJsonValue step : owner["coordinateTransformations"].toArray())
            scale *= step["scale"][static_cast<qsizetype>(dimension)].toDouble(1);
    }
    return scale;
}

// None without a scale. The factor converts them from the axis's unit.
AxisValues valuesAlong(const QJsonObject& multiscale, qsizetype dimension, double factor) {
    bool hasScale = false;
    double step = 1;
    double start = 0;
    for (const QJsonValue& owner : {multiscale["datasets"][0], QJsonValue(multiscale)}) {
        for (const QJsonValue transformation : owner["coordinateTransformations"].toArray()) {
            const QString type = transformation["type"].toString();
            const QJsonArray numbers = transformation[type].toArray();
            const bool fits = numbers.size() == multiscale["axes"].toArray().size();
            const double number = fits ? numbers.at(dimension).toDouble(NAN) : NAN;
            if (type == u"scale") {
                hasScale = true;
                step *= number;
                start *= number;
            } else if (type == u"translation") {
                start += number;
            }
        }
    }
    return hasScale ? AxisValues::even(step * factor, start * factor) : AxisValues();
}

void readPixelSize(const QJsonObject& multiscale, const ZarrAxes& axes, Frame& frame) {
    const auto unit = [&](std::size_t d) { return multiscale["axes"][static_cast<qsizetype>(d)]["unit"].toString(); };
    const double width = scaleAlong(multiscale, axes.x);
    frame.pixelSize = pixelSizeFrom(width, unit(axes.x), scaleAlong(multiscale, axes.y), unit(axes.y), frame.notices);
    if (unit(axes.x).isEmpty() && width != 1)
        addNotice(frame.notices, missingUnitNotice(width));
}

// xarray keeps the value in an attribute, or in version 2 as the fill value. Others leave that at 0 and mean nothing.
std::optional<double> nodataOf(const ZarrImage& image, const ZarrArray& array) {
    const QJsonObject& attributes = array.node.attributes;
    std::optional<double> value =
        zarrNumber(attributes[attributes.contains("_FillValue") ? "_FillValue" : "missing_value"]);
    if (!value && image.node.isArray && attributes.contains("_ARRAY_DIMENSIONS") && array.fill != 0)
        value = array.fill;
    if (value && array.type == SampleType::Float32)
        value = static_cast<float>(*value);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

} // namespace

QStringList zarrAxisNames(const ZarrImage& image, const ZarrArray& array) {
    QStringList names;
    for (const QJsonValue axis : image.multiscale().value("axes").toArray())
        names.append(axis["type"] == "channel" ? "c"
                     : axis["type"] == "time"  ? "t"
                                               : axis.toString(axis["name"].toString()));
    if (!names.isEmpty() || !array.dimensionNames.isEmpty())
        return names.isEmpty() ? array.dimensionNames : names;
    // Before version 0.3, OME-Zarr had always these.
    return !image.node.isArray && array.shape.size() == 5 ? QStringList{"t", "c", "z", "y", "x"} : QStringList();
}

double zarrReduction(const ZarrImage& image, int level, std::size_t dimension) {
    const auto scaleOf = [&](int index) {
        const QJsonValue dataset = image.multiscale().value("datasets")[index];
        return dataset["coordinateTransformations"][0]["scale"][static_cast<qsizetype>(dimension)].toDouble(NAN);
    };
    return scaleOf(level) / scaleOf(0);
}

Frame zarrFrameOf(const ZarrImage& image, const ZarrLevel& full, const std::vector<PlanePtr>& planes) {
    std::vector<std::string> names;
    QString colors;
    std::vector<std::optional<std::uint32_t>> ownColors;
    for (const QJsonValue channel : image.node.ome("omero")["channels"].toArray()) {
        names.push_back(channel["label"].toString().simplified().toStdString());
        colors += channel["color"].toString().toUpper();
        bool hasColor = false;
        const std::uint32_t color = channel["color"].toString().toUInt(&hasColor, 16) & 0xffffffU;
        ownColors.push_back(hasColor ? std::optional(color) : std::nullopt);
    }
    const bool isPicture =
        planes.size() == 3 && full.array.type == SampleType::UInt8 && colors == u"FF000000FF000000FF";
    const bool hasAlpha = full.axes.isColor && planes.size() == 4;
    Frame frame = makeFrame(planes, full.axes.isColor || isPicture ? ColorModel::Rgb : ColorModel::Gray,
                            hasAlpha ? std::optional(3) : std::nullopt);
    nameChannels(frame, names);
    colorChannels(frame, ownColors);
    readPixelSize(image.multiscale(), full.axes, frame);
    frame.nodata = nodataOf(image, full.array);
    for (Channel& channel : frame.channels)
        channel.unit = full.array.node.attributes["units"].toString().simplified().toStdString();
    return frame;
}

StackCoordinates zarrCoordinates(const ZarrImage& image, const ZarrAxes& axes) {
    const QJsonObject multiscale = image.multiscale();
    StackCoordinates coordinates;
    for (std::size_t i = 0; i < axes.frames.size(); ++i) {
        const auto dimension = static_cast<qsizetype>(axes.frames[i]);
        const QString unit = multiscale["axes"][dimension]["unit"].toString();
        if (standardUnit(unit).empty())
            continue;
        if (axes.stack[i].kind == StackAxis::Kind::Time) {
            coordinates.times = valuesAlong(multiscale, dimension, inSeconds(1, unit));
        } else if (axes.stack[i].kind == StackAxis::Kind::Slice) {
            coordinates.positions = valuesAlong(multiscale, dimension, 1);
            coordinates.positionUnit = standardUnit(unit);
        }
    }
    return coordinates;
}

std::optional<Calibration> zarrCalibration(const ZarrArray& array) {
    const QJsonObject& attributes = array.node.attributes;
    const Rescale rescale{attributes["scale_factor"].toDouble(1), attributes["add_offset"].toDouble(0)};
    if (rescale.isIdentity())
        return {};
    return Calibration{"scale_factor " + shortestText(rescale.slope) + ", add_offset " + shortestText(rescale.offset),
                       {rescale}};
}

Metadata zarrMetadata(const ZarrImage& image, const ZarrArray& array) {
    Metadata metadata;
    QJsonObject all = array.node.metadata;
    all.remove("attributes");
    for (const QJsonObject& more : {array.node.attributes, image.node.attributes}) {
        for (auto entry = more.begin(); entry != more.end(); ++entry)
            all.insert(entry.key(), entry.value());
    }
    for (auto entry = all.constBegin(); entry != all.constEnd(); ++entry) {
        const QByteArray listed = QJsonDocument(QJsonArray{entry.value()}).toJson(QJsonDocument::Compact);
        metadata.emplace_back(entry.key().toStdString(),
                              entry.value().toString(QString::fromUtf8(listed.mid(1).chopped(1))).toStdString());
    }
    return metadata;
}

} // namespace pixtally
