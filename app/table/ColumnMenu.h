#pragma once

#include "app/workspace/Workspace.h"

class QMenu;

namespace pixtally {

// Fills the menu that chooses the columns of one kind of table, and edits the rules for its rows.
class ColumnMenu : public QObject {
    Q_OBJECT

public:
    // It belongs to the menu, which it fills whenever that opens. The prefix is as for a TableView.
    ColumnMenu(Workspace& work, QMenu* menu, QString prefix = {});

protected:
    const Document& document() const { return m_work.document; }

    // Those that the user can hide.
    virtual std::vector<ColumnSpec> usualColumns() const = 0;
    // All that a formula can name besides the user's columns, and a sentence on that.
    virtual std::vector<std::string> namesForFormulas() const = 0;
    virtual QString hint() const = 0;
    // Null while there is no such table.
    virtual RowRules* rulesIn(Settings& settings) const = 0;
    // Throws if the table cannot be made with them.
    virtual void check(const Settings& settings) const = 0;
    // Those that can be added to this kind of table only, and where the chosen ones are listed.
    virtual std::vector<ColumnSpec> ownExtras() const { return {}; }
    virtual std::vector<std::string>& addedIn(Settings& settings, const std::string&) const { return settings.added; }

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
    RowRules rules() const;
    void changeRules(const std::function<void(RowRules&)>& change);

    Workspace& m_work;
    QMenu* m_menu;
    QString m_prefix;
};

} // namespace pixtally
