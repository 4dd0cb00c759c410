#include "app/window/Workspace.h"

#include "app/files/Preferences.h"

#include <QJsonDocument>

namespace pixtally {

Workspace::Workspace() {
    devices.start(preferences::device.get());
    view.change(
        [](ViewValues& values) { values = viewValuesFrom(QJsonDocument::fromJson(preferences::view.get()).object()); });
    if (const int count = preferences::binCount.get(); count >= 1 && count <= maxBinCount)
        document.changeSettings([count](Settings& settings) { settings.bins.count = count; });

    QObject::connect(&opener, &Opener::opened, &document, [this] { devices.warmUp(document.image()->frame->type()); });
    // A filter changes the scale of the values, so a contrast or a pick made for the old scale would only mislead.
    QObject::connect(
        &document, &Document::settingsChanged, &document, [this, filter = std::optional<Filter>()]() mutable {
            if (std::exchange(filter, document.settings().processing.filter) != document.settings().processing.filter) {
                view.change([](ViewValues& values) { values.contrast.reset(); });
                highlighter.setRange(std::nullopt);
            }
        });
}

Workspace::~Workspace() {
    tasks.shutDown();
    ViewValues lasting = view.values();
    lasting.contrast.reset(); // These two suit one image only.
    lasting.wandTolerance.reset();
    preferences::view.set(QJsonDocument(toJson(lasting)).toJson(QJsonDocument::Compact));
    preferences::binCount.set(document.settings().bins.count.value_or(0));
    preferences::flush();
}

} // namespace pixtally
