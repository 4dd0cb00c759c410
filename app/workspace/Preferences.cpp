#include "app/workspace/Preferences.h"

#include "core/threads/Background.h"

#include <QSettings>

namespace pixtally::preferences {
namespace {

QVariantMap& values() {
    static QVariantMap all;
    return all;
}

JobQueue& writer() {
    static JobQueue queue;
    return queue;
}

} // namespace

void load() {
    flush();
    values().clear();
    const QSettings settings;
    for (const QString& name : settings.allKeys())
        values().insert(name, settings.value(name));
}

void flush() {
    writer().waitUntilEmpty();
}

QVariant storedValue(const char* name) {
    return values().value(QLatin1String(name));
}

void store(const char* name, const QVariant& value) {
    values().insert(QLatin1String(name), value);
    writer().add([name, value] { QSettings().setValue(name, value); });
}

} // namespace pixtally::preferences
