#include "app/regions/ScopeCommands.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>

namespace pixtally {

void ScopeCommands::addTo(Shell& shell, QMenu* menu) {
    Actions& actions = shell.actions();
    Document& document = shell.work().document;
    QMenu* extents = actions.addMenu("extentMenu", tr("Belongs to"));
    menu->addMenu(extents);
    const auto add = [&](const char* id, const QString& text, RegionScope::Extent extent, int key) {
        actions.add(extents, id, text, tr("Choose where the selected regions are shown and measured"))
            .key(Qt::ALT | static_cast<Qt::Key>(key))
            .enabledIf([&document, extent] {
                return document.regions().count() > 0 &&
                       (extent != RegionScope::Extent::Frame || document.image()->frameCount > 1);
            })
            .checkedIf([&document, extent] {
                return document.regions().current() != nullptr && document.regions().current()->scope.extent == extent;
            })
            .run([&document, extent] {
                document.edit(tr("Belongs to"), [&](RegionList& list) {
                    for (const RegionId each : document.selection())
                        list.setExtent(each, extent);
                });
            });
    };
    add("ofAllImages", tr("&All images"), RegionScope::Extent::AllImages, Qt::Key_1);
    add("ofThisImage", tr("This &image"), RegionScope::Extent::Image, Qt::Key_2);
    add("ofThisFrame", tr("This &frame"), RegionScope::Extent::Frame, Qt::Key_3);
    QObject::connect(&document, &Document::regionsParted, extents,
                     std::bind_front(&ScopeCommands::tellOfParting, std::ref(shell.work())));
}

void ScopeCommands::tellOfParting(Workspace& work, const std::vector<std::pair<RegionId, RegionId>>& ids) {
    const Region& copy = *work.document.regions().elsewhere().back();
    const auto shareAgain = [&work, ids] {
        work.document.edit(tr("Belongs to"), [&](RegionList& list) {
            for (const auto& [own, other] : ids) {
                list.removeElsewhere([id = other](const Region& region) { return region.id == id; });
                list.setExtent(own, RegionScope::Extent::AllImages);
            }
        });
        work.messages.withdraw("parted");
    };
    work.messages.show({.key = "parted",
                        .text = tr("\"%1\" belonged to all images. The change holds for this image only, and %2 keeps "
                                   "the region as it was.")
                                    .arg(QString::fromStdString(copy.name),
                                         QFileInfo(QString::fromStdString(copy.scope.image)).fileName()),
                        .choices = {{tr("Change it for all images"), shareAgain}}});
}

} // namespace pixtally
