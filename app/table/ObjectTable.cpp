#include "app/table/ObjectTable.h"

namespace pixtally {

void ObjectModel::showTable(std::shared_ptr<const Table> shown) {
    if (!shown)
        shown = std::make_shared<const Table>();
    if (shown == m_table)
        return;
    const auto nameOf = [](const Column& column) { return column.spec().name + column.spec().explanation; };
    const bool hasSameColumns = std::ranges::equal(shown->columns, m_table->columns, {}, nameOf, nameOf);
    m_table = std::move(shown);
    if (hasSameColumns)
        showNewRows();
    else
        showNewColumns();
}

void ObjectModel::showObjects(const ObjectResultPtr& objects, std::vector<Formula> requirements) {
    m_objects = objects;
    m_requirements = std::move(requirements);
    showTable({objects, objects ? &objects->table : nullptr});
}

void ObjectModel::showSummary(std::shared_ptr<const Table> summary) {
    m_objects.reset();
    showTable(std::move(summary));
}

void ObjectModel::setMarks(std::shared_ptr<const ObjectMarks> marks) {
    m_marks = std::move(marks);
    repaintCells();
}

QVariant ObjectModel::cell(int source, int section, int role) const {
    if (!m_objects || (role != Qt::BackgroundRole && role != Qt::ToolTipRole))
        return TableModel::cell(source, section, role);
    if (role == Qt::BackgroundRole && m_marks && m_marks->plane == m_objects->plane && !m_marks->isLit.empty() &&
        m_marks->isLit[source])
        return QColor(255, 220, 40, 90);
    const auto breach = std::ranges::lower_bound(m_objects->breaches, static_cast<ObjectIndex>(source), {},
                                                 &ObjectResult::Breach::object);
    if (breach != m_objects->breaches.end() && std::cmp_equal(breach->object, source) &&
        breach->requirement < std::ssize(m_requirements))
        return breachCell(m_requirements[breach->requirement].text(), role);
    return TableModel::cell(source, section, role);
}

} // namespace pixtally
