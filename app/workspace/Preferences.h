#pragma once

#include "app/chart/ChartFile.h"

#include <QVariant>

namespace pixtally::preferences {

// Values are read once and written in the background, as a busy disk can hold a write up for a second.
// GUI thread only.
void load();
void flush();
QVariant storedValue(const char* name);
void store(const char* name, const QVariant& value);

// A value that is remembered between runs. Users have these keys on disk: never rename one or change its meaning.
template <typename Value>
struct Key {
    const char* name;
    Value fallback{};

    Value get() const {
        const QVariant stored = storedValue(name);
        return stored.isValid() ? stored.value<Value>() : fallback;
    }
    void set(const Value& value) const { store(name, QVariant::fromValue(value)); }
};

inline const Key<QString> language{"language"}; // Empty follows the system.
inline const Key<QString> theme{"theme"};       // "light", "dark", or empty to follow the system.
inline const Key<QString> device{"device"};     // By name, as numbers change with the drivers installed.
inline const Key<QByteArray> geometry{"window/geometry"};
inline const Key<QByteArray> layout{"window/layout"};
inline const Key<QByteArray> view{"view"};  // JSON.
inline const Key<int> binCount{"binCount"}; // 0 is automatic.
inline const Key<QStringList> recentFiles{"recentFiles"};
inline const Key<QString> folder{"folder"};
inline const Key<QSize> chartSize{"chartSize", defaultChartSize}; // In pixels.
inline const Key<int> chartDpi{"chartDpi", Page::usualDpi};

} // namespace pixtally::preferences
