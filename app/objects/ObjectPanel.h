#pragma once

#include "app/objects/ObjectMarker.h"
#include "app/shell/Actions.h"
#include "app/table/ObjectTable.h"
#include "app/widgets/RangeFields.h"
#include "app/widgets/TextLine.h"

class QLabel;

namespace pixtally {

// The count of the objects, their size limits, and their table or its summary.
class ObjectPanel : public QWidget {
    Q_OBJECT

public:
    ObjectPanel(Workspace& work, ObjectFinder& finder, ObjectMarker& marker, const Actions& actions,
                QWidget* parent = nullptr);

    ObjectTable& table() const { return *m_table; }
    bool showsSummary() const { return m_showsSummary; }
    void setShowsSummary(bool shows);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showObjects();
    void showState();
    void showSelection();
    void onRowChosen(const QModelIndex& index);

    Document& m_document;
    ObjectFinder& m_finder;
    ObjectMarker& m_marker;
    TextLine* m_count;
    RangeFields* m_size;
    QLabel* m_failure;
    ObjectTable* m_table;
    bool m_showsSummary = false;
    bool m_isUpdating = false; // The table's current row then moves by itself.
};

} // namespace pixtally
