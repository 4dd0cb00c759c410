#pragma once

#include "core/io/decode/Calibration.h"
#include "core/io/decode/Metadata.h"

#include <QHash>

namespace pixtally {

// Whether a text starts as the ASCII grids of ESRI and GRASS do.
bool isMapGrid(std::string_view head);

// What the lines above a grid of numbers say about it, such as "NODATA_value -9999" or "# nodata: -1".
class GridHeader {
public:
    // Returns whether the line is an entry that is understood, and so neither a row nor a heading.
    bool add(QStringView line);

    // A map grid's columns and rows. Its values fill them however they are spread over lines.
    std::optional<std::pair<double, double>> declaredSize() const;
    // As cellValue(), but it also knows the header's mark for a missing value.
    std::optional<double> valueOf(QStringView cell) const;
    std::optional<Calibration> calibration() const;
    const Metadata& metadata() const { return m_metadata; }
    // Gives a frame of the grid its nodata value and notices.
    void annotate(Frame& frame) const;

private:
    std::optional<double> number(const char* key) const;

    Metadata m_metadata;
    QHash<QString, QString> m_entries; // By their keys in lower case and without spaces, hyphens and underscores.
    std::optional<double> m_nodata;
    QString m_missingMark; // Such as "*".
};

} // namespace pixtally
