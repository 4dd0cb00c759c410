#include "app/batch/ImageList.h"

#include "core/jobs/Groups.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QTextDocument>

namespace pixtally {

ImageListModel::ImageListModel(Workspace& work, QObject* parent)
    : QAbstractTableModel(parent), m_document(work.document), m_thumbnails(new Thumbnails(work.tasks, this)) {
    connect(m_thumbnails, &Thumbnails::made, this, &ImageListModel::repaint);
}

void ImageListModel::repaint() {
    if (!m_images.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, SectionCount - 1));
}

void ImageListModel::refresh() {
    const RegionList& list = m_document.regions();
    const RegionList before = std::exchange(m_listed, list);
    // A stroke changes none of these, and must not wait for a thousand names to be sorted.
    if (&before.elsewhere() != &list.elsewhere() || before.image() != list.image() ||
        before.groups() != list.groups() ||
        !std::ranges::equal(before.items(), list.items(), {}, &Region::scope, &Region::scope)) {
        m_ownCounts.clear();
        for (const RegionPtr& region : list.elsewhere())
            ++m_ownCounts[region->scope.image];
        if (const QStringList images = list.images(); images != m_images) {
            beginResetModel();
            m_images = images;
            endResetModel();
        }
    } else if (!before.isCopyOf(list)) {
        return;
    }
    repaint();
}

Qt::ItemFlags ImageListModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | (index.column() == Group ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant ImageListModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == Name ? tr("Image") : section == Group ? tr("Group") : tr("Own regions");
}

QVariant ImageListModel::data(const QModelIndex& index, int role) const {
    const QString& path = m_images[index.row()];
    const bool isOpen = path.toStdString() == m_listed.image();
    if (role == Qt::FontRole && isOpen) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    if (role == Qt::ToolTipRole)
        return Qt::convertFromPlainText(path);
    if (role == Qt::SizeHintRole)
        return QSize(60, Thumbnails::side + 2);
    if (role == Qt::DecorationRole && index.column() == Name) {
        const QPixmap picture = m_thumbnails->of(path).picture;
        return picture.isNull() ? QVariant() : QIcon(picture);
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole)
        return {};
    if (index.column() == Name)
        return m_thumbnails->of(path).isMissing ? tr("%1 (missing)").arg(QFileInfo(path).fileName())
                                                : QFileInfo(path).fileName();
    if (const QString typed = m_listed.groups().value(path); index.column() == Group)
        return typed.isEmpty() ? groupByRule(m_document.settings().groupBy, path) : typed;
    const auto others = m_ownCounts.find(path.toStdString());
    const auto count =
        isOpen ? std::ranges::count_if(m_listed.items(), [](const RegionPtr& region) { return region->scope.isOwn(); })
        : others != m_ownCounts.end() ? others->second
                                      : 0;
    return count > 0 ? QString::number(count) : QStringLiteral("–");
}

bool ImageListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || value.toString().trimmed() == data(index, role).toString())
        return false;
    m_document.edit(tr("Group"), [&, path = m_images[index.row()]](RegionList& list) {
        list.groups()[path] = value.toString().trimmed();
    });
    return true;
}

ImageList::ImageList(Workspace& work, QMenu* contextMenu, QWidget* parent)
    : QTreeView(parent), m_document(work.document), m_model(new ImageListModel(work, this)) {
    setAccessibleName(tr("The project's images"));
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setIconSize({Thumbnails::side, Thumbnails::side});
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setTextElideMode(Qt::ElideMiddle);
    setContextMenuPolicy(Qt::CustomContextMenu);
    header()->resizeSection(ImageListModel::Name, Thumbnails::side + 22 * fontMetrics().averageCharWidth());
    header()->resizeSection(ImageListModel::Group, 9 * fontMetrics().averageCharWidth());
    header()->resizeSection(ImageListModel::OwnRegions, header()->sectionSizeHint(ImageListModel::OwnRegions));
    for (const auto change : {&Document::regionsChanged, &Document::imageChanged, &Document::settingsChanged}) {
        connect(&m_document, change, this, [this] {
            if (isVisible())
                m_model->refresh();
        });
    }
    connect(this, &QWidget::customContextMenuRequested, this,
            [this, contextMenu](QPoint at) { contextMenu->popup(viewport()->mapToGlobal(at)); });
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        if (index.column() != ImageListModel::Group)
            emit imageChosen(QString(m_model->images()[index.row()]));
    });
}

QSize ImageList::sizeHint() const {
    return {columnViewportPosition(ImageListModel::OwnRegions) + header()->sectionSizeHint(ImageListModel::OwnRegions) +
                2 * frameWidth(),
            200};
}

void ImageList::showEvent(QShowEvent*) {
    m_model->lookAtFilesAgain();
    m_model->refresh();
}

QStringList ImageList::chosen() const {
    QStringList paths;
    for (const QModelIndex& index : isVisible() ? selectionModel()->selectedRows() : QModelIndexList())
        paths.append(m_model->images()[index.row()]);
    return paths.isEmpty() ? QStringList{m_document.image()->path} : paths;
}

} // namespace pixtally
