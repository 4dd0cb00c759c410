#include "app/table/FigureModel.h"

#include "app/text/NumberText.h"
#include "app/widgets/Icons.h"

#include <QFileInfo>
#include <QFont>
#include <QGuiApplication>
#include <QPalette>
#include <QTextDocument>

namespace pixtally {

void FigureModel::reset(const FigureChoice& figures, const std::optional<PixelSize>& pixelSize) {
    beginResetModel();
    m_choice = figures;
    m_figures = FigureTitles::of(figures, pixelSize);
    m_titleHasUnit = pixelSize.has_value();
    m_measurements.clear();
    m_rows.clear();
    endResetModel();
}

void FigureModel::append(std::span<const Measurement> measurements) {
    std::vector<Row> rows;
    for (const Measurement& measurement : measurements) {
        for (int region = 0; region < std::ssize(measurement.result.regions); ++region) {
            for (int channel = 0; channel < std::ssize(measurement.result.channels); ++channel)
                rows.push_back({measurementCount(), region, channel});
        }
        m_measurements.push_back(measurement);
    }
    if (rows.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    m_rows.insert(m_rows.end(), rows.begin(), rows.end());
    endInsertRows();
}

void FigureModel::show(const Measurement& measurement, const FigureChoice& figures, std::vector<QColor> regionColors) {
    const bool sameColors = regionColors == m_regionColors;
    m_regionColors = std::move(regionColors);
    if (!sameColors || measurementCount() != 1 || figures != m_choice || measurement.file != m_measurements[0].file ||
        measurement.regionNames != m_measurements[0].regionNames ||
        measurement.result.channels != m_measurements[0].result.channels) {
        reset(figures, measurement.pixelSize);
        append({&measurement, 1});
        return;
    }
    const Measurement old = std::exchange(m_measurements[0], measurement);
    const auto changed = [&](int region) { return old.result.regions[region] != measurement.result.regions[region]; };
    const bool allDepend = old.background != measurement.background || (old.background && changed(*old.background));
    int first = rowCount();
    int last = -1;
    for (int row = 0; row < rowCount(); ++row) {
        if (allDepend || changed(m_rows[row].region)) {
            first = std::min(first, row);
            last = row;
        }
    }
    if (first <= last)
        emit dataChanged(index(first, LabelColumns), index(last, columnCount() - 1));
}

void FigureModel::setStale(bool stale) {
    if (std::exchange(m_stale, stale) != stale && !m_rows.empty())
        emit dataChanged(index(0, LabelColumns), index(rowCount() - 1, columnCount() - 1),
                         {Qt::ForegroundRole, Qt::FontRole});
}

int FigureModel::firstRowOf(int region) const {
    return static_cast<int>(std::ranges::find(m_rows, region, &Row::region) - m_rows.begin());
}

int FigureModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int FigureModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : LabelColumns + static_cast<int>(m_figures.size());
}

QVariant FigureModel::labelData(const Row& row, int column, int role) const {
    const Measurement& measurement = m_measurements[row.measurement];
    if (role == Qt::DecorationRole && column == Region && row.region < std::ssize(m_regionColors))
        return swatchIcon(m_regionColors[row.region]);
    if (role != Qt::DisplayRole && role != SortRole && role != Qt::ToolTipRole)
        return {};
    if (column == Frame)
        return measurement.frame ? QVariant(*measurement.frame) : QVariant();
    if (column == Channel && role == SortRole)
        return row.channel;
    const QString text = column == File     ? measurement.file
                         : column == Region ? measurement.regionNames[row.region]
                                            : QString::fromStdString(measurement.result.channels[row.channel].name);
    if (role == Qt::ToolTipRole)
        return Qt::convertFromPlainText(text);
    return column == File ? QFileInfo(text).fileName() : text;
}

QVariant FigureModel::figureData(const Row& row, const TitledFigure& column, int role) const {
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::FontRole && m_stale) { // A selected row does not show the grey.
        QFont italic;
        italic.setItalic(true);
        return italic;
    }
    if (role == Qt::ForegroundRole && m_stale)
        return QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    if (role != Qt::DisplayRole && role != SortRole && role != Qt::ToolTipRole)
        return {};
    const Measurement& measurement = m_measurements[row.measurement];
    const FigureValue value = column.figure.value(measurement, row.region, row.channel);
    const std::optional<double> number = toDouble(value);
    if (role == SortRole)
        return number.value_or(-std::numeric_limits<double>::infinity());
    if (number) {
        const QString text = role == Qt::ToolTipRole ? exactText(value) : numberText(*number, 5);
        return column.figure.name == u"area" && !m_titleHasUnit ? text + u' ' + areaUnit(measurement) : text;
    }
    const bool isPending = column.isLate && !(*measurement.result.regions[row.region])[row.channel].statistics.complete;
    if (role == Qt::ToolTipRole)
        return isPending ? tr("Follows when the region rests") : tr("No such figure for these samples");
    return isPending ? QStringLiteral("…") : QStringLiteral("–");
}

QVariant FigureModel::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows[index.row()];
    return index.column() < LabelColumns ? labelData(row, index.column(), role)
                                         : figureData(row, m_figures[index.column() - LabelColumns], role);
}

QVariant FigureModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (section < LabelColumns ? Qt::AlignLeft : Qt::AlignRight));
    if (section < LabelColumns)
        return role == Qt::DisplayRole ? QStringList{tr("File"), tr("Frame"), tr("Region"), tr("Channel")}[section]
                                       : QVariant();
    const TitledFigure& figure = m_figures[section - LabelColumns];
    return role == Qt::DisplayRole ? figure.title : role == Qt::ToolTipRole ? figure.explanation : QVariant();
}

} // namespace pixtally
