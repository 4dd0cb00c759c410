#pragma once

#include "app/chart/HistogramData.h"
#include "app/display/ChannelLook.h"
#include "app/display/IllustrationStyle.h"
#include "app/display/Pins.h"

#include <QJsonObject>
#include <QObject>

#include <set>

namespace pixtally {

// The columns that the chart of objects shows, and the one that colours them. Empty means the first choice.
struct ObjectView {
    QString x;
    QString y;
    QString color;
    bool isTrimmed = false;
    bool asDensity = false;
    bool operator==(const ObjectView&) const = default;
};

// The choices that change how things look or tools behave, and never a number.
struct ViewValues {
    static constexpr int largestBrush = 4000;

    HistogramStyle chart;
    ColorMap colorMap = ColorMap::Gray;
    std::optional<ValueRange> contrast; // Of all stored channels whose looks have none. Missing means automatic.
    ChannelLooks looks;
    Stretch stretch = Stretch::Linear;
    std::optional<ContrastRule> contrastRule; // Missing means zscale for FITS, and else percentiles.
    bool contrastFollowsFrames = false;
    std::set<QString> hiddenColumns{"stddev_sample"};
    bool showRegions = true;
    bool showWarnings = false;
    bool showFiltered = true;
    int brushSize = 24;
    std::optional<double> wandTolerance; // Missing means automatic.
    ObjectView objects;
    bool tintRegions = true;
    bool showScaleBar = true;
    IllustrationStyle illustration;
    std::shared_ptr<const Pins> pins; // Null for none.

    ContrastRule contrastRuleFor(const QString& formatName) const;
    void forgetContrasts();
    void changePins(const std::function<void(Pins&)>& change);
    bool operator==(const ViewValues&) const = default;
};

// The form in projects and preferences. What is missing or invalid keeps its default.
QJsonObject toJson(const ViewValues& values);
ViewValues viewValuesFrom(const QJsonObject& json);

class ViewOptions : public QObject {
    Q_OBJECT

public:
    const ViewValues& values() const { return m_values; }
    void change(const std::function<void(ViewValues&)>& edit);

signals:
    void changed();

private:
    ViewValues m_values;
};

} // namespace pixtally
