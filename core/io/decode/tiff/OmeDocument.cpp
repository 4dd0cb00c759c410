#include "core/io/decode/tiff/OmeDocument.h"

#include "core/io/decode/Decoder.h"

#include <QXmlStreamReader>

namespace pixtally {
namespace {

constexpr QStringView axisLetters = u"CZT";

OmeQuantity readQuantity(const QXmlStreamAttributes& attributes, const QString& name, const QString& usualUnit = {}) {
    bool isNumber = false;
    const double value = attributes.value(name).toDouble(&isNumber);
    if (!isNumber)
        return {};
    const QString unitName = name + "Unit";
    return {value, attributes.hasAttribute(unitName) ? attributes.value(unitName).toString() : usualUnit};
}

void readPlane(const QXmlStreamAttributes& attributes, OmeImage& image) {
    image.planes[{attributes.value("TheZ").toInt(), attributes.value("TheT").toInt(),
                  attributes.value("TheC").toInt()}] = {
        readQuantity(attributes, "DeltaT", "s"), readQuantity(attributes, "PositionX"),
        readQuantity(attributes, "PositionY"), readQuantity(attributes, "PositionZ")};
}

OmeImage readPixels(const QXmlStreamAttributes& attributes) {
    OmeImage image{.spacing = readQuantity(attributes, "PhysicalSizeZ", "µm"),
                   .interval = readQuantity(attributes, "TimeIncrement", "s")};
    const QStringView order = attributes.value("DimensionOrder");
    for (int axis = 0; axis < 3; ++axis)
        image.lengths[axis] = std::max(1, attributes.value(QStringLiteral("Size") + axisLetters[axis]).toInt());
    std::sort(image.order.begin(), image.order.end(), [&](int a, int b) {
        return std::pair(order.indexOf(axisLetters[a]), a) < std::pair(order.indexOf(axisLetters[b]), b);
    });

    image.size = {attributes.value("SizeX").toInt(), attributes.value("SizeY").toInt()};
    image.significantBits = attributes.value("SignificantBits").toInt();
    if (attributes.hasAttribute("PhysicalSizeX")) {
        const QString width = "PhysicalSizeX";
        const QString height = attributes.hasAttribute("PhysicalSizeY") ? "PhysicalSizeY" : width;
        const auto unit = [&](const QString& side) {
            return attributes.hasAttribute(side + "Unit") ? attributes.value(side + "Unit").toString() : "µm";
        };
        image.scale =
            scaleOf(attributes.value(width).toDouble(), unit(width), attributes.value(height).toDouble(), unit(height));
    }
    return image;
}

PageRun readTiffData(const QXmlStreamAttributes& attributes) {
    PageRun run{.firstPage = attributes.value("IFD").toInt()};
    if (attributes.hasAttribute("PlaneCount"))
        run.count = attributes.value("PlaneCount").toInt();
    else if (attributes.hasAttribute("NumPlanes"))
        run.count = attributes.value("NumPlanes").toInt();
    else if (attributes.hasAttribute("IFD"))
        run.count = 1;
    for (int axis = 0; axis < 3; ++axis)
        run.firstPlane[axis] = attributes.value(QStringLiteral("First") + axisLetters[axis]).toInt();
    return run;
}

} // namespace

bool isOmeDescription(const QByteArray& description) {
    const QByteArray start = description.left(2048).trimmed();
    return start.startsWith('<') && (start.contains("<OME") || start.contains(":OME "));
}

OmeDocument readOmeDocument(const QByteArray& description) {
    OmeDocument document;
    // Decoded first, so that a Latin-1 letter in a comment or a name does not end the parse.
    QXmlStreamReader xml(QString::fromUtf8(description).trimmed());
    xml.setNamespaceProcessing(false);
    QString imageName;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QStringView name = xml.qualifiedName().sliced(xml.qualifiedName().indexOf(u':') + 1);
        const QXmlStreamAttributes attributes = xml.attributes();
        OmeImage* image = document.images.empty() ? nullptr : &document.images.back();
        if (name == u"OME") {
            document.uuid = attributes.value("UUID").toString();
        } else if (name == u"StructuredAnnotations") {
            break; // Free-form, often huge, and after all images.
        } else if (name == u"BinaryOnly") {
            document.metadataFile = attributes.value("MetadataFile").toString();
        } else if (name == u"Image") {
            imageName = attributes.value("Name").toString();
        } else if (name == u"Pixels") {
            document.images.emplace_back(readPixels(attributes)).name = imageName;
        } else if (image && name == u"Channel") {
            image->channelNames.push_back(attributes.value("Name").toString().simplified().toStdString());
            bool hasColor = false; // It is RGBA, as a signed or an unsigned number.
            const auto color = static_cast<std::uint32_t>(attributes.value("Color").toLongLong(&hasColor)) >> 8;
            image->channelColors.push_back(hasColor ? std::optional(color) : std::nullopt);
            if (const int samples = attributes.value("SamplesPerPixel").toInt(); samples > 0)
                image->samplesPerPage = samples;
        } else if (image && name == u"TiffData") {
            image->runs.push_back(readTiffData(attributes));
        } else if (image && name == u"Plane") {
            readPlane(attributes, *image);
        } else if (image && name == u"UUID" && !image->runs.empty()) {
            image->runs.back().fileName = attributes.value("FileName").toString();
            image->runs.back().uuid = xml.readElementText().trimmed();
        }
    }
    if (xml.hasError())
        throw damaged(omeFormat, xml.errorString().toStdString());
    return document;
}

} // namespace pixtally
