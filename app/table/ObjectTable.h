#pragma once

#include "app/display/ObjectRenderer.h"
#include "app/table/TableView.h"
#include "core/io/report/ObjectResult.h"

namespace pixtally {

// Before the name of a column of objects, among the view's hidden ones.
inline constexpr QLatin1StringView objectColumnPrefix("object:");

// Shows objects, or their summary.
class ObjectModel : public TableModel {
    Q_OBJECT

public:
    // Null for none. The view stays where it is if the columns are the same.
    void showObjects(const ObjectResultPtr& objects, std::vector<Formula> requirements);
    void showSummary(std::shared_ptr<const Table> summary);
    // Those that are lit get a tint.
    void setMarks(std::shared_ptr<const ObjectMarks> marks);

    const Table& table() const override { return *m_table; }

protected:
    QVariant cell(int source, int section, int role) const override;

private:
    void showTable(std::shared_ptr<const Table> shown);

    std::shared_ptr<const Table> m_table = std::make_shared<const Table>();
    ObjectResultPtr m_objects;
    std::vector<Formula> m_requirements;
    std::shared_ptr<const ObjectMarks> m_marks;
};

class ObjectTable : public TableView {
    Q_OBJECT

public:
    ObjectTable(const ViewOptions& view, QMenu* columnMenu, QWidget* parent = nullptr)
        : TableView(new ObjectModel, view, objectColumnPrefix, columnMenu, parent) {}

    ObjectModel& objects() const { return *static_cast<ObjectModel*>(model()); }
};

} // namespace pixtally
