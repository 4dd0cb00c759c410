#include "core/objects/ObjectRules.h"

#include "core/io/decode/FileStamp.h"
#include "core/io/report/ResultTables.h"
#include "core/mask/Resample.h"
#include "core/objects/ObjectColumns.h"

#include <QCoreApplication>

#include <cmath>

namespace pixtally {
namespace {

std::vector<bool> droppedAmong(const LabelPlane& plane, const Measurement& measurement, const Settings& settings,
                               Size fullSize) {
    std::vector<bool> isDropped(plane.count());
    for (const DroppedObject& each : settings.objects.dropped) {
        const QString file = QString::fromStdString(each.file);
        if ((each.frame && each.frame != measurement.frame) || !fullSize.contains(each.x, each.y) ||
            !(file.isEmpty() || file == measurement.file || isSameFile(file, measurement.file)))
            continue;
        const PixelRect pixel{underCentre(each.x, plane.size().width, fullSize.width),
                              underCentre(each.y, plane.size().height, fullSize.height), 1, 1};
        for (const ObjectIndex object : plane.objectsIn(pixel))
            isDropped[object] = true;
    }
    return isDropped;
}

void applyObjectRules(ObjectResult& objects, const std::vector<bool>& isDropped, const RowRules& rules) {
    Table columns;
    for (const Column& column : objects.table.columns)
        columns.columns.emplace_back(column.spec());
    std::vector<ObjectIndex> kept;
    for (const RuledTable::Row& row : RuledTable(columns, rules).applyTo(objects.table)) {
        if (isDropped[row.source])
            continue;
        for (const int requirement : row.broken)
            objects.breaches.push_back({static_cast<ObjectIndex>(kept.size()), requirement});
        kept.push_back(row.source);
    }
    if (kept.size() == objects.plane->count())
        return;
    for (Column& column : objects.table.columns)
        column.keepRows(kept);
    for (std::size_t& end : objects.regionEnds)
        end = std::ranges::lower_bound(kept, end) - kept.begin();
    objects.plane = std::make_shared<const LabelPlane>(objects.plane->chosen(kept));
}

// Of those that have a value.
double meanOfCells(std::span<const double> cells) {
    long double sum = 0;
    std::size_t count = 0;
    for (const double value : cells) {
        if (!std::isnan(value)) {
            sum += value;
            ++count;
        }
    }
    return count > 0 ? static_cast<double>(sum / count) : NAN;
}

class ObjectSummary {
    Q_DECLARE_TR_FUNCTIONS(ObjectSummary)

public:
    static Table of(const ObjectResult& objects, const Measurement& measurement, const Settings& settings);
};

Table ObjectSummary::of(const ObjectResult& objects, const Measurement& measurement, const Settings& settings) {
    using enum ColumnType;
    const std::size_t regions = objects.regionEnds.size();
    Table table = labelColumns();
    table.columns.pop_back();
    for (int region = 0; std::cmp_less(region, regions); ++region)
        appendRegionLabels(table, measurement, region, 1);
    const auto addNumbers = [&](const ColumnSpec& spec, const std::function<double(std::size_t region)>& value) {
        Column& column = table.columns.emplace_back(spec);
        for (std::size_t region = 0; region < regions; ++region)
            column.append(value(region));
    };
    const auto startOf = [&](std::size_t region) { return region > 0 ? objects.regionEnds[region - 1] : 0; };
    const auto countIn = [&](std::size_t region) { return objects.regionEnds[region] - startOf(region); };
    const auto areaOf = [&](std::size_t region) {
        const PixelSize pixel = measurement.pixelSize.value_or(PixelSize{measurement.pixelsOfLevel0, 1});
        return static_cast<double>(objects.regionPixels[region]) * pixel.width * pixel.height;
    };
    addNumbers({"count", Whole, tr("Objects"), tr("How many objects the region has"), 1}, countIn);
    addNumbers({"region_area", Real, tr("Region's area"), tr("The area that was searched"), 3, false, "area_unit"},
               areaOf);
    table.columns.emplace_back(ColumnSpec{"area_unit", Text}).appendText(areaUnit(measurement), regions);
    addNumbers({"count_per_area", Real, tr("Per area"), tr("The objects divided by the region's area"), 2},
               [&](std::size_t region) { return static_cast<double>(countIn(region)) / areaOf(region); });
    for (const Column& column : objects.table.columns) {
        ColumnSpec spec = column.spec();
        if (!spec.isAveraged || spec.holdsTexts())
            continue;
        spec.name.prepend(u"mean_");
        spec.type = Real;
        spec.explanation = tr("The mean over the region's objects: %1").arg(spec.title);
        spec.title = QStringLiteral("⌀ ") + spec.title;
        addNumbers(spec, [&](std::size_t region) {
            return meanOfCells(column.numbers().subspan(startOf(region), countIn(region)));
        });
    }
    for (const ObjectFigure& figure : objectFigures(settings, {})) {
        if (figure.source != ObjectFigure::Source::Frame)
            continue;
        if (figure.holdsTexts())
            table.columns.emplace_back(figure).appendText(figure.added.text(measurement), regions);
        else
            addNumbers(figure,
                       [&](std::size_t) { return toDouble(figure.added.value(measurement, 0, 0)).value_or(NAN); });
    }
    return table;
}

} // namespace

Measurement withObjectRules(MeasuredObjects measured, const Settings& settings, Size fullSize) {
    auto [measurement, objects] = std::move(measured);
    if (settings.rows != RowRules() || !settings.objects.dropped.empty())
        applyObjectRules(objects, droppedAmong(*objects.plane, measurement, settings, fullSize), settings.rows);
    objects.summary = ObjectSummary::of(objects, measurement, settings);
    measurement.objects = std::make_shared<const ObjectResult>(std::move(objects));
    return std::move(measurement);
}

} // namespace pixtally
