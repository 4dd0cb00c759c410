#pragma once

#include "app/table/ColumnMenu.h"

namespace pixtally {

// The columns and rules of the table of objects.
class ObjectColumnMenu : public ColumnMenu {
    Q_OBJECT

public:
    ObjectColumnMenu(Workspace& work, QMenu* menu);

protected:
    std::vector<ColumnSpec> usualColumns() const override;
    std::vector<std::string> namesForFormulas() const override;
    QString hint() const override;
    RowRules* rulesIn(Settings& settings) const override;
    void check(const Settings& settings) const override;
    std::vector<ColumnSpec> ownExtras() const override;
    std::vector<std::string>& addedIn(Settings& settings, const std::string& name) const override;
};

} // namespace pixtally
