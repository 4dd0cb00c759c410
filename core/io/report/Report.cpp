#include "core/io/report/Report.h"

#include "core/io/report/PairTables.h"
#include "core/io/settings/SettingsJson.h"

#include <QJsonDocument>

namespace pixtally {
namespace {

template <typename Json>
QByteArray compact(const Json& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact);
}

QJsonArray regionsToJson(const std::vector<Region>& regions) {
    QJsonArray array;
    for (const Region& region : regions) {
        QJsonObject object;
        if (const auto* shape = std::get_if<Shape>(&region.geometry))
            object = shapeToJson(*shape);
        else if (const auto* file = std::get_if<MaskFile>(&region.geometry))
            object.insert("mask_file", QString::fromStdString(file->path));
        else if (const auto* label = std::get_if<LabelOfFile>(&region.geometry))
            object.insert("painted_pixels", qint64{label->pixels});
        else if (std::holds_alternative<ShapesOfFile>(region.geometry))
            object.insert("roi_file", QString::fromStdString(region.origin.file));
        else
            object.insert("painted_pixels", qint64{std::get<Mask>(region.geometry).count()});
        if (!region.origin.className.empty())
            object.insert("class", QString::fromStdString(region.origin.className));
        if (region.scope.isOwn())
            object.insert("image", QString::fromStdString(region.scope.image));
        if (region.scope.extent == RegionScope::Extent::Frame)
            object.insert("frame", region.scope.frame);
        if (region.inverted)
            object.insert("inverted", true);
        object.insert("name", QString::fromStdString(region.name));
        array.append(object);
    }
    return array;
}

} // namespace

Report::Report(ReportOptions options, TableSink rows)
    : m_options(std::move(options)), m_rowSink(std::move(rows)), m_writer(m_options.format),
      m_statistics(m_options.kind == ReportKind::Statistics ? m_options.figures : FigureChoice()),
      m_histograms(m_options.format == ReportFormat::Csv || m_options.format == ReportFormat::Tsv
                       ? HistogramTable::Rows::Bins
                       : HistogramTable::Rows::Histograms),
      m_others(m_options.kind == ReportKind::Profile ? profileColumns()
               : m_options.kind == ReportKind::Joint ? jointColumns()
                                                     : pairColumns(),
               hasOtherRows() ? m_options.figures.rows : RowRules()) {
    m_others.checkChannels({}); // Its rows do not run through the channels, so none can reach for another's.
    if (m_options.settings.plot.columns)
        m_plot.emplace(m_options.settings.plot);
    if (m_plot && !isOfObjects(m_options.kind)) // Their columns depend on the channels.
        m_plot->check(isOfHistograms() ? HistogramTable(HistogramTable::Rows::Bins).table() : table());
}

const Table& Report::table() const {
    return hasOtherRows() ? m_others.table() : isOfHistograms() ? m_histograms.table() : m_statistics.table();
}

void Report::handOut(const Table& rows) const {
    if (m_rowSink && !m_options.listsPoints)
        m_rowSink(rows);
}

void Report::noteBreaches(std::size_t row, const std::vector<int>& broken, const QStringList& values) {
    const std::vector<Column>& columns = table().columns;
    for (int i = 0; i < std::ssize(broken); ++i) {
        m_breaches.push_back({columns[RegionColumn].text(row),
                              isOfPair(m_options.kind) ? QString() : columns[ChannelColumn].text(row),
                              QString::fromStdString(m_options.figures.rows.requirements[broken[i]].text()),
                              {},
                              values[i]});
    }
}

bool Report::isOfHistograms() const {
    return m_options.kind == ReportKind::Histogram || m_options.format == ReportFormat::Counts;
}

QByteArray Report::begin(const Table& columns) const {
    if (m_hasBegun)
        return {};
    if (m_options.format != ReportFormat::Json)
        return m_options.header ? m_writer.header(columns) : QByteArray();
    QByteArray background = "null";
    for (const Region& region : m_options.regions) {
        if (region.id == m_options.background)
            background = textCell(QString::fromStdString(region.name), ReportFormat::Json);
    }
    QJsonObject settings = settingsToJson(m_options.settings);
    if (m_options.dump)
        settings.insert("raw", spellDumpLayout(*m_options.dump));
    return "{\n  \"program\": \"Pixtally\",\n  \"version\": \"" PIXTALLY_VERSION "\",\n  \"settings\": " +
           compact(settings) + ",\n  \"regions\": " + compact(regionsToJson(m_options.regions)) +
           ",\n  \"background\": " + background + ",\n  \"rows\": [";
}

void Report::add(const Measurement& measurement, const TextSink& write) {
    addNotices(measurement.notices);
    m_breaches.clear();
    const bool isWritten = write && !m_options.listsPoints;
    if (isOfObjects(m_options.kind)) {
        addObjects(measurement, isWritten ? write : TextSink());
    } else if (const QByteArray rows = rowsOf(measurement, isWritten); isWritten) {
        write(begin(table()));
        m_hasBegun = true;
        write(rows);
    }
}

void Report::addObjects(const Measurement& measurement, const TextSink& write) {
    m_channels.accept(measurement.result.channels);
    const ObjectResult& objects = *measurement.objects;
    const std::vector<Column>& columns = objects.table.columns;
    Table heads;
    for (const Column& column : columns)
        heads.columns.emplace_back(column.spec());
    const RuledTable ruled(heads, {.requirements = m_options.figures.rows.requirements});
    for (const auto [row, requirement] : objects.breaches) {
        m_breaches.push_back(
            {.region = columns[ObjectRegionColumn].text(row),
             .requirement = QString::fromStdString(m_options.figures.rows.requirements[requirement].text()),
             .object = exactText(columns[ObjectNumberColumn].value(row)),
             .values = ruled.valuesIn(requirement, objects.table, row)});
    }
    const Table& rows = m_options.kind == ReportKind::Objects ? objects.table : objects.summary;
    if (m_plot)
        m_plot->add(rows, measurement);
    handOut(rows);
    if (!write)
        return;
    write(begin(rows));
    m_hasBegun = true;
    m_writer.writeRows(rows, write);
}

QByteArray Report::rowsOf(const Measurement& measurement, bool asText) {
    QByteArray rows;
    TableWriter writer = m_writer; // If memory runs out, the report stays as it was.
    if (isOfHistograms()) {
        // A region at a time, as each may have 65,536 rows for every channel.
        for (int region = 0; region < std::ssize(measurement.result.regions); ++region) {
            if (HistogramTable bins(HistogramTable::Rows::Bins); m_plot || m_rowSink) {
                bins.append(measurement, region);
                if (m_plot)
                    m_plot->add(bins.table(), measurement);
                handOut(bins.table());
            }
            if (!asText)
                continue;
            m_histograms.clear();
            m_histograms.append(measurement, region);
            writer.appendRows(rows, m_histograms.table());
        }
        m_writer = writer;
        return rows;
    }
    if (hasOtherRows()) {
        const auto fill = [&](Table& table) {
            if (m_options.kind == ReportKind::Profile)
                std::ranges::copy(measurement.profile->columns, table.columns.begin());
            else
                (m_options.kind == ReportKind::Joint ? appendJointCells : appendPairs)(table, measurement);
        };
        m_others.clear();
        std::size_t index = 0;
        for (const RuledTable::Row& row : m_others.append({}, fill))
            noteBreaches(index++, row.broken, row.values);
    } else {
        m_statistics.clear();
        m_statistics.append(measurement);
        for (std::size_t row = 0; row < table().rowCount(); ++row)
            noteBreaches(row, m_statistics.originOf(row).broken, m_statistics.originOf(row).values);
    }
    if (m_plot)
        m_plot->add(table(), measurement);
    handOut(table());
    if (asText)
        writer.appendRows(rows, table());
    m_writer = writer;
    return rows;
}

void Report::addNotices(const Notices& notices) {
    if (m_options.format == ReportFormat::Json)
        m_notices.add(notices);
}

QByteArray Report::end() {
    const bool isJson = m_options.format == ReportFormat::Json;
    if (m_plot)
        m_plot->finish();
    QByteArray text;
    if (m_plot && m_options.listsPoints) {
        const Table points = m_plot->table();
        if (m_rowSink)
            m_rowSink(points);
        text = begin(points);
        m_writer.appendRows(text, points);
    } else if (isJson || !isOfObjects(m_options.kind)) {
        text = begin(table());
    }
    if (!isJson)
        return text;
    text += "\n  ],\n";
    if (m_plot && m_plot->settings().fit)
        text += "  \"fits\": " + compact(m_plot->fitsToJson()) + ",\n";
    return text + "  \"notices\": " + compact(noticesToJson(m_notices.all())) + "\n}\n";
}

QByteArray wholeReport(const ReportOptions& options, const std::vector<Measurement>& measurements,
                       const Notices& otherNotices) {
    Report report(options);
    report.addNotices(otherNotices);
    QByteArray text;
    for (const Measurement& measurement : measurements)
        report.add(measurement, [&](const QByteArray& more) { text += more; });
    return text + report.end();
}

} // namespace pixtally
