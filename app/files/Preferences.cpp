#include "app/files/Preferences.h"

#include <QSettings>
#include <QThreadPool>

namespace pixtally::preferences {
namespace {

QVariantMap& values() {
    static QVariantMap all;
    return all;
}

QThreadPool& writer() {
    static QThreadPool pool;
    pool.setMaxThreadCount(1);
    return pool;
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
    writer().waitForDone();
}

QVariant storedValue(const char* name) {
    return values().value(QLatin1String(name));
}

void store(const char* name, const QVariant& value) {
    values().insert(QLatin1String(name), value);
    writer().start([name, value] { QSettings().setValue(name, value); });
}

} // namespace pixtally::preferences
