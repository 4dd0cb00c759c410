#pragma once

#include "app/regions/RegionModel.h"
#include "app/regions/ShapeFields.h"
#include "app/shell/Actions.h"

class QLabel;
class QListView;

namespace pixtally {

// The list of regions, whose selection is the document's.
class RegionPanel : public QWidget {
    Q_OBJECT

public:
    RegionPanel(Document& document, const Actions& actions, QMenu* contextMenu, QWidget* parent = nullptr);

    void renameCurrent();
    void focusCoordinates() { m_fields->setFocus(Qt::ShortcutFocusReason); }
    QSize sizeHint() const override { return {230, 260}; }

private:
    QModelIndex currentIndex() const;
    void showSelection();
    void applySelection();

    Document& m_document;
    RegionModel* m_model;
    QListView* m_list;
    QLabel* m_hint;
    ShapeFields* m_fields;
    bool m_syncing = false;
};

} // namespace pixtally
