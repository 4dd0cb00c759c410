#pragma once

#include "app/table/ColumnMenu.h"

namespace pixtally {

// The columns and rules of the tables of regions.
class StatisticsColumns : public ColumnMenu {
    Q_OBJECT

public:
    using ColumnMenu::ColumnMenu;

protected:
    std::vector<ColumnSpec> usualColumns() const override;
    std::vector<std::string> namesForFormulas() const override;
    QString hint() const override;
    RowRules* rulesIn(Settings& settings) const override { return &settings.rows; }
    void check(const Settings& settings) const override;

private:
    FigureChoice figuresOf(const Settings& settings) const;
};

} // namespace pixtally
