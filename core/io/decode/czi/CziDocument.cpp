#include "core/io/decode/czi/CziDocument.h"

#include "core/io/decode/Metadata.h"
#include "core/io/decode/Units.h"

#include <QDateTime>

#include <cmath>

namespace pixtally {
namespace {

// From a time such as "2021-06-15T06:09:43.0304818Z", to the microsecond. NaN for any other text.
double acquisitionSeconds(const HeaderNode& tags) {
    const QString& text = tags["AcquisitionTime"].text;
    const QDateTime whole = QDateTime::fromString(text.left(19) + u'Z', Qt::ISODate);
    qsizetype end = 20;
    while (end < text.size() && text[end].isDigit())
        ++end;
    return whole.isValid() ? static_cast<double>(whole.toSecsSinceEpoch()) + text.mid(19, end - 19).toDouble() : NAN;
}

double toMicroseconds(double seconds) {
    return std::round(seconds * 1e6) / 1e6;
}

} // namespace

CziDocument::CziDocument(SourceFile& file, HeaderNode metadata, std::vector<double> timeStamps,
                         const CziTile& firstTile)
    : m_file(file), m_root(std::move(metadata)), m_image(m_root["Information/Image"]),
      m_timeStamps(std::move(timeStamps)), m_start(acquisitionSeconds(readCziTags(file, firstTile))) {
    for (const HeaderNode* scene : m_image["Dimensions/S/Scenes"].all("Scene"))
        m_scenes.insert((*scene)["Index"].whole(m_scenes.size()), scene);
    listValues(m_root["Scaling"], "Scaling", m_values);
    listValues(m_root["Information"], {}, m_values);
}

const HeaderNode& CziDocument::channelValue(int channel, const char* key) const {
    static const HeaderNode none;
    for (const HeaderNode* list : {&m_image["Dimensions/Channels"], &m_root["DisplaySetting/Channels"]}) {
        const std::vector<const HeaderNode*> channels = list->all("Channel");
        if (channel >= 0 && channel < std::ssize(channels) && !(*channels[channel])[key].text.isEmpty())
            return (*channels[channel])[key];
    }
    return none;
}

const HeaderNode& CziDocument::sceneValue(const CziScene& scene, const char* key) const {
    static const HeaderNode none;
    return (*m_scenes.value(scene.index(), &none))[key];
}

std::string CziDocument::nameOf(const CziScene& scene) const {
    return sceneValue(scene, "Name").text.toStdString();
}

double CziDocument::micronsAlong(QStringView axis) const {
    for (const HeaderNode* distance : m_root["Scaling/Items"].all("Distance")) {
        if ((*distance)["Id"].text == axis)
            return micronsOfMetres((*distance)["Value"].number());
    }
    return 0;
}

StatedImage CziDocument::imageOf(const CziScene& scene, int frame) const {
    const CziPixelType pixels = scene.pixels();
    const std::vector<int> channels = scene.channelsOf(frame);
    StatedImage image{.format = cziFormat,
                      .size = scene.sizeAt(1),
                      .type = pixels.type,
                      .channelNames = {},
                      .isRgb = pixels.samples > 1 && channels.size() == 1};
    for (const int channel : channels) {
        const std::int64_t bits =
            channelValue(channel, "ComponentBitCount").whole(m_image["ComponentBitCount"].whole());
        image.significantBits = std::max(image.significantBits, bits > 0 && bits < 64 ? static_cast<int>(bits) : 64);
        std::string name = channelValue(channel, "Name").text.toStdString();
        if (name.empty() && (channels.size() > 1 || channel != 0))
            name = std::to_string(channel);
        for (int sample = 0; sample < pixels.samples; ++sample)
            image.channelNames.push_back(image.isRgb ? "" : pixels.samples > 1 ? componentName(name, sample) : name);
        bool hasColor = false;
        const std::uint32_t color = channelValue(channel, "Color").text.right(6).toUInt(&hasColor, 16);
        image.channelColors.push_back(hasColor ? std::optional(color) : std::nullopt);
    }
    image.pixelSize = pixelSizeFrom(micronsAlong(u"X"), "µm", micronsAlong(u"Y"), "µm", image.notices);
    return image;
}

double CziDocument::takenAt(const CziScene& scene, int frame) const {
    const std::vector<const CziTile*> tiles = scene.tilesOfFirstChannel(frame);
    return tiles.empty() || tiles.front()->planeCount > 1 ? NAN
                                                          : acquisitionSeconds(readCziTags(m_file, *tiles.front()));
}

// Confocal microscopes give all subblocks one time, and list the real ones apart.
std::optional<double> CziDocument::timeOf(const CziScene& scene, int frame) const {
    if (!placeAlong(StackAxis::Kind::Time, scene.axes(), 0))
        return {};
    const int second = firstFrameAt({{StackAxis::Kind::Time, 1}}, scene.axes());
    if (takenAt(scene, second) > takenAt(scene, 0) && std::isfinite(m_start))
        return toMicroseconds(takenAt(scene, frame) - m_start);
    const int time = scene.placeOf(frame)[1];
    if (scene.placeOf(0)[1] >= 0 && scene.placeOf(frameCountOf(scene.axes()) - 1)[1] < std::ssize(m_timeStamps) &&
        m_timeStamps.back() > m_timeStamps.front())
        return toMicroseconds(m_timeStamps[time] - m_timeStamps.front());
    const double interval = m_image["Dimensions/T/Positions/Interval/Increment"].number();
    return interval > 0 ? std::optional(interval * time) : std::nullopt;
}

FrameCoordinates CziDocument::coordinatesOf(const CziScene& scene, int frame) const {
    FrameCoordinates coordinates{.time = timeOf(scene, frame), .positionUnit = "µm"};
    if (const double step = micronsAlong(u"Z"); step > 0 && placeAlong(StackAxis::Kind::Slice, scene.axes(), 0))
        coordinates.position = step * (scene.placeOf(frame)[0] - scene.placeOf(0)[0]);
    if (const QStringList centre = sceneValue(scene, "CenterPosition").text.split(u','); centre.size() == 2) {
        coordinates.stage = {centre[0].toDouble(), centre[1].toDouble(), "µm"};
    } else if (const std::vector<const CziTile*> tiles = scene.tilesOfFirstChannel(frame); tiles.size() == 1) {
        const HeaderNode tags = readCziTags(m_file, *tiles.front());
        coordinates.stage = {tags["StageXPosition"].number(), tags["StageYPosition"].number(), "µm"};
    }
    return coordinates;
}

Metadata CziDocument::metadataOf(const CziScene& scene, int frame) const {
    Metadata own;
    if (const std::vector<const CziTile*> tiles = scene.tilesOfFirstChannel(frame); !tiles.empty())
        listValues(readCziTags(m_file, *tiles.front()), {}, own);
    return withInherited(std::move(own), m_values);
}

} // namespace pixtally
