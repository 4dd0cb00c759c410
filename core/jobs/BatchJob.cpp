#include "core/jobs/BatchJob.h"

#include "core/io/exchange/Companions.h"
#include "core/jobs/Groups.h"

namespace pixtally {

void BatchJob::setGroups(const QMap<QString, QString>& typed) {
    for (const auto& [path, group] : typed.asKeyValueRange()) {
        if (!group.isEmpty())
            groups.insert(identityOf(path), group);
    }
    if ((!groups.isEmpty() || settings.groupBy) && std::ranges::count(settings.added, "group") == 0)
        settings.added.emplace_back("group");
}

QString BatchJob::groupOf(const QString& file) const {
    const QString typed = groups.isEmpty() ? QString() : groups.value(identityOf(file));
    return typed.isEmpty() ? groupByRule(settings.groupBy, file) : typed;
}

bool BatchJob::hasBackground() const {
    return background || std::ranges::any_of(regions, [](const Region& region) { return region.scope.isBackground; });
}

} // namespace pixtally
