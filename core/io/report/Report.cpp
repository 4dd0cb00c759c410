#include "core/io/report/Report.h"

#include "core/io/exchange/SettingsJson.h"
#include "core/io/report/Cells.h"

#include <QJsonDocument>

namespace pixtally {
namespace {

QByteArray joinedCounts(const Histogram& histogram, const Bins& bins, char separator) {
    QByteArray counts;
    for (int bin = 0; bin < bins.count; ++bin)
        counts.append(QByteArray::number(qulonglong{histogram.at(bin)})).append(separator);
    return counts.chopped(1);
}

QByteArrayList edgeCells(const Bins& bins, ReportFormat format) {
    QByteArrayList edges;
    for (int index = 0; index <= bins.count; ++index)
        edges.append(numberCell(bins.edge(index), format));
    return edges;
}

QJsonArray regionsToJson(const std::vector<Region>& regions) {
    QJsonArray array;
    for (const Region& region : regions) {
        QJsonObject object;
        if (const auto* shape = std::get_if<Shape>(&region.geometry))
            object = shapeToJson(*shape);
        else if (const auto* file = std::get_if<MaskFile>(&region.geometry))
            object.insert("mask_file", QString::fromStdString(file->path));
        else
            object.insert("painted_pixels", qint64{std::get<Mask>(region.geometry).count()});
        object.insert("name", QString::fromStdString(region.name));
        array.append(object);
    }
    return array;
}

} // namespace

Report::Report(ReportOptions options) : m_options(std::move(options)), m_figures(figuresFor(m_options.figures)) {
    for (const QString& column : columns())
        m_jsonKeys.append(textCell(column, ReportFormat::Json) + ':');
}

QStringList Report::columns() const {
    QStringList names{"file", "frame", "region", "channel"};
    if (m_options.kind == ReportKind::Histogram) {
        return names + (m_options.format == ReportFormat::Json ? QStringList{"edges", "counts"}
                                                               : QStringList{"bin_start", "bin_end", "count"});
    }
    for (const Figure& figure : m_figures)
        names.append(figure.name);
    if (m_options.figures.area)
        names.append("area_unit");
    return names;
}

QByteArray Report::row(const QByteArrayList& cells) const {
    if (m_options.format == ReportFormat::Tsv)
        return cells.join('\t') + '\n';
    if (m_options.format != ReportFormat::Json)
        return cells.join(',') + "\r\n";
    QByteArray object = m_hasRows ? ",\n    " : "\n    ";
    for (qsizetype i = 0; i < cells.size(); ++i)
        object.append(i == 0 ? '{' : ',').append(m_jsonKeys[i]).append(cells[i]);
    return object + '}';
}

QByteArrayList Report::labelCells(const Measurement& measurement, int region, int channel) const {
    const ReportFormat format = m_options.format;
    return {textCell(measurement.file, format),
            measurement.frame ? QByteArray::number(*measurement.frame) : textCell(QStringLiteral("all"), format),
            textCell(measurement.regionNames.value(region), format),
            textCell(QString::fromStdString(measurement.result.channels[channel].name), format)};
}

QByteArray Report::statisticsRow(const Measurement& measurement, int region, int channel) const {
    QByteArrayList cells = labelCells(measurement, region, channel);
    for (const Figure& figure : m_figures)
        cells.append(numberCell(figure.value(measurement, region, channel), m_options.format));
    if (m_options.figures.area)
        cells.append(textCell(areaUnit(measurement), m_options.format));
    return row(cells);
}

QByteArray Report::histogramRows(const Measurement& measurement, int region, int channel,
                                 const QByteArrayList& edges) const {
    const Histogram& histogram = (*measurement.result.regions[region])[channel].histogram;
    const Bins& bins = measurement.result.bins;
    if (m_options.format == ReportFormat::Counts)
        return joinedCounts(histogram, bins, ' ') + '\n';
    QByteArrayList cells = labelCells(measurement, region, channel);
    if (m_options.format == ReportFormat::Json)
        return row(cells << '[' + edges.join(',') + ']' << '[' + joinedCounts(histogram, bins, ',') + ']');
    const qsizetype first = cells.size();
    cells.resize(first + 3);
    QByteArray rows;
    for (int bin = 0; bin < bins.count; ++bin) {
        cells[first] = edges[bin];
        cells[first + 1] = edges[bin + 1];
        cells[first + 2].setNum(qulonglong{histogram.at(bin)});
        rows += row(cells);
    }
    return rows;
}

QByteArray Report::begin() {
    m_hasRows = false;
    if (m_options.format == ReportFormat::Json) {
        QByteArray background = "null";
        for (const Region& region : m_options.regions) {
            if (region.id == m_options.background)
                background = textCell(QString::fromStdString(region.name), ReportFormat::Json);
        }
        return "{\n  \"program\": \"Pixtally\",\n  \"version\": \"" PIXTALLY_VERSION "\",\n  \"settings\": " +
               QJsonDocument(settingsToJson(m_options.settings)).toJson(QJsonDocument::Compact) +
               ",\n  \"regions\": " + QJsonDocument(regionsToJson(m_options.regions)).toJson(QJsonDocument::Compact) +
               ",\n  \"background\": " + background + ",\n  \"rows\": [";
    }
    if (m_options.format == ReportFormat::Counts || !m_options.header)
        return {};
    return row(columns().join(u',').toLatin1().split(','));
}

QByteArray Report::add(const Measurement& measurement) {
    const Result& result = measurement.result;
    const bool histograms = m_options.kind == ReportKind::Histogram || m_options.format == ReportFormat::Counts;
    const QByteArrayList edges = histograms ? edgeCells(result.bins, m_options.format) : QByteArrayList();
    QByteArray rows;
    for (int region = 0; region < static_cast<int>(result.regions.size()); ++region) {
        for (int channel = 0; channel < static_cast<int>(result.channels.size()); ++channel) {
            rows += histograms ? histogramRows(measurement, region, channel, edges)
                               : statisticsRow(measurement, region, channel);
            m_hasRows = true;
        }
    }
    return rows;
}

QByteArray Report::end() {
    return m_options.format == ReportFormat::Json ? "\n  ]\n}\n" : "";
}

QByteArray wholeReport(const ReportOptions& options, const std::vector<Measurement>& measurements) {
    Report report(options);
    QByteArray text = report.begin();
    for (const Measurement& measurement : measurements)
        text += report.add(measurement);
    return text + report.end();
}

} // namespace pixtally
