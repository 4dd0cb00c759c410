#include "app/table/TableModel.h"

#include "app/text/ChannelText.h"
#include "app/text/NumberText.h"

#include <QFileInfo>
#include <QFont>
#include <QGuiApplication>
#include <QPalette>
#include <QTextDocument>

#include <cmath>
#include <numeric>

namespace pixtally {
namespace {

QString shownText(const Column& column, const QString& text) {
    return column.spec().name == u"file" ? QFileInfo(text).fileName() : text;
}

} // namespace

QString titleIn(const Table& table, const ColumnSpec& column) {
    const Column* units = table.find(column.unitColumn);
    return withUnit(column.title, units != nullptr && units->distinctTexts().size() == 1
                                      ? units->distinctTexts()[0].toStdString()
                                      : std::string());
}

int TableModel::rowOf(int source) const {
    return m_order.empty() ? source : static_cast<int>(std::ranges::find(m_order, source) - m_order.begin());
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_rowCount;
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_viewed.size());
}

void TableModel::showNewColumns() {
    m_rowCount = 0; // The table has changed already, so nothing may be asked of it on the way.
    m_viewed.clear();
    beginResetModel();
    m_viewed = table().viewedColumns();
    m_rowCount = static_cast<int>(table().rowCount());
    m_order = sortedOrder();
    endResetModel();
}

void TableModel::showNewRows() {
    const auto count = static_cast<int>(table().rowCount());
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        if (!m_order.empty()) {
            m_order.resize(count);
            std::iota(m_order.begin() + m_rowCount, m_order.end(), m_rowCount);
        }
        m_rowCount = count;
        endInsertRows();
    } else if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        std::erase_if(m_order, [count](int source) { return source >= count; });
        m_rowCount = count;
        endRemoveRows();
    }
    reorder();
    repaintCells();
    if (columnCount() > 0)
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1); // The rows bring the units.
}

void TableModel::repaintCells() {
    if (m_rowCount > 0)
        emit dataChanged(index(0, 0), index(m_rowCount - 1, columnCount() - 1));
}

void TableModel::setStale(bool stale) {
    if (std::exchange(m_stale, stale) != stale)
        repaintCells();
}

std::vector<double> TableModel::sortKeys(int section) const {
    const Column& column = columnAt(section);
    if (!column.spec().holdsTexts())
        return {column.numbers().begin(), column.numbers().end()};
    const QStringList& texts = column.distinctTexts();
    std::vector<qsizetype> order(texts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](qsizetype a, qsizetype b) {
        const std::optional<double> first = numberIn(texts[a]);
        const std::optional<double> second = numberIn(texts[b]);
        return first || second ? first.value_or(HUGE_VAL) < second.value_or(HUGE_VAL)
                               : shownText(column, texts[a]).localeAwareCompare(shownText(column, texts[b])) < 0;
    });
    std::vector<double> ranks(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        ranks[order[rank]] = static_cast<double>(rank);
    std::vector<double> keys(column.size());
    for (std::size_t row = 0; row < keys.size(); ++row)
        keys[row] = ranks[column.textIndex(row)];
    return keys;
}

std::vector<int> TableModel::sortedOrder() const {
    if (m_sortSection < 0 || m_sortSection >= columnCount())
        return {};
    return orderOf(sortKeys(m_sortSection), m_sortOrder == Qt::DescendingOrder);
}

void TableModel::reorder() {
    std::vector<int> order = sortedOrder();
    if (order == m_order)
        return;
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList before = persistentIndexList();
    std::vector<int> sources;
    for (const QModelIndex& each : before)
        sources.push_back(sourceRow(each.row()));
    m_order = std::move(order);
    std::map<int, int> rows;
    for (qsizetype i = 0; i < before.size(); ++i) {
        if (!rows.contains(sources[i]))
            rows[sources[i]] = rowOf(sources[i]);
        changePersistentIndex(before[i], index(rows[sources[i]], before[i].column()));
    }
    emit layoutChanged({}, VerticalSortHint);
}

void TableModel::sort(int section, Qt::SortOrder order) {
    m_sortSection = section;
    m_sortOrder = order;
    reorder();
}

QVariant TableModel::breachCell(const std::string& requirement, int role) {
    if (role == Qt::BackgroundRole)
        return QColor(224, 60, 50, 80);
    return role == Qt::ToolTipRole
               ? Qt::convertFromPlainText(tr("Not met: %1").arg(QString::fromStdString(requirement)))
               : QVariant();
}

QVariant TableModel::doubtfulCell(int role) {
    if (role == Qt::FontRole) { // A selected row does not show the grey.
        QFont italic;
        italic.setItalic(true);
        return italic;
    }
    return role == Qt::ForegroundRole ? QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text)
                                      : QVariant();
}

QVariant TableModel::cell(int source, int section, int role) const {
    if (role == Qt::TextAlignmentRole && !isLabel(section))
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return m_stale && !isLabel(section) ? doubtfulCell(role) : QVariant();
    const Column& column = columnAt(section);
    if (column.spec().holdsTexts())
        return role == Qt::ToolTipRole ? Qt::convertFromPlainText(column.text(source))
                                       : shownText(column, column.text(source));
    const FigureValue value = column.value(source);
    const std::optional<double> number = toDouble(value);
    if (isLabel(section))
        return exactText(value);
    if (!number)
        return role == Qt::ToolTipRole ? tr("No such figure for these samples") : QStringLiteral("–");
    // Where the rows differ in their unit, each cell names its own.
    const QString text = role == Qt::ToolTipRole ? exactText(value) : numberText(*number, 5);
    const Column* units = column.spec().unitColumn.isEmpty() ? nullptr : table().find(column.spec().unitColumn);
    return units != nullptr && units->distinctTexts().size() > 1 ? text + u' ' + units->text(source) : text;
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const bool isThere =
        index.isValid() && index.row() < m_rowCount && std::cmp_less(sourceRow(index.row()), table().rowCount());
    return isThere ? cell(sourceRow(index.row()), index.column(), role) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return QVariant::fromValue(Qt::AlignVCenter | (isLabel(section) ? Qt::AlignLeft : Qt::AlignRight));
    const ColumnSpec& spec = columnAt(section).spec();
    if (role == Qt::ToolTipRole)
        return spec.explanation.isEmpty()
                   ? QString()
                   : Qt::convertFromPlainText(QStringLiteral("%1: %2").arg(spec.name, spec.explanation));
    return role == Qt::DisplayRole ? titleIn(table(), spec) : QVariant();
}

} // namespace pixtally
