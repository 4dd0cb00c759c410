#include "app/table/FigureModel.h"

#include "app/widgets/Icons.h"

#include <QIcon>

namespace pixtally {
namespace {

bool haveSameLabels(const Measurement& one, const Measurement& other) {
    return one.file == other.file && one.regionNames == other.regionNames && one.pixelSize == other.pixelSize &&
           one.result.channels == other.result.channels && one.facts == other.facts;
}

} // namespace

void FigureModel::reset(const FigureChoice& figures) {
    m_rows = StatisticsTable(figures);
    m_choice = figures;
    m_shownAlone.reset();
    showNewColumns();
}

void FigureModel::append(std::span<const Measurement> measurements) {
    for (const Measurement& measurement : measurements)
        m_rows.append(measurement);
    showNewRows();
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
        m_rows.clear();
        append({&measurement, 1});
        return;
    }
    const auto changed = [&](int region) { return old.result.regions[region] != measurement.result.regions[region]; };
    const bool allDepend = old.result.thresholdLevel != measurement.result.thresholdLevel ||
                           old.background != measurement.background || (old.background && changed(*old.background));
    bool hasChanged = false;
    for (int source = 0; source < rowCount(); ++source) {
        if (allDepend || changed(regionOfRow(source))) {
            m_rows.update(source, measurement);
            hasChanged = true;
        }
    }
    if (hasChanged)
        showNewRows();
}

void FigureModel::setEstimates(std::vector<bool> isEstimate) {
    if (std::exchange(m_isEstimate, std::move(isEstimate)) != m_isEstimate)
        repaintCells();
}

int FigureModel::firstRowOf(int region) const {
    int source = 0;
    while (source < rowCount() && regionOfRow(source) != region)
        ++source;
    return source;
}

std::vector<double> FigureModel::sortKeys(int section) const {
    std::vector<double> keys = TableModel::sortKeys(section);
    for (std::size_t source = 0; section == ChannelColumn && source < keys.size(); ++source)
        keys[source] = m_rows.originOf(source).channel;
    return keys;
}

QVariant FigureModel::figureCell(int source, int section, int role) const {
    const Column& column = columnAt(section);
    const bool isEstimate = regionOfRow(source) < std::ssize(m_isEstimate) && m_isEstimate[regionOfRow(source)];
    if (isEstimate && (role == Qt::FontRole || role == Qt::ForegroundRole))
        return doubtfulCell(role);
    if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || column.spec().holdsTexts())
        return TableModel::cell(source, section, role);
    const bool hasNumber = toDouble(column.value(source)).has_value();
    if (hasNumber && isEstimate) {
        return role == Qt::ToolTipRole ? tr("An estimate from a coarser level. The exact figure follows.")
                                       : u'≈' + TableModel::cell(source, section, role).toString();
    }
    if (!hasNumber && column.spec().isLate && !m_rows.originOf(source).isComplete)
        return role == Qt::ToolTipRole ? tr("Follows when the region rests") : QStringLiteral("…");
    return TableModel::cell(source, section, role);
}

QVariant FigureModel::cell(int source, int section, int role) const {
    if (const StatisticsTable::Origin& origin = m_rows.originOf(source); !origin.broken.empty() && origin.isComplete) {
        if (QVariant breach = breachCell(m_choice.rows.requirements[origin.broken.front()].text(), role);
            breach.isValid())
            return breach;
    }
    if (role == Qt::DecorationRole && section == RegionColumn && regionOfRow(source) < std::ssize(m_regionColors))
        return swatchIcon(m_regionColors[regionOfRow(source)]);
    return isLabel(section) ? TableModel::cell(source, section, role) : figureCell(source, section, role);
}

} // namespace pixtally
