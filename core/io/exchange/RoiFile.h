#pragma once

#include "core/io/exchange/RoiRecord.h"

#include <QStringList>

namespace pixtally {

// Of a text file, or of what an archive holds. Far beyond any real one, and small enough that a hostile one does no
// harm.
inline constexpr qint64 maxRegionFileBytes = qint64{256} << 20;
inline constexpr std::int64_t maxRoiPoints = std::int64_t{16} << 20;

// The contents of a file of ImageJ, QuPath or DS9.
struct RoiSet {
    std::vector<Region> regions; // With distinct names. Ids, and colours that the file lacks, are left for the caller.
    QStringList skipped;         // The names of lines and points, which have no area.
    QStringList unread;          // Those of other things that are left out.
    QStringList mergedRings;     // Those of annuli that had several.
    std::optional<RoiLine> line; // The first straight one.
    QString lineName;            // It is among the skipped.
    RegionOrigin lineOrigin;
};

// Reads an ImageJ .roi file or a zip of them, GeoJSON or DS9 regions, which it tells apart by their contents. Throws
// unless there is a region or a straight line.
RoiSet readRois(const QString& path);

// The bytes of one of ImageJ's files. A single ROI that holds no name is called fileName, less its ending.
RoiSet parseRois(const QByteArray& bytes, const QString& fileName = {});

} // namespace pixtally
