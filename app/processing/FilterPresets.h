#pragma once

#include "core/stats/Filter.h"

#include <QCoreApplication>

namespace pixtally {

// The filters that menu and panel offer: none first, then the presets. Typed weights come after them all.
class FilterPresets {
    Q_DECLARE_TR_FUNCTIONS(pixtally::FilterPresets)

public:
    struct Preset {
        QString title;
        QString explanation;
    };

    static std::vector<Preset> all();
    static int indexOf(const std::optional<Filter>& filter);
    static std::optional<Filter> filterAt(int index);
};

} // namespace pixtally
