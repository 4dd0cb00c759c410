#pragma once

#include "app/workspace/Workspace.h"

class QMenu;

namespace pixtally {

// Fills the menu that chooses the columns of the tables, and edits the rules for their rows.
class ColumnMenu : public QObject {
    Q_OBJECT

public:
    // It belongs to the menu, which it fills whenever that opens.
    ColumnMenu(Workspace& work, QMenu* menu);

private:
    using Put = std::function<void(RowRules&, const Definition&)>;

    void fill();
    void addShownColumns();
    void addExtraColumns(QMenu* menu);
    void addRules();
    void askForHeaderValue();
    void edit(const QString& title, const std::optional<QString>& name, const QString& formula, const Put& put);
    void editColumn(std::size_t index);
    void editKeep();
    void editRequirement(std::size_t index);
    void toggleAdded(const std::string& name);
    void check(const Settings& settings) const;
    FigureChoice figuresOf(const Settings& settings) const;

    Workspace& m_work;
    QMenu* m_menu;
};

} // namespace pixtally
