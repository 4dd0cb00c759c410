#include "app/table/FigureModel.h"

#include "app/text/NumberText.h"
#include "app/widgets/Icons.h"

#include <QFileInfo>
#include <QFont>
#include <QGuiApplication>
#include <QPalette>
#include <QTextDocument>

namespace pixtally {
namespace {

bool haveSameLabels(const Measurement& one, const Measurement& other) {
    return one.file == other.file && one.regionNames == other.regionNames && one.pixelSize == other.pixelSize &&
           one.result.channels == other.result.channels && one.facts == other.facts;
}

} // namespace

QString titleOf(const ColumnSpec& column, const QString& unit) {
    return unit.isEmpty() ? column.title : QStringLiteral("%1 (%2)").arg(column.title, unit);
}

void FigureModel::reset(const FigureChoice& figures) {
    beginResetModel();
    m_choice = figures;
    m_rows = StatisticsTable(figures);
    m_viewed = table().viewedColumns();
    m_shownAlone.reset();
    m_rowCount = 0;
    endResetModel();
}

void FigureModel::append(std::span<const Measurement> measurements) {
    // The rules decide how many rows there will be, so these come into view once they are there.
    for (const Measurement& measurement : measurements)
        m_rows.append(measurement);
    const int count = static_cast<int>(table().rowCount());
    if (count == m_rowCount)
        return;
    beginInsertRows({}, m_rowCount, count - 1);
    m_rowCount = count;
    endInsertRows();
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1); // The rows bring the units.
}

void FigureModel::show(const Measurement& measurement, const FigureChoice& figures, std::vector<QColor> regionColors) {
    const bool sameColors = regionColors == m_regionColors;
    m_regionColors = std::move(regionColors);
    if (!sameColors || !m_shownAlone || figures != m_choice || !haveSameLabels(measurement, *m_shownAlone)) {
        reset(figures);
        append({&measurement, 1});
        m_shownAlone = measurement;
        return;
    }
    const Measurement old = std::exchange(*m_shownAlone, measurement);
    if (m_rows.rows().hasRules()) {
        applyRulesAnew();
        return;
    }
    const auto changed = [&](int region) { return old.result.regions[region] != measurement.result.regions[region]; };
    const bool allDepend = old.result.thresholdLevel != measurement.result.thresholdLevel ||
                           old.background != measurement.background || (old.background && changed(*old.background));
    int first = rowCount();
    int last = -1;
    for (int row = 0; row < rowCount(); ++row) {
        if (allDepend || changed(regionOfRow(row))) {
            m_rows.update(row, measurement);
            first = std::min(first, row);
            last = row;
        }
    }
    if (first <= last)
        emit dataChanged(index(first, LabelColumnCount), index(last, columnCount() - 1));
}

void FigureModel::applyRulesAnew() {
    StatisticsTable rows(m_choice);
    rows.append(*m_shownAlone);
    const bool isSameShape = std::cmp_equal(rows.table().rowCount(), m_rowCount);
    if (!isSameShape)
        beginResetModel();
    m_rows = std::move(rows);
    m_rowCount = static_cast<int>(table().rowCount());
    if (!isSameShape)
        endResetModel();
    else if (m_rowCount > 0)
        emit dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
}

void FigureModel::setStale(bool stale) {
    if (std::exchange(m_stale, stale) != stale && rowCount() > 0)
        emit dataChanged(index(0, LabelColumnCount), index(rowCount() - 1, columnCount() - 1),
                         {Qt::ForegroundRole, Qt::FontRole});
}

void FigureModel::setEstimates(std::vector<bool> isEstimate) {
    if (std::exchange(m_isEstimate, std::move(isEstimate)) != m_isEstimate && rowCount() > 0)
        emit dataChanged(index(0, LabelColumnCount), index(rowCount() - 1, columnCount() - 1));
}

int FigureModel::firstRowOf(int region) const {
    int row = 0;
    while (row < rowCount() && regionOfRow(row) != region)
        ++row;
    return row;
}

int FigureModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rowCount;
}

int FigureModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_viewed.size());
}

QVariant FigureModel::labelData(int row, int section, int role) const {
    if (role == Qt::DecorationRole && section == RegionColumn && regionOfRow(row) < std::ssize(m_regionColors))
        return swatchIcon(m_regionColors[regionOfRow(row)]);
    if (role != Qt::DisplayRole && role != SortRole && role != Qt::ToolTipRole)
        return {};
    if (section == FrameColumn) {
        const std::optional<double> frame = toDouble(columnAt(section).value(row));
        return frame ? QVariant(static_cast<int>(*frame)) : QVariant();
    }
    if (section == ChannelColumn && role == SortRole)
        return m_rows.originOf(row).channel;
    const QString& text = columnAt(section).text(row);
    if (role == Qt::ToolTipRole)
        return Qt::convertFromPlainText(text);
    return section == FileColumn ? QFileInfo(text).fileName() : text;
}

QVariant FigureModel::figureData(int row, const Column& column, int role) const {
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    const bool isEstimate = regionOfRow(row) < std::ssize(m_isEstimate) && m_isEstimate[regionOfRow(row)];
    if (role == Qt::FontRole && (m_stale || isEstimate)) { // A selected row does not show the grey.
        QFont italic;
        italic.setItalic(true);
        return italic;
    }
    if (role == Qt::ForegroundRole && (m_stale || isEstimate))
        return QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    if (role != Qt::DisplayRole && role != SortRole && role != Qt::ToolTipRole)
        return {};
    if (column.spec().holdsTexts()) {
        const QString& text = column.text(row);
        if (const std::optional<double> number = numberIn(text); number && role == SortRole)
            return *number;
        return role == Qt::ToolTipRole ? Qt::convertFromPlainText(text) : text;
    }
    const FigureValue value = column.value(row);
    const std::optional<double> number = toDouble(value);
    if (role == SortRole)
        return number.value_or(-std::numeric_limits<double>::infinity());
    if (number && isEstimate && role == Qt::ToolTipRole)
        return tr("An estimate from a coarser level. The exact figure follows.");
    if (number) {
        const QString text = role == Qt::ToolTipRole
                                 ? exactText(value)
                                 : (isEstimate ? QStringLiteral("≈") : QString()) + numberText(*number, 5);
        const Column* units = table().find(column.spec().unitColumn);
        return units != nullptr && units->distinctTexts().size() > 1 ? text + u' ' + units->text(row) : text;
    }
    const bool isPending = column.spec().isLate && !m_rows.originOf(row).isComplete;
    if (role == Qt::ToolTipRole)
        return isPending ? tr("Follows when the region rests") : tr("No such figure for these samples");
    return isPending ? QStringLiteral("…") : QStringLiteral("–");
}

QVariant FigureModel::data(const QModelIndex& index, int role) const {
    if (const std::vector<int>& broken = m_rows.originOf(index.row()).broken;
        !broken.empty() && m_rows.originOf(index.row()).isComplete) {
        if (role == Qt::BackgroundRole)
            return QColor(224, 60, 50, 80);
        if (role == Qt::ToolTipRole)
            return Qt::convertFromPlainText(
                tr("Not met: %1").arg(QString::fromStdString(m_choice.rows.requirements[broken.front()].text())));
    }
    return index.column() < LabelColumnCount ? labelData(index.row(), index.column(), role)
                                             : figureData(index.row(), columnAt(index.column()), role);
}

QVariant FigureModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (section < LabelColumnCount ? Qt::AlignLeft : Qt::AlignRight));
    const ColumnSpec& spec = columnAt(section).spec();
    if (role != Qt::DisplayRole)
        return role == Qt::ToolTipRole ? spec.explanation : QVariant();
    // Where the rows differ in their unit, each cell names its own.
    const Column* units = table().find(spec.unitColumn);
    return titleOf(spec,
                   units != nullptr && units->distinctTexts().size() == 1 ? units->distinctTexts()[0] : QString());
}

} // namespace pixtally
