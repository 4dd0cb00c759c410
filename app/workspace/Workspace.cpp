#include "app/workspace/Workspace.h"

#include "app/workspace/Preferences.h"

#include <QJsonDocument>

namespace pixtally {

Workspace::Workspace() {
    view.change(
        [](ViewValues& values) { values = viewValuesFrom(QJsonDocument::fromJson(preferences::view.get()).object()); });
    if (const int count = preferences::binCount.get(); count >= 1 && count <= maxBinCount)
        document.changeSettings([count](Settings& settings) { settings.bins.count = count; });

    QObject::connect(&document, &Document::aboutToBeReplaced, &tasks, [this] {
        messages.clear();
        view.change([](ViewValues& values) { values.illustration.title.clear(); });
        for (const TaskPtr& task : tasks.running()) {
            if (task->needsDocument)
                cancel(task);
        }
    });
    QObject::connect(&document, &Document::remarked, &messages, &Messages::showRemark);
    QObject::connect(&document, &Document::valuesRescaled, &view,
                     [this] { view.change([](ViewValues& values) { values.forgetContrasts(); }); });
}

Workspace::~Workspace() {
    ViewValues lasting = view.values();
    lasting.contrast.reset(); // These suit one image only.
    lasting.looks.clear();
    lasting.objects = {};
    lasting.pins.reset();
    lasting.contrastRule.reset();
    lasting.wandTolerance.reset();
    lasting.illustration.title.clear();
    lasting.illustration.barLength.reset();
    preferences::view.set(QJsonDocument(toJson(lasting)).toJson(QJsonDocument::Compact));
    preferences::binCount.set(document.settings().bins.count.value_or(0));
    preferences::flush();
}

} // namespace pixtally
