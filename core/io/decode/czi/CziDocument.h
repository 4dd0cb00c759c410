#pragma once

#include "core/io/decode/StatedImage.h"
#include "core/io/decode/czi/CziScene.h"

#include <QHash>

namespace pixtally {

// What a CZI file's XML and its subblocks' tags say of its scenes.
class CziDocument {
public:
    CziDocument(SourceFile& file, HeaderNode metadata, std::vector<double> timeStamps, const CziTile& firstTile);

    // Empty if it has none.
    std::string nameOf(const CziScene& scene) const;
    // With the channels that the frame has, and without metadata.
    StatedImage imageOf(const CziScene& scene, int frame) const;
    FrameCoordinates coordinatesOf(const CziScene& scene, int frame) const;
    Metadata metadataOf(const CziScene& scene, int frame) const;

private:
    const HeaderNode& channelValue(int channel, const char* key) const;
    const HeaderNode& sceneValue(const CziScene& scene, const char* key) const;
    double micronsAlong(QStringView axis) const;
    double takenAt(const CziScene& scene, int frame) const;
    std::optional<double> timeOf(const CziScene& scene, int frame) const;

    SourceFile& m_file;
    HeaderNode m_root;
    const HeaderNode& m_image;
    QHash<std::int64_t, const HeaderNode*> m_scenes;
    std::vector<double> m_timeStamps;
    double m_start; // The first tile's time, in seconds on the microscope's clock; or NaN.
    Metadata m_values;
};

} // namespace pixtally
