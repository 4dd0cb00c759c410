#include "app/regions/RegionModel.h"

#include "app/widgets/Icons.h"

#include <QGuiApplication>
#include <QPalette>
#include <QTextDocument>

namespace pixtally {

RegionModel::RegionModel(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {
    connect(&document, &Document::regionsChanged, this, &RegionModel::refresh);
    connect(&document, &Document::imageChanged, this, &RegionModel::refresh);
    refresh();
}

void RegionModel::refresh() {
    std::vector<Row> rows;
    rows.reserve(m_document.placed().size());
    for (const PlacedRegion& placed : m_document.placed()) {
        const Region& region = *placed.region;
        rows.push_back({region.id, region.name, region.color, region.visible, placed.fits, placed.isOnFrame,
                        region.id == m_document.regions().background(), region.origin.className, region.scope.extent});
    }
    if (!std::ranges::equal(rows, m_rows, {}, &Row::id, &Row::id)) {
        beginResetModel();
        m_rows = std::move(rows);
        endResetModel();
    } else if (rows != m_rows) {
        m_rows = std::move(rows);
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

QString RegionModel::withExtent(const QString& text, RegionScope::Extent extent) {
    return extent == RegionScope::Extent::Image   ? tr("%1 · this image").arg(text)
           : extent == RegionScope::Extent::Frame ? tr("%1 · this frame").arg(text)
                                                  : text;
}

int RegionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags RegionModel::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | Qt::ItemIsEditable | Qt::ItemIsUserCheckable;
}

QVariant RegionModel::data(const QModelIndex& index, int role) const {
    const Row& row = m_rows[index.row()];
    const QString name = QString::fromStdString(row.name);
    switch (role) {
    case Qt::DisplayRole:
        return !row.fits        ? tr("%1 (does not fit)").arg(name)
               : !row.isOnFrame ? tr("%1 (on other frames)").arg(name)
                                : withExtent(row.isBackground ? tr("%1 (background)").arg(name) : name, row.extent);
    case Qt::EditRole:
        return name;
    case Qt::ToolTipRole:
        if (row.fits && !row.className.empty())
            return Qt::convertFromPlainText(tr("%1, of the class %2").arg(name, QString::fromStdString(row.className)),
                                            Qt::WhiteSpaceNormal);
        return Qt::convertFromPlainText(
            row.fits
                ? name
                : tr("%1 is a mask for another image size or stack, or its file is gone. It is kept, but not measured.")
                      .arg(name),
            Qt::WhiteSpaceNormal);
    case Qt::DecorationRole:
        return swatchIcon(QColor(row.color));
    case Qt::CheckStateRole:
        return row.visible ? Qt::Checked : Qt::Unchecked;
    case Qt::ForegroundRole:
        return row.fits && row.isOnFrame ? QVariant()
                                         : QGuiApplication::palette().color(QPalette::Disabled, QPalette::Text);
    default:
        return {};
    }
}

bool RegionModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const RegionId id = idOf(index);
    if (role == Qt::CheckStateRole) {
        const bool visible = value.toInt() == Qt::Checked;
        m_document.edit(visible ? tr("Show") : tr("Hide"), [&](RegionList& list) {
            list.modify(id, [visible](Region& region) { region.visible = visible; });
        });
        return true;
    }
    const QString name = value.toString().trimmed();
    if (role != Qt::EditRole || name.isEmpty() || name.toStdString() == m_rows[index.row()].name)
        return false;
    m_document.edit(tr("Rename"), [&](RegionList& list) { list.rename(id, name); });
    return true;
}

} // namespace pixtally
