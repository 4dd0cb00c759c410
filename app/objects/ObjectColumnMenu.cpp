#include "app/objects/ObjectColumnMenu.h"

#include "app/table/ObjectTable.h"
#include "core/objects/ObjectColumns.h"
#include "core/stats/AddedColumns.h"

namespace pixtally {

ObjectColumnMenu::ObjectColumnMenu(Workspace& work, QMenu* menu) : ColumnMenu(work, menu, objectColumnPrefix) {}

std::vector<ColumnSpec> ObjectColumnMenu::usualColumns() const {
    Settings settings = document().settings();
    settings.added.clear();
    std::vector<ColumnSpec> columns;
    std::ranges::copy_if(objectFigures(settings, document().measured()), std::back_inserter(columns),
                         [](const ColumnSpec& column) { return column.viewOrder > 0; });
    return columns;
}

std::vector<std::string> ObjectColumnMenu::namesForFormulas() const {
    std::vector<std::string> names;
    for (const ObjectFigure& figure : objectFigures(forObjects(document().settings()), document().measured())) {
        if (figure.type != ColumnType::Text)
            names.push_back(figure.name.toStdString());
    }
    return names;
}

QString ObjectColumnMenu::hint() const {
    return tr("Use the names of the exported columns, as in major / minor. Those of a channel begin with its name, as "
              "GFP_mean does.");
}

RowRules* ObjectColumnMenu::rulesIn(Settings& settings) const {
    return settings.objects.search ? &settings.objects.search->rows : nullptr;
}

void ObjectColumnMenu::check(const Settings& settings) const {
    const Settings own = forObjects(settings);
    const RuledTable trial(objectColumns(own, document().measured()), own.rows);
}

std::vector<ColumnSpec> ObjectColumnMenu::ownExtras() const {
    std::vector<ColumnSpec> columns;
    for (ObjectFigure figure : objectFigures({.added = objectOnlyColumns()}, {ChannelInfo()})) {
        figure.name = figure.figure;
        if (std::ranges::count(objectOnlyColumns(), figure.name.toStdString()) > 0)
            columns.push_back(figure);
    }
    return columns;
}

std::vector<std::string>& ObjectColumnMenu::addedIn(Settings& settings, const std::string& name) const {
    return settings.objects.search && std::ranges::count(objectOnlyColumns(), name) > 0 ? settings.objects.search->added
                                                                                        : settings.added;
}

} // namespace pixtally
