#pragma once

#include "app/cli/Arguments.h"
#include "core/stats/Settings.h"

namespace pixtally::cli {

// Reads the options that decide the numbers. Throws UsageError.
class SettingsOptions {
    Q_DECLARE_TR_FUNCTIONS(SettingsOptions)

public:
    // Changes only what the arguments name.
    static void apply(const Arguments& arguments, Settings& settings);
    // For options that have nothing to act on, which is known only once a project has been read.
    static void checkComplete(const Arguments& arguments, const Settings& settings);

private:
    static void checkObjects(const Arguments& arguments, const Settings& settings);
    static void checkRanges(const Arguments& arguments, const Settings& settings);
    static void applyOne(const SettingOption& option, const QStringList& values, Settings& settings);
};

} // namespace pixtally::cli
