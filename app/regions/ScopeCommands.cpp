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

void ScopeCommands::tellOfParting(Workspace& work, const std::vector<Parting>& partings) {
    const auto settle = [&work, partings](bool sharesAgain) {
        work.document.edit(tr("Belongs to"), [&](RegionList& list) {
            RegionIds copies;
            for (const Parting& parting : partings) {
                if (sharesAgain || !parting.isWhereDrawn)
                    copies.insert(parting.copy->id);
                if (sharesAgain && parting.isWhereDrawn)
                    list.setExtent(parting.changed, RegionScope::Extent::AllImages);
            }
            list.removeElsewhere([&](const Region& region) { return copies.contains(region.id); });
        });
        work.messages.withdraw("parted");
    };
    Message message{.key = "parted",
                    .text = tr("\"%1\" belonged to all images. The change holds for this one. The project's other "
                               "images keep the region as it was, and further images start without it.")
                                .arg(QString::fromStdString(partings.front().copy->name)),
                    .choices = {{tr("Change it for all images"), std::bind_front(settle, true)}}};
    if (!std::ranges::all_of(partings, &Parting::isWhereDrawn))
        message.choices.push_back({tr("Keep it only where it was drawn"), std::bind_front(settle, false)});
    work.messages.show(message);
}

} // namespace pixtally
