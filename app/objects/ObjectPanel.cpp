#include "app/objects/ObjectPanel.h"

#include "app/text/NumberText.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolButton>

namespace pixtally {

ObjectPanel::ObjectPanel(Workspace& work, ObjectFinder& finder, ObjectMarker& marker, const Actions& actions,
                         QWidget* parent)
    : QWidget(parent), m_document(work.document), m_finder(finder), m_marker(marker), m_count(new TextLine(14)),
      m_size(new RangeFields(tr("The fewest pixels that an object has"), tr("The most pixels that an object has"),
                             RangeFields::Ends::Open)),
      m_failure(new QLabel), m_table(new ObjectTable(work.view, actions.menu("objectColumnMenu"))) {
    m_count->setObjectName("objectCount");
    m_size->setObjectName("objectSize");
    m_failure->setObjectName("objectFailure");
    m_failure->setTextFormat(Qt::PlainText);
    m_failure->setWordWrap(true);
    m_table->setAccessibleName(tr("Objects table"));
    m_table->installEventFilter(this);
    setFocusProxy(m_table);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(3);
    controls->addWidget(m_count, 1);
    controls->addWidget(new QLabel(tr("Pixels")));
    controls->addWidget(m_size);
    for (const char* id : {"objectSteps", "showGate", "objectSummary", "dropObject", "exportObjects", "hideObjects"})
        controls->addWidget(actions.makeButton(id));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 0);
    column->setSpacing(4);
    column->addLayout(controls);
    column->addWidget(m_failure);
    column->addWidget(m_table, 1);

    connect(m_size, &RangeFields::edited, this, [this](std::optional<ValueRange> size) {
        if (size)
            size = {std::max(size->low, 0.0), std::max(size->high, 0.0)};
        m_document.changeSettings([&](Settings& settings) { settings.objects.size = size; });
    });
    const auto showSize = [this] { m_size->setRange(m_document.settings().objects.size); };
    connect(&m_document, &Document::settingsChanged, this, showSize);
    connect(&finder.measurer(), &Measurer::updated, this, &ObjectPanel::showObjects);
    connect(&finder.measurer(), &Measurer::staleChanged, this, &ObjectPanel::showState);
    connect(&marker, &ObjectMarker::changed, this, [this] { m_table->objects().setMarks(m_marker.marks()); });
    connect(&marker, &ObjectMarker::selectionChanged, this, &ObjectPanel::showSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ObjectPanel::onRowChosen);
    connect(m_table, &QTableView::clicked, this, &ObjectPanel::onRowChosen);
    showSize();
    showObjects();
}

void ObjectPanel::setShowsSummary(bool shows) {
    m_showsSummary = shows;
    m_table->sortByColumn(-1, Qt::AscendingOrder);
    showObjects();
}

void ObjectPanel::showObjects() {
    const ObjectResultPtr objects = m_finder.objects();
    {
        const QScopedValueRollback updating(m_isUpdating, true);
        if (m_showsSummary)
            m_table->objects().showSummary({objects, objects ? &objects->summary : nullptr});
        else
            m_table->objects().showObjects(objects, forObjects(m_document.settings()).rows.requirements);
    }
    m_table->objects().setMarks(m_marker.marks());
    if (objects) {
        m_table->hideColumn(ObjectFileColumn);
        m_table->hideColumn(ObjectFrameColumn);
        m_table->setColumnHidden(ObjectRegionColumn, !m_showsSummary && objects->regionEnds.size() <= 1);
    }
    m_table->fitColumns();
    showSelection();
    showState();
}

void ObjectPanel::showState() {
    const Measurer& measurer = m_finder.measurer();
    const ObjectResultPtr objects = m_finder.objects();
    const QString failure = !m_finder.isOn()
                                ? tr("Drag across the histogram and choose \"Find objects\", or import a label image.")
                            : objects || measurer.isStale() ? QString()
                                                            : measurer.failure();
    m_failure->setText(failure);
    m_failure->setVisible(!failure.isEmpty());
    m_table->objects().setStale(measurer.isStale());
    const auto count = static_cast<double>(objects ? objects->plane->count() : 0);
    const auto found = static_cast<double>(objects ? objects->foundCount : 0);
    m_count->setText(measurer.isStale() ? measurer.stateText()
                     : !objects         ? QString()
                     : count < found    ? tr("Objects: %1 of %2").arg(numberText(count), numberText(found))
                                        : tr("Objects: %1").arg(numberText(count)));
    const std::optional<Formula> keep = forObjects(m_document.settings()).rows.keep;
    m_count->setToolTip(
        keep ? tr("Kept where %1").arg(QString::fromStdString(keep->text())).toHtmlEscaped().prepend(u"<p>")
             : QString());
}

void ObjectPanel::showSelection() {
    const QScopedValueRollback updating(m_isUpdating, true);
    const std::optional<ObjectIndex> selected = m_showsSummary ? std::nullopt : m_marker.selected();
    if (selected && std::cmp_less(*selected, m_table->objects().rowCount()))
        m_table->pointToRow(static_cast<int>(*selected));
    else
        m_table->clearSelection();
}

void ObjectPanel::onRowChosen(const QModelIndex& index) {
    if (m_isUpdating || m_showsSummary || !index.isValid())
        return;
    m_marker.select(m_table->sourceRow(index));
    m_marker.bringSelectedIntoView();
}

// In this table, Delete means the object and not the region.
bool ObjectPanel::eventFilter(QObject*, QEvent* event) {
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Delete))
        return false;
    if (const std::optional<ObjectIndex> selected = m_marker.selected(); selected && event->type() == QEvent::KeyPress)
        m_finder.drop(*selected);
    event->accept();
    return true;
}

} // namespace pixtally
