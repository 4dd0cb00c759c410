#pragma once

#include "app/chart/HistogramData.h"
#include "app/chart/XyPlot.h"

#include <QJsonObject>

namespace pixtally {

// Histograms and curves that stay in the charts while other images are opened.
struct Pins {
    struct Histograms {
        int id = 0;                        // 0 for those from a project.
        std::vector<HistogramData> charts; // One, or one for each channel.
        bool isOfGroups = false;           // They then stand in for the open image's.
    };
    struct Curves {
        QString axes; // They are shown only beside curves of the same.
        std::vector<XyData::Curve> curves;
    };

    // For the next series to be pinned.
    QColor nextColor(int offset) const;

    std::vector<Histograms> histograms;
    std::vector<Curves> curves;
};

// The chart that a pinned one belongs in: that of its channel, or where either has all channels, the first. Else null.
const HistogramData* chartFor(const HistogramData& pinned, std::span<const HistogramData> charts);
bool comparesGroups(const Pins* pins);
// One with other bins only counts among the omitted.
std::vector<HistogramData> withPinned(std::vector<HistogramData> charts, const Pins* pins);

QJsonObject toJson(const Pins& pins);
// Null if there are none.
std::shared_ptr<const Pins> pinsFrom(const QJsonValue& json);

} // namespace pixtally
