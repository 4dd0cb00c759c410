#include "core/io/report/FileInfo.h"

#include "core/io/report/NoticeLog.h"
#include "core/io/settings/OptionText.h"
#include "core/io/settings/ValueForms.h"

#include <QJsonDocument>

#include <map>

namespace pixtally {
namespace {

QJsonArray axesToJson(const std::vector<StackAxis>& axes) {
    QJsonArray array;
    for (const StackAxis& axis : axes)
        array.append(QJsonObject{{"name", axisName(axis.kind)}, {"length", axis.length}});
    return array;
}

// The values of a key that repeats, such as HISTORY in FITS, become the lines of one text.
QJsonObject metadataToJson(const Description& description) {
    std::map<QString, QStringList> lines;
    for (const auto& [key, value] : description.metadata)
        lines[QString::fromStdString(key)].append(QString::fromStdString(value));
    QJsonObject object;
    for (const auto& [key, values] : lines)
        object.insert(key, values.join(u'\n'));
    return object;
}

void addSensor(const Description& description, QJsonObject& object) {
    if (description.bayer)
        object.insert("bayer", bayerSpelling[*description.bayer]);
    if (const std::optional<Sensor>& sensor = description.sensor) {
        const PixelRect& area = sensor->visible;
        object.insert("black_level", toJsonNumbers({sensor->black.begin(), sensor->black.end()}));
        object.insert("white_level", sensor->white);
        object.insert("visible_area", QJsonArray{area.x, area.y, area.width, area.height});
    }
}

} // namespace

FileInfo fileInfoOf(ImageFile& image, const Settings& settings) {
    const Description description = image.describe();
    Notices notices = unsettled(description.notices, settings);
    // Many ordinary pictures have a print resolution. The metadata lists it, and it raises no doubt unless it is used.
    if (!description.pixelSize)
        std::erase_if(notices, [](const Notice& notice) { return notice.cause == "print-resolution"; });
    const std::optional<PixelSize> pixelSize = settings.pixelSize.of({.pixelSize = description.pixelSize});
    QJsonArray channels;
    for (const std::string& name : description.channels)
        channels.append(QString::fromStdString(name));
    QJsonArray images;
    for (const std::string& name : image.imageNames())
        images.append(QString::fromStdString(name));
    QJsonObject object{{"format", image.formatName()},
                       {"width", description.size.width},
                       {"height", description.size.height},
                       {"frames", image.frameCount()},
                       {"axes", axesToJson(image.axes())},
                       {"channels", channels},
                       {"type", QString::fromStdString(std::string(sampleTypeName(description.type)))},
                       {"bit_depth", description.bitDepth},
                       {"pixel_size", pixelSize ? pixelSizeToJson(*pixelSize) : QJsonValue()},
                       {"levels", description.levels},
                       {"images", images},
                       {"notices", noticesToJson(notices)},
                       {"metadata", metadataToJson(description)}};
    addSensor(description, object);
    return {QJsonDocument(object).toJson(), notices};
}

} // namespace pixtally
