#include "app/regions/RegionPanel.h"

#include "app/regions/ImportChoices.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QToolButton>

namespace pixtally {

RegionPanel::RegionPanel(Document& document, const Actions& actions, QMenu* contextMenu, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new RegionModel(document, this)), m_list(new QListView),
      m_hint(new QLabel(tr("The whole image is measured. Paint or draw on it to make a region."))),
      m_fields(new ShapeFields(document, this)) {
    m_list->setAccessibleName(tr("Regions"));
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 20});
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_hint->setWordWrap(true);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(m_list->viewport()))->addWidget(m_hint);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (const char* id :
         {"addRegion", "duplicate", "deleteRegion", "background", "union", "intersection", "difference"})
        buttons->addWidget(actions.makeButton(id));
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 4);
    column->setSpacing(4);
    column->addLayout(buttons);
    column->addWidget(m_list, 1);
    column->addWidget(new ImportChoices(document, this));
    column->addWidget(m_fields);

    connect(m_list, &QWidget::customContextMenuRequested, this,
            [this, contextMenu](QPoint at) { contextMenu->popup(m_list->viewport()->mapToGlobal(at)); });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RegionPanel::applySelection);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, &RegionPanel::applySelection);
    connect(m_model, &QAbstractItemModel::modelReset, this, &RegionPanel::showSelection);
    connect(&document, &Document::selectionChanged, this, &RegionPanel::showSelection);
    showSelection();
}

QModelIndex RegionPanel::currentIndex() const {
    return m_model->index(m_document.regions().indexOf(m_document.regions().currentId()));
}

void RegionPanel::renameCurrent() {
    m_list->edit(currentIndex());
}

void RegionPanel::showSelection() {
    m_hint->setVisible(m_model->rowCount() == 0);
    if (m_syncing)
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    QItemSelection selection; // In runs, as Qt searches through its ranges for every row.
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex index = m_model->index(row);
        if (!m_document.selection().contains(m_model->idOf(index)))
            continue;
        if (!selection.isEmpty() && selection.last().bottom() == row - 1)
            selection.last() = QItemSelectionRange(selection.last().topLeft(), index);
        else
            selection.select(index, index);
    }
    m_list->selectionModel()->setCurrentIndex(currentIndex(), QItemSelectionModel::NoUpdate);
    m_list->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void RegionPanel::applySelection() {
    const QModelIndexList selected = m_list->selectionModel()->selectedIndexes();
    if (m_syncing || selected.isEmpty())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    RegionIds ids;
    for (const QModelIndex& index : selected)
        ids.insert(m_model->idOf(index));
    const QModelIndex current = selected.contains(m_list->currentIndex()) ? m_list->currentIndex() : selected.last();
    m_document.select(m_model->idOf(current), std::move(ids));
}

} // namespace pixtally
