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
        else
            object.insert("painted_pixels", qint64{std::get<Mask>(region.geometry).count()});
        if (region.inverted)
            object.insert("inverted", true);
        object.insert("name", QString::fromStdString(region.name));
        array.append(object);
    }
    return array;
}

} // namespace

Report::Report(ReportOptions options)
    : m_options(std::move(options)), m_writer(m_options.format),
      m_statistics(m_options.kind == ReportKind::Statistics ? m_options.figures : FigureChoice()),
      m_histograms(m_options.format == ReportFormat::Csv || m_options.format == ReportFormat::Tsv
                       ? HistogramTable::Rows::Bins
                       : HistogramTable::Rows::Histograms),
      m_pairs(m_options.kind == ReportKind::Joint ? jointColumns() : pairColumns(),
              isOfPair(m_options.kind) ? m_options.figures.rows : RowRules()) {}

const Table& Report::table() const {
    return isOfPair(m_options.kind) ? m_pairs.table() : isOfHistograms() ? m_histograms.table() : m_statistics.table();
}

void Report::noteBreaches(std::size_t row, const std::vector<int>& broken) {
    const std::vector<Column>& columns = table().columns;
    for (const int index : broken) {
        m_breaches.push_back({columns[RegionColumn].text(row),
                              isOfPair(m_options.kind) ? QString() : columns[ChannelColumn].text(row),
                              QString::fromStdString(m_options.figures.rows.requirements[index].text())});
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
    return "{\n  \"program\": \"Pixtally\",\n  \"version\": \"" PIXTALLY_VERSION "\",\n  \"settings\": " +
           compact(settingsToJson(m_options.settings)) +
           ",\n  \"regions\": " + compact(regionsToJson(m_options.regions)) + ",\n  \"background\": " + background +
           ",\n  \"rows\": [";
}

void Report::add(const Measurement& measurement, const TextSink& write) {
    addNotices(measurement.notices);
    m_breaches.clear();
    if (isOfObjects(m_options.kind)) {
        m_channels.accept(measurement.result.channels);
        addObjects(*measurement.objects, write);
        return;
    }
    const QByteArray rows = rowsOf(measurement);
    write(begin(table()));
    m_hasBegun = true;
    write(rows);
}

void Report::addObjects(const ObjectResult& objects, const TextSink& write) {
    const std::vector<Column>& columns = objects.table.columns;
    for (const auto [row, requirement] : objects.breaches) {
        m_breaches.push_back(
            {.region = columns[ObjectRegionColumn].text(row),
             .requirement = QString::fromStdString(m_options.figures.rows.requirements[requirement].text()),
             .object = exactText(columns[ObjectNumberColumn].value(row))});
    }
    const Table& rows = m_options.kind == ReportKind::Objects ? objects.table : objects.summary;
    write(begin(rows));
    m_hasBegun = true;
    m_writer.writeRows(rows, write);
}

QByteArray Report::rowsOf(const Measurement& measurement) {
    QByteArray rows;
    TableWriter writer = m_writer; // If memory runs out, the report stays as it was.
    if (isOfPair(m_options.kind)) {
        m_pairs.clear();
        const auto append = m_options.kind == ReportKind::Joint ? appendJointCells : appendPairs;
        std::size_t index = 0;
        for (const RuledTable::Row& row : m_pairs.append({}, [&](Table& table) { append(table, measurement); }))
            noteBreaches(index++, row.broken);
        writer.appendRows(rows, table());
    } else if (isOfHistograms()) {
        // A region at a time, as each may have 65,536 rows for every channel.
        for (int region = 0; region < std::ssize(measurement.result.regions); ++region) {
            m_histograms.clear();
            m_histograms.append(measurement, region);
            writer.appendRows(rows, m_histograms.table());
        }
    } else {
        m_statistics.clear();
        m_statistics.append(measurement);
        for (std::size_t row = 0; row < table().rowCount(); ++row)
            noteBreaches(row, m_statistics.originOf(row).broken);
        writer.appendRows(rows, table());
    }
    m_writer = writer;
    return rows;
}

void Report::addNotices(const Notices& notices) {
    if (m_options.format == ReportFormat::Json)
        m_notices.add(notices);
}

QByteArray Report::end() const {
    if (m_options.format != ReportFormat::Json)
        return isOfObjects(m_options.kind) ? QByteArray() : begin(table());
    return begin(table()) + "\n  ],\n  \"notices\": " + compact(noticesToJson(m_notices.all())) + "\n}\n";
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
