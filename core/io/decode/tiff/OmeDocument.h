#pragma once

#include "core/io/decode/tiff/TiffScale.h"

#include <array>
#include <map>

// What OME-XML says of images and of the pages that hold them.
namespace pixtally {

inline constexpr const char* omeFormat = "OME-TIFF";

// Positions and lengths along C, Z and T, in that order.
using Czt = std::array<int, 3>;

// A TiffData element: consecutive pages that hold consecutive planes.
struct PageRun {
    int firstPage = 0;
    std::optional<int> count; // Nothing means all.
    Czt firstPlane{};
    QString uuid;
    QString fileName;
};

// An attribute with its unit. NaN if it is missing or no number.
struct OmeQuantity {
    double value = std::numeric_limits<double>::quiet_NaN();
    QString unit;
};

// A Plane element.
struct OmePlane {
    OmeQuantity time;
    OmeQuantity x;
    OmeQuantity y;
    OmeQuantity z;
};

// A Pixels element.
struct OmeImage {
    Czt lengths{};
    Czt order{0, 1, 2}; // The axes, fastest first.
    std::optional<int> samplesPerPage;
    std::vector<std::string> channelNames;
    std::vector<std::optional<std::uint32_t>> channelColors;
    std::optional<TiffScale> scale;
    int significantBits = 0;
    Size size;
    QString name;
    std::vector<PageRun> runs;
    OmeQuantity spacing;
    OmeQuantity interval;
    std::map<std::array<int, 3>, OmePlane> planes; // By Z, T and C, so that those of one frame follow one another.
};

struct OmeDocument {
    QString uuid;
    QString metadataFile; // That which describes the images, if this one does not.
    std::vector<OmeImage> images;
};

bool isOmeDescription(const QByteArray& description);

// Throws if the XML is broken.
OmeDocument readOmeDocument(const QByteArray& description);

} // namespace pixtally
